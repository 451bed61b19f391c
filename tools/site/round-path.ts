// Decimals are over half of an icon's weight, and a unit of its 512 is a fifth of a pixel at 100 pixels.
import { NUMBERS_OF } from '#web/lib/art/packed-paths.ts';
import { segmentsOf, type Axis } from './path-segments.ts';

/** SVG path data in whole relative steps. Each point stays within half a unit of its place on each axis. */
export function roundPath(path: string): string {
  let exact = { x: 0, y: 0 };
  let drawn = { x: 0, y: 0 };
  let start = { exact, drawn };
  let written = '';
  let previous = '';

  for (const [letter, numbers] of segmentsOf(path)) {
    const command = letter.toLowerCase();
    const origin = letter === command ? exact : { x: 0, y: 0 };
    const next = { exact: { ...exact }, drawn: { ...drawn } };
    const step = (axis: Axis, value: number): number => {
      const place = origin[axis] + value;
      // An arc keeps its chord, since half a unit there can move its centre by many.
      const length =
        command === 'a' ? Number((place - exact[axis]).toFixed(3)) : Math.round(place - drawn[axis]);
      next.exact[axis] = place;
      next.drawn[axis] = drawn[axis] + length;
      return length;
    };
    const axes = NUMBERS_OF[letter.toUpperCase()] ?? '';
    const steps = numbers.map((value, index) => {
      const axis = axes[index];
      return axis === 'x' || axis === 'y' ? step(axis, value) : value;
    });

    ({ exact, drawn } = command === 'z' ? start : next);
    if (command === 'm') start = next;
    written += (command === previous && !'mz'.includes(command) ? ' ' : command) + steps.join(' ');
    previous = command;
  }
  return written.replaceAll(' -', '-');
}
