import { describe, expect, test } from 'vitest';
import { allPieces } from '#sim/match/board/holdings.ts';
import type { LogEntry } from '#sim/match/index.ts';
import type { Piece } from '#sim/match/state.ts';
import { campaignContent } from '#test/support/campaign.ts';
import { DISK_FULL, type FakeClient, type FakeRoom } from '#test/support/fake-room.ts';
import {
  coopLobby,
  DAY,
  HOUR,
  idOf,
  MINUTE,
  must,
  phaseOf,
  resume,
  runTo,
  SECOND,
  soloLobby,
  spectate,
  startMatch,
  toPrep,
  type Table,
} from '../table.ts';
import { playTo, seatView, startedTeam, teamInPrep } from '../team.ts';

/** Round 1 of a Calm match. */
const PREP = 65 * SECOND;

function timeLeft(room: FakeRoom, player: FakeClient): number {
  const { deadline, pause } = player.last('m.public');
  return deadline - (pause?.since ?? room.now);
}

function intentsOf(room: FakeRoom, player: FakeClient): string[] {
  const pages = room.sql<{ log: string }>(
    'SELECT log FROM archive WHERE log IS NOT NULL ORDER BY round, part',
  );
  const log: LogEntry[] = [
    ...pages.flatMap((page) => JSON.parse(page.log)),
    ...(room.stored.play?.page.log ?? []),
  ];
  return log.flatMap((entry) =>
    entry.t === 'intent' && entry.playerId === idOf(player) ? entry.intent.t : [],
  );
}

describe('a timed wait in which no player could act is given back', () => {
  const OUTAGES: Record<string, (table: Table) => void> = {
    'the server is down, and its alarm rings first'({ room }) {
      room.restart();
      room.now += PREP;
      room.fireAlarm();
    },
    'the server is down, and a player comes first'({ room }) {
      room.restart();
      room.now += PREP;
    },
    'every socket is silent past the deadline'({ room, players }) {
      for (const player of players) player.silentSince = room.now;
      room.advance(PREP);
    },
    'every socket is silent, and they reconnect just in time'({ room, players }) {
      for (const player of players) player.silentSince = room.now;
      room.advance(50 * SECOND);
    },
    'storage fails'({ room, host }) {
      room.writeError = DISK_FULL;
      host.ask({ t: 'g.freeze' });
      room.now += PREP;
      room.writeError = null;
    },
    'a deploy drops every socket for 2 s'({ room }) {
      room.restart();
      room.now += 2 * SECOND;
    },
  };

  test.each(Object.keys(OUTAGES))('%s: the same prep goes on with no click', (outage) => {
    const table = toPrep(coopLobby(2));
    const { room, host, players } = table;
    room.advance(10 * SECOND);
    must(host, { t: 'g.buy', slot: 0 });
    const before = players.map((player) => player.last('m.private'));
    OUTAGES[outage]!(table);

    const back = players.map((player) => resume(room, player));
    expect(back.map((player) => player.last('m.private'))).toEqual(before);
    expect(back[0]!.last('m.public')).toMatchObject({
      phase: 'PREP',
      paused: false,
      deadline: room.now + 55 * SECOND,
    });
    room.advance(55 * SECOND);
    expect(phaseOf(back[0]!)).toBe('COMBAT');
  });

  test('a server that stalls with its sockets open gives it back too', () => {
    const { room, host } = toPrep(coopLobby(2));
    room.now += HOUR;
    room.fireAlarm();
    expect(host.last('m.public')).toMatchObject({ phase: 'PREP', deadline: room.now + PREP });
  });

  test('a draft turn that opened while all were silent is given back whole', () => {
    const { room, players } = playTo(startedTeam(), 'BAND_DRAFT');
    const { draft } = players[0]!.last('m.public');
    for (const player of players) player.silentSince = room.now - 5 * SECOND;
    room.advance(10 * MINUTE);
    const [, back] = players.map((player) => resume(room, player));
    expect(back!.last('m.public').draft).toEqual({
      ...draft,
      turnDeadline: room.now + draft!.turnSeconds * SECOND,
    });
  });

  test('a spectator who can be heard does not keep the timer running', () => {
    const table = toPrep(coopLobby(2));
    const spectator = spectate(table);
    for (const player of table.players) player.silentSince = table.room.now;
    table.room.advance(HOUR);
    expect(spectator.last('m.public')).toMatchObject({ phase: 'PREP', paused: true });
  });

  test('one player gains no time by falling silent or reconnecting while a teammate is there', () => {
    const { room, host, players } = toPrep(coopLobby(2));
    const { deadline } = host.last('m.public');
    players[1]!.silentSince = room.now;
    room.advance(20 * SECOND);
    resume(room, players[1]!).drop();
    room.advance(20 * SECOND);
    resume(room, players[1]!).silentSince = room.now;
    room.advance(deadline - room.now);
    expect(host.last('m.public')).toMatchObject({ phase: 'COMBAT', paused: false });
  });
});

