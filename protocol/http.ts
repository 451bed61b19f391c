import * as z from 'zod';
import { typedRoomCode } from './client.ts';
import { PLAYER_KEY, QUICK_PLAY, ROOM_MODES } from './constants.ts';
import { house, houseChoice } from './ruleset.ts';
import { counter, difficulty } from './scalars.ts';

/** `GET /api/health` */
export const health = z.object({ ok: z.literal(true), version: z.string(), rules: z.string() });

/** `GET /api/rooms/CODE` */
export const roomInfo = z.object({
  code: z.string(),
  mode: z.enum(ROOM_MODES),
  difficulty,
  seatsFree: counter,
  inMatch: z.boolean(),
  /** The living AIs whose seats may be asked for. Absent when there are none. */
  aiSeats: counter.optional(),
});

/** `GET /api/rooms` */
export const roomList = z.object({
  rooms: z.array(
    z.object({
      code: z.string(),
      difficulty,
      house,
      /** Not counting those held for quick play. None in a match. */
      seatsFree: counter,
      inMatch: z.boolean(),
      /** The humans who hold a seat. */
      players: counter,
      /** The living AIs whose seats may be asked for. */
      aiSeats: counter,
      canWatch: z.boolean(),
      daily: z.boolean(),
    }),
  ),
  /** The humans seated in every room, public or private, to which one of them is connected. */
  playing: counter,
});

/** The body of `POST /api/quick` */
export const quickRequest = z.object({
  difficulty,
  format: houseChoice.shape.format,
  /** The rooms that have turned this caller away. */
  avoid: z.array(typedRoomCode).max(QUICK_PLAY.mostAvoided).default([]),
  /** The server's `CREATE_KEY`, without which no new lobby is opened. */
  key: z.string().optional(),
  /** As in `hello`. A blocked player is then told so here, and not by the room. */
  playerKey: z.string().regex(PLAYER_KEY).optional(),
});

/** `POST /api/quick` */
export const quickPlace = z.object({ code: z.string() });

export const httpError = z.object({
  error: z.string(),
  message: z.string(),
  details: z.record(z.string(), z.unknown()),
  requestId: z.string(),
});

export type Health = z.infer<typeof health>;
export type RoomInfo = z.infer<typeof roomInfo>;
export type RoomList = z.infer<typeof roomList>;
export type QuickRequest = z.infer<typeof quickRequest>;
export type QuickPlace = z.infer<typeof quickPlace>;
export type HttpError = z.infer<typeof httpError>;
