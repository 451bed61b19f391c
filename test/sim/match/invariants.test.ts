import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { content as shipped } from '#data/index.ts';
import { runBattle } from '#sim/battle/index.ts';
import { nextIntent } from '#sim/bot/index.ts';
import { botViewOf } from '#sim/bot/turns.ts';
import { DIRS } from '#sim/grid.ts';
import {
  allPieces,
  fielded,
  handIsFull,
  isSummon,
  normalCopies,
  tempIsEmpty,
  wornBy,
} from '#sim/match/board/holdings.ts';
import * as api from '#sim/match/index.ts';
import { REFUSALS, type Intent } from '#sim/match/intents.ts';
import { fitsTile } from '#sim/match/board/placement.ts';
import { draw, streamOf, type Roll } from '#sim/match/random.ts';
import type { Card, MatchState, PlayerState } from '#sim/match/state.ts';
import { capacityOf, itemCard, operatorCard, stockOf } from '#sim/match/shop/stock.ts';
import { ownerOf, placeableOf, summonsOf } from '#sim/match/board/summons.ts';
import { DIFFICULTIES } from '#sim/ruleset/index.ts';
import { LOADOUT_CAST } from '#test/fixtures/loadout-content.ts';
import { contentWith, livelyContent } from '#test/fixtures/match-content.ts';
import { anyArrangement } from './any-arrangement.ts';
import { optionsOf, Table, type TableOptions } from './table.ts';

const content = { ...contentWith(LOADOUT_CAST, livelyContent), challenges: shipped.challenges };
const loadouts = { standIns: ['ace'] };

const CARDS = [
  ...[...content.operators.values()].map(operatorCard),
  ...[...content.items.values()].map(itemCard),
];
const stored = (match: MatchState): MatchState => JSON.parse(JSON.stringify(match)) as MatchState;

/** Well-formed, and legal or not as chance has it. */
function anyIntent(roll: Roll, match: MatchState, player: PlayerState): Intent {
  const below = (limit: number): number => Math.floor(roll() * limit);
  const uid = (): number =>
    draw(roll, [...allPieces(player), ...allPieces(player).flatMap(wornBy), { uid: 9999 }])!.uid;
  const bandId = draw(roll, [...content.strategies.keys(), 'unheard-of'])!;
  const offered = player.thisRound.challenges?.offers.map(({ id }) => id) ?? [];
  const offerId = (): number =>
    draw(roll, [...match.players.flatMap(({ listings }) => listings), { offerId: match.lastOfferId + 1 }])!
      .offerId;
  const some = (ids: Iterable<string>, most: number): string[] =>
    Array.from({ length: below(most + 1) }, () => draw(roll, [...ids, 'unheard-of'])!);
  const intents: [weight: number, () => Intent][] = [
    [1, () => ({ t: 'g.infoReady', setupRevision: below(2) })],
    [match.phase === 'INFO_CHECK' ? 20 : 0.2, () => ({ t: 'room.rerollSetup', setupRevision: below(2) })],
    [match.vote ? 5 : 0.2, () => ({ t: 'room.cancelReroll', voteId: 1 + below(2) })],
    [match.vote ? 20 : 0.2, () => ({ t: 'g.rerollVote', voteId: match.lastVoteId, agree: roll() < 0.7 })],
    [match.contingency ? 40 : 1, () => ({ t: 'g.choice', idx: below(7) })],
    [2, () => ({ t: 'g.choice', idx: below(4), choiceId: draw(roll, [player.choice?.id ?? 'old', 'old'])! })],
    [4, () => ({ t: 'g.art', itemUid: uid(), row: 8 + below(5), col: 2 + below(8) })],
    [0.5, () => ({ t: 'g.autoplay', on: roll() < 0.5 })],
    [1, () => ({ t: 'room.loadout', entries: { veteran: { skill: below(3) } } })],
    [1, () => ({ t: 'g.band', bandId })],
    [1, () => ({ t: 'g.bandSkip' })],
    [1, () => ({ t: 'g.bandFocus', bandId })],
    [14, () => ({ t: 'g.buy', slot: below(7) })],
    [2, () => ({ t: 'g.refresh' })],
    [1, () => ({ t: 'g.freeze' })],
    [2, () => ({ t: 'g.challenge', id: draw(roll, [...offered, 'unheard-of', null])! })],
    [1, () => ({ t: 'g.levelUp' })],
    [2, () => ({ t: 'g.sell', uid: uid() })],
    [
      8,
      () => ({
        t: 'g.move',
        uid: uid(),
        to: { area: 'board', row: 8 + below(5), col: 2 + below(8) },
        dir: draw(roll, DIRS)!,
      }),
    ],
    [3, () => ({ t: 'g.move', uid: uid(), to: { area: 'hand', idx: below(10) } })],
    [4, () => anyArrangement(roll, player)],
    [8, () => ({ t: 'g.equip', itemUid: uid(), targetUid: uid() })],
    [1, () => ({ t: 'g.destroy', uid: uid() })],
    [3, () => ({ t: 'g.reward', idx: below(4) })],
    [8, () => ({ t: 'g.offer', uid: uid(), price: below(4) })],
    [5, () => ({ t: 'g.take', offerId: offerId() })],
    [1, () => ({ t: 'g.withdraw', offerId: offerId() })],
    [
      1,
      () => ({
        t: 'g.declare',
        bonds: some([...content.bonds.keys()], 2),
        wishes: some([...content.operators.keys()], 3),
      }),
    ],
    [2, () => ({ t: 'g.ready', ready: roll() < 0.5 })],
    [0.02, () => ({ t: 'g.leave' })],
  ];
  return draw(roll, intents, ([weight]) => weight)![1]();
}

