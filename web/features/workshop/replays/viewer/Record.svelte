<!-- What the replay says of a field: how it ended, and each defender's totals, operators and bonds. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import { TICKS_PER_SECOND } from '#sim/battle/index.ts';
  import type { Readout } from '#web/lib/battle/source.ts';
  import BondDisc from '#web/features/match/cards/parts/BondDisc.svelte';
  import Emblem from '#web/features/match/hud/Emblem.svelte';
  import { clockOf } from '#web/features/workshop/playback/clock.ts';
  import type { TextKey } from '#web/lib/text/keys.ts';
  import { formatNumber, t } from '#web/features/workshop/wording.ts';
  import { bondWords, operatorWords } from '../names.ts';
  import { leaksOf, type Defender, type Scene } from './outline.ts';
  import Portrait from './Portrait.svelte';
  import { bondsNow, type Subject } from './subject.ts';

  interface Props {
    scene: Scene;
    /** Gained up to the tick that is shown. */
    layers: Readout['layers'];
    /** Without a battle, an operator has no live card. */
    running: boolean;
    onsubject: (subject: Subject) => void;
  }

  const { scene, layers, running, onsubject }: Props = $props();
  const { result, defenders } = $derived(scene);

  function totalsOf({ result: own, standing }: Defender): [label: string, value: number][] {
    if (!own) return [];
    const totals: [TextKey, number | null | undefined][] = [
      ['ui.result.totals.kills', own.killed],
      ['ui.playback.leaks', leaksOf(own)],
      ['ui.replays.knockOuts', own.deaths],
      ['ui.result.totals.dmgDealt', own.damageDealt],
      scene.spec.boss
        ? ['ui.result.totals.bossDamage', own.bossDamage]
        : ['ui.replays.healing', own.healingDone],
      ['ui.replays.lpAfter', result?.teamLpLeft ?? standing?.lp],
    ];
    return totals.flatMap(([key, value]) => (typeof value === 'number' ? [[t(key), value]] : []));
  }
</script>

<header>
  <h2 class="lamplit">{t('ui.replays.record')}</h2>
  <p class="small-print" data-recorded>
    {#if result}
      {t(`ui.replays.ended.${result.reason}`, { time: clockOf(Math.round(result.time * TICKS_PER_SECOND)) })}
      {#if result.bossHpLeft}<br />{t('ui.replays.poolLeft', { hp: Math.ceil(result.bossHpLeft) })}{/if}
    {:else}
      {t('ui.replays.ended.never')}
    {/if}
  </p>
</header>
{#each defenders as defender (defender)}
  <section>
    <h3 class="row"><Emblem seat={defender.seat} /><bdi class="player-name">{defender.name}</bdi></h3>
    <dl class="well">
      {#each totalsOf(defender) as [label, value] (label)}
        <div>
          <dt class="small-print">{label}</dt>
          <dd>{formatNumber(value)}</dd>
        </div>
      {/each}
    </dl>
    <ul class="lineup" aria-label={t('ui.replays.lineup')}>
      {#each defender.units as unit (unit)}
        <li>
          <button
            title={operatorWords(unit)}
            disabled={!running}
            data-operator={unit.uid}
            onclick={() => onsubject({ what: 'operator', defender, uid: unit.uid })}
          >
            <span class="unseen">{operatorWords(unit)}</span>
            <Portrait {unit} />
          </button>
        </li>
      {/each}
    </ul>
    <ul class="bonds" aria-label={t('ui.hud.bonds')}>
      {#each bondsNow(defender, layers) as { bondId, active, layers: count }, index (index)}
        {const bond = $derived(content.bonds.get(bondId))}
        <li>
          <button
            class={['small-print row', { active }]}
            disabled={!bond}
            data-bond={bondId}
            onclick={() => onsubject({ what: 'bond', defender, bondId })}
          >
            {#if bond}<BondDisc id={bondId} {active} />{/if}
            <span>{bondWords(bondId)}</span>
            {#if !bond?.hidesLayers}<b>{count}</b>{/if}
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/each}

<style>
  header,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.45rem;
  }
  header {
    gap: 0.1rem;
  }
  h3 {
    font: 800 var(--text-l) / 1.2 var(--font-ui);
    overflow-wrap: anywhere;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(3, auto);
    gap: 0.5rem 0.4rem;
    padding: 0.5rem 0.6rem;
  }
  dl:empty {
    display: none;
  }
  dd {
    margin-top: 0.15rem;
    font-size: var(--text-l);
    font-weight: 800;
  }
  ul {
    display: grid;
    gap: 0.25rem;
  }
  .lineup {
    grid-template-columns: repeat(auto-fill, minmax(max(var(--touch), 3.2rem), 1fr));
  }
  .lineup button {
    --text-m: var(--text-xs);
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    width: 100%;
    aspect-ratio: 1;
    overflow: hidden;
    border-radius: var(--radius-m);
  }
  button:enabled:hover {
    filter: brightness(1.2);
  }
  .bonds {
    --disc-size: 0.95rem;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0 0.6rem;
  }
  .bonds button {
    gap: 0.35rem;
    width: 100%;
    min-height: max(var(--touch), 2.1rem);
    outline-offset: -2px;
    text-align: start;
  }
  .bonds button > span:not(:global(.disc)) {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .bonds .active {
    color: var(--text);
  }
  .active b {
    color: var(--lamp);
  }
</style>
