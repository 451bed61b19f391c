<script lang="ts">
  import type { PlayerStatus } from '#sim/match/view-types.ts';
  import type { IconName } from '#web/icons/names.ts';
  import { t } from '#web/text/wording.ts';
  import Icon from '#web/ui/Icon.svelte';
  import SeatFace from '#web/ui/SeatFace.svelte';
  import { getPlay } from '../play-state.svelte.ts';
  import Loss from './Loss.svelte';

  const STATUS_ICONS: Record<PlayerStatus, IconName> = {
    acting: 'wait',
    ready: 'check',
    deciding: 'wait',
    combat: 'fight',
    done: 'check',
    helping: 'fight',
    left: 'exit',
    dead: 'skull',
  };
  const play = getPlay();
</script>

<ul aria-label={t('ui.hud.team')}>
  {#each play.match.players as player (player.playerId)}
    {const own = $derived(player.playerId === play.view.playerId)}
    {const icon = $derived(player.connected ? STATUS_ICONS[player.status] : 'offline')}
    {const status = $derived(t(player.connected ? `ui.status.${player.status}` : 'ui.link.offline'))}
    {const loss = $derived(own ? play.pendingLp : (player.pendingLp ?? 0))}
    <li class={{ own }}>
      <SeatFace seat={player.seat} />
      <span class={['status', { done: icon === 'check' }]} role="img" aria-label={status} title={status}>
        <Icon name={icon} />
      </span>
      <span class="life"><bdi>{player.name}</bdi><b>{own ? play.lp : player.lp}</b></span>
      {#if loss > 0}<Loss lp={loss} />{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    position: absolute;
    top: 27%;
    left: var(--edge);
    display: grid;
    gap: 0.7rem;
  }
  li {
    position: relative;
    display: grid;
    grid-template: 3.7rem auto / 4.5rem;
    border: var(--panel-border);
    border-radius: var(--radius-l);
    background: var(--night-800);
  }
  li > :global(:first-child) {
    border-radius: 0.5rem 0.5rem 0 0;
  }
  .own {
    box-shadow:
      0 0 0 0.15rem var(--paper),
      0 0 0 0.25rem var(--ink);
  }
  .life {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 2px;
    padding: 0.15rem 0.25rem 0.2rem;
  }
  bdi {
    overflow: hidden;
    font-size: var(--text-xs);
    line-height: 1.2;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  b {
    color: var(--lamp);
  }
  .status {
    position: absolute;
    top: -0.35rem;
    right: -0.5rem;
    display: grid;
    place-content: center;
    width: 1.4rem;
    height: 1.4rem;
    border: var(--panel-border);
    border-radius: 50%;
    background: var(--night-600);
    font-size: 0.8rem;
  }
  .done {
    background: var(--good);
    color: var(--ink);
  }
  li > :global(.loss) {
    position: absolute;
    bottom: 0;
    left: calc(100% + 0.4rem);
  }
  @media (height < 560px) {
    ul {
      top: 62px;
      left: 7px;
    }
    li {
      grid-template: 38px auto / 41px;
    }
    .life {
      justify-content: center;
    }
    bdi {
      display: none;
    }
  }
</style>
