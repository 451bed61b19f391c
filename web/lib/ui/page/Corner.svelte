<!-- The top left corner: the way out and, in a room, the link's health. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import IconButton from '../IconButton.svelte';
  import Latency from './Latency.svelte';

  interface Props {
    label: string;
    onexit: () => void;
    latencyMs?: number | null;
    /** One more button. */
    children?: Snippet;
  }

  const { label, onexit, latencyMs, children }: Props = $props();
</script>

<div class="row loose">
  <IconButton icon="exit" {label} onclick={onexit} />
  {@render children?.()}
  {#if latencyMs !== undefined}<Latency ms={latencyMs} />{/if}
</div>

<style>
  div {
    position: absolute;
    top: var(--edge);
    left: var(--edge);
  }
  /* The bonds' button comes next, and a narrow phone has room before it for two buttons or a button and the bars. */
  @media (--phone) and (--below-m) {
    div:has(> :global(button + button)) {
      gap: 2px;
    }
    div > :global(button + button ~ .latency) {
      display: none;
    }
  }
</style>
