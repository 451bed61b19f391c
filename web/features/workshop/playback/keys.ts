import { TICKS_PER_SECOND } from '#sim/battle/index.ts';
import { keysAreTaken } from '#web/lib/ui/floating.ts';
import { SPEEDS, type Playback } from './playback.svelte.ts';

const LEAP_TICKS = 5 * TICKS_PER_SECOND;

export function togglePlaying(playback: Playback): void {
  if (playback.playing) playback.pause();
  else playback.play();
}

function changeSpeed(playback: Playback, by: 1 | -1): void {
  playback.speed = SPEEDS[SPEEDS.indexOf(playback.speed) + by] ?? playback.speed;
}

/** Skills are too many to stop at. */
function seekMishap(playback: Playback, way: 1 | -1): void {
  const ahead = playback.marks.filter(
    ({ kind, tick }) => kind !== 'skill' && (tick - playback.target) * way > 0,
  );
  const mark = ahead.at(way > 0 ? 0 : -1);
  if (!mark) return;
  playback.pause();
  playback.seek(mark.tick);
}

const ACTIONS: Record<string, (playback: Playback) => void> = {
  ' ': togglePlaying,
  ArrowLeft: (playback) => playback.seek(playback.target - LEAP_TICKS),
  ArrowRight: (playback) => playback.seek(playback.target + LEAP_TICKS),
  Home: (playback) => playback.seek(0),
  End: (playback) => playback.seek(Infinity),
  ',': (playback) => playback.step(-1),
  '.': (playback) => playback.step(1),
  '[': (playback) => seekMishap(playback, -1),
  ']': (playback) => seekMishap(playback, 1),
  '-': (playback) => changeSpeed(playback, -1),
  '+': (playback) => changeSpeed(playback, 1),
  '=': (playback) => changeSpeed(playback, 1),
};

const SELECT_KEYS = [' ', 'ArrowLeft', 'ArrowRight', 'Home', 'End'];

/** A dialog, a field and a button keep the keys that they use. A tab that is already chosen has no use for any. */
export function isTaken({ key, target, defaultPrevented, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (defaultPrevented || altKey || ctrlKey || metaKey) return true;
  if (keysAreTaken()) return true;
  if (!(target instanceof Element) || target.matches('[data-timeline], [aria-current=true]')) return false;
  if (target.matches('select')) return SELECT_KEYS.includes(key);
  return target.matches('input, textarea') || (key === ' ' && target.matches('button, summary'));
}

export function onPlaybackKey(event: KeyboardEvent, playback: Playback): void {
  const action = ACTIONS[event.key];
  if (!action || isTaken(event)) return;
  event.preventDefault();
  if (!event.repeat || event.key !== ' ') action(playback);
}
