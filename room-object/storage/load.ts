import { migrateMatch } from '#sim/match/index.ts';
import { emptyMemory, type BattleMemory } from '../battles/memory.ts';
import type { Platform } from '../runtime/platform.ts';
import { openEnvelope } from '#protocol/format.ts';
import { SNAPSHOT, SNAPSHOT_FORMAT } from './snapshot-format.ts';
import type { Room } from '../state.ts';
import { readSnapshot, type SnapshotRow } from './tables.ts';
import type { RoomEnv } from '../runtime/event-context.ts';
import { currentViews, NO_VIEWS, type ShownViews } from '../sync/views.ts';

export const UNREADABLE = {
  newer: 'This room was stored by a newer version of the server. It is kept as it is.',
  unreadable: 'This room is stored in a form that the server cannot read. It is kept as it is.',
};

/** Why a stored room cannot be looked up. */
export interface RoomProblem {
  problem: keyof typeof UNREADABLE;
  message: string;
}

/** All that a room holds in memory. */
export interface Loaded {
  /** As it is stored; null when there is no room. */
  row: SnapshotRow | null;
  room: Room | null;
  /** Why a stored room is not in `room`. */
  problem: 'unreadable' | 'newer' | null;
  /** The next commit clears the count of failures. */
  forgiven: boolean;
  /** Before this time a message need not catch up: no deadline falls due, and no socket goes stale. */
  quietUntil?: number;
  memory: BattleMemory;
  shown: ShownViews;
}

export function withoutRoom(row: SnapshotRow | null = null): Loaded {
  return { row, room: null, problem: null, forgiven: false, memory: emptyMemory(), shown: NO_VIEWS };
}

export function loadRoom(platform: Platform, env: RoomEnv, now: number): Loaded {
  const row = readSnapshot(platform);
  const empty = withoutRoom(row);
  if (!row) return empty;
  if (row.format > SNAPSHOT_FORMAT) return { ...empty, problem: 'newer' };
  try {
    const opened = openEnvelope(SNAPSHOT, { format: row.format, value: JSON.parse(row.json) });
    if ('cause' in opened) throw new Error(`The snapshot cannot be opened: ${JSON.stringify(opened)}`);
    const room = opened.value;
    if (room.play) migrateMatch(room.play.match, env.content);
    // Sockets that slept through the eviction already hold these views. Building them also tries the snapshot.
    const shown = currentViews({ now, env, memory: empty.memory }, room);
    platform.log({ event: 'room.loaded', room: room.code });
    return { ...empty, room, shown };
  } catch (error) {
    platform.log({ event: 'room.unreadable', error: String(error) });
    return { ...empty, problem: 'unreadable' };
  }
}
