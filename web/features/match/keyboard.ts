import type { Dir } from '#sim/grid.ts';
import { commit, escape } from '#web/lib/input/controls.ts';
import { hotkeyOf, type HotkeyAction } from '#web/lib/input/hotkeys.ts';
import { retreatSelected, sellSelected } from '#web/lib/input/selection.ts';
import { undoCommandOf } from '#web/lib/input/undo-keys.ts';
import { ARROWS, keyWheel } from '#web/lib/input/wheel.ts';
import { wasLeftByPointer } from '#web/lib/ui/keyboard-use.svelte.ts';
import { boundKeys } from '#web/features/settings/saved-keys.svelte.ts';
import { keysAreTaken } from '#web/lib/ui/floating.ts';
import { canTrade } from './market/plan.ts';
import type { PlayState } from './play-state.svelte.ts';

export function onKeyDown(event: KeyboardEvent, play: PlayState): void {
  // A dialog or a text field has the keys to itself, Esc included.
  if (event.target instanceof Element && event.target.matches('input, textarea')) return;
  if (keysAreTaken()) return;
  if (event.key === 'Escape') {
    if (!play.controls.gesture && !play.controls.focus && play.camera === 'pen') play.camera = 'board';
    return escape(play.controls);
  }
  if (play.controls.gesture?.kind === 'wheel') {
    // On a button, such as Cancel, Enter means that button.
    const pressesButton = event.key === 'Enter' && event.target instanceof HTMLButtonElement;
    const stillHeld = event.key === 'Enter' && event.repeat;
    if (!pressesButton && !stillHeld && keyWheel(play.controls, play, event.key)) event.preventDefault();
    return;
  }
  const button = event.target instanceof HTMLButtonElement ? event.target : null;
  // A held Enter would be both of the two presses that buy or sell.
  if (button && event.key === 'Enter' && event.repeat) return event.preventDefault();
  if (button && event.key === ' ' && !wasLeftByPointer(button)) return;
  const command = undoCommandOf(event);
  if (command && play.canAct) {
    event.preventDefault();
    return event.repeat ? undefined : play.moves.go(command);
  }
  const arrow = ARROWS[event.key];
  if (arrow && !event.altKey && !event.metaKey) return steer(event, arrow);
  const action = hotkeyOf(event, boundKeys());
  if (!action) return watchSeat(event, play);
  event.preventDefault();
  // Or the key would light its focus ring, and Space would seem to be meant for it.
  if (button && wasLeftByPointer(button)) button.blur();
  perform(action, play);
}

/** A digit that is no hotkey shows the board of that seat. */
function watchSeat({ key, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent, play: PlayState): void {
  const player = play.match.players.find(({ seat }) => key === String(seat + 1));
  if (player && player !== play.subject && !(repeat || ctrlKey || metaKey || altKey)) void play.watch(player);
}

export const enabled = (selector: string): HTMLElement[] => [
  ...document.querySelectorAll<HTMLElement>(`${selector}:enabled`),
];

export function focusShop(): void {
  (enabled('[data-card]')[0] ?? enabled('.shop button')[0])?.focus();
}

/** Arrows go from card to card of an open choice, or of the shop. From anywhere else they lead to the board. */
function steer(event: KeyboardEvent, dir: Dir): void {
  // A detail card scrolls by these keys.
  if (event.defaultPrevented || document.activeElement?.closest('aside')) return;
  event.preventDefault();
  const choices = enabled('[data-choice]');
  const cards = choices.length > 0 ? choices : enabled('.shop button');
  const index = cards.findIndex((card) => card === event.target);
  const next = cards[index < 0 ? 0 : index + (dir === 'LEFT' || dir === 'UP' ? -1 : 1)];
  if (choices.length > 0) next?.focus();
  else if (index < 0 || dir === 'UP') document.querySelector<HTMLElement>('[data-cursor]')?.focus();
  else if (dir !== 'DOWN') next?.focus();
}

function perform(action: HotkeyAction, play: PlayState): void {
  if (action === 'ready') {
    if (play.match.phase === 'PREP') play.toggleReady();
    else if (play.canPause) play.togglePause();
    return;
  }
  if (action === 'market' && canTrade(play)) return play.openMarket();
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
