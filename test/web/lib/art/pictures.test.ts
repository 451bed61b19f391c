import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EMOTES } from '#protocol/constants.ts';
import { emoteSvg } from '#web/lib/art/emotes.ts';
import { glyphSvg, portraitUrl } from '#web/lib/art/index.ts';
import { paint, silhouette } from '#web/lib/art/paint.ts';
import { scenerySvg } from '#web/lib/art/scenery.ts';
import { seatLook } from '#web/lib/art/seats.ts';
import { readParts } from '#web/lib/art/sheet.ts';

const inner = (markup: string): string => markup.replace(/^<g[^>]*>|<\/g>$/g, '');

test('a sheet gives each part its data and layers, nested groups included', () => {
  const part = readParts(
    '<svg><g id="a" data-hand="lead" transform="scale(2)"><g data-layer="front"><g><path/></g></g></g></svg>',
  )('a');
  expect(part.data).toEqual({ hand: 'lead' });
  expect([...part.layers].map(([name, { markup }]) => [name, markup])).toEqual([['front', '<g><path/></g>']]);
});

test('paint turns classes into attributes, from the palette or the defaults', () => {
  expect(inner(paint('<path class="main flat"/><path class="wood"/>', { main: '#123456' }))).toBe(
    '<path fill="#123456" stroke="none"/><path fill="#8d5a3b"/>',
  );
  expect(() => paint('<path class="mian"/>', {})).toThrow('A part has the unknown class "mian"');
});

test('a silhouette keeps shapes and drops surface detail', () => {
  expect(
    inner(silhouette('<path class="main" d="a"/><path class="shine" d="b"/>', { colour: '#000', width: 4 })),
  ).toBe('<path  d="a"/>');
});

test('a portrait is made once for each figure, crop and form', () => {
  const urls = [
    portraitUrl('wick', 'face'),
    portraitUrl('wick', 'face', false),
    portraitUrl('wick', 'face', true),
    portraitUrl('wick', 'card'),
  ];
  expect(urls.map((url) => urls.indexOf(url))).toEqual([0, 0, 2, 3]);
});

test('every emote has a picture of its own', () => {
  expect(new Set(EMOTES.map(emoteSvg)).size).toBe(EMOTES.length);
});

test("the board's seat colours are the style sheet's", () => {
  const tokens = readFileSync('web/app/styles/tokens.css', 'utf8');
  const colours = [...tokens.matchAll(/--seat-\d: (#\w+)/g)].map(([, colour]) => colour);
  expect([0, 1, 2, 3].map((seat) => seatLook(seat).colour)).toEqual(colours);
});

test('pictures need no style sheet, which the CSP may refuse', () => {
  expect(
    (scenerySvg() + EMOTES.map(emoteSvg).join('') + glyphSvg('medic')).match(/class=|style/g),
  ).toBeNull();
});
