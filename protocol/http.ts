import * as z from 'zod';
import { ROOM_MODES } from './constants.ts';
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

export const httpError = z.object({
  error: z.string(),
  message: z.string(),
  details: z.record(z.string(), z.unknown()),
  requestId: z.string(),
});

export type Health = z.infer<typeof health>;
export type RoomInfo = z.infer<typeof roomInfo>;
export type HttpError = z.infer<typeof httpError>;
