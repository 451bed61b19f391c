// Compares what the directory tells the public with what the room has stored.
import { membersOf } from '#room/runtime/event-context.ts';
import type { Room } from '#room/state.ts';
import { HOUR, SECOND } from '../durations.ts';
import type { DirectoryLine } from '../faults/directory-line.ts';
import type { World } from '../world.ts';
import { demand } from './breach.ts';

/** A member's first request this long after a fault must set the list right. */
const HEALS_MS = 301 * SECOND;

/** The room puts off a report when it has made too many, and while a team leaves after its match. */
const mayLag = ({ reporting, play, endedAt }: Room, lastRequestAt: number): boolean =>
  reporting?.isOwed === true || (!play && lastRequestAt < (endedAt ?? -Infinity) + 120 * SECOND + HEALS_MS);

function truthOf(room: Room | null): object {
  if (!room?.seats.some(({ droppedAt }) => droppedAt === null)) return { rooms: [], playing: 0 };
  const { code, isPublic, play, seats, bots } = room;
  const seatsFree = play ? 0 : 4 - seats.length - bots.length;
  return { rooms: isPublic ? [{ code, seatsFree, inMatch: play !== null }] : [], playing: seats.length };
}

export class ListCheck {
  readonly #world: World;
  readonly #line: DirectoryLine;
  /** The end of the last fault; null once the list must have healed. */
  #faultAt: number | null = null;
  #lastRequestAt = -Infinity;
  #wasPublic = false;

  constructor(world: World, line: DirectoryLine) {
    this.#world = world;
    this.#line = line;
  }

  doubt(until: number): void {
    this.#faultAt = Math.max(this.#faultAt ?? 0, until);
  }

  /** The room has accepted a request. It repeats no report for a stranger, who could otherwise flood the directory. */
  noteRequest(playerId: string): void {
    const { now, auditor } = this.#world;
    this.#wasPublic ||= auditor.room?.isPublic === true;
    if (!membersOf(auditor.room).some((member) => member.playerId === playerId)) return;
    this.#lastRequestAt = now;
    if (this.#faultAt === null || now < this.#faultAt + HEALS_MS) return;
    this.#faultAt = null;
    auditor.cases.push('listHealed');
  }

  compare(): void {
    const { now, auditor } = this.#world;
    const { room } = auditor;
    const { rooms, playing } = this.#line.directory.wake().listRooms(now);
    demand(this.#wasPublic || rooms.length === 0, 'a private code never leaves the directory');
    if (this.#faultAt !== null || this.#line.callsOnTheWay > 0) return;
    // The entry of a room in which nothing happens expires.
    if (room && (now - this.#lastRequestAt > HEALS_MS || mayLag(room, this.#lastRequestAt))) return;
    const listed = rooms.map(({ code, seatsFree, inMatch }) => ({ code, seatsFree, inMatch }));
    const [shown, truth] = [{ rooms: listed, playing }, truthOf(room)].map((list) => JSON.stringify(list));
    demand(shown === truth, 'the list is right, or heals', `it has ${shown}, not ${truth}`);
  }

  /** An hour after the room's last report, whether that came or not. */
  checkExpired(): void {
    const { rooms, playing } = this.#line.directory.wake().listRooms(this.#world.now + HOUR);
    demand(rooms.length + playing === 0, 'a room that has gone leaves the list');
  }
}
