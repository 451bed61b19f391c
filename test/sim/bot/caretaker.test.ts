import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { playSeat } from '#sim/bot/index.ts';
import { playMatch } from '#sim/bot/play.ts';
import { allPieces, isItem } from '#sim/match/board/holdings.ts';
import { createMatch, takeLog, type MatchState } from '#sim/match/index.ts';
import type { Piece } from '#sim/match/state.ts';

/** The shipped content's round 4, with a hand full of operators, a consumable and an art. */
function crowdedPrep(): MatchState {
  const seats = [{ playerId: 'p0', seat: 0, name: 'Ada', isBot: false }];
  const options = {
    seed: 'caretaker',
    matchNo: 1,
    mode: 'solo',
    difficulty: 'FUNNY',
    rules: '',
    seats,
  } as const;
  const match = createMatch(options, content);
  playMatch(match, content, {}, () => match.round === 4 && match.phase === 'PREP');
  const items = [...content.items.values()];
  const cards = [
    ...[items.find(({ consumable }) => consumable)!, items.find(({ art }) => art)!].map(({ id, tier }) => ({
      kind: 'item' as const,
      id,
      tier,
    })),
    ...[...content.operators.values()]
      .slice(0, 8)
      .map(({ id, tier }) => ({ kind: 'chess' as const, id, tier, items: [] })),
  ];
  const player = match.players[0]!;
  player.hand = cards.map((card, slot): Piece => ({ ...card, uid: 9000 + slot, golden: !isItem(card) }));
  Object.assign(player, { funds: 30, deployCap: player.board.length });
  takeLog(match);
  return match;
}

/** The hand's pieces that are gone after the seat's turn. */
function partedWith(caretaker: boolean): { lost: number[]; sent: string[] } {
  const match = crowdedPrep();
  const player = match.players[0]!;
  const owned = player.hand.map((piece) => piece!.uid);
  playSeat(match, content, 'p0', { caretaker });
  const sent = takeLog(match).flatMap((entry) => (entry.t === 'intent' ? entry.intent.t : []));
  return { lost: owned.filter((uid) => !allPieces(player).some((piece) => piece.uid === uid)), sent };
}

test('where the bot would sell and use things up, a caretaker spends, gets ready and keeps every piece', () => {
  const bot = partedWith(false);
  expect(bot.sent).toContain('g.sell');
  expect(bot.lost).toContain(9000);
  const caretaker = partedWith(true);
  expect(caretaker.lost).toEqual([]);
  expect(caretaker.sent).toEqual(expect.arrayContaining(['g.levelUp', 'g.ready']));
});