describe('when all are away', () => {
  function deserted(humans = 2): Table {
    const table = toPrep(coopLobby(humans));
    table.room.advance(5 * SECOND);
    for (const player of table.players) player.drop();
    table.room.advance(HOUR);
    return table;
  }

  test('the first to return finds the match paused, until all are back', () => {
    const { room, host, players } = deserted(3);
    const first = resume(room, host);
    room.advance(11 * MINUTE);
    expect(first.last('m.public')).toMatchObject({
      phase: 'PREP',
      round: 1,
      paused: true,
      pause: { by: null, waitingFor: players.slice(1).map(idOf) },
    });
    expect(timeLeft(room, first)).toBe(60 * SECOND);
    resume(room, players[1]!);
    expect(first.last('m.public').pause?.waitingFor).toEqual([idOf(players[2]!)]);
    resume(room, players[2]!);
    expect(first.last('m.public')).toMatchObject({ paused: false, deadline: room.now + 60 * SECOND });
  });

  test('someone present may go on at no cost in pauses, and the AI then plays for the others', () => {
    const { room, host, players } = deserted();
    const first = resume(room, host);
    must(first, { t: 'g.pause', on: false });
    room.advance(1);
    expect(first.last('m.public')).toMatchObject({
      paused: false,
      absent: [idOf(players[1]!)],
      pausesLeft: { [idOf(host)]: 3 },
    });
  });

  test.each([
    ['a reload', 2 * SECOND, false],
    ['a break', HOUR, true],
  ])('after %s, a player for whom the AI was playing is waited for: %i ms, %s', (_, away, paused) => {
    const { room, host, players } = toPrep(coopLobby(2));
    players[1]!.drop();
    room.advance(MINUTE);
    host.drop();
    room.advance(away);
    expect(resume(room, host).last('m.public').paused).toBe(paused);
  });

  test('a player who is out of the match is not waited for', () => {
    const { room, host } = deserted();
    room.edit(({ play }) => (play!.match.players[1]!.out = { roundsPassed: 0, lineup: [], bonds: [] }));
    expect(resume(room, host).last('m.public').paused).toBe(false);
  });

  test.each([
    ['solo', soloLobby],
    ['co-op', () => coopLobby(2)],
  ])('a %s match waits 7 days from when the last player went', (_, open) => {
    const { room, host, players } = toPrep(open());
    room.advance(30 * SECOND);
    for (const player of players) player.drop();
    room.advance(7 * DAY - 1);
    const back = resume(room, host);
    expect(back.last('m.private')).toEqual(host.last('m.private'));
    back.drop();
    room.advance(7 * DAY);
    expect(room.isBlank).toBe(true);
  });
});

