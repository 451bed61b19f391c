import { expect, test } from 'vitest';
import { campaignContent, POST } from '#test/support/campaign.ts';
import type { FakeClient } from '#test/support/fake-room.ts';
import { differenceUnder, replayIn } from '#test/support/replays.ts';
import { idOf, must, spectate } from '../table.ts';
import { playTo, startedTeam, teamInPrep } from '../team.ts';

const handOf = (player: FakeClient) => player.last('m.private').hand.filter((piece) => piece !== null);

/** Buys the shop's first card and offers it. */
function offerFirstCard(seller: FakeClient, price: number) {
  must(seller, { t: 'g.buy', slot: 0 });
  must(seller, { t: 'g.offer', uid: handOf(seller)[0]!.uid, price });
  return seller.last('m.public').market.at(-1)!;
}

test('a trade is one write, which both players see, and of two takers only the first is served', () => {
  const { room, players } = teamInPrep({ humans: 3 });
  const [seller, buyer, rival] = players as [FakeClient, FakeClient, FakeClient];
  const { offerId, id } = offerFirstCard(seller, 2);
  expect(rival.last('m.public').market).toMatchObject([{ offerId, sellerId: idOf(seller), id, price: 2 }]);
  const { writes } = room;
  expect([buyer, rival].map((player) => player.ask({ t: 'g.take', offerId }))).toEqual(['OK', 'OFFER_GONE']);
  expect(room.writes - writes).toBe(1);
  room.advance(500);
  expect(
    players.map((player) => [player.last('m.private').funds, handOf(player).map((piece) => piece.id)]),
  ).toEqual([
    [4, []],
    [2, [id]],
    [4, []],
  ]);
  expect(players.map((player) => player.last('m.public').market)).toEqual([[], [], []]);
  expect(seller.last('m.toast').text.key).toBe('match.toast.offerSold');
});

test("placing an offered piece ends the offer in the teammate's view and gives the seller the offer back", () => {
  const { room, host, players } = teamInPrep();
  const { uid } = offerFirstCard(host, 0);
  expect(host.last('m.private').trade!.offersLeft).toBe(2);
  must(host, { t: 'g.move', uid, to: POST });
  room.advance(500);
  expect([players[1]!.last('m.public').market, host.last('m.private').trade!.offersLeft]).toEqual([[], 3]);
});

test('a declaration reaches teammates and spectators, who cannot make one, and its repeat writes nothing', () => {
  const team = teamInPrep();
  const { room, host, players } = team;
  const spectator = spectate(team);
  const declared = { bonds: [], wishes: ['gunner-a'] };
  must(host, { t: 'g.declare', ...declared });
  room.advance(500);
  for (const viewer of [players[1]!, spectator])
    expect(viewer.last('m.public').players[0]!.declared).toEqual(declared);
  const { writes } = room;
  must(host, { t: 'g.declare', ...declared });
  expect(host.ask({ t: 'g.declare', bonds: ['a', 'b', 'c'], wishes: [] })).toBe('BAD_MSG');
  expect([spectator.ask({ t: 'g.declare', ...declared }), room.writes]).toEqual(['SPECTATOR', writes]);
});

test('offers and wishes survive a restart, and the replay of a match with trades verifies', () => {
  const team = playTo(startedTeam(), 'PREP', 2);
  const { room, host, players } = team;
  const buyer = players[1]!;
  must(buyer, { t: 'g.declare', bonds: [], wishes: ['gunner-a'] });
  const first = offerFirstCard(host, 2);
  must(host, { t: 'g.withdraw', offerId: first.offerId });
  must(host, { t: 'g.offer', uid: first.uid, price: 1 });
  room.evict();
  must(buyer, { t: 'g.take', offerId: 2 });
  room.evict();
  must(buyer, { t: 'g.sell', uid: first.uid });
  expect(buyer.last('m.private').trade).toEqual({ offersLeft: 3, takesLeft: 5, paidFor: { [first.uid]: 1 } });
  expect(room.stored.play!.match.players[1]!.declared.wishes).toEqual(['gunner-a']);

  playTo(team, 'RESULT');
  must(host, { t: 'room.replay' });
  const replay = replayIn(host.last('m.replay'));
  expect(replay.rounds[2]!.log.flatMap((entry) => entry.intent?.t ?? []).slice(0, 7)).toEqual([
    'g.declare',
    'g.buy',
    'g.offer',
    'g.withdraw',
    'g.offer',
    'g.take',
    'g.sell',
  ]);
  expect(differenceUnder(replay, campaignContent)).toBeNull();
});
