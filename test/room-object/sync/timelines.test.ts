import { expect, test } from 'vitest';
import type { FakeClient } from '#test/support/fake-room.ts';
import { resume, SECOND, spectate } from '../table.ts';
import { playTo, teamInPrep, type Team } from '../team.ts';

/** A second into the battles of two players. */
function fighting(patches: boolean[], variables = {}, round = 1): Team {
  const team = teamInPrep({ variables }, round);
  team.players = team.players.map((player, seat) => resume(team.room, player, { patches: patches[seat] }));
  team.host = team.players[0]!;
  // With `sample`, the next battle is checked.
  team.room.edit((stored) => (stored.play!.sampleCursor = 7));
  playTo(team, round === 14 ? 'FINAL_ASSAULT' : 'COMBAT').room.advance(SECOND);
  return team;
}

/** For each timeline that has come, whether it replaces progress. */
const timelinesOf = (client: FakeClient): boolean[] =>
  client.take().flatMap((message) => (message.t === 'b.timeline' ? (message.replacesProgress ?? false) : []));

test("a checked battle's timeline replaces its progress while every member takes patches", () => {
  const team = fighting([true, true]);
  expect(team.players.flatMap(timelinesOf)).toEqual([true, true, true, true]);
  expect(timelinesOf(spectate(team))).toEqual([]);
  expect(timelinesOf(team.host)).toEqual([false, false]);
});

test('a member on whole views gets no timeline of a battle with an authority, which must report for them', () => {
  expect(fighting([true, false]).players.map(timelinesOf)).toEqual([[false, false], []]);
});

test('no timeline tells an authority that its battle is in the sample', () => {
  const { room, players } = fighting([true, true], { VERIFY: 'sample' });
  expect(room.stored.play!.battles.map(({ computed }) => computed !== null)).toEqual([true, false]);
  expect(players.flatMap(timelinesOf)).toEqual([]);
});

test("a leader's battle that has an authority has no timeline", () => {
  const { room, players } = fighting([true, true], {}, 14);
  expect(room.stored.play!.battles.map(({ computed }) => computed !== null)).toEqual([true]);
  expect(players.flatMap(timelinesOf)).toEqual([]);
});
