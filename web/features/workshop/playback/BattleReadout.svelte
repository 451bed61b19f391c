<!-- How a battle stands at the tick that is shown. -->
<script lang="ts">
  import { fieldsOf } from '#sim/battle/index.ts';
  import type { Readout } from '#web/lib/battle/source.ts';
  import ChallengeStatus from '#web/features/match/challenges/ChallengeStatus.svelte';
  import { challengeInBattle } from '#web/features/match/challenges/shown-challenge.ts';
  import Emblem from '#web/features/match/hud/Emblem.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { t, word } from '../wording.ts';
  import MarkShape from './MarkShape.svelte';

  const { readout }: { readout: Readout } = $props();
  const { spec, fieldId, leader } = $derived(readout);
  const players = $derived(fieldsOf(spec).find((field) => field.fieldId === fieldId)?.players ?? []);
  const challenge = $derived(challengeInBattle(readout));
</script>

<dl class="panel" data-figures>
  {#if leader}
    <div class="pool" style:--left="{(100 * leader.hp) / leader.max}%">
      <dt><Icon name="leader" /><span class="unseen">{t('ui.playback.pool')}</span></dt>
      <dd>{t('ui.hud.leaderHp', { hp: Math.ceil(leader.hp), max: leader.max })}</dd>
    </div>
    <div>
      <dt><Icon name="lp" /><small>{t('ui.hud.teamLp')}</small></dt>
      <dd>{leader.teamLp}</dd>
    </div>
  {:else}
    <div title={t('ui.hud.resolved')}>
      <dt><Icon name="enemy" /><small>{t('ui.hud.enemies')}</small></dt>
      <dd>{readout.resolved} / {readout.total}</dd>
    </div>
    <div class={{ bad: readout.leaks > 0 }}>
      <dt><MarkShape kind="leak" /><small>{t('ui.playback.leaks')}</small></dt>
      <dd>{readout.leaks}</dd>
    </div>
  {/if}
  <div>
    <dt><Icon name="skull" /><small>{t('ui.result.totals.kills')}</small></dt>
    <dd>{readout.killed}</dd>
  </div>
  <div title={t('ui.hud.dpHint')}>
    <dt><Icon name="dp" /><small>{t('ui.hud.dp')}</small></dt>
    {#each players as { playerId, seat }, index (index)}
      <dd>
        {#if players.length > 1}<Emblem {seat} />{/if}{Math.floor(readout.dp[playerId] ?? 0)}
      </dd>
    {/each}
  </div>
  {#if challenge}
    <div title={word(challenge.card.desc)}>
      <dt><small>{word(challenge.card.name)}</small></dt>
      <dd><ChallengeStatus {...challenge} /></dd>
    </div>
  {/if}
</dl>

<style>
  dl,
  div,
  dt,
  dd {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    white-space: nowrap;
  }
  dl {
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.2rem 1.1rem;
    max-width: 100%;
    min-height: 2.4rem;
    padding: 0.2rem 1rem;
    border-radius: 1.2rem;
  }
  dt {
    color: var(--lamp);
    font-size: var(--text-l);
  }
  dd {
    gap: 0.15rem;
    min-width: 1.1em;
    font-size: var(--text-l);
    font-variant-numeric: tabular-nums;
    font-weight: 800;
  }
  dd :global(.emblem) {
    font-size: 0.7em;
  }
  .bad dd {
    color: #ff8fa8;
  }
  .pool {
    justify-content: space-between;
    min-width: 15rem;
    margin-left: -0.65rem;
    padding: 0.2rem 0.7rem;
    border-radius: var(--radius-pill);
    background: linear-gradient(90deg, #c2304b var(--left), #3c1634 0);
  }
  @media (--phone) {
    dl {
      column-gap: 8px;
    }
    .pool {
      min-width: 0;
    }
  }
</style>
