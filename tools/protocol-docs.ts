// Writes the tables of docs/protocol.md from the schemas. With --check it only says whether they are stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { generatedTables } from './protocol-docs/tables.ts';

const PAGE = 'docs/protocol.md';

/** Prettier would pad every cell to the longest type, and make the page five times the size. */
const UNPADDED = '<!-- prettier-ignore -->';

function withFreshTables(page: string): string {
  for (const [name, table] of Object.entries(generatedTables())) {
    const slot = new RegExp(`(<!-- generated: ${name} -->).*?(<!-- end -->)`, 's');
    if (!slot.test(page)) throw new Error(`The page has no place for the table "${name}".`);
    page = page.replace(
      slot,
      (_, start: string, end: string) => `${start}\n\n${UNPADDED}\n${table}\n\n${end}`,
    );
  }
  return page;
}

const { values, positionals } = parseArgs({
  options: { check: { type: 'boolean' } },
  allowPositionals: true,
});
const [path = PAGE] = positionals;
const page = readFileSync(path, 'utf8');
const fresh = withFreshTables(page);
if (!values.check) {
  writeFileSync(path, fresh);
} else if (fresh !== page) {
  console.error(`The tables of ${path} are stale. Run "npm run docs".`);
  process.exitCode = 1;
}
