<script lang="ts">
  import Lines from '#web/lib/charts/Lines.svelte';
  import { t } from '../wording.ts';
  import { lineOf, type SeatedPlayer } from './seats.ts';
  import type { RoundStandings } from './standings.ts';

  const MEASURES = ['lp', 'boardValue', 'layers'] as const;

  const { players, standings }: { players: readonly SeatedPlayer[]; standings: readonly RoundStandings[] } =
    $props();
  const rounds = $derived(standings.toSorted((a, b) => a.round - b.round));
  const points = $derived(
    rounds.map(({ round }) => ({
      x: round,
      name: round === 0 ? t('ui.analysis.start') : t('ui.meter.round', { round }),
    })),
  );
  const someUnseen = $derived(
    rounds.some((round) => round.standings.some(({ boardValue }) => boardValue === null)),
  );

  let tableOpen = $state(false);
</script>

<div
  class={{ tableOpen }}
  ontogglecapture={({ currentTarget }) => (tableOpen = currentTarget.querySelector('details[open]') !== null)}
>
  {#each MEASURES as measure (measure)}
    <Lines
      caption={t(`ui.analysis.measure.${measure}`)}
      across={t('ui.analysis.round')}
      {points}
      series={players.map((player) => ({
        ...lineOf(player),
        values: rounds.map(
          (round) => round.standings.find(({ seat }) => seat === player.seat)?.[measure] ?? null,
        ),
      }))}
      missing={t('ui.analysis.unseen')}
    />
  {/each}
</div>
<p class="small-print">{t('ui.analysis.roundsNote')}</p>
{#if someUnseen}<p class="small-print">{t('ui.analysis.unseenNote')}</p>{/if}

<style>
  div {
    --plot-height: clamp(110px, 100dvh - 220px, 25rem);
    --when-width: 100%;
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    align-items: start;
    gap: 0.5rem;
  }
  /* A table needs the whole width. */
  div.tableOpen {
    grid-template-columns: minmax(0, 1fr);
  }
</style>
