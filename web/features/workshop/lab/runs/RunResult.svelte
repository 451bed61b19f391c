<!-- The latest run beside the one before it. -->
<script lang="ts">
  import { formatNumber, t, word } from '#web/features/workshop/wording.ts';
  import { getLab } from '../lab-state.svelte.ts';
  import { isHeld, type Outcome } from './outcomes.ts';

  /** 1 where more is better, -1 where less is, and 0 where neither is. */
  const FIGURES = { leaks: -1, killed: 1, knockOuts: -1, time: 0, damage: 0, bossHpLeft: -1, teamLpLeft: 1 };
  const NAMES = Object.keys(FIGURES) as (keyof typeof FIGURES)[];

  const lab = getLab();
  const [latest, previous] = $derived(lab.runs);
  const failure = $derived(lab.playback?.failure);
  const working = $derived(lab.playback?.settled === false);

  function shown(outcome: Outcome, name: (typeof NAMES)[number]): string {
    const value = outcome[name];
    if (value === null) return '–';
    return name === 'time'
      ? t('ui.lab.seconds', { seconds: Math.round(value * 10) / 10 })
      : formatNumber(Math.round(value));
  }

  function verdictOf(outcome: Outcome): string {
    if (outcome.bossHpLeft !== null) return t(isHeld(outcome) ? 'ui.lab.result.won' : 'ui.lab.result.lost');
    return isHeld(outcome) ? t('ui.lab.result.held') : t('ui.lab.result.leaked', { count: outcome.leaks });
  }
</script>

<div role="status" class={{ blank: !failure && !working && !latest }}>
  {#if failure}
    <p>{word(failure)}</p>
  {:else if working}
    <p class="small-print">{t('ui.lab.result.working')}</p>
  {:else if latest}
    <h2 class={{ held: isHeld(latest.outcome) }}>{verdictOf(latest.outcome)}</h2>
  {/if}
</div>
{#if latest && !failure && !working}
  <table class="well">
    <thead>
      <tr>
        <td></td>
        <th scope="col"><small>{t('ui.lab.result.latest')}</small></th>
        {#if previous}<th scope="col"><small>{t('ui.lab.result.previous')}</small></th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each NAMES.filter((name) => latest.outcome[name] !== null) as name (name)}
        {const now = $derived(latest.outcome[name] ?? 0)}
        {const change = $derived(Math.sign(now - (previous?.outcome[name] ?? now)))}
        {const gain = $derived(change * FIGURES[name])}
        <tr data-figure={name}>
          <th scope="row">{t(`ui.lab.result.figure.${name}`)}</th>
          <td class={{ better: gain > 0, worse: gain < 0, up: change > 0 }}>
            <b>{shown(latest.outcome, name)}</b>
          </td>
          {#if previous}<td class="soft">{shown(previous.outcome, name)}</td>{/if}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if latest.spec !== lab.spec}<p class="small-print">{t('ui.lab.result.stale')}</p>{/if}
{:else if !lab.playback && !lab.seedRuns}
  <p class="small-print">{t('ui.lab.result.none')}</p>
{/if}

<style>
  .blank {
    position: absolute;
  }
  h2 {
    color: var(--warn);
    font-size: max(20px, 1.7rem);
    text-align: center;
  }
  .held,
  .better {
    color: var(--good);
  }
  .worse {
    color: var(--bad);
  }
  table {
    padding: 0.3rem 0.2rem;
    border-spacing: 0;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 0.28rem 0.4rem;
    font-weight: inherit;
    text-align: end;
    white-space: nowrap;
  }
  tbody th {
    text-align: start;
  }
  tbody tr:nth-child(odd) {
    background: #ffffff0a;
  }
  :is(.better, .worse)::before {
    content: '';
    display: inline-block;
    width: 0.6em;
    height: 0.55em;
    margin-right: 0.35em;
    background: currentColor;
    clip-path: polygon(0 0, 100% 0, 50% 100%);
  }
  .up::before {
    rotate: 180deg;
  }
</style>