describe('a player who is offline in a match', () => {
  test('is waited for 60 s; then the AI spends and places, and the player takes over on return', () => {
    const team = teamInPrep();
    const { room, host, players } = team;
    const guest = players[1]!;
    const drafted = intentsOf(room, guest).length;
    guest.drop();
    must(host, { t: 'g.ready', ready: true });
    room.advance(MINUTE - 1);
    expect([host.last('m.public').absent, intentsOf(room, guest).length]).toEqual([undefined, drafted]);
    room.advance(1);
    expect(host.last('m.public').absent).toEqual([idOf(guest)]);
    room.advance(2 * SECOND);
    expect(phaseOf(host)).toBe('COMBAT');
    expect(seatView(host, 1)).toMatchObject({ boardCount: 2, autoplay: false });

    runTo(team, 'PREP');
    const back = resume(room, guest);
    const played = intentsOf(room, guest);
    room.advance(30 * SECOND);
    expect([back.last('m.public').absent, intentsOf(room, guest)]).toEqual([undefined, played]);
  });

  test('gets the strategy that they had marked', () => {
    const team = playTo(startedTeam({ humans: 4 }), 'BAND_DRAFT');
    const { room, players } = team;
    const last = players.find((player) => idOf(player) === players[0]!.last('m.public').draft?.order[3])!;
    const bandId = [...campaignContent.strategies.keys()].at(-1)!;
    must(last, { t: 'g.bandFocus', bandId });
    last.drop();
    room.advanceUntil(() => room.stored.play!.match.phase !== 'BAND_DRAFT');
    expect(intentsOf(room, last).slice(-2)).toEqual(['g.bandFocus', 'g.band']);
    expect(resume(room, last).last('m.private').bandId).toBe(bandId);
  });

  test.each(['client', 'server'])(
    'keeps the seat to the end, and nothing of theirs is sold: COMBAT=%s',
    (COMBAT) => {
      const team = teamInPrep({ variables: { COMBAT } }, COMBAT === 'server' ? 12 : 1);
      const { room, host, players } = team;
      const guest = players[1]!;
      const own = intentsOf(room, guest).length;
      guest.drop();
      playTo({ ...team, players: [host] }, 'RESULT');
      expect(host.last('m.result').players).toMatchObject([{ alive: true }, { alive: true }]);
      const played = new Set(intentsOf(room, guest).slice(own));
      expect([...played]).toEqual(expect.arrayContaining(['g.buy', 'g.move', 'g.ready']));
      expect(['g.sell', 'g.destroy', 'g.art'].filter((type) => played.has(type))).toEqual([]);
    },
  );

  test('holds nobody up, even when only a sale would let the seat get ready', () => {
    const { room, host, players } = teamInPrep();
    const ballast = (uid: number): Piece => ({ uid, kind: 'item', id: 'ballast', golden: true, tier: 1 });
    const hand = Array.from({ length: 10 }, (_, slot) => ballast(100 + slot));
    room.edit(({ play }) => {
      Object.assign(play!.match.players[1]!, { hand }).temp[0] = ballast(110);
      play!.dueAt! += HOUR;
    });
    players[1]!.drop();
    room.advance(2 * MINUTE);
    expect(allPieces(room.stored.play!.match.players[1]!)).toHaveLength(11);
    must(host, { t: 'g.ready', ready: true });
    room.advance(1);
    expect([phaseOf(host), room.stored.play!.match.players[1]!.hand]).toEqual(['COMBAT', hand]);
  });

  test('after stepping away is played by the AI however long the tab stays closed', () => {
    const team = teamInPrep();
    const { room, host, players } = team;
    must(players[1]!, { t: 'g.autoplay', on: true });
    players[1]!.drop();
    room.advance(11 * MINUTE);
    expect(seatView(host, 1)).toMatchObject({ alive: true, autoplay: true, connected: false });
    expect(resume(room, players[1]!).last('welcome').resumed).toBe(true);
  });

  test('with a socket that died unclosed is seen offline after 90 s, and is then not waited for', () => {
    const { room, host, players } = startMatch(coopLobby(2));
    must(host, { t: 'g.pause', on: true });
    players[1]!.silentSince = room.now;
    room.advance(90 * SECOND - 1);
    expect(seatView(host, 1).connected).toBe(true);
    room.advance(1);
    expect(seatView(host, 1).connected).toBe(false);
    must(host, { t: 'g.pause', on: false });
    room.advance(SECOND);
    expect(seatView(host, 1).ready).toBe(true);
  });
});

test.each([
  ['drops', (guest: FakeClient) => guest.drop()],
  ['falls silent', (guest: FakeClient, room: FakeRoom) => (guest.silentSince = room.now)],
])('for a player who %s 30 s before a prep ends, the AI spends and places as it ends', (_, vanish) => {
  const { room, host, players } = toPrep(coopLobby(2));
  room.advance(PREP - 30 * SECOND);
  vanish(players[1]!, room);
  room.advance(30 * SECOND - 1);
  const boardCounts = () => host.last('m.public').players.map(({ boardCount }) => boardCount);
  expect([phaseOf(host), boardCounts()]).toEqual(['PREP', [0, 0]]);
  room.advance(1);
  expect([phaseOf(host), boardCounts()]).toEqual(['COMBAT', [0, 2]]);
});
