// SVG paths as the site downloads them, in two thirds of the bytes of their text. `tools/site/pack-paths.ts` writes them.

/**
 * `commands` has a letter for each segment, and a space after each path. A digit before a letter says how many
 * decimals that segment has. `numbers` has each coordinate as its distance from the one before.
 */
export type PackedPaths = [commands: string, numbers: string];

/** What each number of a command is: a coordinate on an axis, or one of an arc's radii, angle and flags. */
export const NUMBERS_OF: Readonly<Record<string, string>> = {
  M: 'xy',
  L: 'xy',
  T: 'xy',
  H: 'x',
  V: 'y',
  S: 'xyxy',
  Q: 'xyxy',
  C: 'xyxyxy',
  A: 'rrrffxy',
  Z: '',
};

/** Numbers are added up in thousandths, so that no error creeps in. */
export const DECIMALS = 3;
/** A number ends with one of `last` characters. A large one has some of the `leading` others before it. */
export const ALPHABET = { first: 35, last: 80, leading: 12 };

/** Gives the numbers one by one. Their signs take turns: 0, -1, 1, -2. */
function readerOf(numbers: string): () => number {
  const { first, last, leading } = ALPHABET;
  let at = 0;
  return () => {
    let rank = 0;
    for (let weight = 1; ; weight *= leading) {
      const digit = numbers.charCodeAt(at++) - first;
      rank += digit * weight;
      if (!(digit >= last)) return rank % 2 ? -(rank + 1) / 2 : rank / 2;
    }
  };
}

/** Path data in absolute commands. */
export function unpackPaths([commands, numbers]: PackedPaths): string[] {
  const read = readerOf(numbers);
  const whole = 10 ** DECIMALS;
  return commands
    .split(' ')
    .slice(0, -1)
    .map((path) => {
      const written: string[] = [];
      let [x, y, unit] = [0, 0, whole];
      for (const letter of path) {
        const kinds = NUMBERS_OF[letter];
        if (kinds === undefined) {
          unit = whole / 10 ** Number(letter);
          continue;
        }
        const values: number[] = [];
        for (const kind of kinds) {
          const step = read() * (kind === 'f' ? whole : unit);
          values.push((kind === 'x' ? (x += step) : kind === 'y' ? (y += step) : step) / whole);
        }
        written.push(letter + values.join(' '));
        unit = whole;
      }
      return written.join('');
    });
}

/** Puts the paths back into the empty `d` attributes of some sheets. */
export function unpackSheets(sheets: string[], packed: PackedPaths): string[] {
  const paths = unpackPaths(packed);
  let next = 0;
  return sheets.map((sheet) => sheet.replaceAll(' d=""', () => ` d="${paths[next++]}"`));
}
