// The art's SVG sheets as a build ships them. `npm run dev` reads the files as they are.
import { globSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import type { PackedPaths } from '#web/lib/art/packed-paths.ts';
import { packPaths, UNPACKER } from './pack-paths.ts';

const PARTS = resolve(import.meta.dirname, '../../web/lib/art/parts');
const PREFIX = 'virtual:sheets/';

/** Sheets that load together are packed together, or markup and numbers would take turns in the file. */
const BUNDLES: Readonly<Record<string, string[]>> = {
  figures: ['{keepers,creatures}/*.svg', 'marks.svg'],
  coast: ['{backdrop,terrain}.svg'],
  board: ['{effects,flourishes,skylines}.svg'],
  emotes: ['emotes.svg'],
  features: ['features.svg'],
};

const filesOf = (bundle: string): string[] =>
  globSync(BUNDLES[bundle] ?? [], { cwd: PARTS })
    .map((file) => normalizePath(resolve(PARTS, file)))
    .sort();

/** Drops what only serves to show the sheet by itself, and which `readParts` passes over. */
function bareSheet(sheet: string): string {
  return sheet
    .replace(/<svg[^>]*>(.*)<\/svg>/s, '$1')
    .replace(/<style>.*?<\/style>|<!--.*?-->/gs, '')
    .replace(/^<g id=[^>]*>/gm, (part) => part.replace(/ (class|transform)="[^"]*"/g, ''))
    .replace(/>\s+/g, '>');
}

export function packSheets(sheets: string[]): [sheets: string[], paths: PackedPaths] {
  const paths: string[] = [];
  const hollow = sheets.map((sheet) =>
    bareSheet(sheet).replace(/ d="([^"]*)"/g, (_, path: string) => {
      paths.push(path);
      return ' d=""';
    }),
  );
  return [hollow, packPaths(paths)];
}

export function sheets(): Plugin {
  const places = new Map(
    Object.keys(BUNDLES).flatMap((bundle) =>
      filesOf(bundle).map((file, index) => [`${file}?raw`, { bundle, index }]),
    ),
  );
  return {
    name: 'sheets',
    apply: 'build',
    enforce: 'pre',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    load(id) {
      const place = places.get(id);
      if (place) return `import all from '${PREFIX}${place.bundle}'; export default all[${place.index}];`;
      if (!id.startsWith(`\0${PREFIX}`)) return null;
      const packed = packSheets(
        filesOf(id.slice(PREFIX.length + 1)).map((file) => readFileSync(file, 'utf8')),
      );
      return `import { unpackSheets } from ${UNPACKER};
        export default unpackSheets(${JSON.stringify(packed).slice(1, -1)});`;
    },
  };
}
