import { expect, test } from 'vitest';
import { ROOM_MODES } from '#protocol/index.ts';
import { DIFFICULTIES, modeIdOf } from '#sim/ruleset/index.ts';
import { CODE } from '#test/support/fake-room.ts';
import {
  coopLobby,
  emptyRoom,
  greet,
  idOf,
  lobby,
  MINUTE,
  must,
  resume,
  soloLobby,
  startMatch,
  toPrep,
  typesOf,
} from '../table.ts';

const CREATE = { t: 'room.create', mode: 'solo', difficulty: 'FUNNY' } as const;

test('creating a room seats its host, and the view comes before the ok', () => {
  const { room, host } = soloLobby();
  expect(typesOf(host)).toEqual(['welcome', 'ok', 'room.state', 'ok']);
  expect(host.last('room.state')).toEqual({
    t: 'room.state',
    code: CODE,
    hostId: idOf(host),
    mode: 'solo',
    difficulty: 'FUNNY',
    aiPicksLast: false,
    isPublic: false,
    house: {
      format: 'full',
      timers: 'normal',
      night: false,
      stageId: null,
      leaderId: null,
      maxShopLevel: 6,
      enemyStrength: 100,
      depth: 0,
    },
    inMatch: false,
    seats: [
      { seat: 0, playerId: idOf(host), name: 'Ada', isBot: false, ready: false, connected: true, speed: 2 },
      null,
      null,
      null,
    ],
    spectators: [],
  });
  expect(room.wake().info(room.now)).toEqual({
    code: CODE,
    mode: 'solo',
    difficulty: 'FUNNY',
    seatsFree: 0,
    inMatch: false,
  });
});

test('an object with no room stores nothing, whatever it is asked', () => {
  const room = emptyRoom();
  const guest = greet(room);
  expect(guest.ask({ t: 'room.join', code: CODE })).toBe('ROOM_NOT_FOUND');
  expect(guest.ask(CREATE)).toBe('WRONG_ROOM');
  expect(guest.ask({ t: 'room.start' })).toBe('NOT_IN_ROOM');
  expect(guest.ask({ t: 'g.refresh' })).toBe('NOT_IN_ROOM');
  expect(room.wake().info(room.now)).toBeNull();
  guest.drop();
  expect(room.writes).toBe(0);
});

test('a code is not minted again while it has a room or a socket that may create one', () => {
  const room = emptyRoom();
  greet(room);
  expect(room.wake().isVacant(room.now)).toBe(true);
  const creator = greet(room, { minted: true });
  expect(room.wake().isVacant(room.now)).toBe(false);
  must(creator, CREATE);
  creator.drop();
  expect(room.wake().isVacant(room.now)).toBe(false);
});

test.each(ROOM_MODES.flatMap((mode) => DIFFICULTIES.map((difficulty) => ({ mode, difficulty }))))(
  '$mode $difficulty can be created and started, and its socket cannot create another room',
  (choice) => {
    const { host } = startMatch(lobby(choice));
    expect(host.last('m.public')).toMatchObject({ phase: 'INFO_CHECK', modeId: modeIdOf(choice) });
    expect(host.ask(CREATE)).toBe('WRONG_ROOM');
  },
);

test('a join is refused for another code, a full room and a running match, and the guest sees nothing', () => {
  const table = soloLobby();
  const guest = greet(table.room);
  guest.take();
  expect(guest.ask({ t: 'room.join', code: 'ZZZZZZ' })).toBe('WRONG_ROOM');
  expect(guest.ask({ t: 'room.join', code: ` ${CODE.toLowerCase()} ` })).toBe('ROOM_FULL');
  startMatch(table);
  expect(guest.ask({ t: 'room.join', code: CODE })).toBe('ROOM_STARTED');
  expect(guest.ask({ t: 'g.infoReady' })).toBe('NOT_IN_ROOM');
  expect(typesOf(guest)).toEqual(['error', 'error', 'error', 'error']);
});

test('intents need a match, and lobby requests need there to be none', () => {
  const { host } = soloLobby();
  expect(host.ask({ t: 'g.infoReady' })).toBe('WRONG_PHASE');
  expect(host.ask({ t: 'g.leave' })).toBe('WRONG_PHASE');
  host.take();
  must(host, { t: 'room.start' });
  expect(typesOf(host)).toEqual(['room.state', 'm.public', 'm.private', 'ok']);
  expect(host.ask({ t: 'room.start' })).toBe('ROOM_STARTED');
  expect(host.ask({ t: 'room.ready', ready: false })).toBe('ROOM_STARTED');
});

test('only the host starts, and only once the others are ready and connected', () => {
  const { room, host, players } = coopLobby(2);
  const guest = players[1]!;
  expect(guest.ask({ t: 'room.start' })).toBe('NOT_HOST');
  expect(host.ask({ t: 'room.start' })).toBe('NOT_READY');
  must(guest, { t: 'room.ready', ready: true });
  guest.drop();
  expect(host.ask({ t: 'room.start' })).toBe('NOT_READY');
  resume(room, guest);
  must(host, { t: 'room.start' });
});

test('a fifth player is refused, and a newcomer takes the lowest free seat', () => {
  const { room, host, players } = coopLobby(4);
  const fifth = greet(room);
  expect(fifth.ask({ t: 'room.join', code: CODE })).toBe('ROOM_FULL');
  must(players[1]!, { t: 'room.leave' });
  must(fifth, { t: 'room.join', code: CODE });
  expect(host.last('room.state').seats[1]?.playerId).toBe(idOf(fifth));
});

test('the host role passes to the lowest seat, connected ones first', () => {
  const { host, players } = coopLobby(3);
  players[1]!.drop();
  must(host, { t: 'room.leave' });
  expect(players[2]!.last('room.state').hostId).toBe(idOf(players[2]!));
});

test('a dropped lobby seat is held for 15 minutes', () => {
  const { room, host, players } = coopLobby(2);
  players[1]!.drop();
  room.advance(15 * MINUTE - 1);
  expect(host.last('room.state').seats[1]?.connected).toBe(false);
  room.advance(1);
  expect(host.last('room.state').seats[1]).toBeNull();
});

test('when the last player leaves, the room deletes all that it stored', () => {
  const { room, host } = soloLobby();
  must(host, { t: 'room.leave' });
  expect(room.isBlank).toBe(true);
  expect(host.ask({ t: 'room.leave' })).toBe('NOT_IN_ROOM');
});

test.each(['g.leave', 'room.leave'] as const)('%s abandons a solo match and closes the room', (type) => {
  const { room, host } = toPrep(soloLobby());
  must(host, { t: type });
  expect(host.last('m.result')).toMatchObject({ reason: 'abandoned', victory: false });
  expect(room.isBlank).toBe(true);
});
