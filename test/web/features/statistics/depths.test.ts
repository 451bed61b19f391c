import { expect, test } from 'vitest';
import { customStageId } from '#sim/custom-stage.ts';
import { STANDARD_HOUSE, type House } from '#sim/ruleset/index.ts';
import { Table } from '#test/sim/match/table.ts';
import { YARD } from '#test/support/replays.ts';
import { unlockedDepth } from '#web/features/statistics/depths.ts';
import type { MatchRecord } from '#web/features/statistics/record.ts';
import { recordOfResult } from '#web/features/statistics/recording.ts';
import { record } from './records.ts';

const win = (house?: Partial<House>, changes: Partial<MatchRecord> = {}): MatchRecord =>
  record(1, {
    difficulty: 'ABYSS',
    outcome: 'victory',
    ...(house && { house: { ...STANDARD_HOUSE, ...house } }),
    ...changes,
  });

test.each<[string, number, MatchRecord[]]>([
  ['no match', 0, []],
  ['a win on Storm', 0, [win(undefined, { difficulty: 'HARD' })]],
  ['a win on Abyss', 1, [win()]],
  ['wins at depths 4 and 2', 5, [win({ depth: 4 }, { mode: 'coop' }), win({ depth: 2 })]],
  ['a defeat at depth 1', 1, [win(), win({ depth: 1 }, { outcome: 'defeat' })]],
  ['a win at depth 1 with a house rule', 1, [win(), win({ depth: 1, enemyStrength: 50 })]],
])('after %s, depth %i is the deepest on offer', (_, depth, records) => {
  expect(unlockedDepth(records, 'ABYSS')).toBe(depth);
});

test('a win on a custom stage unlocks nothing, whether its record or only its result says so', () => {
  const table = Table.inPrep({ round: 3 });
  table.do({ t: 'g.leave' });
  const view = { ...table.result(), stageId: customStageId(YARD) };
  const { customStage, result } = recordOfResult(view, { playerId: 'p0', token: 'secret', now: 0 })!;
  expect(unlockedDepth([win(undefined, { customStage }), win(undefined, { result })], 'ABYSS')).toBe(0);
});
