<!-- Import and Export, for any kind of file. -->
<script lang="ts" generics="Value">
  import type { Text } from '#sim/text.ts';
  import { t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import { download } from './download.ts';
  import { fileOf, readFile, type FileKind } from '#protocol/files.ts';

  interface Props {
    kind: FileKind<Value>;
    exported: () => unknown;
    onimport: (value: Value) => void;
    onproblem: (problem: Text) => void;
  }

  const { kind, exported, onimport, onproblem }: Props = $props();
  let picker: HTMLInputElement;

  async function importFile(): Promise<void> {
    const file = picker.files?.[0];
    if (!file) return;
    const read = await readFile(kind, file);
    // Or the same file, once mended, could not be picked again.
    picker.value = '';
    if ('value' in read) onimport(read.value);
    else onproblem(read.problem);
  }

  const exportFile = async (): Promise<void> => download(await fileOf(kind, exported()));
</script>

<input type="file" accept=".json,application/json" hidden bind:this={picker} onchange={importFile} />
<Button onclick={() => picker.click()}>{t('ui.file.import')}</Button>
<Button onclick={exportFile}>{t('ui.file.export')}</Button>
