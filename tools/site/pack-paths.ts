// Gzip does badly on decimals among letters. Short steps of one character each, kept apart, suit it far better.
import { resolve } from 'node:path';
import { normalizePath } from 'vite';
import { ALPHABET, DECIMALS, NUMBERS_OF, type PackedPaths } from '#web/lib/art/packed-paths.ts';
import { segmentsOf } from './path-segments.ts';

/** For generated modules. They lie in no package, so the dev server cannot resolve `#web` for them. */
export const UNPACKER = JSON.stringify(
  normalizePath(resolve(import.meta.dirname, '../../web/lib/art/packed-paths.ts')),
);

const WHOLE = 10 ** DECIMALS;

function spell(number: number): string {
  const { first, last, leading } = ALPHABET;
  let rank = number < 0 ? -2 * number - 1 : 2 * number;
  const digits: number[] = [];
  while (rank >= last) {
    digits.push(last + ((rank - last) % leading));
    rank = Math.floor((rank - last) / leading);
  }
  return String.fromCharCode(...[...digits, rank].map((digit) => first + digit));
}

function inThousandths(number: number): number {
  const count = Math.round(number * WHOLE);
  if (count / WHOLE !== number) throw new Error(`${number} in a path has over ${DECIMALS} decimals`);
  return count;
}

function packPath(path: string): PackedPaths {
  let [commands, numbers] = ['', ''];
  /** The last coordinates that were written, which after a `Z` are not where the pen is. */
  const written = { x: 0, y: 0 };
  let pen = { ...written };
  let start = pen;

  for (const [letter, values] of segmentsOf(path)) {
    const command = letter.toUpperCase();
    const kinds = NUMBERS_OF[command] ?? '';
    const origin = letter === command ? { x: 0, y: 0 } : pen;
    pen = { ...(command === 'Z' ? start : pen) };
    const steps = values.map(inThousandths).map((value, index) => {
      const kind = kinds[index];
      if (kind !== 'x' && kind !== 'y') return value;
      const before = written[kind];
      written[kind] = pen[kind] = origin[kind] + value;
      return written[kind] - before;
    });
    if (command === 'M') start = pen;

    let decimals = 0;
    const unit = (): number => WHOLE / 10 ** decimals;
    while (steps.some((step) => step % unit() !== 0)) decimals++;
    commands += (decimals || '') + command;
    numbers += steps.map((step, index) => spell(step / (kinds[index] === 'f' ? WHOLE : unit()))).join('');
  }
  return [`${commands} `, numbers];
}

/** Every point is kept exactly. */
export function packPaths(paths: string[]): PackedPaths {
  const packed = paths.map(packPath);
  return [packed.map(([commands]) => commands).join(''), packed.map(([, numbers]) => numbers).join('')];
}
