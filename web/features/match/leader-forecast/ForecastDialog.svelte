<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Forecast } from '#sim/bot/index.ts';
  import { nameOf, text } from '#sim/text.ts';
  import { t, word } from '#web/lib/text/wording.ts';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import { getPlay } from '../play-state.svelte.ts';

  const { forecast, onclose }: { forecast: Forecast; onclose: () => void } = $props();
  const play = getPlay();
  const { round, lastRound, players } = $derived(play.match);
  const runs = $derived(forecast.percents.map((percent) => text('ui.forecast.percent', { percent })));

  // Or it would open again by itself in the next prep.
  onDestroy(() => onclose());
</script>

<Dialog title={word(nameOf('enemy', forecast.leaderId))} {onclose}>
  <p><b>{t('ui.forecast.summary', { percent: forecast.percent })}</b></p>
  <p>{t('ui.forecast.runs', { runs })}</p>
  <p>{t(round < lastRound ? 'ui.forecast.early' : 'ui.forecast.last', { round: lastRound })}</p>
  {#if players.length > 1}<p>{t('ui.forecast.team')}</p>{/if}
</Dialog>
