// What a room of the daily challenge keeps besides. Its times are real ones.
import type { BoardPlayer, ScoreNotice } from '#protocol/daily-notices.ts';
import type { UnrankedCause } from '#sim/match/index.ts';

export interface Daily {
  date: string;
  twist: string;
  /** Of the running attempt, or else of the next. */
  attemptId: string;
  /** The claims that the room has made. */
  tries: number;
  /** The last claim, until a match starts from it or the directory acknowledges its release. */
  claim?: { releaseAt: number; releasesSent: number };
  /** The key hashes of those with whom a match of this attempt has begun. */
  begunBy: string[];
  /** While it runs. A practice match is none. */
  attempt?: Attempt;
  /** Until then the room's replays hold a seed that is still secret. */
  replayAt?: number;
  /** A score that the directory has yet to acknowledge. */
  post?: { notice: ScoreNotice; tries: number; retryAt: number };
}

interface Attempt {
  /** The people who started it. */
  players: BoardPlayer[];
  unranked?: UnrankedCause;
}

/** A `room.start` that waits for the directory. */
export interface PendingStart {
  rid?: number;
  giveUpAt: number;
  fillWithAi: boolean;
}
