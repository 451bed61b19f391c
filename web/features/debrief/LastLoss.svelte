<!-- In a prep: what leaked in the round before, if that cost the player LP. -->
<script lang="ts">
  import { getPlay } from '#web/features/match/play-state.svelte.ts';
  import { getDebrief } from './debrief.svelte.ts';

  const play = getPlay();
  const debrief = getDebrief();
  const { phase, round } = $derived(play.match);
  const loss = $derived(
    phase === 'PREP' &&
      debrief.seat !== null &&
      debrief.losses.find(({ record }) => record.round === round - 1),
  );

  $effect(() => {
    debrief.play = play;
    return () => (debrief.play = null);
  });
</script>

{#if loss}
  <!-- The prep goes on without it, if it does not load. -->
  {#await import('#web/features/workshop/debrief/LeakNotice.svelte').catch(() => null) then loaded}
    {#if loaded}<loaded.default {play} {loss} />{/if}
  {/await}
{/if}
