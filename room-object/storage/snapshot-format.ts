// The shapes in which a room has been stored, and the way from each to the next.
import * as z from 'zod';
import { STANDARD_HOUSE, USUAL_BOT_LEVEL } from '#sim/ruleset/index.ts';
import { formatNumber, type Format } from '#protocol/format.ts';
import { ABSENCE_MS, LIMITS, MOST_SPECTATORS, ROOM_MODES } from '#protocol/index.ts';
import { house } from '#protocol/ruleset.ts';
import { botLevel, difficulty } from '#protocol/scalars.ts';
import { mayHaveReplay } from '../match/replays.ts';
import type { Bot, Member, Play, Room, RunningBattle } from '../state.ts';

type Battle1 = Omit<RunningBattle, 'isChecked'> & { check: 'overrule' | 'log' | 'none' };
type Play1 = Omit<Play, 'attendedAt' | 'pause' | 'pausesUsed' | 'absent' | 'battles'> & {
  paused: boolean;
  battles: Battle1[];
};
/** Its members' `droppedAt` are on the room's clock. */
type Room1 = Omit<Room2, 'changedAt' | 'attendedSince' | 'waitingResults' | 'play'> & { play: Play1 | null };

type Room2 = Omit<Room, 'house' | 'bots'> & { bots: Omit<Bot, 'level'>[] };

const HOUR = 3_600_000;
const LIFETIME_1 = { lobby: 2 * HOUR, match: 24 * HOUR };

function playFrom1({ paused, battles, ...play }: Play1, { clock, hostId }: Room1, changedAt: number): Play {
  const { stoppedAt, lagMs } = clock;
  return {
    ...play,
    attendedAt: (stoppedAt ?? changedAt) - lagMs,
    // Only a solo match could be paused. Any other stopped because all were away.
    pause: stoppedAt === null ? null : { by: paused ? hostId : null, at: stoppedAt },
    pausesUsed: {},
    absent: [],
    battles: battles.map(({ check, ...battle }) => ({ ...battle, isChecked: check !== 'none' })),
  };
}

function roomFrom1(old: Room1): Room2 {
  const { play, clock, expiry, matchNo, lastResult } = old;
  const changedAt = expiry.at - (play ? LIFETIME_1.match : LIFETIME_1.lobby);
  const inRealTime = <Kind extends Member>(member: Kind): Kind => ({
    ...member,
    droppedAt: member.droppedAt === null ? null : member.droppedAt + clock.lagMs,
  });
  const room: Room2 = {
    ...old,
    seats: old.seats.map(inRealTime),
    spectators: old.spectators.map(inRealTime),
    changedAt,
    attendedSince: old.seats.some(({ droppedAt }) => droppedAt === null) ? changedAt : null,
    play: play && playFrom1(play, old, changedAt),
    waitingResults: [],
  };
  const players = old.seats
    .filter((seat) => lastResult?.players.some(({ playerId }) => playerId === seat.playerId))
    .map(({ playerId, token, name }) => ({
      playerId,
      token,
      name,
      getsReplay: mayHaveReplay(room, playerId),
    }));
  if (players.length > 0) room.waitingResults.push({ matchNo, endedAt: changedAt, players });
  const lifetime = play ? ABSENCE_MS.match : players.length > 0 ? ABSENCE_MS.result : ABSENCE_MS.lobby;
  return { ...room, expiry: { ...expiry, at: changedAt + lifetime } };
}

const roomFrom2 = (old: Room2): Room => ({
  ...old,
  house: STANDARD_HOUSE,
  bots: old.bots.map((bot) => ({ ...bot, level: USUAL_BOT_LEVEL })),
});

const session = z.object({ playerId: z.string(), token: z.string(), name: z.string() });
const member = session.extend({ droppedAt: z.number().nullable() });

/** What the room itself counts on. The match inside is tried as it loads, by building its views. */
const outline = z.object({
  code: z.string(),
  mode: z.enum(ROOM_MODES),
  difficulty,
  house,
  hostId: z.string(),
  seats: z.array(member).max(LIMITS.seats),
  bots: z.array(z.object({ level: botLevel })).max(LIMITS.seats),
  spectators: z.array(member).max(MOST_SPECTATORS),
  clock: z.object({ lagMs: z.number(), stoppedAt: z.number().nullable() }),
  expiry: z.object({ at: z.number() }),
  changedAt: z.number(),
  attendedSince: z.number().nullable(),
  matchNo: z.int(),
  waitingResults: z.array(z.object({ matchNo: z.int(), endedAt: z.number(), players: z.array(session) })),
  play: z
    .object({
      match: z.object({}),
      dueAt: z.number().nullable(),
      attendedAt: z.number(),
      pause: z.object({ by: z.string().nullable(), at: z.number() }).nullable(),
      absent: z.array(z.string()),
      battles: z.array(z.object({ isChecked: z.boolean() })),
    })
    .nullable(),
});

export const SNAPSHOT: Format<Room> = {
  name: 'room',
  // The stored value itself is kept: a copy with its keys in another order would be written back at every wake.
  schema: z.custom<Room>().superRefine((room, context) => {
    for (const { path, message } of outline.safeParse(room).error?.issues ?? []) {
      context.addIssue({ code: 'custom', path, message });
    }
  }),
  // Only the room writes it, so these lie far above any that it can reach.
  limits: { depth: 32, values: 2_000_000, textLength: LIMITS.frameBytes, entries: 100_000 },
  migrations: [
    (old: unknown): Room2 => roomFrom1(old as Room1),
    (old: unknown): Room => roomFrom2(old as Room2),
  ],
};

export const SNAPSHOT_FORMAT = formatNumber(SNAPSHOT);
