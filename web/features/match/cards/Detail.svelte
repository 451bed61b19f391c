<!-- The card of whatever has the focus, docked away from the tile that it concerns. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import { innerWidth } from 'svelte/reactivity/window';
  import { BOARD } from '#sim/grid.ts';
  import { eliteTile } from '#sim/match/index.ts';
  import { cardAt } from '#web/lib/input/controls.ts';
  import { spotOf } from '#web/lib/input/pieces.ts';
  import { t } from '#web/lib/text/wording.ts';
  import CloseButton from '#web/lib/ui/CloseButton.svelte';
  import { marksPage } from '#web/lib/ui/page-marks.ts';
  import PingButton from '../pings/PingButton.svelte';
  import { getPlay } from '../play-state.svelte.ts';
  import FocusCard from './FocusCard.svelte';
  import PieceActions from './PieceActions.svelte';

  const play = getPlay();
  const { focus } = $derived(play.controls);

  // A countdown pushes Ready or Pause down.
  const underClock = $derived(play.secondsLeft !== null && (play.preparing || play.canPause));
  const dockRight = $derived.by(() => {
    if (focus?.what === 'effect' || focus?.what === 'bond' || focus?.what === 'post') return true;
    if (focus?.what === 'tile') return focus.col < (play.wide ? BOARD.c1 : (BOARD.c0 + BOARD.c1) / 2);
    const card = focus?.what === 'card' ? cardAt(play.view, focus.shelf, focus.index) : null;
    const uid =
      focus?.what === 'unit' ? play.runner.inspect(focus.id)?.unit.uid : focus?.what === 'piece' && focus.uid;
    const tile = card && eliteTile(play.view, card, content);
    const spot = tile ? ({ area: 'board', ...tile } as const) : uid ? spotOf(play.view, uid) : null;
    const at = spot && play.locate(spot);
    return at !== null && at.x < (innerWidth.current ?? 0) * 0.48;
  });
</script>

{#if focus}
  <aside
    class={['panel', { dockRight, underClock, overShop: play.shopOpen }]}
    aria-label={t('ui.card.label')}
    {@attach dockRight && marksPage('shows-right-card')}
  >
    <!-- The keyboard scrolls only what has the focus. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="scroll fading-scroll" tabindex="0"><FocusCard {focus} /><PingButton /></div>
    <PieceActions />
    <CloseButton onclick={() => (play.controls.focus = null)} />
  </aside>
{/if}

<style>
  aside {
    --top: 4.6rem;
    --bottom: 4.4rem;
    position: absolute;
    top: var(--top);
    left: var(--edge);
    display: flex;
    flex-direction: column;
    width: max(232px, 20rem);
    max-height: calc(100% - var(--top) - var(--bottom));
    padding: 0.2rem;
  }
  .dockRight {
    --top: 5rem;
    right: var(--edge);
    left: auto;
  }
  .overShop {
    --bottom: 14rem;
  }
  .scroll {
    position: relative;
    min-height: 0;
    gap: 0.55rem;
    padding: 0.45rem 0.5rem 1rem;
  }
  aside > :global(button) {
    --text-soft: var(--brass-dark);
    --text: var(--range);
    margin: 0.4rem;
  }
  @media not (--phone) {
    .dockRight.underClock {
      --top: 9.2rem;
    }
  }
  /* On a wide screen the shop leaves the left side free. */
  @media (not (--phone)) and (not (--squarish)) {
    aside:not(.dockRight) {
      --bottom: 4.4rem;
    }
  }
  @media (--phone) {
    aside {
      --top: 4px;
      --bottom: 52px;
    }
    .dockRight {
      --top: 50px;
    }
    .overShop {
      --bottom: 94px;
    }
    aside > :global(button) {
      margin: 0;
    }
  }
</style>
