import { expect, test } from 'vitest';
import type { PingTarget } from '#protocol/pings.ts';
import type { FakeClient } from '#test/support/fake-room.ts';
import { idOf, must, SECOND, spectate } from '../table.ts';
import { startedTeam, teamInPrep, teamLobby } from '../team.ts';

const BOND: PingTarget = { what: 'bond', id: 'pyre' };
const ping = (client: FakeClient, target: object): string | undefined => client.ask({ t: 'g.ping', target });

test('a ping of each kind reaches every member, and writes no row, also across a wake', () => {
  const team = teamInPrep();
  const { room, host, players } = team;
  const guest = players[1]!;
  must(guest, { t: 'g.buy', slot: 0 });
  const piece = guest.last('m.private').hand.find((held) => held !== null)!;
  const { kind, id } = host.last('m.private').shop.slots[1]!;
  const members = [...players, spectate(team)];
  const ownerId = idOf(guest);
  const targets: PingTarget[] = [
    { what: 'tile', ownerId, row: 9, col: 4 },
    { what: 'card', kind, id },
    BOND,
    { what: 'enemy', id: 'walker' },
  ];
  const { writes, stored } = room;
  for (const target of targets) {
    must(host, { t: 'g.ping', target });
    room.evict();
  }
  must(guest, { t: 'g.ping', target: { what: 'piece', ownerId, uid: piece.uid } });

  const described = { what: 'piece', ownerId, uid: piece.uid, kind: 'chess', id: piece.id };
  for (const member of members) {
    expect(member.all('m.ping')).toEqual([
      ...targets.map((target) => ({ t: 'm.ping', playerId: idOf(host), target })),
      { t: 'm.ping', playerId: ownerId, target: described },
    ]);
  }
  expect([room.writes, room.stored]).toEqual([writes, stored]);
});

test("a card's ping tells of that card alone, and only its owner can send it", () => {
  const { room, host, players } = teamInPrep();
  const guest = players[1]!;
  const { kind, id } = host.last('m.private').shop.slots[0]!;
  room.edit(({ play }) => {
    const { shop } = play!.match.players[1]!;
    shop.slots = shop.slots.map((slot) => (slot?.id === id ? null : slot));
  });
  const target = { what: 'card', kind, id };
  expect(ping(guest, target)).toBe('BAD_TARGET');
  guest.take();
  expect(ping(host, { ...target, note: 'words of my own' })).toBe('OK');
  expect(guest.take()).toEqual([{ t: 'm.ping', playerId: idOf(host), target }]);
});

test.each<[string, (ownerId: string) => object, string]>([
  ['a tile off the board', (ownerId) => ({ what: 'tile', ownerId, row: 8, col: 4 }), 'BAD_TARGET'],
  ["a stranger's tile", () => ({ what: 'tile', ownerId: 'nobody', row: 9, col: 4 }), 'BAD_TARGET'],
  ['a piece that nobody holds', (ownerId) => ({ what: 'piece', ownerId, uid: 999 }), 'BAD_TARGET'],
  ['an unknown card', () => ({ what: 'card', kind: 'item', id: 'constructor' }), 'BAD_TARGET'],
  ['an unknown bond', () => ({ what: 'bond', id: 'walker' }), 'BAD_TARGET'],
  ['an unknown enemy', () => ({ what: 'enemy', id: 'pyre' }), 'BAD_TARGET'],
  ['a tile off the stage', (ownerId) => ({ what: 'tile', ownerId, row: 99, col: 4 }), 'BAD_MSG'],
  ['another kind of thing', () => ({ what: 'shop', id: 'pyre' }), 'BAD_MSG'],
])('a ping of %s is refused, and nobody sees it', (_, targetOf, code) => {
  const { host, players } = teamInPrep();
  expect([ping(host, targetOf(idOf(host))), players[1]!.all('m.ping')]).toEqual([code, []]);
});

test('there is nothing to ping before the first round', () => {
  expect([teamLobby(), startedTeam()].map(({ host }) => ping(host, BOND))).toEqual([
    'WRONG_PHASE',
    'WRONG_PHASE',
  ]);
});

test('four pings pass at once and then one a second, apart from chat and from refusals', () => {
  const { room, host } = teamInPrep();
  expect(ping(host, { what: 'bond', id: 'walker' })).toBe('BAD_TARGET');
  expect(Array.from({ length: 5 }, () => ping(host, BOND))).toEqual(['OK', 'OK', 'OK', 'OK', 'RATE']);
  must(host, { t: 'room.chat', text: 'There' });
  room.advance(SECOND);
  expect([ping(host, BOND), ping(host, BOND)]).toEqual(['OK', 'RATE']);
});
