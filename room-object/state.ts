// The snapshot. All of it is plain JSON, and its times are on the room's clock unless they say otherwise.
import type { Turn } from '#sim/bot/index.ts';
import type { BattleResult } from '#sim/battle/output/result-types.ts';
import type { BattleSpec } from '#sim/battle/spec.ts';
import type { LogEntry, MatchState, SeatOptions } from '#sim/match/index.ts';
import type { Loadouts } from '#sim/match/loadouts.ts';
import type { ResultView } from '#sim/match/views/view-types.ts';
import type { Standing } from '#sim/replay/replay.ts';
import type { BotLevel, Difficulty, House, Mode } from '#sim/ruleset/index.ts';
import type { Daily } from './daily/state.ts';
import type { Leases } from './budget/books.ts';
import type { Session, Watch } from './runtime/attachment.ts';
import type { RoomClock } from './runtime/clock.ts';
import type { BattleSpeed, CountdownKind, Sample } from '#protocol/index.ts';
import type { RoomSummary } from '#protocol/directory.ts';
import type { SeatInterest } from '#protocol/seats.ts';

export interface Room {
  code: string;
  mode: Mode;
  difficulty: Difficulty;
  aiPicksLast: boolean;
  house: House;
  hostId: string;
  /** The humans' seats, in order. With none the room has closed, and is stored only for `waitingResults`. */
  seats: Seat[];
  bots: Bot[];
  spectators: Spectator[];
  clock: RoomClock;
  /** In real time. */
  expiry: { at: number; sparedOnce: boolean };
  /** In real time: when a player last changed the room. */
  changedAt: number;
  /** In real time: since when a player has been connected, in this match or lobby. Null while none is. */
  attendedSince: number | null;
  /** Matches started so far. */
  matchNo: number;
  play: Play | null;
  /** Kept until the next match starts, for a player who comes back to the result screen. */
  lastResult: ResultView | null;
  lastStandings?: Standing[];
  /** When the last match ended, in real time. */
  endedAt?: number;
  /** The custom stage of its matches. */
  stage?: { id: string; name: string };
  origin?: Origin;
  /** Its matches are attempts at the daily challenge. */
  daily?: Daily;
  /** On a server with a budget. */
  leases?: Leases;
  /** Strangers can find it. */
  isPublic?: true;
  /** The host of a public room allows more than quick phrases. */
  freeChat?: true;
  countdown?: Countdown;
  /** In real time, in a public lobby. */
  aiOfferAt?: number;
  /** Oldest first. */
  kicked?: Omit<Session, 'name'>[];
  /** Oldest first. */
  waitingResults: WaitingResult[];
  reporting?: Reporting;
}

/** What the room has to tell the directory. It changes only along with the rest, so it costs no write. */
export interface Reporting {
  summary: RoomSummary;
  version: number;
  /** In real time: when the allowance of reports will be whole again. */
  fullAt: number;
  /** A change was over the allowance, and a deadline will report it. */
  isOwed: boolean;
  /** As of the last change that was reported. */
  wasAttended: boolean;
}

/** The end of a public room's wait for a person. Its times are real. */
export interface Countdown {
  kind: CountdownKind;
  /** Tells one wait of its kind from the next. */
  of: number;
  at: number;
  /** How far newcomers can put off a start. */
  latest?: number;
}

/** A finished match, and those of its players who may not have seen its end. */
export interface WaitingResult {
  matchNo: number;
  /** In real time. */
  endedAt: number;
  /** `playedAs` is the id that the result knows, of one whose id has changed since. */
  players: (Session & { getsReplay: boolean; playedAs?: string })[];
}

/** The last real match, from its end until the next one starts. Practice matches branch from it. */
export interface Origin {
  matchNo: number;
  /** Of its custom stage. */
  stageName?: string;
  /** The ready check for a practice. It counts for as long as `by` is the host. */
  check?: { round: number; by: string; agreed: string[] };
  /** The last round with a prep. */
  lastRound: number;
  /** With the last prep that each lived to see. A claim counts for as long as its player is in the room. */
  seats: (Omit<SeatOptions, 'loadouts' | 'level'> & { lastRound: number; claimedBy: string | null })[];
}

