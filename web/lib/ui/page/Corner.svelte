<!-- The top left corner: the way out and, in a room, the link's health. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import IconButton from '../IconButton.svelte';
  import Latency from './Latency.svelte';

  interface Props {
    label: string;
    onexit: () => void;
    latencyMs?: number | null;
    /** One more button, and perhaps one marked `data-urgent` that waits for an answer. */
    children?: Snippet;
  }

  const { label, onexit, latencyMs, children }: Props = $props();
</script>

<div class="row loose">
  <IconButton icon="exit" captioned {label} onclick={onexit} />
  {@render children?.()}
  {#if latencyMs !== undefined}<Latency ms={latencyMs} />{/if}
</div>

<style>
  div {
    position: absolute;
    top: var(--edge);
    left: var(--edge);
  }
  div > :global([data-urgent] ~ .latency) {
    display: none;
  }
  /* A phone has no room for a third button, so it stands in for the way out until it is answered. */
  @media (--phone) {
    div > :global(button + button + [data-urgent]) {
      position: absolute;
      left: 0;
    }
    @supports selector(:has(*)) {
      div > :global(:first-child:has(+ button + [data-urgent])) {
        visibility: hidden;
      }
    }
  }
  /* The bonds' button comes next, and a narrow phone has room before it for two buttons or a button and the bars. */
  @media (--phone) and (--below-m) {
    div {
      gap: 2px;
    }
    div > :global(button + button ~ .latency) {
      display: none;
    }
  }
</style>
