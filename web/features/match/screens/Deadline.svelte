<!-- The countdown of a screen that has no board, and the pause that stops it. -->
<script lang="ts">
  import { secondsUntil } from '#web/lib/net/server-clock.ts';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import Digits from '../hud/top-bar/Digits.svelte';
  import AbsenceNotice from '../pause/AbsenceNotice.svelte';
  import PauseButton from '../pause/PauseButton.svelte';

  const REDRAW_MS = 250;
  const { session, deadline }: { session: Session; deadline: number } = $props();
  let seconds = $state<number | null>(null);

  $effect(() => {
    const read = (): void => void (seconds = secondsUntil(deadline, session.matchTime()));
    read();
    const timer = setInterval(read, REDRAW_MS);
    return () => clearInterval(timer);
  });
</script>

<div class="stack tight"><Digits {seconds} /><PauseButton {session} /></div>
<AbsenceNotice {session} />

<style>
  div {
    position: absolute;
    top: var(--edge);
    right: var(--edge);
    justify-items: center;
    width: 8rem;
    pointer-events: none;
  }
  div > :global(button) {
    pointer-events: auto;
  }
  /* Upright, the sheet begins just below. */
  @media (--below-xs) and (not (--phone)) {
    div {
      grid-auto-flow: column;
      align-items: center;
      width: auto;
    }
  }
  @media (--phone) {
    div {
      top: 60px;
      left: 0;
      width: 96px;
    }
  }
</style>
