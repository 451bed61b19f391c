import { expect, test } from 'vitest';
import { honestResult, momentOf, must } from '../table.ts';
import { playTo, teamInPrep } from '../team.ts';

/** Two people's fields, which the room has run. They end at different times. */
function twoFields() {
  const team = playTo(teamInPrep({ leakers: [0], variables: { VERIFY: 'all' } }), 'COMBAT');
  team.room.advance(100);
  const [first, last] = team.players
    .map((player) => {
      const start = player.last('b.start');
      const result = honestResult(team, start);
      return { player, start, result, endsAt: momentOf(start, result.time) };
    })
    .sort((a, b) => a.endsAt - b.endsAt);
  expect(first!.endsAt).toBeLessThan(last!.endsAt);
  const liveFields = () => team.host.last('m.public').fields.filter(({ live }) => live).length;
  return { room: team.room, first: first!, last: last!, liveFields };
}

test("a field that ends before another person's is ended by its report, with no alarm", () => {
  const { room, first, last, liveFields } = twoFields();
  expect(room.alarm).toBe(last.endsAt);
  room.advance(first.endsAt - room.now);
  must(first.player, { t: 'b.result', battleId: first.start.battleId, result: first.result });
  expect([liveFields(), room.alarm]).toEqual([1, last.endsAt]);
});

test('with no report at all, every field has ended by the time of the last', () => {
  const { room, last, liveFields } = twoFields();
  room.advanceUntil(() => liveFields() === 0);
  expect(room.now).toBe(last.endsAt);
});
