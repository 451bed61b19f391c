import { commit, escape } from '#web/input/controls.ts';
import { hotkeyOf, type HotkeyAction } from '#web/input/hotkeys.ts';
import { retreatSelected, sellSelected } from '#web/input/selection.ts';
import { keyWheel } from '#web/input/wheel.ts';
import type { PlayState } from './play-state.svelte.ts';

export function onKeyDown(event: KeyboardEvent, play: PlayState): void {
  // A dialog has the keys to itself, Esc included.
  if (document.querySelector('dialog[open], :popover-open')) return;
  if (event.key === 'Escape') {
    if (!play.controls.gesture && !play.controls.focus && play.camera === 'pen') play.camera = 'board';
    return escape(play.controls);
  }
  if (play.controls.gesture?.kind === 'wheel') {
    // On a button, such as Cancel, Enter means that button.
    const pressesButton = event.key === 'Enter' && event.target instanceof HTMLButtonElement;
    if (!pressesButton && keyWheel(play.controls, play, event.key)) event.preventDefault();
    return;
  }
  const action = hotkeyOf(event);
  if (!action) return;
  event.preventDefault();
  perform(action, play);
}

function perform(action: HotkeyAction, play: PlayState): void {
  if (action === 'ready') {
    if (play.match.phase === 'PREP') play.toggleReady();
    else if (play.canPause) play.togglePause();
    return;
  }
  if (!play.canAct) return;
  switch (action) {
    case 'refresh':
      return commit(play.controls, play, { t: 'g.refresh' });
    case 'freeze':
      return commit(play.controls, play, { t: 'g.freeze' });
    case 'upgrade':
      return commit(play.controls, play, { t: 'g.levelUp' });
    case 'retreat':
      return retreatSelected(play.controls, play);
    case 'sell':
      return sellSelected(play.controls, play);
  }
}
