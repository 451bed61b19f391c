import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { vetResult } from '#room/battles/plausibility.ts';
import { battleResult } from '#protocol/battle.ts';
import { fieldsOf } from '#sim/battle/spec.ts';
import { listChanges, playGolden } from '#tools/golden/records.ts';
import { goldenScenes } from '#tools/golden/scenes.ts';
import digests from './digests.json';

const specs = [...goldenScenes(content).values()];
const played = specs.map((spec) => ({ spec, ...playGolden(spec, content) }));
const players = specs.flatMap(fieldsOf).flatMap((field) => field.players);
const units = players.flatMap((player) => player.units);

test('every golden battle has its digest; after a wanted change, `npm run golden` renews them', () => {
  const records = Object.fromEntries(played.map(({ spec, record }) => [spec.battleId, record]));
  expect(listChanges(digests, records)).toEqual([]);
});

test.each([
  ['stage', content.stages.keys(), specs.map(({ stageId }) => stageId)],
  ['leader', content.leaders.keys(), specs.map(({ bossId }) => bossId)],
  ['operator', content.operators.keys(), units.map(({ id }) => id)],
  ['strategy', content.strategies.keys(), players.map(({ bandId }) => bandId)],
  [
    'bond',
    [...content.bonds.values()].filter(({ counting }) => counting !== 'alone').map(({ id }) => id),
    players.flatMap(({ bonds }) => bonds.filter(({ active }) => active).map(({ bondId }) => bondId)),
  ],
  [
    'worn item',
    [...content.items.values()].filter(({ art, consumable }) => !art && !consumable).map(({ id }) => id),
    units.flatMap(({ items }) => items.map(({ id }) => id)),
  ],
  [
    'skill',
    [...content.operators.values()].flatMap(({ id, normal }) =>
      normal.skills.map((_, index) => `${id} ${index}`),
    ),
    units.map(({ id, skillIndex }) => `${id} ${skillIndex}`),
  ],
])('the golden battles meet every %s', (_, all, met) => {
  expect([...all].filter((id) => !met.includes(id))).toEqual([]);
});

test('a golden battle is the same when it is watched, and when its spec has been JSON', () => {
  for (const { spec, record } of played.filter((_, index) => index % 6 === 0))
    expect(playGolden(JSON.parse(JSON.stringify(spec)), content, true).record).toBe(record);
});

test('the result of every golden battle fits a message, is plausible, and is rebuilt unchanged', () => {
  for (const { spec, result } of played)
    expect(vetResult(spec, content, battleResult.parse(result)), spec.battleId).toEqual({ result });
});

test('a renewal lists the battles that changed, came and went', () => {
  expect(listChanges({ same: 'a', changed: 'b', old: 'c' }, { same: 'a', changed: 'd', fresh: 'e' })).toEqual(
    ['changed: b -> d', 'old: c -> gone', 'fresh: new -> e'],
  );
});
