import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { catalog } from '#sim/content.ts';
import * as prep from '#sim/effects/prep/index.ts';
import { BOARD, DIRS } from '#sim/grid.ts';
import { allPieces } from '#sim/match/board/holdings.ts';
import { privateView, publicView } from '#sim/match/index.ts';
import { bond } from '#test/fixtures/match-content.ts';
import { POST } from '#test/support/campaign.ts';
import { playToPrep, startTable } from '#bench/room/table.ts';
import { idOf, must, typesOf } from '../table.ts';
import { teamInPrep, type Team } from '../team.ts';

/** The host buys an operator and places it. Returns the types of what the move sent to the teammate. */
function place({ host, players, room }: Team): string[] {
  must(host, { t: 'g.buy', slot: 0 });
  players[1]!.take();
  must(host, { t: 'g.move', uid: host.last('m.private').hand.find(Boolean)!.uid, to: POST });
  for (const player of players) {
    const fresh = privateView(room.stored.play!.match, room.env.content, idOf(player));
    expect(player.last('m.private')).toEqual({ t: 'm.private', ...fresh });
  }
  return typesOf(players[1]!);
}

test("a move sends no teammate's private view, then or with the next request", () => {
  const team = teamInPrep();
  expect(place(team)).toEqual(['m.public']);
  must(team.host, { t: 'g.freeze' });
  expect(typesOf(team.players[1]!)).toEqual([]);
});

test('a move before a leader battle shows in the private view of the partner', () => {
  expect(place(teamInPrep({}, 14))).toEqual(['m.public', 'm.private']);
});

test("a move whose effect takes the last copy of a card sells it out in a teammate's shop", () => {
  const team = teamInPrep();
  const { env } = team.room;
  const slot = team.players[1]!.last('m.private').shop.slots.at(-1)!;
  const effects = [prep.everyLayers({ key: 'gift', layers: 1 }, prep.grantItem(slot.id))];
  const pyre = bond('pyre', 'core', [], { tiers: [{ count: 1, effects }] });
  env.content = {
    ...env.content,
    bonds: catalog([...env.content.bonds.values()].map((each) => (each.id === 'pyre' ? pyre : each))),
  };
  team.room.edit((stored) => (stored.play!.match.players[0]!.layers.pyre = 8));
  expect(place(team)).toEqual(['m.public', 'm.private']);
  expect(team.players[1]!.last('m.private').shop.slots.at(-1)).toEqual({ ...slot, sold: true });
});

function turnPiece({ host }: Team): void {
  const { uid, row, col } = host.last('m.private').board[0]!;
  must(host, { t: 'g.move', uid, to: { area: 'board', row, col }, dir: 'DOWN' });
}

test("turning an operator changes its facing in its owner's view, and no other view", () => {
  const team = teamInPrep();
  place(team);
  const before = team.host.last('m.private');
  turnPiece(team);
  expect(team.host.last('m.private')).toEqual({ ...before, board: [{ ...before.board[0], dir: 'DOWN' }] });
  expect(typesOf(team.players[1]!)).toEqual([]);
});

test("a socket that is first missed during another's move is shown as dropped", () => {
  const team = teamInPrep();
  place(team);
  team.room.sockets().pop();
  turnPiece(team);
  expect(team.host.last('m.public').players.map(({ connected }) => connected)).toEqual([true, false]);
  expect(team.host.last('room.state').seats.map((seat) => seat?.connected)).toEqual([
    true,
    false,
    undefined,
    undefined,
  ]);
});

test('after any move with the shipped content, every player holds the views of what is stored', async () => {
  const { room, humans } = playToPrep(startTable(2, 1), 5);
  const { content } = room.env;
  const tile = fc.record({
    area: fc.constant('board'),
    row: fc.integer({ min: BOARD.r0, max: BOARD.r1 }),
    col: fc.integer({ min: BOARD.c0, max: BOARD.c1 }),
  });
  const slot = fc.record({ area: fc.constant('hand'), idx: fc.nat(9) });
  const moves = fc.tuple(fc.nat(1), fc.nat(), fc.oneof(tile, tile, slot), fc.constantFrom(...DIRS));
  const facts = {
    serverNow: 0,
    deadline: 0,
    paused: false,
    progress: {},
    connected: room.stored.seats.map(({ playerId }) => playerId),
  };
  const layouts = new Set();
  for (const [seat, pick, to, dir] of await fc.sample(moves, { seed: 1, numRuns: 300 })) {
    const { socket } = humans[seat]!;
    const pieces = allPieces(socket.last('m.private'));
    room.now += 100;
    socket.tell({ t: 'g.move', uid: pieces[pick % pieces.length]!.uid, to, dir });
    const { match } = room.stored.play!;
    for (const human of humans) {
      const own = human.socket.last('m.private');
      expect(own).toEqual({ t: 'm.private', ...privateView(match, content, own.playerId) });
      expect(human.socket.last('m.public').players).toEqual(publicView(match, content, facts).players);
      layouts.add(JSON.stringify([own.board, own.hand]));
    }
  }
  expect(layouts.size).toBeGreaterThan(100);
});
