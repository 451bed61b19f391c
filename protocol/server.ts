// What the server sends. Times are the server's, in ms since the epoch, unless they are game seconds.
import * as z from 'zod';
import { END_REASONS } from '#sim/battle/output/result-types.ts';
import { TICKER_TYPES } from '#sim/match/views/view-types.ts';
import { battleSpec } from './battle.ts';
import {
  BATTLE_SPEEDS,
  CLOSED_REASONS,
  COUNTDOWN_KINDS,
  EMOTES,
  ERROR_CODES,
  LIMITS,
  MOST_SPECTATORS,
  PATCHED_VIEWS,
  PHRASES,
  ROOM_MODES,
} from './constants.ts';
import { dailyState } from './daily.ts';
import { pinged } from './pings.ts';
import { roundOutcome } from './round-outcome.ts';
import { house, ruleset } from './ruleset.ts';
import { amount, botLevel, counter, difficulty, fieldId, fieldKind, id, seat, text } from './scalars.ts';
import { seatInterest } from './seats.ts';
import { currentNotice } from './site-notice.ts';
import { battleProgress, fieldMeta, meterRow, snapshot, visualEvent } from './stream.ts';
import type { Sample } from './timeline.ts';
import { unitStatsEntry, unitStatsView } from './units.ts';
import { boardView, pause, privateView, publicView, resultView, scoutView } from './views.ts';

const message = <const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ t: z.literal(type), ...shape });

const member = z.object({
  playerId: id,
  /** The id with which this person entered the room, once a change of seat has given them another. */
  firstId: id.optional(),
  name: z.string(),
  connected: z.boolean(),
});

const seatState = member.extend({
  seat,
  isBot: z.boolean(),
  /** Of a bot. */
  level: botLevel.optional(),
  ready: z.boolean(),
  /** The player's wish. Battles run at the lowest one. */
  speed: z.literal(BATTLE_SPEEDS),
});

const originSeat = z.object({
  seat,
  name: z.string(),
  isBot: z.boolean(),
  lastRound: counter,
  claimedBy: id.nullable(),
});

const sample = z.tuple([
  amount,
  counter,
  counter,
  counter,
  amount,
  z.record(id, counter).optional(),
]) satisfies z.ZodType<Sample>;

const roomState = z.object({
  code: z.string(),
  hostId: id,
  mode: z.enum(ROOM_MODES),
  difficulty,
  aiPicksLast: z.boolean(),
  house,
  /** In a match: its numbers. */
  ruleset: ruleset.optional(),
  /** The custom stage that the host has chosen. Without one, each match draws its stage. */
  stage: z.object({ id, name: z.string() }).optional(),
  /** In the lobby after a match: the rounds and seats that `room.branch` can start from. */
  origin: z.object({ lastRound: counter, seats: z.array(originSeat) }).optional(),
  /** The host's ready check for a practice match. `agreed` holds the host too. */
  practiceCheck: z.object({ round: counter, agreed: z.array(id) }).optional(),
  isPublic: z.boolean(),
  /** `room.chat` is refused. */
  phrasesOnly: z.literal(true).optional(),
  /** In a public room: what somebody is being waited for, and when that wait ends. */
  countdown: z.object({ kind: z.enum(COUNTDOWN_KINDS), at: amount }).optional(),
  /** In a public lobby: from when to offer a start with AI in the free seats. */
  aiOfferAt: amount.optional(),
  /** In a room of the daily challenge. */
  daily: dailyState.optional(),
  inMatch: z.boolean(),
  seats: z.array(seatState.nullable()).length(LIMITS.seats),
  spectators: z.array(member.extend(seatInterest.shape)).max(MOST_SPECTATORS),
});

/** What the room adds to the match's own view. */
const absenceView = z.object({
  /** There exactly while `paused` is true. */
  pause: pause.optional(),
  /** In co-op, by human player. */
  pausesLeft: z.record(id, counter).optional(),
  /** The offline players whose seats the AI is playing. Left out when there are none. */
  absent: z.array(id).optional(),
});

const jsonPatch = z.array(
  z.object({
    op: z.enum(['add', 'remove', 'replace', 'move', 'copy']),
    from: z.string().optional(),
    path: z.string(),
    value: z.unknown().optional(),
  }),
);

