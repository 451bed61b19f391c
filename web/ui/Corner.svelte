<!-- The top left corner: the way out and, in a room, the link's health. -->
<script lang="ts">
  import Button from './Button.svelte';
  import Icon from './Icon.svelte';
  import Latency from './Latency.svelte';

  const { label, onexit, latencyMs }: { label: string; onexit: () => void; latencyMs?: number | null } =
    $props();
</script>

<div>
  <Button size="square" aria-label={label} onclick={onexit}><Icon name="exit" /></Button>
  {#if latencyMs !== undefined}<Latency ms={latencyMs} />{/if}
</div>

<style>
  div {
    position: absolute;
    top: var(--edge);
    left: var(--edge);
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }
</style>
