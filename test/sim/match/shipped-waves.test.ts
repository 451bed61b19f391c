import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { runBattle } from '#sim/battle/index.ts';
import { sum } from '#sim/battle/output/result.ts';
import { UNSCALED } from '#sim/battle/spec.ts';
import { FACTIONS } from '#sim/content.ts';
import { sameTile, UPPER_GATE } from '#sim/grid.ts';
import { pendingSpecs } from '#sim/match/index.ts';
import { fillTemplate } from '#sim/match/rounds/waves.ts';
import { usualRuleset } from '#sim/ruleset/index.ts';
import { Table } from './table.ts';

const entries = [...content.waveEntries.values()];

test('there are 67 entries, by faction and half, of which 18 are hard', () => {
  const halvesOf = (among) =>
    ['early', 'late'].map((half) => among.filter((entry) => entry.half === half).length);
  expect(
    Object.fromEntries(
      FACTIONS.map((name) => [name, halvesOf(entries.filter(({ faction }) => faction === name))]),
    ),
  ).toEqual({
    SPECIAL: [6, 11],
    FLY: [6, 4],
    TIMES: [4, 4],
    ELEMENT: [2, 6],
    DOT: [3, 5],
    INVISIBLE: [3, 5],
    REFLECTION: [3, 5],
  });
  expect(halvesOf(entries.filter(({ hard }) => hard))).toEqual([2, 16]);
});

test('without the hard entries, every faction still has an early and a late one', () => {
  const easy = entries.filter(({ hard }) => !hard);
  expect(new Set(easy.map(({ faction, half }) => `${faction} ${half}`)).size).toBe(FACTIONS.length * 2);
});

test('the mean size of each round is within a tenth of its aim', () => {
  const aims = [4.7, 7.7, 7.7, 10, 20, 23, 26, 18, 20, 22, 24, 35, 38];
  const means = content.waveTemplates.map((template, index) =>
    sum(FACTIONS, (faction) => {
      const drawn = entries.filter(
        (entry) => entry.faction === faction && (entry.half === 'early') === index < 7,
      );
      const sizeOf = (entry) =>
        sum(fillTemplate(template, entry, UNSCALED, content).spawns, ({ count }) => count);
      // SPECIAL has 6 of the 15 rounds, and the six other factions share the rest.
      const share = faction === 'SPECIAL' ? 0.4 : 0.1;
      return (
        (share * sum(drawn, (entry) => entry.weight * sizeOf(entry))) / sum(drawn, ({ weight }) => weight)
      );
    }),
  );
  expect(means.filter((mean, index) => Math.abs(mean / aims[index] - 1) > 0.1)).toEqual([]);
});

test("only the flyers' entries fly", () => {
  for (const { id, faction, normal, elite, special } of entries) {
    const flying = [normal, elite, special].map((enemyId) => content.enemies.get(enemyId)!.motion === 'fly');
    expect(flying, id).toEqual(new Array(3).fill(faction === 'FLY'));
  }
});

test('the upper gate opens in round 4, and every window closes with 30 s of the battle left', () => {
  const rounds = content.waveTemplates.map(({ actions }, index) => ({
    upper: actions.some(({ route }) => sameTile(route.start, UPPER_GATE)),
    inTime: actions.every(
      ({ start, count, interval }) =>
        start + count * interval <= usualRuleset(content).rounds[index]!.battleSeconds! - 30,
    ),
  }));
  expect(rounds).toEqual(Array.from({ length: 13 }, (_, index) => ({ upper: index >= 3, inTime: true })));
});

test.each([...content.leaders.keys()])(
  "against empty boards, all of %s's escorts reach a goal on both kinds of field",
  (leaderId) => {
    for (const entryId of ['skitters-late', 'rays-late']) {
      const table = Table.inPrep({ content, seats: 'HHH', round: 14 });
      table.match.setup.leaderId = leaderId;
      table.match.setup.entryIds[13] = entryId;
      table.advance();
      const spec = pendingSpecs(table.match)[0]!;
      const result = runBattle(spec, content);
      // What a leader makes leaks too, but is no escort.
      const escorts = new Set(spec.spawns.filter(({ tag }) => !tag).map(({ enemyKey }) => enemyKey));
      const [left, right, alone] = Object.values(result.perPlayer).map(
        ({ leaked }) => leaked.filter(({ enemyKey }) => escorts.has(enemyKey)).length,
      );
      expect([left + right + alone, result.resolved, left]).toEqual([result.total, result.total, right]);
    }
  },
);
