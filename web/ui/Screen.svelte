<!-- The safe area of the viewport, with the tools that every screen has. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import Tools from './Tools.svelte';

  interface Props extends HTMLAttributes<HTMLElement> {
    name: string;
    dim?: boolean;
    /** One more tool, ahead of the others. */
    tool?: Snippet;
  }

  const { name, dim = false, tool, children, ...attributes }: Props = $props();
</script>

{#if dim}<div class="dim"></div>{/if}
<main data-screen={name} {...attributes}>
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
