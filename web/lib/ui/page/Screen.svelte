<!-- The safe area of the viewport, with the tools that every screen has. -->
<script lang="ts">
  import { onDestroy, type Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import { closeTool } from '#web/lib/state/tools.svelte.ts';
  import { focusIsLost } from '../focus.ts';
  import Tools from './Tools.svelte';

  interface Props extends HTMLAttributes<HTMLElement> {
    name: string;
    dim?: boolean;
    /** One more tool, ahead of the others. */
    tool?: Snippet;
  }

  const { name, dim = false, tool, children, ...attributes }: Props = $props();

  // The next screen may have a countdown, which a dialog left open would hide.
  onDestroy(() => {
    if (name !== 'loading') closeTool();
  });

  /** A screen reader then names the new screen, and Tab starts from its top. */
  function focusHeading(main: HTMLElement): void {
    const heading = main.querySelector('h1');
    if (!heading || !focusIsLost()) return;
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  }
</script>

{#if dim}<div class="dim"></div>{/if}
<main data-screen={name} {...attributes} {@attach focusHeading}>
  {@render children?.()}
  <Tools roomy={name === 'title'}>{@render tool?.()}</Tools>
</main>

<style>
  .dim {
    position: fixed;
    inset: 0;
    background: radial-gradient(#0d112690, #0d1126d0);
  }
  main {
    position: fixed;
    inset: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    pointer-events: none;
  }
  /* The board lies beneath, and gets whatever misses a control. */
  :global(:where([data-screen] > *)) {
    pointer-events: auto;
  }
</style>
