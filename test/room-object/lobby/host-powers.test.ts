import { describe, expect, test } from 'vitest';
import { HOST_REQUESTS, type ClientMessage } from '#protocol/index.ts';
import { CODE } from '#test/support/fake-room.ts';
import {
  coopLobby,
  greet,
  idOf,
  must,
  resume,
  SECOND,
  soloLobby,
  spectate,
  startMatch,
  type Table,
} from '../table.ts';
import { playTo, startedTeam, teamLobby } from '../team.ts';

const readyMarks = ({ host }: Table): unknown[] => host.last('room.state').seats.map((seat) => seat?.ready);

const LOBBY_REQUESTS: ClientMessage[] = [
  { t: 'room.setDifficulty', difficulty: 'ABYSS' },
  { t: 'room.setAiPicksLast', on: true },
  { t: 'room.addBot' },
  { t: 'room.setBotLevel', seat: 2, level: 'expert' },
  { t: 'room.removeBot', seat: 2 },
  { t: 'room.kick', seat: 1, playerId: 'p1' },
  { t: 'room.start' },
  { t: 'room.setStage', stage: null },
  { t: 'room.setHouse', house: {} },
  { t: 'room.branch', round: 1 },
];

test('every host-only request gets NOT_HOST from a guest and SPECTATOR from a spectator', () => {
  const team = teamLobby({ bots: 1 });
  const spectator = spectate(team);
  const requests: ClientMessage[] = [
    ...LOBBY_REQUESTS,
    { t: 'room.removeSpectator', playerId: idOf(spectator) },
    { t: 'room.setHost', playerId: idOf(team.players[1]!) },
    { t: 'room.setPublic', on: true },
    { t: 'room.setFreeChat', on: true },
    { t: 'room.rerollSetup', setupRevision: 0 },
    { t: 'room.cancelReroll', voteId: 1 },
    { t: 'room.answerAsk', playerId: idOf(team.host), accept: true },
    { t: 'room.seatToAi', playerId: idOf(team.host) },
  ];
  expect(requests.map(({ t }) => t).sort()).toEqual([...HOST_REQUESTS].sort());
  const { writes } = team.room;
  for (const request of requests) {
    expect([team.players[1]!.ask(request), spectator.ask(request)]).toEqual(['NOT_HOST', 'SPECTATOR']);
  }
  expect(team.room.writes).toBe(writes);
});

test.each(LOBBY_REQUESTS)('$t gets ROOM_STARTED during a match', (request) => {
  expect(startedTeam({ bots: 1 }).host.ask(request)).toBe('ROOM_STARTED');
});

test.each<[ClientMessage, object]>([
  [{ t: 'room.setDifficulty', difficulty: 'ABYSS' }, { difficulty: 'ABYSS' }],
  [{ t: 'room.setAiPicksLast', on: false }, { aiPicksLast: false }],
])("%j clears the guests' ready marks, unless it changes nothing", (request, shown) => {
  const team = teamLobby({ bots: 1 });
  for (const player of team.players) must(player, { t: 'room.ready', ready: true });
  must(team.host, request);
  expect(team.players[1]!.last('room.state')).toMatchObject(shown);
  expect(readyMarks(team)).toEqual([true, false, true, undefined]);
  must(team.players[1]!, { t: 'room.ready', ready: true });
  must(team.host, request);
  expect(readyMarks(team)).toEqual([true, true, true, undefined]);
});

test('the match takes the difficulty and the draft order that the lobby had', () => {
  const team = teamLobby({ humans: 1 });
  must(team.host, { t: 'room.setDifficulty', difficulty: 'NORMAL' });
  must(team.host, { t: 'room.setAiPicksLast', on: false });
  startMatch(team);
  expect(team.room.stored.play!.match).toMatchObject({ difficulty: 'NORMAL', aiPicksLast: false });
});

test('a solo room takes no bot, spectator or draft order', () => {
  const { room, host } = soloLobby();
  expect(host.ask({ t: 'room.addBot' })).toBe('ROOM_FULL');
  expect(host.ask({ t: 'room.setAiPicksLast', on: true })).toBe('BAD_TARGET');
  expect(greet(room).ask({ t: 'room.spectate', code: CODE })).toBe('ROOM_FULL');
});

test('a bot takes the named seat or the lowest free one, and holds it against a newcomer', () => {
  const { room, host } = coopLobby(1);
  must(host, { t: 'room.addBot', seat: 2 });
  expect(host.ask({ t: 'room.addBot', seat: 2 })).toBe('BAD_TARGET');
  must(host, { t: 'room.addBot' });
  must(host, { t: 'room.addBot' });
  expect(host.last('room.state').seats.slice(1)).toMatchObject(
    [1, 2, 3].map((seat) => ({ seat, name: `AI ${seat + 1}`, isBot: true, ready: true, connected: true })),
  );
  expect(room.wake().info(room.now)?.seatsFree).toBe(0);
  const guest = greet(room);
  expect([host.ask({ t: 'room.addBot' }), guest.ask({ t: 'room.join', code: CODE })]).toEqual([
    'ROOM_FULL',
    'ROOM_FULL',
  ]);

  expect(host.ask({ t: 'room.removeBot', seat: 0 })).toBe('BAD_TARGET');
  must(host, { t: 'room.removeBot', seat: 2 });
  must(guest, { t: 'room.join', code: CODE });
  expect(host.last('room.state').seats[2]?.playerId).toBe(idOf(guest));
});

