<!-- On the result of a lost match: the margin and the causes, once the room has told the last round. -->
<script lang="ts">
  import type { ResultView } from '#sim/match/index.ts';
  import { getDebrief } from './debrief.svelte.ts';
  import { lostRoundOf } from './lost-round.ts';

  const { result }: { result: ResultView } = $props();
  const debrief = getDebrief();
  const last = $derived(debrief.records.find(({ round }) => round === lostRoundOf(result)));
  const isKnown = $derived(last !== undefined);
</script>

{#if isKnown}
  <!-- The result stands without it, if it does not load. -->
  {#await import('#web/features/workshop/debrief/Defeat.svelte').catch(() => null) then loaded}
    {#if loaded && last}<loaded.default {result} {last} />{/if}
  {/await}
{/if}
