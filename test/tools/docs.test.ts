import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';

const PAGES = ['.', 'docs']
  .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
  .filter((path) => path.endsWith('.md'));

const REPOSITORY_PATH =
  /^(\.ci|bench|bin|cli|data|docs|protocol|releases|room-object|sim|test|tools|web|worker)\/[\w./-]*$/;
/** A placeholder, and a file that only a build writes. */
const NOT_CHECKED_IN = ['releases/VERSION/', 'data/rules.generated.ts'];

const proseOf = (page: string): string => readFileSync(page, 'utf8').replace(/```.*?```/gs, '');
const captures = (page: string, pattern: RegExp): string[] =>
  [...proseOf(page).matchAll(pattern)].map(([, captured = '']) => captured);

/** As GitHub derives them from the headings. */
const anchorsOf = (page: string): string[] =>
  captures(page, /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function resolves(page: string, link: string): boolean {
  const [file, anchor] = link.split('#');
  const target = file ? join(dirname(page), file) : page;
  return existsSync(target) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

describe.each(PAGES)('%s', (page) => {
  test('every relative link and anchor resolves', () => {
    const links = captures(page, /\]\(([^)\s]+)\)/g).filter((link) => !/^[a-z]+:/.test(link));
    expect(links.filter((link) => !resolves(page, link))).toEqual([]);
  });

  test('every repository path exists', () => {
    const paths = captures(page, /`([^`\n]+)`/g).filter((code) => REPOSITORY_PATH.test(code));
    expect(paths.filter((path) => !existsSync(path) && !NOT_CHECKED_IN.includes(path))).toEqual([]);
  });
});
