// Renews the golden digests, and lists the battles and matches that changed.
import { readFileSync, writeFileSync } from 'node:fs';
import { content } from '#data/index.ts';
import { goldenMatches } from './golden/matches.ts';
import { goldenRecords, listChanges, type GoldenRecords } from './golden/records.ts';

function renew(name: string, what: string, after: GoldenRecords): void {
  const file = new URL(`../test/golden/${name}`, import.meta.url);
  const changes = listChanges(JSON.parse(readFileSync(file, 'utf8')), after);
  writeFileSync(file, `${JSON.stringify(after, null, 2)}\n`);
  for (const change of changes) console.log(change);
  console.log(`${changes.length} of ${Object.keys(after).length} golden ${what} changed.`);
}

renew('digests.json', 'battles', goldenRecords(content));
renew('matches.json', 'matches', goldenMatches());
