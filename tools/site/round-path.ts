// Decimals are over half of an icon's weight, and a unit of its 512 is a fifth of a pixel at 100 pixels.

type Axis = 'x' | 'y';

/** The axis of each number of a command. An arc is apart. */
const AXES: Readonly<Record<string, string>> = {
  m: 'xy',
  l: 'xy',
  t: 'xy',
  h: 'x',
  v: 'y',
  s: 'xyxy',
  q: 'xyxy',
  c: 'xyxyxy',
  z: '',
};
const ARC_NUMBERS = 7;

function* segmentsOf(path: string): Generator<[command: string, numbers: number[]]> {
  for (const [, letter = '', rest = ''] of path.matchAll(/([a-z])([^a-z]*)/gi)) {
    const numbers = (rest.match(/-?(\d*\.\d+|\d+)/g) ?? []).map(Number);
    const size = /a/i.test(letter) ? ARC_NUMBERS : AXES[letter.toLowerCase()]?.length;
    if (size === undefined || numbers.length % (size || 1) !== 0) {
      throw new Error(`Cannot read "${letter}${rest}" as part of a path`);
    }
    let command = letter;
    do {
      yield [command, numbers.splice(0, size)];
      // What follows a move is a line.
      command = command.replace('m', 'l').replace('M', 'L');
    } while (size > 0 && numbers.length > 0);
  }
}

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
    const axes = AXES[command] ?? '-----xy';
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
