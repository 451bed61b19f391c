<!-- The right edge: the challenge, the market, the meter, the speed of battles, DP, lasting effects and the spectators. -->
<script lang="ts">
  import type { EffectView } from '#sim/match/index.ts';
  import MeterButton from '#web/features/meter/MeterButton.svelte';
  import { t, word } from '#web/lib/text/wording.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import ChallengeButton from '../challenges/ChallengeButton.svelte';
  import MarketButton from '../market/MarketButton.svelte';
  import FormationsButton from '../formations/FormationsButton.svelte';
  import { getPlay } from '../play-state.svelte.ts';
  import { effectIcon } from './effect-icon.ts';
  import Onlookers from './team/Onlookers.svelte';
  import Speed from './top-bar/Speed.svelte';
  import OverflowColumn from './OverflowColumn.svelte';

  const play = getPlay();
  const dp = $derived(play.readout?.dp[play.view.playerId]);
  /** A bounty changes the coming wave, so it is among the last to be folded away. */
  const isUrgent = ({ iconKind }: EffectView): boolean => iconKind === 'bounty';
</script>

{#snippet effects(list: readonly EffectView[])}
  {#each list as effect (effect.id)}
    {const { name, counterText: left } = $derived(effect)}
    {const label = $derived(left ? t('ui.hud.effectLeft', { name, left }) : word(name))}
    <button
      class="panel middle"
      aria-label={label}
      title={label}
      data-effect={effect.iconKind}
      onclick={() => play.toggleFocus({ what: 'effect', id: effect.id })}
    >
      <Icon path={effectIcon(effect)} />
      {#if effect.counter !== undefined}<b class="counter">{effect.counter}</b>{/if}
    </button>
  {/each}
{/snippet}

<div class={['edge', { aboveShop: play.shopOpen, abovePurse: play.preparing }]}>
  <OverflowColumn>
    <ChallengeButton />
    <MarketButton />
    {@render effects(play.view.effects.filter(isUrgent))}
    <MeterButton players={play.match.players} viewerId={play.session.playerId} />
    {#if play.own?.alive}<Speed />{/if}
    {#if play.preparing}<FormationsButton />{/if}
    {#if dp !== undefined}
      <div class="dp panel" title={t('ui.hud.dpHint')}>
        <Icon name="dp" /><b>{Math.floor(dp)}</b><small>{t('ui.hud.dp')}</small>
      </div>
    {/if}
    {@render effects(play.view.effects.filter((effect) => !isUrgent(effect)))}
    <Onlookers session={play.session} />
  </OverflowColumn>
</div>

<style>
  .edge {
    position: absolute;
    top: 26%;
    right: var(--edge);
    bottom: 14%;
    pointer-events: none;
  }
  .aboveShop {
    bottom: 19.6rem;
  }
  @media (--squarish) {
    .aboveShop {
      bottom: 24rem;
    }
  }
  button {
    position: relative;
    width: max(var(--touch), 2.7rem);
    height: max(var(--touch), 2.7rem);
    color: var(--lamp);
    font-size: max(24px, 1.6rem);
  }
  .counter {
    position: absolute;
    right: -4px;
    bottom: -4px;
    padding: 1px 0.25rem;
    border: var(--panel-border);
    border-radius: var(--radius-pill);
    background: var(--paper);
    color: var(--ink);
    font-size: var(--text-s);
  }
  .dp {
    display: grid;
    justify-items: center;
    gap: 0.15rem;
    width: max(44px, 3.8rem);
    padding: 0.6rem 0;
  }
  .dp :global(.icon) {
    color: var(--sp);
    font-size: 1.4rem;
  }
  .dp b {
    font-size: 2.1rem;
  }
  @media (--phone) {
    .edge {
      top: 50px;
      bottom: 44px;
    }
    .abovePurse {
      bottom: 86px;
    }
    .aboveShop {
      bottom: 168px;
    }
    .dp {
      width: 44px;
      padding: 4px 0;
    }
  }
  @media (--small-phone) {
    .aboveShop {
      bottom: 140px;
    }
  }
  @media (--phone) and (not (--ultrawide)) {
    .aboveShop {
      bottom: 214px;
    }
  }
</style>
