<!-- The shape that a seat's operators carry on a shared field. -->
<script lang="ts">
  import { seatEmblemSvg } from '#web/lib/art/index.ts';

  const { seat }: { seat: number } = $props();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- the markup is the art kit's own -->
<span class="emblem" style:color="var(--seat-{seat + 1})">{@html seatEmblemSvg(seat)}</span>

<style>
  span {
    display: flex;
    flex: none;
    stroke: var(--ink);
    stroke-width: 5;
    stroke-linejoin: round;
    paint-order: stroke;
  }
</style>
