<!-- Points at what a lesson is about. -->
<script lang="ts">
  import { getPlay } from '#web/features/match/play-state.svelte.ts';
  import type { Target } from './lessons.ts';

  interface Aim {
    x: number;
    y: number;
    fromBelow: boolean;
  }

  const { target }: { target: Target } = $props();
  const play = getPlay();
  let aim = $state.raw<Aim | null>(null);

  function atControl(selector: string): Aim | null {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    if (!box) return null;
    const fromBelow = box.top < innerHeight / 3;
    return { x: box.left + box.width / 2, y: fromBelow ? box.bottom : box.top, fromBelow };
  }

  function find(): Aim | null {
    switch (target.what) {
      case 'pad': {
        const pad = play.locate({ area: 'hand', idx: target.index });
        return pad && { x: pad.x, y: pad.y - pad.tileSize * 0.8, fromBelow: false };
      }
      case 'card':
        return atControl(`[data-card="shop-${target.index}"]`);
      case 'offer':
        return atControl(`[data-card="offer-${target.index}"]`);
      case 'bond':
        return atControl(play.bondsFolded ? '.fold button' : `[data-bond="${target.id}"]`);
      case 'ready':
        return atControl('.clock button');
    }
  }

  // The HUD moves without telling anyone, so the arrow looks again at each pulse.
  $effect(() => {
    if (play.serverNow) aim = find();
  });
</script>

{#if aim}
  <svg
    class={{ fromBelow: aim.fromBelow }}
    style:left="{aim.x}px"
    style:top="{aim.y}px"
    viewBox="0 0 24 24"
    aria-hidden="true"
    data-arrow
  >
    <path d="M8 2h8v9h6L12 22L2 11h6z" />
  </svg>
{/if}

<style>
  svg {
    position: fixed;
    width: max(26px, 2.4rem);
    translate: -50% -100%;
    transform-origin: 50% 100%;
    fill: var(--lamp);
    stroke: var(--ink);
    stroke-width: 2;
    stroke-linejoin: round;
    pointer-events: none;
  }
  .fromBelow {
    rotate: 180deg;
  }
  @media (prefers-reduced-motion: no-preference) {
    svg {
      animation: bob 0.5s ease-in-out infinite alternate;
    }
  }
  @keyframes bob {
    to {
      transform: translateY(-25%);
    }
  }
</style>
