import { expect, test } from 'vitest';
import type { Phase } from '#sim/match/views/view-types.ts';
import { HOUR, idOf, MINUTE, must, phaseOf, resume, SECOND, spectate } from '../table.ts';
import { playTo, seatView, startedTeam, teamInPrep } from '../team.ts';

const PAUSE = { t: 'g.pause', on: true } as const;
const GO_ON = { t: 'g.pause', on: false } as const;

test.each<Phase>(['INFO_CHECK', 'BAND_DRAFT', 'ROUND_START', 'PREP', 'COMBAT', 'UNITE', 'SETTLE'])(
  'a pause in %s stops the match, bots included, and costs no time',
  (phase) => {
    const { room, host, players } = playTo(startedTeam({ bots: 1, leakers: [1] }), phase);
    const { deadline } = host.last('m.public');
    const { match } = room.stored.play!;
    const since = room.now;
    must(players[1]!, PAUSE);
    room.advance(HOUR);
    expect(host.last('m.public')).toMatchObject({
      paused: true,
      pause: { by: idOf(players[1]!), since, anyoneAt: since + MINUTE, waitingFor: [] },
    });
    expect(room.stored.play!.match).toEqual(match);
    must(host, GO_ON);
    expect(host.last('m.public')).toMatchObject({ phase, paused: false, deadline: deadline + HOUR });
    expect(host.last('m.public').pause).toBeUndefined();
  },
);

test('the player who paused may go on at once, and the others after 60 s, though that player has gone offline', () => {
  const { room, host, players } = teamInPrep();
  must(host, PAUSE);
  must(host, GO_ON);
  must(players[1]!, PAUSE);
  players[1]!.drop();
  room.advance(MINUTE - 1);
  expect(host.ask(GO_ON)).toBe('PAUSE_HELD');
  room.advance(1);
  must(host, GO_ON);
});

test('a player who pauses and leaves holds nobody', () => {
  const { host, players } = teamInPrep();
  must(players[1]!, PAUSE);
  must(players[1]!, { t: 'g.leave' });
  must(host, GO_ON);
});

test('each player has three pauses a match, and asking again during one takes none and prolongs nothing', () => {
  const { room, host, players } = teamInPrep();
  const guest = players[1]!;
  for (const request of [PAUSE, GO_ON, PAUSE, GO_ON, PAUSE]) must(host, request);
  const { pause } = host.last('m.public');
  room.advance(30 * SECOND);
  for (const player of players) must(player, PAUSE);
  expect(host.last('m.public')).toMatchObject({ pause, pausesLeft: { [idOf(host)]: 0, [idOf(guest)]: 3 } });
  must(host, GO_ON);
  expect(host.ask(PAUSE)).toBe('NO_PAUSES');
  must(guest, PAUSE);
});

test('a pause and its count outlast a restart, and all coming back does not end it', () => {
  const { room, host, players } = teamInPrep();
  must(host, PAUSE);
  const { pause, pausesLeft, deadline } = host.last('m.public');
  room.restart();
  room.now += 10 * SECOND;
  const [, guest] = players.map((player) => resume(room, player));
  expect(guest!.last('m.public')).toMatchObject({ paused: true, pause, pausesLeft, deadline });
  expect(guest!.ask(GO_ON)).toBe('PAUSE_HELD');
});

test('a player who is out may not pause but may go on, and a spectator may do neither', () => {
  const team = teamInPrep();
  const { room, host, players } = team;
  const spectator = spectate(team);
  room.edit(({ play }) => (play!.match.players[1]!.out = { roundsPassed: 0, lineup: [], bonds: [] }));
  expect([players[1]!.ask(PAUSE), spectator.ask(PAUSE)]).toEqual(['ELIMINATED', 'SPECTATOR']);
  must(host, PAUSE);
  room.advance(MINUTE);
  expect([spectator.ask(GO_ON), players[1]!.ask(GO_ON)]).toEqual(['SPECTATOR', 'OK']);
});

test('players may shop and get ready in a pause, and their battles then wait at second 0', () => {
  const team = teamInPrep({ variables: { COMBAT: 'server' } });
  const { room, host } = team;
  must(host, PAUSE);
  playTo(team, 'COMBAT').room.advance(MINUTE);
  expect([seatView(host, 0).boardCount, host.last('b.snap').gt, room.pulse]).toEqual([1, 0, null]);
  must(host, GO_ON);
  room.advance(SECOND);
  expect(host.last('b.snap').gt).toBe(2);
});

test('a vote that ends during a pause leaves the briefing the time that it had', () => {
  const { room, host, players } = startedTeam();
  room.advance(5 * SECOND);
  must(host, { t: 'room.rerollSetup', setupRevision: 0 });
  must(host, PAUSE);
  room.advance(10 * MINUTE);
  players[1]!.drop();
  resume(room, players[1]!);
  must(host, GO_ON);
  expect([phaseOf(host), host.last('m.public').deadline]).toEqual(['INFO_CHECK', room.now + 20 * SECOND]);
});