test('a kicked player is told, and loses the seat', () => {
  const { room, host, players } = coopLobby(2);
  const guest = players[1]!;
  guest.take();
  must(host, { t: 'room.kick', seat: 1, playerId: idOf(guest) });
  expect([guest.take(), guest.closeCode]).toEqual([[{ t: 'room.closed', reason: 'kicked' }], 1000]);
  expect(host.last('room.state').seats[1]).toBeNull();
  const back = resume(room, guest);
  expect(back.last('welcome').resumed).toBe(false);
  expect(back.ask({ t: 'room.join', code: CODE })).toBe('KICKED');
});

test('a kick misses a seat that has changed hands, a bot and the host', () => {
  const { room, host, players } = teamLobby({ bots: 1 });
  must(players[1]!, { t: 'room.leave' });
  must(greet(room), { t: 'room.join', code: CODE });
  const targets = [idOf(host), idOf(players[1]!), host.last('room.state').seats[2]!.playerId];
  for (const [seat, playerId] of targets.entries()) {
    expect(host.ask({ t: 'room.kick', seat, playerId })).toBe('BAD_TARGET');
  }
});

test('the host can hand the role to a connected human, and to nobody else', () => {
  const { host, players } = startedTeam({ humans: 3, bots: 1 });
  players[2]!.drop();
  for (const playerId of [idOf(players[2]!), host.last('room.state').seats[3]!.playerId]) {
    expect(host.ask({ t: 'room.setHost', playerId })).toBe('BAD_TARGET');
  }
  must(host, { t: 'room.setHost', playerId: idOf(players[1]!) });
  expect(host.last('room.state').hostId).toBe(idOf(players[1]!));
});

test('a host who abandons a match is eliminated, and the next human inherits the role', () => {
  const { host, players } = playTo(startedTeam({ bots: 1 }), 'PREP');
  const heir = players[1]!;
  must(host, { t: 'g.leave' });
  expect(heir.last('room.state')).toMatchObject({ hostId: idOf(heir), inMatch: true });
  expect(heir.last('m.public').players.map(({ status }) => status)).toEqual(['left', 'acting', 'acting']);
});

describe('a reroll vote', () => {
  const PROPOSE = { t: 'room.rerollSetup', setupRevision: 0 } as const;

  test.each<[string, (table: Table, voteId: number) => void]>([
    ['a no', ({ players }, voteId) => must(players[1]!, { t: 'g.rerollVote', voteId, agree: false })],
    ['a cancel', ({ host }, voteId) => must(host, { t: 'room.cancelReroll', voteId })],
    ['a drop', ({ players }) => players[1]!.drop()],
    ['a leave', ({ players }) => must(players[1]!, { t: 'room.leave' })],
  ])('that opens with 17 s left and is ended by %s 40 s later leaves 17 s', (_, end) => {
    const team = startedTeam();
    const { room, host } = team;
    room.advance(8 * SECOND);
    must(host, PROPOSE);
    room.evict();
    room.advance(40 * SECOND);
    const { deadline, rerollVote } = host.last('m.public');
    expect([deadline, host.ask({ t: 'g.infoReady' })]).toEqual([0, 'WRONG_PHASE']);
    end(team, rerollVote!.id);
    expect(host.last('m.public')).toMatchObject({
      deadline: room.now + 17 * SECOND,
      setupRevision: 0,
      rerollVote: null,
    });
    room.advance(17 * SECOND);
    expect(host.last('m.public').phase).toBe('BAND_DRAFT');
  });

  test('that passes starts the 25 s again', () => {
    const { room, host, players } = startedTeam();
    room.advance(8 * SECOND);
    must(host, PROPOSE);
    must(players[1]!, { t: 'g.rerollVote', voteId: host.last('m.public').rerollVote!.id, agree: true });
    expect(host.last('m.public')).toMatchObject({ deadline: room.now + 25 * SECOND, setupRevision: 1 });
  });

  test('needs the briefing and every human connected', () => {
    const team = teamLobby();
    expect(team.host.ask(PROPOSE)).toBe('WRONG_PHASE');
    startMatch(team).players[1]!.drop();
    expect(team.host.ask(PROPOSE)).toBe('NOT_READY');
    team.room.advance(25 * SECOND);
    expect(team.host.ask(PROPOSE)).toBe('WRONG_PHASE');
  });

  test('may be proposed once in 300 ms', () => {
    const { room, host } = startedTeam({ humans: 1 });
    must(host, PROPOSE);
    room.advance(299);
    expect(host.ask({ ...PROPOSE, setupRevision: 1 })).toBe('RATE');
    room.advance(1);
    must(host, { ...PROPOSE, setupRevision: 1 });
    expect(host.last('m.public').setupRevision).toBe(2);
  });

  test("is not ended by a spectator's drop", () => {
    const team = startedTeam();
    must(team.host, PROPOSE);
    spectate(team).drop();
    expect(team.host.last('m.public').rerollVote?.agreed).toEqual([idOf(team.host)]);
  });
});
