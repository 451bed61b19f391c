<!-- A saved replay in the library. All of it but its buttons is the link. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import { hasStage, stageOf } from '#sim/custom-stage.ts';
  import HouseChanges from '#web/features/house/HouseChanges.svelte';
  import StageMap from '#web/features/match/screens/StageMap.svelte';
  import { linkTo } from '#web/lib/state/route.svelte.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import SeatFace from '#web/lib/ui/SeatFace.svelte';
  import { t } from '../wording.ts';
  import Labels from './Labels.svelte';
  import { stageWords } from './names.ts';
  import type { Summary } from './store.ts';

  const { summary }: { summary: Summary } = $props();
  const {
    id,
    endedAt,
    victory,
    reason,
    difficulty,
    stageId,
    roundsPassed,
    lastRound,
    players,
    practice,
    house,
    rules,
  } = $derived(summary);
  const dates = $derived(
    new Intl.DateTimeFormat(t('language.formats'), { dateStyle: 'medium', timeStyle: 'short' }),
  );
</script>

<a href={linkTo('replays', id)}>
  <div class="map" aria-hidden="true">
    {#if hasStage(content, stageId)}<StageMap stage={stageOf(content, stageId)} />{:else}<Icon
        name="map"
      />{/if}
  </div>
  <div class="match">
    <div class="line row">
      <h2 class={{ victory }}>{t(`ui.result.${reason}.title`)}</h2>
      <Labels {practice} {stageId} {rules} />
    </div>
    <p>
      {t('ui.replays.summary', {
        stage: summary.stageName ?? stageWords(stageId),
        difficulty: t(`ui.difficulty.${difficulty}`),
        passed: roundsPassed,
        rounds: Math.max(roundsPassed, lastRound),
      })}
    </p>
    {#if house}<HouseChanges {house} />{/if}
    <time class="small-print" datetime={new Date(endedAt).toISOString()}>{dates.format(endedAt)}</time>
  </div>
  <ul>
    {#each players as { seat, name }, index (index)}<li>
        <SeatFace {seat} /><bdi class="one-line">{name}</bdi>
      </li>{/each}
  </ul>
</a>

<style>
  a {
    display: grid;
    flex: 1;
    grid-template-columns: 10rem minmax(0, 1fr) minmax(0, 0.9fr);
    align-items: center;
    gap: 1rem;
    min-width: 0;
    padding: 0.6rem;
    border-radius: var(--radius-m);
    outline-offset: -3px;
    color: inherit;
    text-decoration: none;
  }
  .map {
    display: grid;
    justify-items: center;
    color: var(--night-400);
    font-size: 3rem;
  }
  .match {
    display: grid;
    gap: 0.15rem;
    overflow-wrap: anywhere;
  }
  .line {
    flex-wrap: wrap;
    gap: 0.2rem 0.4rem;
  }
  .victory {
    color: var(--lamp);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.3rem 0.5rem;
  }
  li {
    display: grid;
    grid-template: 2rem / 2rem minmax(0, 1fr);
    gap: 0.4rem;
  }
  li:only-child {
    grid-column: span 2;
  }
  li > :global(span) {
    border-radius: var(--radius-s);
  }
  bdi {
    line-height: 2rem;
  }
  @media (--phone) {
    a {
      grid-template-columns: 72px minmax(0, 1fr) minmax(0, 0.85fr);
      gap: 8px;
      padding: 6px;
    }
  }
  @media (--below-m) {
    a {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .map {
      display: none;
    }
  }
</style>
