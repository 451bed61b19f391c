import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { faultsIn } from '#tools/browser-check.ts';
import { lackedBy, mdn } from '#tools/browser-check/support.ts';
import { OLDEST_BROWSERS } from '#tools/site/browsers.ts';

const reported = (name: string, code: string): string[] =>
  faultsIn([{ name, code }]).map((line) => line.match(/: "(.*)" is not in/)![1]!);

test('a report names the module, the feature and the browsers that lack it', () => {
  const code = '// sim/a.ts\nnew Map();\n// sim/b.ts\nMap.groupBy([], String);';
  expect(faultsIn([{ name: 'site.js', code }])).toEqual([
    'sim/b.ts: "Map.groupBy" is not in safari 16.4, safari_ios 16.4, firefox 115, chrome 111',
  ]);
});

test.each([
  ['document.querySelector("dialog[open], :popover-open")', ':popover-open'],
  ['Promise.withResolvers()', 'Promise.withResolvers'],
  ['AbortSignal.any([])', 'AbortSignal.any'],
  ['URL.parse("")', 'URL.parse'],
  ['new Intl.Segmenter()', 'Intl.Segmenter'],
  ['requestIdleCallback(run)', 'requestIdleCallback'],
  ['window.requestIdleCallback(run)', 'requestIdleCallback'],
  ['element.checkVisibility()', '.checkVisibility'],
  ['tiles.isSubsetOf(others)', '.isSubsetOf'],
  ['pen.filter = "blur(1px)"', 'pen.filter'],
  ['list.addEventListener("scrollend", run)', 'scrollend event'],
  ['from_html(`<div class="a" popover="manual"></div>`)', 'popover='],
  ['/a/v', 'Parsing error: Invalid regular expression flag'],
])('a script may not use %s', (code, feature) => {
  expect(reported('site.js', code)).toEqual([feature]);
});

test.each([
  ['a:popover-open { top: 0 }', ':popover-open'],
  ['a:is(b, :has(i)) { top: 0 }', ':has'],
  ['a { --ink: light-dark(red, blue) }', 'light-dark('],
  ['a { color: rgb(from red r g b) }', 'rgb(from'],
  ['a { text-wrap: balance }', 'text-wrap'],
  ['a { align-items: safe center }', 'align-items: safe'],
  ['a { height: 1.5lh }', 'lh'],
  ['a { user-select: none }', 'user-select'],
  ['a { b { top: 0 } }', 'nesting'],
  ['@starting-style { a { top: 0 } }', '@starting-style'],
  ['@media (scripting: none) { a { top: 0 } }', '@media (scripting)'],
  ['@supports (top: 0) { a:has(b) { top: 0 } }', ':has'],
])('a style sheet may not use %s', (code, feature) => {
  expect(reported('site.css', code)).toEqual([feature]);
});

test.each([
  ['site.js', '[].toSorted().findLast(Boolean); structuredClone(navigator.language)'],
  ['site.js', 'const scheduler = { checkVisibility() {} }; scheduler.checkVisibility()'],
  ['site.css', 'a { -webkit-user-select: none; user-select: none; content: ":has(1lh)" }'],
  ['site.css', '@supports selector(:has(*)) { a:has(b) { top: 0 } }'],
])('%s may use %s', (name, code) => {
  expect(reported(name, code)).toEqual([]);
});

test('what one module tests for is allowed in that module alone', () => {
  const inModule = (path: string): string[] => reported('site.js', `// ${path}\nnew Intl.Segmenter()`);
  expect([inModule('protocol/typed-text.ts'), inModule('web/main.ts')]).toEqual([[], ['Intl.Segmenter']]);
});

test.each(['web/index.html', 'README.md'])('%s names the oldest supported browsers', (path) => {
  const { safari, firefox, chrome } = OLDEST_BROWSERS;
  expect(readFileSync(path, 'utf8').match(/(Safari|Firefox|Chrome) \d+(\.\d)?/g)).toEqual([
    `Safari ${safari}`,
    `Firefox ${firefox}`,
    `Chrome ${chrome}`,
  ]);
});

test('the features that hide the notice for old browsers came with the oldest supported versions', () => {
  const { types, properties } = mdn.css;
  const marks = [
    ['chrome', 'color-mix(', types!.color!['color-mix']],
    ['safari', '1lh', types!.length!.lh],
    ['safari_ios', '1lh', types!.length!.lh],
    ['firefox', 'animation-composition:', properties!['animation-composition']],
  ] as const;
  const condition = readFileSync('web/app/styles/outdated.css', 'utf8').match(/@supports[^{]+/)![0];
  for (const [browser, written, feature] of marks) {
    expect(condition).toContain(written);
    expect(feature!.__compat!.support[browser]).toEqual({ version_added: OLDEST_BROWSERS[browser] });
  }
  expect([lackedBy(marks[0][2]), lackedBy(marks[1][2])]).toEqual([
    [],
    [`firefox ${OLDEST_BROWSERS.firefox}`],
  ]);
});
