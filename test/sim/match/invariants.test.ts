import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { runBattle } from '#sim/battle/index.ts';
import { nextIntent } from '#sim/bot/index.ts';
import { NO_HOST } from '#sim/bot/play.ts';
import { DIFFICULTIES } from '#sim/content.ts';
import { DIRS } from '#sim/grid.ts';
import { allPieces, handIsFull, normalCopies, tempIsEmpty, wornBy } from '#sim/match/holdings.ts';
import * as api from '#sim/match/index.ts';
import type { Intent } from '#sim/match/intents.ts';
import { canStandOn } from '#sim/match/placement.ts';
import { draw, streamOf, type Roll } from '#sim/match/random.ts';
import type { Card, MatchState, PlayerState } from '#sim/match/state.ts';
import { capacityOf, itemCard, operatorCard, stockOf } from '#sim/match/stock.ts';
import { livelyContent as content } from '#test/fixtures/match-content.ts';
import { optionsOf, Table } from './table.ts';

const CARDS = [
  ...[...content.operators.values()].map(operatorCard),
  ...[...content.items.values()].map(itemCard),
];
const stored = (match: MatchState): MatchState => JSON.parse(JSON.stringify(match)) as MatchState;

/** Well-formed, and legal or not as chance has it. */
function anyIntent(roll: Roll, player: PlayerState): Intent {
  const below = (limit: number): number => Math.floor(roll() * limit);
  const uid = (): number =>
    draw(roll, [...allPieces(player), ...allPieces(player).flatMap(wornBy), { uid: 9999 }])!.uid;
  const bandId = draw(roll, [...content.strategies.keys(), 'unheard-of'])!;
  const intents: [weight: number, () => Intent][] = [
    [1, () => ({ t: 'g.infoReady', setupRevision: below(2) })],
    [1, () => ({ t: 'g.band', bandId })],
    [1, () => ({ t: 'g.bandSkip' })],
    [1, () => ({ t: 'g.bandFocus', bandId })],
    [14, () => ({ t: 'g.buy', slot: below(7) })],
    [2, () => ({ t: 'g.refresh' })],
    [1, () => ({ t: 'g.freeze' })],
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
    [8, () => ({ t: 'g.equip', itemUid: uid(), targetUid: uid() })],
    [1, () => ({ t: 'g.destroy', uid: uid() })],
    [3, () => ({ t: 'g.reward', idx: below(4) })],
    [2, () => ({ t: 'g.ready', ready: roll() < 0.5 })],
    [0.02, () => ({ t: 'g.leave' })],
  ];
  return draw(roll, intents, ([weight]) => weight)![1]();
}

function faultsOf(match: MatchState): string[] {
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
    'stock is conserved': CARDS.every((card) => left(card) + owned(card) === capacityOf(game, card)),
    'uids are unique': new Set(all.map(({ uid }) => uid)).size === all.length,
    'funds and LP are whole and never negative': everyone(({ funds, lp }) =>
      [funds, lp].every((n) => Number.isInteger(n) && n >= 0),
    ),
    'temp is used only by a full hand': everyone((player) => tempIsEmpty(player) || handIsFull(player)),
    'three copies always merge': everyone((player) =>
      CARDS.every(({ id }) => normalCopies(player, id).length < 3),
    ),
    'nobody wears three items': pieces.every((piece) => wornBy(piece).length <= 2),
    'the board is legal': everyone(
      ({ board, deployCap }) =>
        board.length <= deployCap &&
        new Set(board.map(({ row, col }) => `${row},${col}`)).size === board.length &&
        board.every((piece) => canStandOn({ content, stageId: match.setup.stageId }, piece.id, piece)),
    ),
  };
  return Object.entries(rules).flatMap(([rule, holds]) => (holds ? [] : [rule]));
}

function apply(match: MatchState, entry: api.LogEntry): string {
  if (entry.t === 'intent') return api.applyIntent(match, content, entry.playerId, entry.intent);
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
  if (wait.seconds && roll() < (wait.kind === 'pause' ? 0.7 : 0.01)) return { t: 'deadline' };
  const player = draw(roll, match.players)!;
  const { playerId } = player;
  const sensible =
    roll() < 0.25 &&
    nextIntent(api.publicView(match, content, NO_HOST), api.privateView(match, content, playerId), content);
  return { t: 'intent', playerId, intent: sensible || anyIntent(roll, player) };
}

test('through any mix of intents the books balance, a refusal changes nothing, and a stored or replayed match is the same', () => {
  const tables = fc.record({
    seed: fc.nat(),
    seats: fc.constantFrom('H', 'HH', 'HBH'),
    difficulty: fc.constantFrom(...DIFFICULTIES),
  });
  const outcomes = new Set<string>();
  const property = fc.property(tables, (table) => {
    const options = optionsOf(table);
    const live = api.createMatch(options, content);
    const roll = streamOf({ seed: `events ${table.seed}`, draws: { ...live.draws } }, 'effects');
    const log: api.LogEntry[] = [];
    let restored = stored(live);
    while (live.phase !== 'RESULT') {
      const event = nextEvent(live, roll);
      const before = JSON.stringify(live);
      const outcome = apply(live, event);
      outcomes.add(outcome);
      if (outcome !== 'OK') expect(JSON.stringify(live)).toBe(before);
      expect(faultsOf(live)).toEqual([]);

      expect(apply(restored, event)).toBe(outcome);
      expect(JSON.stringify(restored)).toBe(JSON.stringify(live));
      log.push(...api.takeLog(live));
      api.takeNotices(live);
      restored = stored(live);
    }

    const replayed = api.createMatch(options, content);
    for (const entry of log) expect(apply(replayed, entry)).toBe('OK');
    expect({ ...replayed, notices: [] }).toEqual({ ...live, log });
  });
  fc.assert(property, { seed: 20, numRuns: 8, endOnFailure: true });
  expect([...outcomes]).toEqual(
    expect.arrayContaining(['OK', 'HAND_FULL', 'BOARD_FULL', 'TEMP_NOT_EMPTY', 'SOLD_OUT', 'NO_FUNDS']),
  );
});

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
