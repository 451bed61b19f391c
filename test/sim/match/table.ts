import { expect } from 'vitest';
import type { BattleResult, PlayerResult } from '#sim/battle/output/result-types.ts';
import { fieldsOf, UNSCALED, type BattleSpec } from '#sim/battle/spec.ts';
import { runBattle } from '#sim/battle/index.ts';
import { NO_ROOM } from '#sim/bot/turns.ts';
import type { Content } from '#sim/content.ts';
import type { Dir } from '#sim/grid.ts';
import { allPieces, stow } from '#sim/match/board/holdings.ts';
import * as api from '#sim/match/index.ts';
import type { Intent, Outcome } from '#sim/match/intents.ts';
import { defaultLoadouts, type Loadouts } from '#sim/match/loadouts.ts';
import {
  playerOf,
  playerContext,
  type Card,
  type Piece,
  type PlayerState,
  type PlayerContext,
} from '#sim/match/state.ts';
import { stockOf } from '#sim/match/shop/stock.ts';
import type { Phase, PrivateView, PublicView, ResultView } from '#sim/match/views/view-types.ts';
import { STANDARD_HOUSE, type Difficulty, type House } from '#sim/ruleset/index.ts';
import type { Text } from '#sim/text.ts';
import { plainContent } from '#test/fixtures/match-content.ts';

export interface TableOptions {
  content?: Content;
  difficulty?: Difficulty;
  /** A letter a seat, H for a human and B for a bot. Their ids are p0, p1 and so on. More than one is co-op. */
  seats?: string;
  seed?: number;
  aiPicksLast?: boolean;
  house?: Partial<House>;
  /** Every human's. */
  loadouts?: Partial<Loadouts>;
}

export function optionsOf({
  difficulty = 'FUNNY',
  seats = 'H',
  seed = 1,
  aiPicksLast,
  house,
  loadouts,
}: TableOptions): api.MatchOptions {
  return {
    seed: seed.toString(16).padStart(32, 'a'),
    matchNo: 7,
    mode: seats.length > 1 ? 'coop' : 'solo',
    difficulty,
    rules: 'test',
    seats: [...seats].map((letter, seat) => ({
      playerId: `p${seat}`,
      seat,
      name: `P${seat}`,
      isBot: letter === 'B',
      loadouts: { ...defaultLoadouts(), ...(letter === 'H' && loadouts) },
    })),
    aiPicksLast,
    house: { ...STANDARD_HOUSE, ...house },
  };
}

/** In a unite, `stopped` of this player's leaks are killed, and `help` is what they report as a helper. */
type Report = Partial<PlayerResult> & { leaks?: number; stopped?: number; help?: Partial<PlayerResult> };

/** A match under test. Whatever takes a player id acts for p0 unless told otherwise. */
export class Table {
  readonly match: api.MatchState;
  readonly content: Content;

  constructor(options: TableOptions = {}) {
    this.content = options.content ?? plainContent;
    this.match = api.createMatch(optionsOf(options), this.content);
  }

  /** A match in the prep of a round, after perfect battles. Unless it says otherwise, p0 has the first strategy. */
  static inPrep({ round = 1, ...options }: TableOptions & { round?: number } = {}): Table {
    const table = new Table(options);
    table.runTo('BAND_DRAFT');
    table.match.draftOrder.sort();
    table.runTo('PREP');
    while (table.match.round < round) table.nextPrep();
    return table;
  }

  get player(): PlayerState {
    return this.playerOf('p0');
  }

  get seat(): PlayerContext {
    return playerContext(this, this.player);
  }

  playerOf(playerId: string): PlayerState {
    return playerOf(this.match, playerId);
  }

  /** Also checks that a refusal changes nothing. */
  try(intent: Intent, playerId = 'p0'): Outcome {
    const before = JSON.stringify(this.match);
    const outcome = api.applyIntent(this.match, this.content, playerId, intent);
    if (outcome !== 'OK') expect(JSON.stringify(this.match)).toBe(before);
    return outcome;
  }

  do(intent: Intent, playerId = 'p0'): void {
    expect(this.try(intent, playerId)).toBe('OK');
  }

  advance(): void {
    api.advance(this.match, this.content);
  }

  /** Lets each deadline pass, and reports each battle as perfect but for `reports`. */
  runTo(phase: Phase, reports: Record<string, Report> = {}): void {
    while (this.match.phase !== phase) {
      if (api.pendingSpecs(this.match).length > 0) this.report(reports);
      else if (api.waitOf(this.match)?.seconds === null) this.passUntimedWait();
      else this.advance();
    }
  }

  nextPrep(reports: Record<string, Report> = {}): void {
    this.runTo('SETTLE', reports);
    this.runTo('PREP');
  }

  report(reports: Record<string, Report> = {}, rest: Partial<BattleResult> = {}): void {
    for (const spec of api.pendingSpecs(this.match)) {
      api.submitResult(this.match, this.content, spec.battleId, { ...resultOf(spec, reports), ...rest });
    }
  }

  /** Runs the battles that are waited for on the real engine. */
  fight(): BattleResult[] {
    return api.pendingSpecs(this.match).map((spec) => {
      const result = runBattle(spec, this.content);
      api.submitResult(this.match, this.content, spec.battleId, result);
      return result;
    });
  }

  get spec(): BattleSpec {
    return api.pendingSpecs(this.match)[0]!;
  }

  /** Has p0 take a tactic or a bounty from a contingency that opens now, and returns to the prep. */
  pick(id: string): void {
    const kind = this.content.tactics.has(id) ? 'tactic' : 'bounty';
    this.match.phase = 'SP_DRAFT';
    this.match.contingency = { family: kind, cards: [{ kind, id }], order: ['p0'], picks: {} };
    this.do({ t: 'g.choice', idx: 0 });
  }

