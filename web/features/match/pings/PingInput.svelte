<!-- Alt and a click, the ping key, or any tap while aiming. It listens first, so that a ping selects and buys nothing. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { PingTarget } from '#protocol/pings.ts';
  import { boundKeys } from '#web/features/settings/saved-keys.svelte.ts';
  import { isSpareKey, SPARE_KEYS } from '#web/lib/input/hotkeys.ts';
  import { keysAreTaken } from '#web/lib/ui/floating.ts';
  import { getPlay } from '../play-state.svelte.ts';
  import { elementTarget, focusTarget, pointTarget } from './targets.ts';

  const play = getPlay();
  const { talk } = play.session;
  onDestroy(() => (talk.aiming = false));

  function take(event: Event, target: PingTarget | null): void {
    talk.aiming = false;
    if (!target) return;
    event.preventDefault();
    event.stopPropagation();
    void play.session.ask({ t: 'g.ping', target });
  }

  function onpointerdown(event: PointerEvent): void {
    const isOnBoard = event.target instanceof Element && event.target.closest('[data-board]');
    if (isOnBoard && event.button === 0 && (event.altKey || talk.aiming))
      take(event, pointTarget(play, event));
  }

  function onclick(event: MouseEvent): void {
    if (event.altKey || talk.aiming) take(event, elementTarget(play, event.target));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (keysAreTaken()) return;
    if (event.key === 'Escape') talk.aiming = false;
    else if (event.key === 'Enter' && talk.aiming) take(event, elementTarget(play, event.target));
    else if (isSpareKey(event, SPARE_KEYS.ping, boundKeys())) {
      const target = elementTarget(play, event.target) ?? focusTarget(play, play.controls.focus);
      if (target) take(event, target);
      else talk.aiming = true;
    }
  }
</script>

<svelte:window onpointerdowncapture={onpointerdown} onclickcapture={onclick} onkeydowncapture={onkeydown} />
