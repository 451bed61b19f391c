import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { runBattle } from '#sim/battle/index.ts';
import { FACTIONS } from '#sim/content.ts';
import { sameTile, UPPER_GATE } from '#sim/grid.ts';
import { pendingSpecs } from '#sim/match/index.ts';
import { battleLimit } from '#sim/match/modes.ts';
import { Table } from './table.ts';

test("every faction has an early and a late entry, and only the flyers' entries fly", () => {
  const entries = [...content.waveEntries.values()];
  expect(new Set(entries.map(({ faction, half }) => `${faction} ${half}`)).size).toBe(FACTIONS.length * 2);
  for (const { id, faction, normal, elite, special } of entries) {
    const flying = [normal, elite, special].map((enemyId) => content.enemies.get(enemyId)!.motion === 'fly');
    expect(flying, id).toEqual(new Array(3).fill(faction === 'FLY'));
  }
});

test('the upper gate opens in round 4, and every window closes with 30 s of the battle left', () => {
  const rounds = content.waveTemplates.map(({ actions }, index) => ({
    upper: actions.some(({ route }) => sameTile(route.start, UPPER_GATE)),
    inTime: actions.every(
      ({ start, count, interval }) => start + count * interval <= battleLimit(index + 1) - 30,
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
      const result = runBattle(pendingSpecs(table.match)[0]!, content);
      const { p0, p1, p2 } = result.perPlayer;
      expect(p0!.leaked.length + p1!.leaked.length + p2!.leaked.length).toBe(result.total);
      expect(p0!.leaked.length).toBe(p1!.leaked.length);
    }
  },
);