function faultsOf(match: MatchState, upgrades: number): string[] {
  const game = { match, content };
  const pieces = match.players.flatMap(allPieces);
  const all = [...pieces, ...pieces.flatMap(wornBy).map((worn) => ({ ...worn, kind: 'item' }))];
  const owned = ({ kind, id }: Card): number =>
    all
      .filter((piece) => piece.kind === kind && piece.id === id)
      .reduce((sum, { golden }) => sum + (!golden ? 1 : kind === 'chess' ? 3 : 2), 0);
  const left = stockOf(game);
  const everyone = (holds: (player: PlayerState) => boolean): boolean => match.players.every(holds);
  const rules = {
    'stock is conserved': CARDS.every(
      (card) => left(card) + owned(card) === Math.max(capacityOf(game, card), owned(card)),
    ),
    // Each such purchase takes up to two copies more than it checked for.
    'only an upgraded purchase overdraws stock': CARDS.every(
      (card) => owned(card) <= capacityOf(game, card) + 2 * upgrades,
    ),
    'the eliminated own nothing': everyone(
      (player) => !player.out || (allPieces(player).length === 0 && !player.choice),
    ),
    'no two players have the same strategy': everyone((player) =>
      everyone((other) => other === player || !player.strategyId || other.strategyId !== player.strategyId),
    ),
    'uids are unique': new Set(all.map(({ uid }) => uid)).size === all.length,
    'funds and LP are whole and never negative': everyone(({ funds, lp }) =>
      [funds, lp].every((n) => Number.isInteger(n) && n >= 0),
    ),
    'a taken challenge was offered': everyone(
      ({ thisRound: { challenges } }) =>
        !challenges?.taken || challenges.offers.some(({ id }) => id === challenges.taken),
    ),
    "an offer is of a bare piece in its seller's hand, in prep": everyone(({ listings, hand }) =>
      listings.every(
        ({ uid, id, golden }) =>
          ['PREP', 'RESULT'].includes(match.phase) &&
          hand.some(
            (piece) =>
              piece?.uid === uid && piece.id === id && piece.golden === golden && wornBy(piece).length === 0,
          ),
      ),
    ),
    'nobody passes the offers of a round': everyone(
      ({ listings, thisRound }) =>
        listings.length + (thisRound.offersTaken ?? 0) <= (match.ruleset.market?.offersPerRound ?? 0),
    ),
    'nobody takes more offers than they have earned': everyone(
      ({ takes = 0 }) =>
        takes <= (match.ruleset.market?.takeRounds ?? []).filter((round) => round <= match.round).length,
    ),
    'temp is used only by a full hand': everyone((player) => tempIsEmpty(player) || handIsFull(player)),
    'three copies always merge': everyone((player) =>
      CARDS.every(({ id }) => normalCopies(player, id).length < 3),
    ),
    'nobody wears three items': pieces.every((piece) => wornBy(piece).length <= 2),
    'a summon has a deployed owner, one stack at most, and no more copies than its limit': everyone(
      (player) =>
        allPieces(player)
          .filter(isSummon)
          .every((summon) => {
            const owner = ownerOf(player, summon);
            const kin = summonsOf(allPieces(player), owner);
            const copies = kin.reduce((sum, { count = 1 }) => sum + count, 0);
            return (
              kin.filter(({ count }) => count).length <= 1 &&
              copies <= placeableOf(content, owner, summon.id)!.limit
            );
          }),
    ),
    'the board is legal': everyone(
      ({ board, deployCap, terrain }) =>
        fielded({ board }).length <= deployCap &&
        new Set(board.map(({ row, col }) => `${row},${col}`)).size === board.length &&
        board.every((piece) =>
          fitsTile({ board }, piece, piece, { content, stageId: match.setup.stageId, terrain }),
        ),
    ),
  };
  return Object.entries(rules).flatMap(([rule, holds]) => (holds ? [] : [rule]));
}

