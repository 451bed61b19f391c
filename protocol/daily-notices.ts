// What a room and the directory say to each other of the daily challenge.
import type { RoomMode } from './constants.ts';

/** Asks who of these players has had an attempt other than this one. A claim also spends it, and gets the seed. */
export interface AttemptNotice {
  t: 'daily.check' | 'daily.claim';
  date: string;
  /** Random, and the same for each try at starting one match. */
  attemptId: string;
  keyHashes: string[];
}

export interface AttemptAnswer extends Omit<AttemptNotice, 't'> {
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

export type DailyNotice = AttemptNotice | ScoreNotice;

export interface DailyAnswer {
  attempt?: AttemptAnswer;
  /** The attempt whose score need not be sent again. */
  scoreTaken?: string;
}
