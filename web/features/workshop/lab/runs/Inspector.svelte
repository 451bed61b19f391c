<!-- A unit of the running battle: its card, and each of its buffs under what gave it. -->
<script lang="ts">
  import { buffsOf } from '#sim/battle/index.ts';
  import FighterCard from '#web/features/match/cards/FighterCard.svelte';
  import type { Playback } from '#web/features/workshop/playback/playback.svelte.ts';
  import { t, word, wordName, wordSentences } from '#web/features/workshop/wording.ts';
  import { describeBuff, describeOrigin } from './buff-text.ts';
  import { liveField } from './live-field.ts';

  const { playback, unitId }: { playback: Playback; unitId: number } = $props();
  const seen = $derived(playback.inspect(unitId));
  const buffs = $derived.by(() => {
    const field = liveField(playback);
    const unit = field?.units.find(({ id }) => id === unitId);
    return unit ? buffsOf(unit).map((buff) => ({ ...buff, source: describeOrigin(buff.origin, unit) })) : [];
  });
</script>

{#if seen}
  <FighterCard spec={playback.spec} {seen} />
  <div class="second">
    <h3 class="heading subheading">{t('ui.lab.buff.heading')}</h3>
    <ul aria-label={t('ui.lab.buff.heading')}>
      {#each buffs as buff, index (index)}
        {const { source, status, stacks, secondsLeft, harmful, idle } = $derived(buff)}
        <li class={['well', { harmful, idle }]}>
          <b>{word(source)}</b>
          <span>
            {#if stacks > 1}×{stacks}{/if}
            <!-- An aura renews itself within a second, so a shorter time would only flicker. -->
            {#if secondsLeft !== null && secondsLeft >= 1}
              {t('ui.lab.seconds', { seconds: Math.floor(secondsLeft) })}
            {/if}
          </span>
          <p>
            {#if status}<em>{wordName('status', status)}</em>{/if}{wordSentences(describeBuff(buff))}
          </p>
        </li>
      {:else}
        <li class="small-print">{t('ui.lab.buff.none')}</li>
      {/each}
    </ul>
  </div>
{:else}
  <p class="gone small-print">{t('ui.lab.fighters.gone')}</p>
{/if}

<style>
  ul {
    display: grid;
    gap: 0.25rem;
  }
  .well {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.15rem 0.4rem;
    padding: 0.35rem 0.5rem;
    border-left: 3px solid var(--brass);
    font-size: var(--text-s);
    line-height: 1.2;
  }
  .harmful {
    border-left: 3px dashed var(--abyss);
  }
  span,
  .idle,
  .well p {
    color: var(--text-soft);
  }
  span {
    font-variant-numeric: tabular-nums;
  }
  .well p {
    grid-column: 1 / -1;
  }
  em {
    margin-right: 0.4em;
    color: var(--frost);
    font-style: normal;
  }
  .gone {
    padding: 1rem 4rem 1rem 0.5rem;
  }
</style>
