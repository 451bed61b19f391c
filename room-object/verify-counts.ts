import type { Play, Room, VerifyCounts } from './state.ts';
import { log, type Turn } from './turn.ts';

const EVENTS: Record<keyof VerifyCounts, string> = {
  checked: 'battle.checked',
  mismatches: 'battle.mismatch',
  rejected: 'battle.rejected',
  takeovers: 'battle.takeover',
};

/** Logs one line now, and adds to the totals that are logged as the match ends. */
export function count(
  turn: Turn,
  room: Room,
  play: Play,
  what: keyof VerifyCounts,
  fields: { battleId: string; cause?: string },
): void {
  play.counts[what] += 1;
  log(turn, room, EVENTS[what], fields);
}