/** What a trade must leave as it was. Funds that a bond has paid for its layers are counted out. */
function booksOf(match: MatchState): { stock: number[]; funds: number; spent: number[] } {
  const dividends = ({ counters }: PlayerState): number => 2 * (counters['bond:almanac:dividend'] ?? 0);
  return {
    stock: CARDS.map(stockOf({ match, content })),
    funds: match.players.reduce((sum, player) => sum + player.funds - dividends(player), 0),
    spent: match.players.map(({ stats }) => stats.gold),
  };
}

function checkTrade(before: MatchState, after: MatchState, offerId: number): void {
  const { price } = before.players
    .flatMap(({ listings }) => listings)
    .find((offer) => offer.offerId === offerId)!;
  const books = booksOf(before);
  expect(booksOf(after)).toEqual({ ...books, funds: books.funds - (price >= 3 ? 1 : 0) });
}

function expectKeysToCoverViews(match: MatchState, viewsByKey: Map<string, string>): void {
  for (const { playerId } of match.players) {
    const key = api.privateViewKey(match, content, playerId);
    if (key === null) continue;
    const view = JSON.stringify(api.privateView(match, content, playerId));
    expect(view).toBe(viewsByKey.get(playerId + key) ?? view);
    viewsByKey.set(playerId + key, view);
  }
}

const upgradesHeld = ({ players }: MatchState): number =>
  players.flatMap(({ lasting }) => lasting).filter(({ source }) => source.kind === 'tactic').length;

function apply(match: MatchState, entry: api.LogEntry): string {
  if (entry.t === 'intent') return api.applyIntent(match, content, entry.playerId, entry.intent);
  if (entry.t === 'disconnect') api.noteDisconnect(match, entry.playerId);
  if (entry.t === 'deadline') api.advance(match, content);
  if (entry.t === 'result') {
    const spec = api.pendingSpecs(match).find(({ battleId }) => battleId === entry.battleId)!;
    api.submitResult(match, content, spec.battleId, runBattle(spec, content));
  }
  return 'OK';
}

function nextEvent(match: MatchState, roll: Roll): api.LogEntry {
  const spec = draw(roll, api.pendingSpecs(match));
  if (spec && roll() < 0.7) return { t: 'result', battleId: spec.battleId };
  const wait = api.waitOf(match)!;
  if (match.vote && roll() < 0.05) return { t: 'disconnect', playerId: 'p0' };
  if (wait.seconds && !match.vote && roll() < (wait.kind === 'pause' ? 0.7 : 0.01)) return { t: 'deadline' };
  const player = draw(roll, match.players)!;
  const { playerId } = player;
  const sensible = roll() < 0.25 && nextIntent(botViewOf(match, content, playerId));
  return { t: 'intent', playerId, intent: sensible || anyIntent(roll, match, player) };
}

