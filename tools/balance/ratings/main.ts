// Rates every operator, bond, item and strategy by trials in the real engine, for the expert bot.
import { writeFileSync } from 'node:fs';
import { runOnAllCores } from '#cli/sim/pool.ts';
import { content } from '#data/index.ts';
import { total, type OperatorRating, type Ratings } from '#sim/bot/index.ts';
import { isCustom } from '#sim/content.ts';
import type { Subject } from './rate.ts';

const operators = [...content.operators.values()].filter(
  (each) => !isCustom(each) && each.source !== 'standIn',
);
const subjects: Subject[] = [
  ...[...content.bonds.keys()].map((id): Subject => ({ kind: 'bonds', id })),
  ...operators.map(({ id }): Subject => ({ kind: 'operators', id })),
  ...[...content.items.keys()].map((id): Subject => ({ kind: 'items', id })),
  ...[...content.strategies.keys()].map((id): Subject => ({ kind: 'strategies', id })),
];
const results = await runOnAllCores<Subject, object>(new URL('rate.ts', import.meta.url), subjects);
const entriesOf = (kind: keyof Ratings): [string, object][] =>
  subjects.flatMap((subject, index) => (subject.kind === kind ? [[subject.id, results[index] ?? {}]] : []));

/** So that an average operator deals 1 to every kind of enemy. */
function normalise(ratings: readonly OperatorRating[]): void {
  const scale = <Key extends string>(rows: Record<Key, number>[], key: Key): void => {
    const mean = total(rows, (row) => row[key]) / rows.length;
    for (const row of rows) row[key] /= mean;
  };
  for (const key of ['ground', 'air'] as const) scale([...ratings], key);
  const leaders = ratings.map((rating) => rating.leaders);
  for (const id of Object.keys(leaders[0] ?? {})) scale(leaders, id);
}

normalise(entriesOf('operators').map(([, rating]) => rating as OperatorRating));
const rounded = (_: string, value: unknown): unknown =>
  typeof value === 'number' ? Math.round(value * 100) / 100 : value;
// A line for each record, so that a diff shows what has moved.
const sections = (['operators', 'bonds', 'items', 'strategies'] as const).map((kind) => {
  const lines = entriesOf(kind).map(([id, rating]) => `"${id}": ${JSON.stringify(rating, rounded)}`);
  return `"${kind}": {\n${lines.join(',\n')}\n}`;
});
writeFileSync('data/ratings.json', `{\n${sections.join(',\n')}\n}\n`);
