// What becomes of those who stay offline. None of it falls due unless a player is there to be kept waiting.
import { scheduleBots } from '../match/bot-schedule.ts';
import type { Deadline } from '../runtime/deadlines.ts';
import { vacate } from './membership.ts';
import { ABSENCE_MS } from '#protocol/index.ts';
import type { Member, Play, Room, Spectator } from '../state.ts';
import { forPeople, SPECTATOR_WINDOW } from '../runtime/durations.ts';
import type { EventContext } from '../runtime/event-context.ts';

type Offline = Member & { droppedAt: number };

const offline = <Kind extends Member>(members: Kind[]): (Kind & Offline)[] =>
  members.filter((member): member is Kind & Offline => member.droppedAt !== null);

/** In real time. */
export function absenceDeadlines(ctx: EventContext, room: Room): Deadline[] {
  const { play, attendedSince } = room;
  if (attendedSince === null) return [];
  const { settings } = ctx.env;
  const graceEnd = ({ droppedAt }: Offline): number => droppedAt + forPeople(settings, ABSENCE_MS.grace);
  // Time in which the room was empty, or the server was down, costs nobody their place.
  const placeLoss = (member: Offline, window: number): Deadline => ({
    at: Math.max(member.droppedAt, attendedSince) + forPeople(settings, window),
    run: () => vacate(ctx, room, member),
  });

  const windowOf = ({ extraPlace }: Spectator): number =>
    play && extraPlace !== 'asking' ? SPECTATOR_WINDOW.match : SPECTATOR_WINDOW.lobby;
  // One who has lost a seat keeps a place for as long as the seat would have been kept.
  const deadlines = offline(room.spectators)
    .filter(({ lostSeat }) => !lostSeat)
    .map((spectator) => placeLoss(spectator, windowOf(spectator)));
  for (const seat of offline(room.seats)) {
    const { playerId } = seat;
    if (!play) {
      deadlines.push(placeLoss(seat, ABSENCE_MS.lobbySeat));
      if (playerId === room.hostId) deadlines.push({ at: graceEnd(seat), run: () => replaceHost(room) });
    } else if (!play.pause && !play.absent.includes(playerId)) {
      deadlines.push({ at: graceEnd(seat), run: () => stopWaitingFor(ctx, room, play, playerId) });
    }
  }
  return deadlines;
}

function replaceHost(room: Room): void {
  const heir = room.seats.find(({ droppedAt }) => droppedAt === null);
  if (!heir) throw new Error('An attended room has no connected player');
  room.hostId = heir.playerId;
}

function stopWaitingFor(ctx: EventContext, room: Room, play: Play, playerId: string): void {
  play.absent.push(playerId);
  // Strangers cannot reach their host some other way.
  if (room.isPublic && playerId === room.hostId) replaceHost(room);
  scheduleBots(ctx, room, play);
}
