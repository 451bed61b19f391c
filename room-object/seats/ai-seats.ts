import { canPassToHuman, type PlayerState } from '#sim/match/index.ts';
import type { Room } from '../state.ts';

/** The seats of the running match that a person may ask for, lowest first. */
export function aiSeatsOf({ play, daily }: Pick<Room, 'play' | 'daily'>): PlayerState[] {
  if (daily) return [];
  return play && play.match.phase !== 'RESULT' ? play.match.players.filter(canPassToHuman) : [];
}
