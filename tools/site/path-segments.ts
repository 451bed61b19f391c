import { NUMBERS_OF } from '#web/lib/art/packed-paths.ts';

export type Axis = 'x' | 'y';

/** The commands of SVG path data, with each repeat as one of its own. */
export function* segmentsOf(path: string): Generator<[command: string, numbers: number[]]> {
  for (const [, letter = '', rest = ''] of path.matchAll(/([a-z])([^a-z]*)/gi)) {
    const numbers = (rest.match(/-?(\d*\.\d+|\d+)/g) ?? []).map(Number);
    const size = NUMBERS_OF[letter.toUpperCase()]?.length;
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
