<script lang="ts">
  import { content } from '#data/index.ts';
  import { RULES } from '#data/rules.generated.ts';
  import { stageOf } from '#sim/custom-stage.ts';
  import { bondViewsOf } from '#sim/match/index.ts';
  import type { Readout } from '#web/lib/battle/source.ts';
  import BondCard from '#web/features/match/cards/BondCard.svelte';
  import TileCard from '#web/features/match/cards/TileCard.svelte';
  import FighterCard from '#web/features/match/cards/FighterCard.svelte';
  import type { Playback } from '#web/features/workshop/playback/playback.svelte.ts';
  import { t } from '#web/features/workshop/wording.ts';
  import { bondsNow, unitIdOf, type Subject } from './subject.ts';

  const { subject, playback, layers }: { subject: Subject; playback: Playback; layers: Readout['layers'] } =
    $props();
  const { spec } = $derived(playback);
  const seen = $derived.by(() => {
    const unitId = unitIdOf(subject, playback);
    return unitId === null ? null : playback.inspect(unitId);
  });
</script>

{#if spec.rules !== RULES && (seen || subject.what !== 'operator')}
  <p class="note">{t('ui.replays.todaysText')}</p>
{/if}
{#if subject.what === 'bond'}
  {const { bondId, defender } = $derived(subject)}
  {const states = $derived(bondsNow(defender, layers).filter((each) => each.bondId === bondId))}
  <BondCard id={bondId} state={bondViewsOf(content, { offBonds: [] }, states)[0]} bannedOperators={[]} />
{:else if subject.what === 'tile'}
  <TileCard stage={playback.battle?.stage ?? stageOf(content, spec.stageId)} features={subject.features} />
{:else if seen}
  <FighterCard {spec} {seen} />
{:else}
  <p>{t('ui.replays.absent')}</p>
{/if}

<style>
  p {
    min-height: 2.4rem;
    padding-right: 2.4rem;
    color: var(--text-soft);
  }
  .note {
    font-size: var(--text-s);
  }
</style>
