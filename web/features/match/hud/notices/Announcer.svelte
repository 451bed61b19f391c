<!-- Tells a screen reader of the phases that have no banner. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '#web/lib/text/wording.ts';
  import { getPlay } from '#web/features/match/play-state.svelte.ts';

  const play = getPlay();
  const { phase, round } = $derived(play.match);
  const words = $derived.by(() => {
    if (phase === 'SP_DRAFT') return t('ui.announce.contingency', { round });
    if (phase !== 'PREP') return '';
    // As the prep begins, and not again at each purchase.
    const purse = untrack(() => play.own?.alive && { funds: play.own.funds, lp: play.lp });
    return purse ? t('ui.announce.prep', { round, ...purse }) : t('ui.announce.watching', { round });
  });
</script>

<span class="unseen" data-announcer>{words}</span>
