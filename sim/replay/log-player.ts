// Plays a log from its seed, and writes down the rounds as a room would have.
import { runBattle } from '../battle/index.ts';
import type { BattleResult } from '../battle/output/result-types.ts';
import type { BattleSpec } from '../battle/spec.ts';
import type { Content } from '../content.ts';
import {
  advance,
  applyIntent,
  branchMatch,
  changeRules,
  changeSeat,
  createMatch,
  endWithError,
  migrateMatch,
  noteDisconnect,
  pendingSpecs,
  resultView,
  submitResult,
  takeLog,
  takeNotices,
  waitOf,
} from '../match/index.ts';
import { MATCH_FORMAT } from '../match/flow/migrations.ts';
import type { Game, LogEntry, MatchOptions } from '../match/state.ts';
import type { ResultView } from '../match/views/view-types.ts';
import { standingsOf, withDigest } from './records.ts';
import type { Replay, ReplayRound, Standing } from './replay.ts';
import type { MatchRun, SavedMatch } from './rules-module.ts';

type Judge = (spec: BattleSpec) => BattleResult;

export class LogPlayer implements MatchRun {
  readonly game: Game;
  /** The last is still open, unless the match has ended. */
  readonly rounds: ReplayRound[];
  readonly #judge: Judge;
  #open: ReplayRound;

  constructor(
    from: MatchOptions | SavedMatch,
    content: Content,
    judge: Judge = (spec) => runBattle(spec, content),
  ) {
    this.game = {
      match: 'state' in from ? migrateMatch(JSON.parse(from.state), content) : createMatch(from, content),
      content,
    };
    this.rounds = 'state' in from ? from.rounds : [];
    this.#judge = judge;
    this.#open = this.rounds.at(-1) ?? this.#openRound();
  }

  /** False, and nothing changes, if the match cannot have logged this now. */
  play(entry: LogEntry): boolean {
    const { match } = this.game;
    const wasFighting = pendingSpecs(match).length > 0;
    if (match.phase === 'RESULT' || !this.#apply(entry)) return false;
    this.#follow(wasFighting);
    return true;
  }

  get ruleset(): object {
    return this.game.match.ruleset;
  }

  standings(): Standing[] {
    return standingsOf(this.game);
  }

  result(durationMs: number): ResultView | null {
    return resultView(this.game.match, this.game.content, durationMs);
  }

  save(): SavedMatch {
    return { format: MATCH_FORMAT, state: JSON.stringify(this.game.match), rounds: this.rounds };
  }

  #follow(wasFighting: boolean): void {
    const { match } = this.game;
    takeNotices(match);
    this.#open.log.push(...takeLog(match));
    if (wasFighting && pendingSpecs(match).length === 0) this.#open.battles = match.battles.map(withDigest);
    const prepOpened = match.phase === 'PREP' && match.round !== this.#open.round;
    if (prepOpened || match.phase === 'RESULT') this.#open.standings = standingsOf(this.game);
    if (prepOpened) this.#open = this.#openRound();
  }

  #openRound(): ReplayRound {
    const round = { round: this.game.match.round, log: [], battles: [], standings: [] };
    this.rounds.push(round);
    return round;
  }

  #apply(entry: LogEntry): boolean {
    const { match, content } = this.game;
    switch (entry.t) {
      case 'intent':
        if (!match.players.some(({ playerId }) => playerId === entry.playerId)) return false;
        return applyIntent(match, content, entry.playerId, entry.intent) === 'OK';
      case 'deadline':
        if (!waitOf(match)?.seconds || match.vote) return false;
        advance(match, content);
        return true;
      case 'disconnect':
        return noteDisconnect(match, entry.playerId);
      case 'result': {
        const spec = pendingSpecs(match).find(({ battleId }) => battleId === entry.battleId);
        return spec !== undefined && submitResult(match, content, spec.battleId, this.#judge(spec));
      }
      case 'error':
        endWithError(match);
        return true;
      case 'rules':
        return changeRules(match, entry.rules);
      case 'seat':
        return changeSeat(match, content, entry);
      case 'branch':
        return this.#open.log.every(({ t }) => t === 'rules') && branchMatch(match, entry);
    }
  }
}

/** The replay of a match that was played with no room. It took no time. */
export function replayOf(options: MatchOptions, log: LogEntry[], content: Content, judge?: Judge): Replay {
  const logPlayer = new LogPlayer(options, content, judge);
  const result = log.every((entry) => logPlayer.play(entry)) && resultView(logPlayer.game.match, content, 0);
  if (!result) throw new Error('This log does not lead to the end of a match');
  return { options, ruleset: logPlayer.ruleset, rounds: logPlayer.rounds, result };
}
