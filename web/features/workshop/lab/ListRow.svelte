<!-- Someone in one of the panel's lists. Pressing it opens their card. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    name: string;
    line: string;
    picture: Snippet;
    /** At the end of the row. */
    children?: Snippet;
    onclick: () => void;
  }

  const { name, line, picture, children, onclick }: Props = $props();
</script>

<button class="row" {onclick}>
  <span class="face" aria-hidden="true">{@render picture()}</span>
  <span class="words"><b class="one-line">{name}</b><span class="one-line small-print">{line}</span></span>
  {@render children?.()}
</button>

<style>
  button {
    gap: 0.5rem;
    min-width: 0;
    min-height: var(--touch);
    padding-right: 0.5rem;
    border-radius: var(--radius-m);
    background: #ffffff0a;
    outline-offset: -2px;
    text-align: start;
  }
  button:hover {
    background: var(--night-600);
  }
  .face {
    --text-m: 9px;
    --disc-size: max(20px, 1.4rem);
    display: grid;
    flex: none;
    width: max(44px, 2.9rem);
    height: max(44px, 2.9rem);
    overflow: hidden;
    border-radius: var(--radius-m);
  }
  .face > :global(.disc) {
    place-self: center;
  }
  .words {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.2;
  }
</style>