  /** Puts a piece in the hand, or in temp, with no merge and no effect. */
  give(id: string, { golden = false, items = [] as string[], playerId = 'p0' } = {}): Piece {
    const piece = this.piece(id, golden, items);
    expect(stow(this.playerOf(playerId), piece)).toBe(true);
    return piece;
  }

  deploy(
    id: string,
    row: number,
    col: number,
    { dir = 'RIGHT' as Dir, golden = false, items = [] as string[], playerId = 'p0' } = {},
  ): Piece {
    const piece = { ...this.piece(id, golden, items), row, col, dir };
    this.playerOf(playerId).board.push(piece);
    return piece;
  }

  /** With an item that never merges and takes no stock. */
  fillHand({ temp = 0 } = {}): void {
    while (this.player.hand.includes(null)) this.give('ballast');
    for (let count = 0; count < temp; count++) this.give('ballast');
  }

  /** Shows a card in the first slot. */
  show(id: string): void {
    this.player.shop.slots[0] = { ...this.card(id), sold: false, frozen: false };
  }

  /** Shows a card, and buys it with just enough extra funds. */
  buy(id: string): void {
    this.show(id);
    this.player.funds += this.own().shop.slots[0]!.price;
    this.do({ t: 'g.buy', slot: 0 });
  }

  priceOf(id: string): number {
    this.show(id);
    return this.own().shop.slots[0]!.price;
  }

  stock(id: string): number {
    return stockOf(this)(this.card(id));
  }

  /** The ids of p0's loose pieces, sorted; an elite or merged one ends in +. */
  owned(): string[] {
    return allPieces(this.player).map(label).sort();
  }

  own(playerId = 'p0'): PrivateView {
    return api.privateView(this.match, this.content, playerId);
  }

  shared(facts: Partial<api.RoomFacts> = {}): PublicView {
    return api.publicView(this.match, this.content, { ...NO_ROOM, ...facts });
  }

  result(): ResultView {
    return api.resultView(this.match, this.content, 1000)!;
  }

  warnings(): Text[] {
    return api
      .takeNotices(this.match)
      .flatMap((notice) => (notice.t === 'm.toast' && notice.kind === 'warn' ? [notice.text] : []));
  }

  private passUntimedWait(): void {
    const { phase, step } = this.match;
    for (const { playerId, strategyId, strategyOffers } of this.match.players) {
      if (this.match.step !== step) return;
      const free = (strategyOffers ?? [...this.content.strategies.keys()]).find((id) =>
        this.match.players.every((other) => other.strategyId !== id),
      );
      if (phase === 'INFO_CHECK')
        this.try({ t: 'g.infoReady', setupRevision: this.match.setup.revision }, playerId);
      else if (phase === 'PREP') this.try({ t: 'g.ready', ready: true }, playerId);
      else if (phase === 'SP_DRAFT') this.takeAnyCard(playerId);
      else if (!strategyId) this.try({ t: 'g.band', bandId: free! }, playerId);
    }
    expect(this.match.step).not.toBe(step);
  }

  private takeAnyCard(playerId: string): void {
    this.match.contingency!.cards.some((_, idx) => this.try({ t: 'g.choice', idx }, playerId) === 'OK');
  }

  private card(id: string): Card {
    return { kind: this.content.operators.has(id) ? 'chess' : 'item', id };
  }

  private piece(id: string, golden: boolean, items: string[]): Piece {
    const uid = ++this.match.lastUid;
    const operator = this.content.operators.get(id);
    if (!operator) return { uid, kind: 'item', id, golden, tier: this.content.items.get(id)!.tier };
    const worn = items.map((itemId) => ({ uid: ++this.match.lastUid, id: itemId, golden: false }));
    return { uid, kind: 'chess', id, golden, tier: operator.tier, items: worn };
  }
}

export const label = (piece: Pick<Piece, 'id' | 'golden'> | null | undefined): string =>
  piece ? `${piece.id}${piece.golden ? '+' : ''}` : '-';

export function resultOf(spec: BattleSpec, reports: Record<string, Report> = {}): BattleResult {
  const playerResult = ({
    leaks = 0,
    stopped: _stopped,
    help: _help,
    ...rest
  }: Report = {}): PlayerResult => ({
    killed: 0,
    total: leaks,
    resolved: leaks,
    perfect: leaks === 0,
    leaked: Array.from({ length: leaks }, () => ({
      enemyKey: 'walker',
      mods: UNSCALED,
      lpr: 1,
      counted: true,
    })),
    layerGains: {},
    coins: 0,
    damageDealt: 0,
    bossDamage: 0,
    healingDone: 0,
    deaths: 0,
    unitsEnd: [],
    unitStats: [],
    ...rest,
  });
  const players = fieldsOf(spec).flatMap((field) => field.players);
  const through = [...Map.groupBy(spec.spawns, ({ sourcePlayerId }) => sourcePlayerId ?? '')]
    .flatMap(([id, sent]) => sent.slice(reports[id]?.stopped ?? 0))
    .map(({ enemyKey, mods, sourcePlayerId }) => ({ enemyKey, mods, sourcePlayerId, lpr: 1, counted: true }));
  const reportOf = (id: string, index: number): Report | undefined =>
    spec.kind === 'unite' ? { leaked: index === 0 ? through : [], ...reports[id]?.help } : reports[id];
  return {
    time: 30,
    reason: 'cleared',
    killed: 0,
    total: 0,
    resolved: 0,
    unspawned: [],
    bossHpLeft: spec.boss ? 0 : null,
    teamLpLeft: spec.boss?.teamLp ?? null,
    perPlayer: Object.fromEntries(
      players.map(({ playerId }, index) => [playerId, playerResult(reportOf(playerId, index))]),
    ),
  };
}
