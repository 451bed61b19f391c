import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EFFECTS } from '#web/lib/audio/effects.ts';
import { TUNES } from '#web/lib/audio/tunes.ts';
import { CONTENT_ICONS, INTERFACE_ICONS } from '#web/lib/icons/names.ts';
import { dependencies } from '../../package.json';

test('docs/credits.md names every font, icon and sound', () => {
  const credits = readFileSync('docs/credits.md', 'utf8');
  const shipped = [
    ...Object.keys(dependencies).filter((name) => name.startsWith('@fontsource')),
    ...[INTERFACE_ICONS, ...Object.values(CONTENT_ICONS)].flatMap((icons) => Object.values(icons)),
    ...Object.keys({ ...TUNES, ...EFFECTS }),
  ];
  expect(shipped.filter((name) => !credits.includes(`\`${name}\``))).toEqual([]);
});
