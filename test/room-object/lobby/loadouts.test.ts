import { expect, test } from 'vitest';
import type { ClientMessage } from '#protocol/index.ts';
import { LOADOUT_CAST } from '#test/fixtures/loadout-content.ts';
import { contentWith } from '#test/fixtures/match-content.ts';
import { botTurn, coopLobby, must, phaseOf, resume, soloLobby, spectate, startMatch } from '../table.ts';

const content = contentWith(LOADOUT_CAST);
const entries = { veteran: { skill: 1, module: 'none' } };
const ops = { reservist: { potential: 2, cultivate: 0 } };
const SETTINGS: ClientMessage[] = [
  { t: 'room.loadout', entries, ops },
  { t: 'room.ownership', notOwned: ['veteran', 'ace'] },
  { t: 'room.diy', picks: { '5a': { charId: 'veteran' }, '6a': { charId: 'reservist' }, '6b': null } },
];

test('a match takes the legal settings of each seat, which outlive a reconnect and reach nobody else', () => {
  const table = coopLobby(2, {}, content);
  const { room, host, players } = table;
  expect(host.last('welcome').diyKitted).toEqual(['reservist', 'automaton']);
  for (const message of SETTINGS) must(host, message);
  startMatch(table);
  host.drop();
  const { loadout, ops: levels, standIns, diy } = resume(room, host).last('m.private');
  expect([loadout, levels, standIns, diy]).toEqual([
    entries,
    ops,
    ['ace'],
    { '6a': { charId: 'reservist' } },
  ]);
  expect(JSON.stringify(players[1]!.frames.filter(({ t }) => t !== 'welcome'))).not.toMatch(
    /veteran|reservist/,
  );
});

test.each([
  [{ entries: { nobody: {} } }, 'BAD_TARGET', 'entries.nobody', 'no operator has this id'],
  [{ entries: { veteran: { skill: 2 } } }, 'BAD_TARGET', 'entries.veteran', 'no such skill'],
  [{ entries: { veteran: { module: 'sail' } } }, 'BAD_TARGET', 'entries.veteran', 'no such module'],
  [{ entries: { relief: {} } }, 'BAD_TARGET', 'entries.relief', 'is fixed'],
  [{ ops: { automaton: { potential: 1 } } }, 'BAD_TARGET', 'ops.automaton', 'is fixed'],
  [{ ops: { veteran: { potential: 0 } } }, 'BAD_MSG', 'ops.veteran.potential', '>=1'],
  [{ ops: { veteran: { cultivate: 4 } } }, 'BAD_MSG', 'ops.veteran.cultivate', '<=3'],
])('a loadout with %j is refused with %s, names %s, and changes nothing', (bad, code, detail, cause) => {
  const { room, host } = soloLobby({}, content);
  must(host, { t: 'room.loadout', entries, ops });
  const before = room.stored;
  expect(
    host.ask({
      t: 'room.loadout',
      ...bad,
      entries: { ace: { skill: 1 }, ...('entries' in bad && bad.entries) },
    }),
  ).toBe(code);
  expect(host.last('error')).toMatchObject({ detail, msg: expect.stringContaining(cause) as string });
  expect(room.stored).toEqual(before);
});

test('the loadout counts until the briefing ends, and the other settings until the start', () => {
  const table = startMatch(soloLobby({}, content));
  const { host } = table;
  expect(SETTINGS.map((message) => host.ask(message))).toEqual(['OK', 'ROOM_STARTED', 'ROOM_STARTED']);
  botTurn(table);
  expect([phaseOf(host), host.ask({ t: 'room.loadout', entries: {} })]).toEqual([
    'BATTLE_CHECK',
    'WRONG_PHASE',
  ]);
  expect(host.last('m.private')).toMatchObject({ loadout: entries, standIns: [] });
});

test("however often it changes in the briefing, the log keeps each player's last loadout alone", () => {
  const { room, players } = startMatch(coopLobby(2, {}, content));
  for (const skill of [0, 1, 0, 1]) {
    for (const player of players) must(player, { t: 'room.loadout', entries: { veteran: { skill } } });
  }
  const last = { t: 'intent', intent: { entries: { veteran: { skill: 1 } } } };
  room.edit(({ play }) => expect(play!.page.log).toMatchObject([last, last]));
});

test('a spectator has no settings', () => {
  const spectator = spectate(coopLobby(1, {}, content));
  expect(SETTINGS.map((message) => spectator.ask(message))).toEqual(['SPECTATOR', 'SPECTATOR', 'SPECTATOR']);
});
