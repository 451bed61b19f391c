<!-- Why a rule on this card does nothing at present. -->
<script lang="ts">
  import type { Text } from '#sim/text.ts';
  import { word } from '#web/lib/text/wording.ts';

  const { reasons }: { reasons: readonly Text[] } = $props();
</script>

{#each reasons as reason (reason.key)}<p role="note">{word(reason)}</p>{/each}

<style>
  p {
    padding: 0.25rem 0.5rem 0.3rem;
    border-left: 3px solid var(--warn);
    border-radius: var(--radius-s);
    background: var(--well-fill);
    font-size: var(--text-s);
  }
</style>
