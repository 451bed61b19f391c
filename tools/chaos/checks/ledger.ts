// A second copy of a match, which follows nothing but the stored log. The stored match must stay equal to it.
import { isDeepStrictEqual } from 'node:util';
import { lookup, type Content } from '#sim/content.ts';
import { allPieces, COPIES_PER_ELITE, isOperator, wornBy } from '#sim/match/board/holdings.ts';
import {
  advance,
  applyIntent,
  changeRules,
  changeSeat,
  noteDisconnect,
  submitResult,
  takeLog,
  takeNotices,
  type LogEntry,
  type MatchState,
} from '#sim/match/index.ts';
import { capacityOf, operatorCard } from '#sim/match/shop/stock.ts';
import { demand } from './breach.ts';

const isLoadout = (entry: LogEntry): entry is Extract<LogEntry, { t: 'intent' }> =>
  entry.t === 'intent' && entry.intent.t === 'room.loadout';

export class Ledger {
  readonly match: MatchState;
  readonly #contentOf: (rules: string) => Content;
  /** By player id. The log keeps only a player's last loadout, so these are followed apart from the rest. */
  readonly #loadouts = new Map<string, string>();
  #entriesSeen = 0;
  #lastSettled = 0;

  constructor(stored: MatchState, log: readonly LogEntry[], contentOf: (rules: string) => Content) {
    this.match = structuredClone(stored);
    this.#contentOf = contentOf;
    this.newEntries(log);
  }

  /** That of the build which the log says is playing. */
  get #content(): Content {
    return this.#contentOf(this.match.rules);
  }

  skipTo(round: number): void {
    this.match.round = this.#lastSettled = round - 1;
  }

  /** Takes the match's whole log, and returns the entries that are new. */
  newEntries(log: readonly LogEntry[]): LogEntry[] {
    const others = log.filter((entry) => !isLoadout(entry));
    demand(others.length >= this.#entriesSeen, 'the stored log only grows');
    const entries: LogEntry[] = others.slice(this.#entriesSeen);
    this.#entriesSeen = others.length;
    for (const [playerId, entry] of new Map(log.filter(isLoadout).map((one) => [one.playerId, one]))) {
      if (this.#loadouts.get(playerId) !== JSON.stringify(entry)) entries.push(entry);
      this.#loadouts.set(playerId, JSON.stringify(entry));
    }
    return entries;
  }

  /** `inspect` sees each entry with the match as it stood. */
  follow(
    stored: MatchState,
    entries: readonly LogEntry[],
    inspect: (entry: LogEntry, before: MatchState) => void,
  ): void {
    const { match } = this;
    checkStock(stored, this.#contentOf(stored.rules));
    for (const entry of entries) {
      const { round, phase, leadersFought } = match;
      const fought = leadersFought.length;
      inspect(entry, match);
      demand(this.#apply(entry, stored), 'the rules accept all that is logged', JSON.stringify(entry));
      if ((match.phase === 'SETTLE' && phase !== 'SETTLE') || match.leadersFought.length > fought) {
        demand(this.#lastSettled++ === round - 1, 'each round is settled once', `round ${round} twice`);
      }
      demand(this.#lastSettled >= match.round - 1, 'each round is settled once', `round ${round} never`);
    }
    takeLog(match);
    takeNotices(match);
    const [theirs, ours] = [stored, match].map((state) => JSON.stringify(state));
    demand(
      theirs === ours || isDeepStrictEqual(stored, JSON.parse(String(ours))),
      'the stored match is what its log gives, with each round settled once',
    );
  }

  #apply(entry: LogEntry, stored: MatchState): boolean {
    const { match } = this;
    switch (entry.t) {
      case 'intent':
        return applyIntent(match, this.#content, entry.playerId, entry.intent) === 'OK';
      case 'disconnect':
        return noteDisconnect(match, entry.playerId);
      case 'deadline':
        advance(match, this.#content);
        return true;
      case 'result': {
        const { result } = stored.battles.find(({ spec }) => spec.battleId === entry.battleId) ?? {};
        return Boolean(result && submitResult(match, this.#content, entry.battleId, structuredClone(result)));
      }
      case 'rules':
        return changeRules(match, entry.rules);
      case 'seat':
        return changeSeat(match, this.#content, entry);
      case 'error':
      case 'branch':
        return false;
    }
  }
}

function checkStock(match: MatchState, content: Content): void {
  const pieces = match.players.flatMap(allPieces);
  const uids = [...pieces, ...pieces.flatMap(wornBy)].map(({ uid }) => uid);
  demand(new Set(uids).size === uids.length, 'stock is conserved', 'a piece is held twice');
  for (const [id, copies] of Map.groupBy(pieces.filter(isOperator), (piece) => piece.id)) {
    const held = copies.reduce((total, { golden }) => total + (golden ? COPIES_PER_ELITE : 1), 0);
    const capacity = capacityOf({ match, content }, operatorCard(lookup(content.operators, id)));
    demand(held <= capacity, 'stock is conserved', `${held} of ${capacity} copies of ${id} are held`);
  }
}
