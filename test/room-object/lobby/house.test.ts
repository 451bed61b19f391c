import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { STANDARD_HOUSE } from '#sim/ruleset/index.ts';
import { YARD } from '#test/support/replays.ts';
import { coopLobby, lobby, must, resume, spectate, startMatch } from '../table.ts';

const [stageId] = [...content.stages.keys()].slice(-1);
const [leaderId, hiddenId] = [false, true].map(
  (wanted) => [...content.leaders.values()].findLast(({ hidden = false }) => hidden === wanted)!.id,
);
const HOUSE = {
  format: 'full',
  timers: 'fast',
  night: true,
  stageId,
  leaderId,
  maxShopLevel: 3,
  enemyStrength: 150,
  depth: 0,
} as const;

test('every member sees the house rules, absent keys take their defaults, and only a change clears ready marks', () => {
  const table = coopLobby(2, {}, content);
  const { host, players } = table;
  const [guest, onlooker] = [players[1]!, spectate(table)];
  const isReady = () => host.last('room.state').seats[1]!.ready;
  must(guest, { t: 'room.ready', ready: true });
  must(host, { t: 'room.setHouse', house: {} });
  expect([guest.last('room.state').house, isReady()]).toEqual([STANDARD_HOUSE, true]);
  must(host, { t: 'room.setHouse', house: HOUSE });
  expect([onlooker.last('room.state').house, isReady()]).toEqual([HOUSE, false]);
  must(host, { t: 'room.setHouse', house: { timers: 'off' } });
  expect(guest.last('room.state').house).toEqual({ ...STANDARD_HOUSE, timers: 'off' });
  expect(guest.ask({ t: 'room.setHouse', house: {} })).toBe('NOT_HOST');
});

test.each([
  [{ format: 'brief' }, 'house.format'],
  [{ timers: 'slow' }, 'house.timers'],
  [{ night: 'yes' }, 'house.night'],
  [{ maxShopLevel: 0 }, 'house.maxShopLevel'],
  [{ maxShopLevel: 7 }, 'house.maxShopLevel'],
  [{ maxShopLevel: 2.5 }, 'house.maxShopLevel'],
  [{ enemyStrength: 49 }, 'house.enemyStrength'],
  [{ enemyStrength: 201 }, 'house.enemyStrength'],
  [{ enemyStrength: '150' }, 'house.enemyStrength'],
  [{ timers: 'off', stageId: 'nowhere' }, 'house.stageId'],
  [{ leaderId: 'constructor' }, 'house.leaderId'],
  [{ leaderId: hiddenId }, 'house.leaderId'],
  [{ depth: 1 }, 'house.depth'],
  [{ depth: -1 }, 'house.depth'],
  [{ maxShoplevel: 3 }, 'house.maxShoplevel'],
  [null, 'house'],
])('the house rules %j get BAD_MSG at %s, and change nothing', (house, detail) => {
  const { room, host } = coopLobby(2, {}, content);
  const { writes } = room;
  host.ask({ t: 'room.setHouse', house });
  expect([host.last('error'), room.writes]).toMatchObject([{ code: 'BAD_MSG', detail }, writes]);
});

test('the later choice of a stage replaces the earlier, custom or not', () => {
  const { host } = coopLobby(1, {}, content);
  must(host, { t: 'room.setHouse', house: HOUSE });
  must(host, { t: 'room.setStage', stage: YARD });
  expect(host.last('room.state')).toMatchObject({
    house: { ...HOUSE, stageId: null },
    stage: { name: YARD.name },
  });
  must(host, { t: 'room.setHouse', house: HOUSE });
  expect(host.last('room.state')).not.toHaveProperty('stage');
});

test('the match has the room’s house rules, through a restart, and they cannot change during it', () => {
  const table = coopLobby(2, {}, content);
  const { room, host } = table;
  must(host, { t: 'room.setHouse', house: HOUSE });
  startMatch(table);
  expect(host.last('m.public')).toMatchObject({
    house: HOUSE,
    stageId,
    bossId: leaderId,
    deadline: room.now + 15_000,
  });
  expect(host.ask({ t: 'room.setHouse', house: {} })).toBe('ROOM_STARTED');
  room.restart();
  expect(resume(room, host).last('room.state').ruleset).toMatchObject({
    house: HOUSE,
    shopRules: { maxLevel: 3 },
  });
});

test('a match on a custom stage earns no trophies', () => {
  const table = coopLobby(1, {}, content);
  must(table.host, { t: 'room.setStage', stage: YARD });
  const { rounds } = startMatch(table).host.last('room.state').ruleset!;
  expect(new Set(rounds.map(({ trophies }) => trophies))).toEqual(new Set([0]));
});

test('a depth needs Abyss, and another difficulty resets it and keeps the other rules', () => {
  const { host } = coopLobby(1, {}, content);
  const house = { ...STANDARD_HOUSE, timers: 'off', depth: 10 } as const;
  host.ask({ t: 'room.setHouse', house });
  expect(host.last('error').msg).toBe(
    'room.setHouse has a bad field "house.depth": the room\'s difficulty does not go this deep.',
  );
  must(host, { t: 'room.setDifficulty', difficulty: 'ABYSS' });
  must(host, { t: 'room.setHouse', house });
  host.ask({ t: 'room.setHouse', house: { depth: 11 } });
  expect(host.last('error')).toMatchObject({ code: 'BAD_MSG', detail: 'house.depth' });
  must(host, { t: 'room.setDifficulty', difficulty: 'ABYSS' });
  expect(host.last('room.state').house).toEqual(house);
  must(host, { t: 'room.setDifficulty', difficulty: 'HARD' });
  expect(host.last('room.state').house).toEqual({ ...house, depth: 0 });
});

test('a solo match has its depth’s handicaps, through a restart', () => {
  const table = lobby({ mode: 'solo', difficulty: 'ABYSS' }, {}, content);
  must(table.host, { t: 'room.setHouse', house: { depth: 3 } });
  const { room, host } = startMatch(table);
  room.restart();
  const { house, handicaps } = resume(room, host).last('room.state').ruleset!;
  expect([house.depth, handicaps]).toEqual([3, content.handicaps.ABYSS.slice(0, 3)]);
});
