// A late prep of a real match of four humans: the room as it opens, and each request that follows.
import type { SqlValue } from '#room/runtime/platform.ts';
import type { Room } from '#room/state.ts';
import type { Intent } from '#sim/match/intents.ts';
import type { PlayerState } from '#sim/match/state.ts';
import { USUAL_HABITS } from './human.ts';
import type { MeteredRoom } from './metered-room.ts';
import { KINDS, type Kind } from './mix.ts';
import { playToPrep, playUntil, startTable } from './table.ts';

const SEED = 1;
export const ROUND = 12;
/** The prep must outlast a benchmark, on however slow a machine. */
const PREP_MS = 3_600_000;

export type Statement = [query: string, ...params: SqlValue[]];

export interface Step {
  seat: number;
  intent: Intent;
  kind: Kind;
}

export interface RecordedPrep {
  opening: Room;
  /** Makes that room in empty storage. */
  dump: Statement[];
  /** All but the last Ready, which would start the battles. */
  steps: Step[];
  playersAfter: PlayerState[];
}

function dumpOf(room: MeteredRoom): Statement[] {
  const tables = room.sql<{ name: string; sql: string }>(`SELECT * FROM sqlite_master WHERE type = 'table'`);
  return tables.flatMap(({ name, sql }): Statement[] => [
    [sql],
    ...room.sql(`SELECT * FROM ${name}`).map((row): Statement => {
      const values = Object.values(row);
      return [`INSERT INTO ${name} VALUES (${values.map(() => '?')})`, ...values];
    }),
  ]);
}

export function recordPrep(): RecordedPrep {
  const table = playToPrep(startTable(4, SEED, USUAL_HABITS), ROUND);
  const { room, humans } = table;
  room.edit(({ play }) => play && (play.dueAt = Math.max(room.now, Date.now()) + PREP_MS));
  const [opening, dump] = [room.stored, dumpOf(room)];
  const firstEvent = room.meter.events.length;
  const sent = (): (Step & { event: number })[] =>
    humans.flatMap(({ prepRequests }, seat) =>
      prepRequests.flatMap(({ event, intent, kind }) =>
        event >= firstEvent ? { event, seat, intent, kind } : [],
      ),
    );
  playUntil(table, () => sent().length === humans.length * USUAL_HABITS.requestsPerPrep - 1);
  const steps = sent().sort((a, b) => a.event - b.event);
  const missing = KINDS.filter((kind) => !steps.some((step) => step.kind === kind));
  if (missing.length > 0) throw new Error(`The prep has no request of the kinds ${missing.join(', ')}`);
  return { opening, dump, steps, playersAfter: room.stored.play?.match.players ?? [] };
}
