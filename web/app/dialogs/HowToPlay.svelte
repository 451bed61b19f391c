<!-- The pages are drawn with the game's own figures, so they load only when they are opened. -->
<script lang="ts">
  import { t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import Waiting from '#web/lib/ui/Waiting.svelte';
  import LoadFailed from './LoadFailed.svelte';

  const { onclose, oncodex }: { onclose: () => void; oncodex: () => void } = $props();
</script>

<Dialog title={t('ui.help.title')} wide {onclose}>
  {#await import('#web/features/learn/manual/Manual.svelte')}
    <Waiting />
  {:then manual}
    <manual.default>
      <Button onclick={oncodex}><Icon name="codex" />{t('ui.help.codex')}</Button>
    </manual.default>
  {:catch}
    <LoadFailed />
  {/await}
</Dialog>
