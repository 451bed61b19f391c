// What a room and the directory say to each other of the daily challenge.
import type { RoomMode } from './constants.ts';

/** Asks who of these players has had an attempt other than this one. */
export interface AttemptNotice {
  date: string;
  /** Random, and the same for each try at starting one match. */
  attemptId: string;
  keyHashes: string[];
}

/** A claim also spends their attempt, and gets the seed. A release names nobody, and so gives it back. */
export interface ClaimNotice extends AttemptNotice {
  t: 'daily.claim' | 'daily.release';
  /** Rises with each claim. A room starts no match from a try that it has released, or followed with another. */
  tryNo: number;
  /** Those whose match began and was called off. They have seen its start, so nothing frees them. */
  begunBy: string[];
}

export interface AttemptAnswer extends AttemptNotice {
  /** Only for a claim. */
  tryNo?: number;
  spent: string[];
  /** Only for a claim, and only during its day. */
  seed?: string;
}

export interface BoardPlayer {
  /** Null once the server's host has removed it. */
  name: string | null;
  keyHash: string;
}

/** Sent until it is acknowledged. Only the first to arrive counts. */
export interface ScoreNotice {
  t: 'daily.score';
  date: string;
  attemptId: string;
  mode: RoomMode;
  rules: string;
  players: BoardPlayer[];
  bots: number;
  score: number;
  endedAt: number;
  /** The replay file in base64; null if it is too large. */
  replay: string | null;
}

export type DailyNotice = (AttemptNotice & { t: 'daily.check' }) | ClaimNotice | ScoreNotice;

export interface DailyAnswer {
  attempt?: AttemptAnswer;
  /** The attempt whose score need not be sent again. */
  scoreTaken?: string;
  /** The try whose release need not be. */
  released?: Pick<ClaimNotice, 'attemptId' | 'tryNo'>;
}
