import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packPaths } from '#tools/site/pack-paths.ts';
import { packSheets } from '#tools/site/sheets.ts';
import { unpackPaths, unpackSheets } from '#web/lib/art/packed-paths.ts';
import { defsOf, partsOf } from '#web/lib/art/sheet.ts';

const absolute = (path: string): string => unpackPaths(packPaths([path]))[0]!;

test.each(globSync('web/lib/art/parts/**/*.svg'))('%s has the same parts after packing', (file) => {
  const sheet = readFileSync(file, 'utf8');
  const [shipped] = unpackSheets(...packSheets([sheet]));
  const drawn = sheet
    .replace(/ d="([^"]*)"/g, (_, path) => ` d="${absolute(path)}"`)
    .replace(/<!--.*?-->/gs, '')
    .replace(/>\s+/g, '>');

  expect(partsOf([shipped!])).toEqual(partsOf([drawn]));
  expect(defsOf(shipped!)).toBe(defsOf(drawn));
});

test('a sheet ships without its styles, comments and layout', () => {
  const sheet = `<svg viewBox="0 0 9 9">
<style>.part{stroke:red}</style>
<!-- A hat -->
<g id="hat" class="part" data-top="1" transform="translate(4 4)">
  <g class="main" transform="scale(2)"><path d="m1 1h2"/></g>
</g>
</svg>`;
  expect(unpackSheets(...packSheets([sheet]))[0]!.trim()).toBe(
    '<g id="hat" data-top="1"><g class="main" transform="scale(2)"><path d="M1 1H3"/></g></g>',
  );
});