export const serverMessage = z.discriminatedUnion('t', [
  message('ka', {}),
  // With `resumed`, `room.state` follows; then a match's views and `b.start`, or the last match's `m.result`.
  message('welcome', {
    playerId: id,
    token: z.string(),
    /** With `&pass=` in its address, a socket to this seat has a limit of its own. It takes no seat. */
    pass: z.string().optional(),
    name: z.string(),
    serverNow: amount,
    resumed: z.boolean(),
    /** So many pairs of `m.result` and `m.replay` come next, of matches that the room has left behind. */
    missedResults: counter.optional(),
    /** The AI has been playing this seat, since its player was offline. */
    wasAbsent: z.literal(true).optional(),
    /** The host has removed the player whose token this is. */
    wasKicked: z.literal(true).optional(),
    version: z.int(),
    rules: z.string(),
    /** The room that this socket serves. Reconnect to `/ws?room=CODE`. */
    code: z.string(),
    /** The operators that a custom slot may hold. */
    diyKitted: z.array(id),
  }),
  message('pong', { c: z.number().optional(), s: amount }),
  message('ok', { rid: counter }),
  message('error', {
    rid: counter.optional(),
    code: z.enum(ERROR_CODES),
    /** English, for programmers. */
    msg: z.string(),
    /** The path of a malformed field, or of a loadout's bad entry. */
    detail: z.string().optional(),
    /** When the limit that refused it ends. */
    retryAt: amount.optional(),
  }),
  message('room.state', roomState.shape),
  message('room.closed', { reason: z.enum(CLOSED_REASONS) }),
  message('site.notice', currentNotice.shape),
  message('m.public', { ...publicView.shape, ...absenceView.shape }),
  message('m.private', privateView.shape),
  z.discriminatedUnion('prep', [
    message('m.field', scoutView.shape),
    // With `COMBAT=server`, in place of `b.start`.
    message('m.field', {
      prep: z.literal(false),
      battleId: id,
      ...fieldMeta.shape,
      spec: battleSpec,
      speed: amount,
      /** Gained in this battle so far, by player and bond. */
      layers: z.record(id, z.record(id, amount)),
    }),
  ]),
  // A JSON Patch (RFC 6902) of the last message of that type.
  message('m.patch', { view: z.enum(PATCHED_VIEWS), ops: jsonPatch }),
  // A JSON Patch of an object that has the last message of each type. It adds the `message` that this stands for.
  message('b.patch', { ops: jsonPatch }),
  message('m.unitStats', { seq: counter.optional(), ...unitStatsView.shape }),
  // `board` is left out if it is the same as that seat's last.
  message('m.boards', { boards: z.array(boardView.partial({ board: true })) }),
  message('m.watch', { playerId: id.nullable() }),
  message('m.emote', { playerId: id, id: z.enum(EMOTES) }),
  message('m.chat', { playerId: id, text: z.string() }),
  message('m.phrase', { playerId: id, id: z.enum(PHRASES) }),
  message('m.ping', { playerId: id, target: pinged }),
  message('m.toast', { kind: z.enum(['info', 'warn']), text }),
  message('m.ticker', { id, type: z.enum(TICKER_TYPES), priority: z.number(), playerId: id, text }),
  // Followed by `room.state` with `inMatch` false: the room is a lobby again.
  message('m.result', resultView.shape),
  // The replay file, gzipped, in base64.
  message('m.replay', { matchNo: counter, file: z.string() }),
  message('m.history', {
    round: counter,
    /** Those that have ended, with the damage that each player dealt. A unite comes last. */
    battles: z.array(z.object({ spec: battleSpec, seconds: amount, damage: z.record(id, amount) })),
    standings: z.array(z.object({ seat, lp: amount, boardValue: amount, layers: amount })),
    outcome: roundOutcome.optional(),
    /** The funds that the sender lost as that round's prep ended. */
    unspent: amount.optional(),
  }),
  // Sent as a battle starts and on every resume. The same `battleId` again is the same battle.
  message('b.start', {
    battleId: id,
    /** Which of the spec's fields to show. */
    fieldId,
    kind: fieldKind,
    spec: battleSpec,
    /** Whether to send `b.progress` and `b.result`. */
    authoritative: z.boolean(),
    startAt: amount,
    serverNow: amount,
    /** Game seconds on the field's clock at `serverNow`. It stands still while `m.public.paused`. */
    elapsed: amount,
    /** Game seconds per real second. */
    speed: amount,
    watch: z.boolean(),
    done: z.boolean(),
    /** Only after `hello.overview`: run and report this battle, and go on showing the other. */
    offscreen: z.literal(true).optional(),
  }),
  message('b.overview', {
    serverNow: amount,
    paused: z.boolean(),
    /** A `spec` is left out once this socket has had it. */
    battles: z.array(
      z.object({
        battleId: id,
        spec: battleSpec.optional(),
        elapsed: amount,
        speed: amount,
        done: z.boolean(),
      }),
    ),
  }),
  message('b.ev', { fieldId, gt: amount, ev: z.array(visualEvent) }),
  message('b.snap', {
    ...snapshot.shape,
    progress: battleProgress,
    pool: z.object({ hp: amount, max: amount, teamLp: amount }).optional(),
  }),
  message('b.stats', { fieldId, units: z.array(unitStatsEntry), meter: z.array(meterRow) }),
  message('b.timeline', {
    battleId: id,
    fieldId,
    startAt: amount,
    speed: amount,
    samples: z.array(sample),
    /** Every member reads this timeline, so the battle's authority need send no `b.progress`. */
    replacesProgress: z.boolean().optional(),
  }),
  message('b.pool', { hp: amount, max: amount, teamLp: amount, acked: z.record(fieldId, amount) }),
  // `takeover`: stop reporting and keep showing. The other reasons follow a leader round's accepted result.
  message('b.end', { battleId: id, fieldId, reason: z.enum([...END_REASONS, 'takeover']) }),
]);

export type AbsenceView = z.infer<typeof absenceView>;
export type RoomState = z.infer<typeof roomState>;
export type ServerMessage = z.infer<typeof serverMessage>;
export type ServerMessageOf<Type extends ServerMessage['t']> = Extract<ServerMessage, { t: Type }>;