const TABLES = ['HH', 'HBH', 'H', 'HHBH', 'HHH'];
const [LEAST_MATCHES, MOST_MATCHES] = [TABLES.length, 40];
const MUST_OCCUR = [
  'cards of their own',
  ...REFUSALS.filter((code) => code !== 'MAX_LEVEL'),
  ...['SP_DRAFT', 'UNITE', 'FINAL_ASSAULT'],
  'g.arrange',
  ...['g.rerollVote', 'g.choice', 'g.art', 'g.challenge', 'g.leave', 'room.loadout', 'a placed summon'],
  ...['g.offer', 'g.take', 'g.withdraw', 'g.declare'],
];

test('through any mix of intents the books balance, a refusal changes nothing, a view changes only with its key, and a stored or replayed match is the same', async () => {
  const seen = new Set<string>();
  const play = (table: TableOptions): void => {
    let upgrades = 0;
    const options = optionsOf({ ...table, loadouts });
    const live = api.createMatch(options, content);
    const roll = streamOf({ seed: `events ${table.seed}`, draws: { ...live.draws } }, 'effects');
    const log: api.LogEntry[] = [];
    const viewsByKey = new Map<string, string>();
    let restored = stored(live);
    while (live.phase !== 'RESULT') {
      const event = nextEvent(live, roll);
      const before = JSON.stringify(live);
      const armed = upgradesHeld(live);
      const outcome = apply(live, event);
      expectKeysToCoverViews(live, viewsByKey);
      upgrades += Math.max(0, armed - upgradesHeld(live));
      seen.add(live.phase);
      if (live.contingency?.offers) seen.add('cards of their own');
      if (outcome === 'OK' && event.t === 'intent') seen.add(event.intent.t);
      if (live.players.some(({ board }) => board.some(isSummon))) seen.add('a placed summon');
      seen.add(outcome);
      if (outcome !== 'OK') expect(JSON.stringify(live)).toBe(before);
      else if (event.t === 'intent' && event.intent.t === 'g.take')
        checkTrade(JSON.parse(before), live, event.intent.offerId);
      expect(faultsOf(live, upgrades)).toEqual([]);

      expect(apply(restored, event)).toBe(outcome);
      expect(JSON.stringify(restored)).toBe(JSON.stringify(live));
      log.push(...api.takeLog(live));
      api.takeNotices(live);
      restored = stored(live);
    }

    const replayed = api.createMatch(options, content);
    for (const entry of log) expect(apply(replayed, entry)).toBe('OK');
    expect({ ...replayed, notices: [] }).toEqual({ ...live, log });
  };
  // Which seed reaches what depends on the bot, so matches go on until all of it has been seen.
  const unseen = (): string[] => MUST_OCCUR.filter((each) => !seen.has(each));
  for (let index = 0; index < LEAST_MATCHES || (index < MOST_MATCHES && unseen().length > 0); index++) {
    const table = {
      seats: TABLES[index % TABLES.length],
      difficulty: DIFFICULTIES[index % DIFFICULTIES.length],
      house: { format: index % 3 === 1 ? 'short' : 'full' } as const,
    };
    const property = fc.property(fc.nat(), (seed) => play({ seed, ...table }));
    await fc.assert(property, { seed: 20 + index, numRuns: 1, endOnFailure: true });
  }
  expect(unseen()).toEqual([]);
}, 240_000);

test("no view holds the seed, the order of the waves or another player's shop", () => {
  const table = Table.inPrep({ seats: 'HH' });
  table.playerOf('p1').shop.slots[0] = { kind: 'chess', id: 'rime-6', sold: false, frozen: true };
  table.give('pyre-6', { playerId: 'p1' });
  const inPrep = [table.shared(), table.own()];
  table.advance();
  const seen = JSON.stringify([inPrep, table.shared(), table.own()]);
  for (const secret of [table.match.seed, 'rime-6', 'pyre-6', '-late']) expect(seen).not.toContain(secret);
  expect(JSON.stringify(api.pendingSpecs(table.match))).not.toContain(table.match.seed);
});