/** A player or a spectator. */
export interface Member extends Session {
  /** Once a change of seat has changed their `playerId`. */
  firstId?: string;
  /** The token that it had before it last moved to another device. */
  formerToken?: string;
  /** In real time; null while a socket holds the place. */
  droppedAt: number | null;
  /** Kept here from a drop until the next socket comes. */
  watch: Watch | null;
}

export interface Spectator extends Member, SeatInterest {
  /** Why they take none of the spectators' own places. */
  extraPlace?: 'asking' | 'unseated';
  /** In real time. */
  mayAskAt?: number;
  /** The last match that ended while they had their place. */
  watchedNo?: number;
}

export interface Seat extends Member {
  seat: number;
  ready: boolean;
  /** By round of the present or last match: the funds that its prep's end took, or would take now. */
  unspent?: Record<number, number>;
  speed: BattleSpeed;
  loadouts: Loadouts;
  /** In a daily room: they have had their attempt of its day. */
  hasPlayedDaily?: true;
}

export interface Bot {
  playerId: string;
  seat: number;
  name: string;
  level: BotLevel;
}

/** A running match, with all that its clockless rules leave to the room. */
export interface Play {
  match: MatchState;
  startedAt: number;
  /** The wait that `dueAt` was set for, and when it ends; null if time does not end it. */
  step: number | null;
  dueAt: number | null;
  /** What was left of the wait when a vote stopped it. */
  heldMs: number | null;
  /** The last reroll proposal, in real time. */
  proposedAt: number;
  /** The last moment at which a player is known to have been there. */
  attendedAt: number;
  pause: Pause | null;
  /** By player id. */
  pausesUsed: Record<string, number>;
  /** The players who are no longer waited for. The bot plays their seats. */
  absent: string[];
  /** In real time: the latest requests for a seat. */
  askedAt?: number[];
  /** By seat: the token of the player from whom the host took it, until a person holds it again. */
  lastHolders?: Record<number, string>;
  /** In a public room, by player id: the last round in which they did anything. */
  movedIn?: Record<string, number>;
  /** Reroll votes opened while the room was public. */
  publicVotes?: number;
  botTurns: BotTurn[];
  hurry?: Hurry;
  /** Those whose results the match still waits for. */
  battles: RunningBattle[];
  page: ArchivePage;
  tickersSent: number;
  /** Starts at random, so that no client knows which battles `VERIFY=sample` checks. */
  sampleCursor: number;
  counts: VerifyCounts;
}

export interface Pause {
  /** Null when the match waits because all were away. */
  by: string | null;
  /** In real time. */
  at: number;
}

/** What the slices of a bot's prep have done so far. */
export interface Shopping {
  intentsSent?: number;
  /** The layout that it is in the middle of. */
  turn?: Turn;
}

/** Something that the bot has to do for a seat, in the wait numbered `step`. */
export interface BotTurn extends Shopping {
  playerId: string;
  step: number;
  at: number;
  /** It has shopped, and is trying other layouts. */
  rehearsing: boolean;
  /** It has done all it may for an absent player, and only a sale would let it get ready. */
  stuck?: true;
}

/** Time is up in the prep numbered `step`, and the bot is finishing it for some seats, one after the other. */
export interface Hurry {
  step: number;
  playerIds: string[];
  /** The humans who were gone when time was up. */
  absent: string[];
  /** Of the first of `playerIds`. */
  shopping: Shopping;
  /** It is the prep's own deadline that has passed, so the prep ends with this. */
  endsWait: boolean;
}

export interface RunningBattle {
  spec: BattleSpec;
  startAt: number;
  /** Game seconds per real second. */
  speed: number;
  /** The player whose browser runs it; null when the room does. */
  authority: string | null;
  authoritySince: number;
  /** Those who have lost it, and never get it back. */
  demoted: string[];
  /** The room runs it too, and its own result counts. */
  isChecked: boolean;
  /** The authority's result once it has passed as plausible, and the digest of what it sent. */
  report: { result: BattleResult; digest: string } | null;
  computed: BattleResult | null;
  /** The timeline of the room's own run, once that has ended. */
  samples: Sample[];
}

/** The part of the match's log that is not yet in the archive, and the row that it will go to. */
export interface ArchivePage {
  round: number;
  part: number;
  log: LogEntry[];
}

export interface VerifyCounts {
  checked: number;
  mismatches: number;
  rejected: number;
  takeovers: number;
}
