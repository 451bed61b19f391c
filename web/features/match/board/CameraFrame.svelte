<!-- The part of the screen that the HUD leaves to the board. CSS lays it out, and the camera follows. -->
<script lang="ts">
  import { getPlay } from '../play-state.svelte.ts';

  const play = getPlay();
  const { shopOpen } = $derived(play);
  const leaderBar = $derived(Boolean(play.readout?.leader));
  /** The dock's pills would cover the hand, or the front row of a leader's fight. */
  const pills = $derived(
    leaderBar
      ? play.wide || play.watching || play.away
      : play.match.phase === 'PREP' && !shopOpen && (play.away || play.session.room?.mode === 'coop'),
  );

  function frame(element: HTMLElement): (() => void) | undefined {
    const { board, camera } = play;
    if (!board) return;
    const observer = new ResizeObserver(() => {
      const { top, right, bottom, left } = element.getBoundingClientRect();
      const insets = { top, left, right: innerWidth - right, bottom: innerHeight - bottom };
      board.setCamera(insets, camera);
      play.framing = insets;
    });
    observer.observe(element);
    return () => observer.disconnect();
  }
</script>

<div
  class={{ wide: play.wide && play.inBattle, shopOpen, leaderBar, pills, bondsFolded: play.bondsFolded }}
  {@attach frame}
></div>

<style>
  div {
    --top: calc(5.6rem + max(var(--touch), 2.6rem));
    --bottom: 4rem;
    --left: 6.2rem;
    --right: 6.2rem;
    position: fixed;
    inset: calc(var(--top) + env(safe-area-inset-top)) calc(var(--right) + env(safe-area-inset-right))
      calc(var(--bottom) + env(safe-area-inset-bottom)) calc(var(--left) + env(safe-area-inset-left));
    visibility: hidden;
  }
  .bondsFolded {
    --top: calc(1.8rem + max(var(--touch), 2.6rem));
  }
  /* A field of two halves reaches the edge, where the team's maps are. */
  .wide {
    --left: 10rem;
  }
  /* Freeze and Refresh stand side by side next to the hand, or one above the other on a squarish screen. */
  .shopOpen {
    --bottom: 14rem;
    --right: 8.6rem;
  }
  @media (--squarish) {
    .shopOpen {
      --right: 4.4rem;
    }
  }
  .leaderBar {
    --bottom: 7rem;
  }
  .leaderBar.pills {
    --bottom: 10rem;
  }
  @media (--phone) {
    .wide {
      --left: 90px;
    }
    div {
      --top: 98px;
      --bottom: 4px;
      --left: 90px;
      --right: 60px;
    }
    .bondsFolded {
      --top: 48px;
    }
    /* Under the guide's strip, which open bonds push down. */
    :global(body.shows-lesson) div {
      --top: calc(clamp(78px, 40vh - 42px, 104px) + 52px);
    }
    :global(body.shows-lesson) .bondsFolded {
      --top: clamp(78px, 40vh - 42px, 104px);
    }
    .shopOpen {
      --bottom: 94px;
      --left: 54px;
      --right: 50px;
    }
    .pills {
      --bottom: 48px;
    }
    .leaderBar {
      --bottom: 62px;
    }
    .leaderBar.pills {
      --bottom: 104px;
    }
  }
</style>
