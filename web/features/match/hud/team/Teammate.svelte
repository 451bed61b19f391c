<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { PublicPlayer } from '#sim/match/index.ts';
  import { emoteUrl } from '#web/lib/art/index.ts';
  import { nameWithLevel } from '#web/lib/text/player-name.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import SeatFace from '#web/lib/ui/SeatFace.svelte';
  import { getPlay } from '#web/features/match/play-state.svelte.ts';
  import Emblem from '../Emblem.svelte';
  import Loss from '../top-bar/Loss.svelte';
  import { statusOf } from './status.ts';

  interface Props {
    player: PublicPlayer;
    /** In a battle, it takes the place of the face and the counter. */
    map: Snippet | null;
    onclick: () => void;
  }

  const { player, map, onclick }: Props = $props();
  const play = getPlay();
  const { playerId, seat, name, level } = $derived(player);
  const own = $derived(playerId === play.session.playerId);
  const watched = $derived(play.watching && playerId === play.subject.playerId);
  const { halves, kind } = $derived(play.field);
  const sharing = $derived(
    (halves.length > 1 || kind === 'unite') && halves.some((half) => half.playerId === playerId),
  );
  const { icon, key } = $derived(statusOf(player, play.session.publicView?.absent));
  const { progress, pendingLp, uniteLeft } = $derived(play.figuresOf(player));
  /** What the button shows before the LP, so that voice control finds it by those words. */
  const shownName = $derived(
    !map ? nameWithLevel(player) : pendingLp > 0 ? `${name} ${t('ui.common.minus', { n: pendingLp })}` : name,
  );
  const bubble = $derived(play.session.feed.bubbles.find((each) => each.playerId === playerId));
</script>

{#snippet badge()}
  {#if watched}<span class="eye"><Icon name="watch" /></span>{:else if sharing}<Emblem {seat} />{/if}
{/snippet}

<button
  class={{ own, watched, sharing, mapped: map, out: !player.alive }}
  aria-label={t('ui.spoken.teammate', { name: shownName, lp: player.lp })}
  aria-keyshortcuts={String(seat + 1)}
  title={map && progress ? t('ui.overview.progress', progress) : undefined}
  {onclick}
>
  {#if map}{@render map()}{:else}<SeatFace {seat} />{/if}
  <span class="life">
    {#if map}{@render badge()}{/if}
    <bdi class="one-line">{name}</bdi>
    {#if map && pendingLp > 0}<Loss lp={pendingLp} />{/if}
    {#if level && !map}<span class="level">{t(`ui.bot.level.${level}`)}</span>{/if}
    <b class="lamplit">{player.lp}</b>
  </span>
  {#if !map}{@render badge()}{/if}
</button>
<span
  class={['status', icon, { offline: player.alive && !player.connected }]}
  role="img"
  aria-label={t(key)}
  title={t(key)}
>
  <Icon name={icon} />
</span>
<span class="figures">
  {#if uniteLeft !== null}
    <b class="tag" title={t('ui.hud.uniteLeftHint')} data-left={uniteLeft}>
      <Icon name="enemy" />{t('ui.hud.uniteLeft', { n: uniteLeft })}
    </b>
  {:else if progress && !map && playerId !== play.subject.playerId}
    <b class="tag" title={t('ui.hud.resolved')} data-progress>{progress.resolved}/{progress.total}</b>
  {/if}
  {#if pendingLp > 0 && !map}<Loss lp={pendingLp} />{/if}
</span>
{#key bubble}
  {#if bubble}<img src={emoteUrl(bubble.id)} alt={t(`ui.emote.names.${bubble.id}`)} />{/if}
{/key}

<style>
  button {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    overflow: hidden;
    border: var(--panel-border);
    border-radius: var(--radius-l);
    background: var(--night-800);
  }
  .own,
  .sharing,
  .watched {
    box-shadow:
      0 0 0 0.15rem var(--frame, var(--paper)),
      0 0 0 0.25rem var(--ink);
  }
  .sharing {
    --frame: var(--good);
  }
  .watched {
    --frame: var(--sp);
  }
  .out {
    filter: grayscale(1) brightness(0.75);
  }
  .life {
    position: relative;
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 2px;
    padding: 0.1rem 0.2rem 0.15rem;
  }
  bdi {
    font-size: var(--text-xs);
    line-height: 1.2;
  }
  .level {
    position: absolute;
    inset: auto 0 100%;
    background: #141428c0;
    font-size: var(--text-xs);
    line-height: 1.15;
    text-align: center;
  }
  button > .eye,
  button > :global(.emblem) {
    position: absolute;
    top: 0;
    display: flex;
    padding: 0.15rem;
    border-radius: 0 0 var(--radius-m);
    background: var(--ink);
  }
  .eye {
    display: flex;
    color: var(--sp);
  }
  .mapped .life {
    align-items: center;
    padding: 0 0.25rem;
    line-height: 1.2;
  }
  .mapped bdi {
    display: block;
    flex: 1;
    font-size: var(--text-s);
    text-align: start;
  }
  .life > :global(.loss) {
    padding: 0 0.2rem;
    border: 0;
    font-size: var(--text-s);
  }
  .status {
    position: absolute;
    top: -0.3rem;
    right: -0.5rem;
    display: grid;
    place-content: center;
    width: 1.5rem;
    height: 1.5rem;
    border: var(--panel-border);
    border-radius: 50%;
    background: var(--night-600);
    font-size: 0.9rem;
    pointer-events: none;
  }
  /* The other corner of a map has a gate. */
  .mapped + .status {
    inset: -0.3rem auto auto -0.3rem;
  }
  .check,
  .help {
    background: var(--good);
    color: var(--ink);
  }
  .offline {
    background: #e03048;
  }
  .figures {
    position: absolute;
    bottom: 0;
    left: calc(100% + 0.5rem);
    display: grid;
    justify-items: start;
    gap: 2px;
    pointer-events: none;
  }
  .tag {
    display: flex;
    gap: 0.15rem;
    padding: 0.2rem 0.35rem;
    border-radius: var(--radius-m);
    background: #141428d8;
    font-size: var(--text-s);
  }
  .tag :global(.icon) {
    color: var(--abyss);
  }
  img {
    position: absolute;
    top: 50%;
    left: calc(100% + 0.7rem);
    width: max(52px, 4.6rem);
    padding: 0.2rem;
    border: var(--panel-border);
    border-radius: 1.2rem 1.2rem 1.2rem 0.2rem;
    background: var(--paper);
    pointer-events: none;
    translate: 0 -55%;
    transform-origin: 0 100%;
    animation: pop var(--time-panel) var(--ease-pop);
  }
  @keyframes pop {
    from {
      scale: 0;
    }
  }
  @media (--phone) {
    .life {
      justify-content: center;
      padding: 0;
    }
    /* The name needs the whole line, so the LP move up to the corner of the face. */
    button:not(.mapped) {
      grid-template-rows: minmax(0, 1fr) 14px;
    }
    button:not(.mapped) .life {
      position: static;
    }
    button:not(.mapped) .life > b {
      position: absolute;
      top: 0;
      left: 0;
      padding: 0 3px 1px 2px;
      border-radius: 0 0 var(--radius-m);
      background: var(--ink);
    }
    .level {
      bottom: 14px;
    }
    button > .eye,
    button > :global(.emblem) {
      top: 14px;
    }
  }
</style>
