// Renews the golden digests, and lists the battles that changed.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { content } from '#data/index.ts';
import { goldenRecords, listChanges, type GoldenRecords } from './golden/records.ts';

const FILE = new URL('../test/golden/digests.json', import.meta.url);

const before: GoldenRecords = existsSync(FILE) ? JSON.parse(readFileSync(FILE, 'utf8')) : {};
const after = goldenRecords(content);
const changes = listChanges(before, after);
writeFileSync(FILE, `${JSON.stringify(after, null, 2)}\n`);
for (const change of changes) console.log(change);
console.log(`${changes.length} of ${Object.keys(after).length} golden battles changed.`);
