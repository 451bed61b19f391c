<script lang="ts">
  import { onDestroy } from 'svelte';
  import { text, type Text } from '#sim/text.ts';
  import { download } from '#web/lib/storage/download.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import { t, word, wordSentences } from '../wording.ts';
  import { conflictsOf, exportBackup, readBackup, restoreBackup, type Backup } from './backup.ts';

  const { onclose }: { onclose: () => void } = $props();
  let news = $state.raw<{ lines: Text[]; tone: 'busy' | 'done' | 'failed' } | null>(null);
  let undecided = $state.raw<{ backup: Backup; conflicts: Text[] } | null>(null);
  let isPersistent = $state<boolean | null>(null);
  let picker: HTMLInputElement;
  let isOpen = true;
  const busy = $derived(news?.tone === 'busy');

  onDestroy(() => (isOpen = false));
  // A page on plain HTTP has no `navigator.storage`.
  if (isSecureContext)
    void navigator.storage.persisted().then((granted) => (isPersistent = granted), console.error);
  else isPersistent = false;

  const tell = (tone: NonNullable<typeof news>['tone'], ...lines: Text[]): void =>
    void (news = { tone, lines });
  const refuse = (problem: Text): void => tell('failed', problem, text('ui.backup.unchanged'));

  async function exportAll(): Promise<void> {
    if (busy) return;
    tell('busy', text('ui.backup.working'));
    const made = await exportBackup();
    if ('problem' in made) return tell('failed', made.problem);
    const now = new Date();
    const day = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
    const name = `redoubt-backup-${day}.json.gz`;
    download(made.value, name);
    tell('done', text('ui.backup.exported', { name }));
  }

  async function importFile(): Promise<void> {
    const file = picker.files?.[0];
    if (!file) return;
    tell('busy', text('ui.backup.working'));
    const read = await readBackup(file, (number, total) => {
      tell('busy', text('ui.backup.checking', { number, total }));
      return isOpen;
    });
    if (!isOpen) return;
    // Or the same file could not be picked again.
    picker.value = '';
    if ('problem' in read) return refuse(read.problem);
    const conflicts = conflictsOf(read.value);
    if (conflicts.length === 0) return restore(read.value, false);
    news = null;
    undecided = { backup: read.value, conflicts };
  }

  async function restore(backup: Backup, replace: boolean): Promise<void> {
    undecided = null;
    tell('busy', text('ui.backup.working'));
    const failure = await restoreBackup(backup, replace);
    if (failure) return refuse(failure);
    const { matches, replays, leftOut } = backup;
    const done = text('ui.backup.imported', { matches: matches.length, replays: replays.length });
    tell('done', done, ...(leftOut > 0 ? [text('ui.backup.leftOut', { count: leftOut })] : []));
  }
</script>

<Dialog title={t('ui.settings.backup')} {onclose}>
  <p>{t('ui.backup.about')}</p>
  {#if isPersistent !== null}
    <p class="small-print">{t(isPersistent ? 'ui.backup.persistent' : 'ui.backup.evictable')}</p>
  {/if}
  <p class={news?.tone ?? 'unseen'} role="status">{news && wordSentences(news.lines)}</p>
  <input
    type="file"
    accept=".json,.gz,application/json,application/gzip"
    hidden
    bind:this={picker}
    onchange={importFile}
  />
  <!-- Not `disabled`, which would drop the keyboard's focus. -->
  {#snippet actions()}
    <Button aria-disabled={busy} onclick={() => busy || picker.click()}>{t('ui.file.import')}</Button>
    <Button look="primary" aria-disabled={busy} onclick={exportAll}>{t('ui.file.export')}</Button>
  {/snippet}
</Dialog>
{#if undecided}
  {const backup = $derived(undecided.backup)}
  <Dialog title={t('ui.backup.conflicts.title')} onclose={() => (undecided = null)}>
    <p>{t('ui.backup.conflicts.body')}</p>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <ul class="well" tabindex="0">
      {#each undecided.conflicts as conflict, index (index)}<li>{word(conflict)}</li>{/each}
    </ul>
    {#snippet actions()}
      <Button onclick={() => restore(backup, false)}>{t('ui.backup.conflicts.keep')}</Button>
      <Button look="danger" onclick={() => restore(backup, true)}>{t('ui.backup.conflicts.replace')}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .done,
  .busy {
    color: var(--lamp);
  }
  .failed {
    color: var(--warn);
  }
  ul {
    display: grid;
    gap: 0.2rem;
    padding: 0.6rem 0.8rem;
    overflow-wrap: anywhere;
  }
</style>
