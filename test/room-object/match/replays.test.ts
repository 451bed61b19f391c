import { expect, test } from 'vitest';
import type { Replay } from '#sim/replay/replay.ts';
import { campaignContent } from '#test/support/campaign.ts';
import type { FakeClient } from '#test/support/fake-room.ts';
import { differenceUnder, replayIn } from '#test/support/replays.ts';
import { fight, fill, idOf, must, resume, spectate, startMatch } from '../table.ts';
import { playTo, startedTeam, teamLobby } from '../team.ts';

function fetchReplay(player: FakeClient): Replay {
  must(player, { t: 'room.replay' });
  return replayIn(player.last('m.replay'));
}

test('the replay of a whole match holds every battle that was fought, and its log plays to the same end', () => {
  const team = playTo(startedTeam({ humans: 2, bots: 2, leakers: [1] }), 'RESULT');
  const { room, host, players } = team;
  const { t: _, ...result } = host.last('m.result');
  room.evict();
  const replay = fetchReplay(host);

  expect(replay.options).toMatchObject({ seed: 'seed-of-the-tests', mode: 'coop', difficulty: 'HARD' });
  expect(replay.result).toEqual(result);
  expect(replay.rounds.map(({ round }) => round)).toEqual([...Array(16).keys()]);
  const kindsIn = (round: number) => replay.rounds[round]!.battles.map(({ spec }) => spec.kind).join(' ');
  expect([0, 1, 14, 15].map(kindsIn)).toEqual(['', 'normal normal normal normal unite', 'boss', 'hidden']);
  const specs = replay.rounds.flatMap(({ battles }) => battles.map(({ spec }) => spec));
  expect(specs).toEqual(expect.arrayContaining(host.all('b.start').map(({ spec }) => spec)));
  expect(replay.rounds.at(-1)!.standings.map(({ lp }) => lp)).toEqual(result.players.map(({ lp }) => lp));
  expect(differenceUnder(replay, campaignContent)).toBeNull();

  expect(fetchReplay(players[1]!)).toEqual(replay);
  for (const player of players) expect(JSON.stringify(replay)).not.toContain(player.last('welcome').token);
});

test('a replay agrees with its log after a reroll, a drop, a long prep, a leave in a battle and an error', () => {
  const team = startedTeam({ humans: 3 });
  const { room, host, players } = team;
  must(host, { t: 'room.rerollSetup', setupRevision: 0 });
  players[1]!.drop();
  players[1] = resume(room, players[1]!);
  playTo(team, 'PREP', 2);
  for (let toggles = 0; toggles < 450; toggles++) {
    room.advance(30);
    must(host, { t: 'g.freeze' });
  }
  fight(team);
  must(players.pop()!, { t: 'g.leave' });
  playTo(team, 'COMBAT', 3);
  for (let crashes = 0; crashes < 3; crashes++) room.fireAlarm({ isRetry: true });

  const replay = fetchReplay(host);
  expect(replay.result.reason).toBe('error');
  expect(replay.rounds[0]!.log.slice(0, 2).map(({ t }) => t)).toEqual(['intent', 'disconnect']);
  expect(replay.rounds[2]!.log.filter((entry) => entry.intent?.t === 'g.freeze')).toHaveLength(450);
  expect(replay.rounds.map(({ battles }) => battles.filter(({ digest }) => digest).length)).toEqual([
    0, 3, 2, 0,
  ]);
  expect(differenceUnder(replay, campaignContent)).toBeNull();
});

test('a replay is served only after the match, only to its players, and writes nothing', () => {
  const team = teamLobby({ humans: 1, difficulty: 'FUNNY' });
  const { room, host } = team;
  const spectator = spectate(team);
  expect(host.ask({ t: 'room.replay' })).toBe('WRONG_PHASE');
  playTo(startMatch(team), 'PREP', 2);
  expect(host.ask({ t: 'room.replay' })).toBe('ROOM_STARTED');
  playTo(team, 'RESULT');
  const newcomer = fill(team, 2).players[1]!;
  expect([spectator, newcomer].map((client) => client.ask({ t: 'room.replay' }))).toEqual([
    'BAD_TARGET',
    'BAD_TARGET',
  ]);
  for (const client of [host, spectator, newcomer])
    expect(JSON.stringify(client.frames)).not.toContain('seed-of-the-tests');

  const { writes } = room;
  expect(fetchReplay(host).options.seats.map(({ playerId }) => playerId)).toEqual([idOf(host)]);
  expect([room.writes, spectator.find('m.replay')]).toEqual([writes, undefined]);
  expect(startMatch(team).host.ask({ t: 'room.replay' })).toBe('ROOM_STARTED');
});

test('a match whose log is past the limits of a replay file is refused with that cause', () => {
  const { room, host } = playTo(startedTeam({ humans: 1, difficulty: 'FUNNY' }), 'RESULT');
  for (let part = 1; part <= 100; part++)
    room.sql(`INSERT INTO archive VALUES (1, 1, ?, NULL, '[]', NULL)`, part);
  expect(host.ask({ t: 'room.replay' })).toBe('BAD_TARGET');
  expect(host.last('error').msg).toBe("The match's log is too long for a replay.");
});
