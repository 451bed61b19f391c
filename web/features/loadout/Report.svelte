<!-- What an import or a reset did, with the way back. -->
<script lang="ts" module>
  import type { Text } from '#sim/text.ts';
  import type { TextKey } from '#web/lib/text/keys.ts';

  export interface Outcome {
    title: TextKey;
    line: Text;
    skipped?: readonly Text[];
    undo?: () => void;
  }
</script>

<script lang="ts">
  import { t, word } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';

  const MOST_LISTED = 500;

  const { outcome, onclose }: { outcome: Outcome; onclose: () => void } = $props();
  const { title, line, skipped = [], undo } = $derived(outcome);

  function goBack(): void {
    undo?.();
    onclose();
  }
</script>

<Dialog title={t(title)} {onclose}>
  <p>{word(line)}</p>
  {#if skipped.length > 0}
    <ul class="well stack tight">
      {#each skipped.slice(0, MOST_LISTED) as entry, index (index)}<li>{word(entry)}</li>{/each}
      {#if skipped.length > MOST_LISTED}
        <li>{t('ui.loadout.skipped.more', { count: skipped.length - MOST_LISTED })}</li>
      {/if}
    </ul>
  {/if}
  {#snippet actions()}
    <Button look="primary" onclick={onclose}>{t('ui.loadout.ok')}</Button>
    {#if undo}<Button onclick={goBack}>{t('ui.loadout.undo')}</Button>{/if}
  {/snippet}
</Dialog>

<style>
  ul {
    padding: 0.6rem;
    font-size: var(--text-s);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
</style>
