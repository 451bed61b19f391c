// Reads the SVG sheets as text, so that the kit works without a DOM.

export interface Group {
  /** Its `data-` attributes, without the prefix. */
  data: Readonly<Record<string, string | undefined>>;
  markup: string;
}

export interface Part extends Group {
  /** By `data-layer`, back to front. */
  layers: ReadonlyMap<string, Group>;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The outermost `<g>` elements of some markup. */
export function groupsOf(markup: string): (Group & { id: string })[] {
  const groups: (Group & { id: string })[] = [];
  let depth = 0;
  let opening = '';
  let start = 0;
  for (const { 0: tag, index } of markup.matchAll(/<g\b[^>]*>|<\/g>/g)) {
    if (tag !== '</g>') {
      if (depth++ === 0) [opening, start] = [tag, index + tag.length];
    } else if (--depth === 0) {
      const data = [...opening.matchAll(/ data-(\w+)="([^"]*)"/g)].map(([, name, value]) => [name, value]);
      const id = / id="([^"]*)"/.exec(opening)?.[1] ?? '';
      groups.push({ id, data: Object.fromEntries(data), markup: markup.slice(start, index) });
    }
  }
  return groups;
}

export function layersOf(markup: string): Map<string, Group> {
  return new Map(groupsOf(markup).flatMap((group) => (group.data.layer ? [[group.data.layer, group]] : [])));
}

/** Parts by id. A part's own `transform` only lays out its sheet, and is dropped. */
export function partsOf(sheets: string[]): Map<string, Part> {
  return new Map(
    sheets.flatMap(groupsOf).map(({ id, data, markup }) => [id, { data, markup, layers: layersOf(markup) }]),
  );
}

export function readParts(...sheets: string[]): (id: string) => Part {
  const parts = partsOf(sheets);
  return (id) => {
    const part = parts.get(id);
    if (!part) throw new Error(`The kit has no part "${id}"`);
    return part;
  };
}

export const defsOf = (sheet: string): string => /<defs>.*<\/defs>/s.exec(sheet)?.[0] ?? '';

export const numbersOf = (text = ''): number[] => text.split(' ').map(Number);
