<script lang="ts">
  import { OVERTIME } from '#sim/battle/index.ts';
  import { nameOf } from '#sim/text.ts';
  import { t, word } from '#web/lib/text/wording.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { getPlay } from '#web/features/match/play-state.svelte.ts';
  import { roundsLeader } from '#web/features/match/shown.ts';

  const play = getPlay();
  const { readout } = $derived(play);
</script>

{#if readout?.leader}
  {const { hp, max } = $derived(readout.leader)}
  {const name = $derived(word(nameOf('enemy', roundsLeader(play.match))))}
  <div class="leader">
    <div
      class="bar"
      role="meter"
      aria-label={name}
      aria-valuenow={hp}
      aria-valuemax={max}
      style:--left="{(100 * hp) / max}%"
    >
      <Icon name="leader" /><span class="name">{name}</span>
      {#each readout.stagger ?? [] as [id, phase, share] (id)}
        <span class={['stagger', phase]} data-stagger={phase} style:--share="{100 * share}%">
          {t(`ui.hud.stagger.${phase}`)}
        </span>
      {/each}
      <b>{t('ui.hud.leaderHp', { hp: Math.ceil(hp), max })}</b>
    </div>
    {#if readout.gt >= OVERTIME.after && !readout.done}
      <p role="alert">{t('ui.hud.overtime', { lp: readout.speed / OVERTIME.secondsPerLp })}</p>
    {/if}
  </div>
{/if}

<style>
  .leader {
    display: flex;
    flex-direction: column-reverse;
    align-items: center;
    gap: 0.4rem;
    margin: 4px;
  }
  .bar {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    width: 100%;
    height: 2.4rem;
    padding: 0 0.9rem;
    border: var(--panel-border);
    border-radius: var(--radius-l);
    background:
      linear-gradient(#fff2 12%, #0000 0 84%, #0004 0), linear-gradient(90deg, #d63a55 var(--left), #3c1634 0);
    box-shadow:
      0 0 0 2px var(--brass),
      0 0 0 4px var(--ink);
    font-size: var(--text-l);
    text-shadow: 0 2px 0 var(--ink);
  }
  .name {
    flex: 1;
    white-space: nowrap;
    font: 700 1.5rem / 1 var(--font-display);
  }
  .stagger {
    --fill: #2b6fc0;
    flex: 0 1 6.5rem;
    min-width: 0;
    overflow: hidden;
    border: var(--panel-border);
    border-radius: var(--radius-pill);
    background: linear-gradient(90deg, var(--fill) var(--share), var(--ink) 0);
    font-size: var(--text-s);
    text-align: center;
    white-space: nowrap;
  }
  .staggered {
    --fill: #9a6400;
    color: var(--lamp);
  }
  .resting {
    --fill: #566080;
  }
  p {
    padding: 0.25rem 1rem 0.35rem;
    border: var(--panel-border);
    border-radius: var(--radius-pill);
    background: #e03048;
    font-size: var(--text-l);
    font-weight: 800;
  }
</style>
