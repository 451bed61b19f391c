<!-- The countdown of a screen that has no board. -->
<script lang="ts">
  import { secondsUntil, type ServerClock } from '#web/net/server-clock.ts';
  import Digits from '../hud/Digits.svelte';

  const REDRAW_MS = 250;
  const { clock, deadline }: { clock: ServerClock; deadline: number } = $props();
  let seconds = $state<number | null>(null);

  $effect(() => {
    const read = (): void => void (seconds = secondsUntil(deadline, clock.now()));
    read();
    const timer = setInterval(read, REDRAW_MS);
    return () => clearInterval(timer);
  });
</script>

<div><Digits {seconds} /></div>

<style>
  div {
    position: absolute;
    top: var(--edge);
    right: var(--edge);
    width: 8rem;
    pointer-events: none;
  }
  @media (height < 560px) {
    div {
      top: 60px;
      left: 0;
      width: 96px;
    }
  }
</style>
