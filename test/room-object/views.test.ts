import { expect, test } from 'vitest';
import { catalog } from '#sim/content.ts';
import * as prep from '#sim/effects/prep/index.ts';
import { privateView } from '#sim/match/index.ts';
import { bond } from '#test/fixtures/match-content.ts';
import { POST } from '#test/support/campaign.ts';
import { idOf, must, typesOf } from './table.ts';
import { teamInPrep, type Team } from './team.ts';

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
