// What people do beside the script, whether the rules allow it or not.
import { BATTLE_SPEEDS, type ClientMessage, type RoomState } from '#protocol/index.ts';
import type { PingTarget } from '#protocol/pings.ts';
import type { PrivateView, PublicView } from '#sim/match/views/view-types.ts';
import type { Dice } from '../dice.ts';

/** A seat that is given up is gone for the rest of the run. */
const PARTING_CHANCE = 0.02;

export function whim(
  dice: Dice,
  room: RoomState,
  match: PublicView | null,
  own: PrivateView | null,
): ClientMessage {
  const { playerId, seat } = dice.pick(room.seats.filter((taken) => taken !== null));
  if (dice.chance(PARTING_CHANCE))
    return room.inMatch ? { t: 'room.leave', toAi: dice.chance(0.5) } : { t: 'room.kick', seat, playerId };
  const anyTime: ClientMessage[] = [
    { t: 'g.speed', speed: dice.pick(BATTLE_SPEEDS) },
    dice.pick<ClientMessage>([
      { t: 'room.setHost', playerId },
      { t: 'room.setHost', playerId },
      { t: 'room.setPublic', on: dice.chance(0.7) },
      { t: 'room.setFreeChat', on: dice.chance(0.5) },
    ]),
    dice.pick<ClientMessage>([
      { t: 'room.chat', text: 'Hold the left' },
      { t: 'room.phrase', id: 'thanks' },
    ]),
    { t: 'room.loadout', entries: {}, ops: { 'gunner-a': { potential: dice.between(1, 6) } } },
    { t: 'room.ready', ready: dice.chance(0.5) },
  ];
  if (!match)
    return dice.pick([
      ...anyTime,
      { t: 'room.setAiPicksLast', on: dice.chance(0.5) },
      { t: 'room.removeBot', seat },
    ]);

  const fieldId = match.players.find((player) => player.playerId === playerId)?.fieldId ?? 'u';
  const inMatch: ClientMessage[] = [
    { t: 'g.watch', fieldId, playerId },
    { t: 'g.pause', on: true },
    { t: 'g.autoplay', on: dice.chance(0.3) },
    { t: 'g.emote', id: 'ahoy' },
    {
      t: 'g.ping',
      target: dice.pick<PingTarget>([
        { what: 'tile', ownerId: playerId, row: dice.between(8, 12), col: dice.between(3, 8) },
        { what: 'piece', ownerId: playerId, uid: dice.between(1, 20) },
        { what: 'card', kind: 'chess', id: own?.shop.slots[0]?.id ?? 'gunner-a' },
      ]),
    },
    { t: 'g.bandSkip' },
    { t: 'g.declare', bonds: [], wishes: dice.chance(0.5) ? ['gunner-a'] : [] },
    { t: 'room.rerollSetup', setupRevision: match.setupRevision },
  ];
  if (!own || match.phase !== 'PREP') return dice.pick([...anyTime, ...inMatch]);

  const { uid } = dice.pick([...own.hand.filter((piece) => piece !== null), ...own.board, { uid: 1 }]);
  const { offerId } = dice.pick<{ offerId: number }>(
    match.market.length > 0 ? match.market : [{ offerId: 1 }],
  );
  const offer: ClientMessage = { t: 'g.offer', uid, price: dice.between(0, 3) };
  const take: ClientMessage = { t: 'g.take', offerId };
  const buy: ClientMessage = { t: 'g.buy', slot: dice.between(0, 3) };
  return dice.pick([
    dice.pick(inMatch),
    ...[buy, buy, buy],
    ...[offer, take],
    { t: 'g.withdraw', offerId },
    { t: 'g.refresh' },
    { t: 'g.freeze' },
    { t: 'g.reward', idx: 0 },
    { t: 'g.sell', uid },
    { t: 'g.move', uid, to: { area: 'board', row: dice.between(9, 12), col: dice.between(3, 8) } },
    // The operators trade tiles, and some go to the hand.
    {
      t: 'g.arrange',
      board: own.board
        .map(({ row, col, dir }, index) => ({ uid: own.board.at(-1 - index)?.uid ?? uid, row, col, dir }))
        .filter(() => dice.chance(0.9)),
    },
    { t: 'g.ready', ready: false },
    { t: 'g.unitStats' },
  ]);
}

/** The next step towards a trade, which whims alone hardly ever complete within a prep. */
export function tradeStep({ phase, market }: PublicView, own: PrivateView): ClientMessage | null {
  if (phase !== 'PREP' || !own.trade?.offersLeft) return null;
  const offer = market.find(({ sellerId }) => sellerId !== own.playerId);
  if (offer) return own.ready ? { t: 'g.ready', ready: false } : { t: 'g.take', offerId: offer.offerId };
  if (market.length > 0) return null;
  const piece = own.hand.find((held) => held !== null);
  return piece
    ? { t: 'g.offer', uid: piece.uid, price: own.trade.paidFor[piece.uid] ?? 1 }
    : { t: 'g.buy', slot: 1 };
}
