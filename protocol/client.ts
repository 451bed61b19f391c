// What a client may send. Unknown fields are dropped. Any message may carry a `rid`, and is then answered by
// exactly one `ok` or `error` with that `rid`, after the pushes that it caused.
import * as z from 'zod';
import { BOARD, tilesOf } from '#sim/grid.ts';
import type { Intent } from '#sim/match/intents.ts';
import { DECLARE_LIMITS } from '#sim/match/market/conditions.ts';
import { battleResult } from './battle.ts';
import { BATTLE_SPEEDS, EMOTES, LIMITS, PHRASES, PLAYER_KEY, ROOM_MODES } from './constants.ts';
import { entries, notOwned, ops, picks } from './loadouts.ts';
import { pingTarget } from './pings.ts';
import { readName } from './player-name.ts';
import { houseChoice } from './ruleset.ts';
import {
  botLevel,
  amount,
  byId,
  col,
  counter,
  difficulty,
  dir,
  fieldId,
  id,
  index,
  row,
  seat,
  uid,
} from './scalars.ts';
import { namedStage } from './stage.ts';
import { cleanLine, textProblem, type TextProblem } from './typed-text.ts';

const message = <const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ t: z.literal(type), ...shape });

const STACKED_RULE = `A character has at most ${LIMITS.stackedMarks} combining marks`;

const NAME_RULES: Record<TextProblem, string> = {
  blank: 'A name needs a character that can be seen',
  tooLong: `A name is at most ${LIMITS.name.length} characters`,
  stacked: STACKED_RULE,
};

export const playerName = z
  .string()
  .max(LIMITS.name.codeUnits, NAME_RULES.tooLong)
  .transform((typed, context) => {
    const { name, problem } = readName(typed);
    if (problem) context.addIssue(NAME_RULES[problem]);
    return name;
  });

export const typedRoomCode = z
  .string()
  .trim()
  .toUpperCase()
  .regex(/^[A-Z0-9]{1,6}$/, 'A room code is 1-6 letters and digits');

const BOARD_TILES = tilesOf(BOARD).length;

const CHAT_RULES: Record<TextProblem, string> = {
  blank: 'A line of chat may not be blank',
  tooLong: `A line of chat is at most ${LIMITS.chat.length} characters`,
  stacked: STACKED_RULE,
};

const chatText = z
  .string()
  .max(LIMITS.chat.codeUnits, CHAT_RULES.tooLong)
  .transform((typed, context) => {
    const text = cleanLine(typed);
    const problem = textProblem(text, LIMITS.chat);
    if (problem) context.addIssue(CHAT_RULES[problem]);
    return text;
  });

const moveTarget = z.discriminatedUnion('area', [
  z.object({ area: z.literal('board'), row, col, dir: dir.optional() }),
  z.object({ area: z.literal('hand'), idx: index(9) }),
]);

export const intent = z.discriminatedUnion('t', [
  message('g.infoReady', { setupRevision: counter.optional() }),
  message('room.loadout', { entries, ops: ops.optional() }),
  message('room.rerollSetup', { setupRevision: counter }),
  message('room.cancelReroll', { voteId: uid }),
  message('g.rerollVote', { voteId: uid, agree: z.boolean() }),
  message('g.band', { bandId: id }),
  message('g.bandSkip', {}),
  message('g.bandFocus', { bandId: id.nullish() }),
  message('g.buy', { slot: index(15) }),
  message('g.refresh', {}),
  message('g.freeze', {}),
  message('g.levelUp', {}),
  message('g.sell', { uid }),
  message('g.move', { uid, to: moveTarget, dir: dir.optional() }),
  message('g.arrange', {
    board: z.array(z.object({ uid, row, col, dir })).max(BOARD_TILES),
    summons: z
      .array(z.object({ ownerUid: uid, id, row, col, dir }))
      .max(BOARD_TILES)
      .optional(),
    hand: z
      .array(z.object({ uid, idx: index(9) }))
      .max(10)
      .optional(),
  }),
  message('g.equip', { itemUid: uid, targetUid: uid, replaceUid: uid.optional() }),
  message('g.art', { itemUid: uid, row, col, dir: dir.optional() }),
  message('g.destroy', { uid }),
  message('g.reward', { idx: index(5) }),
  message('g.choice', { idx: index(5), choiceId: id.optional() }),
  message('g.challenge', { id: id.nullable() }),
  message('g.offer', { uid, price: counter }),
  message('g.take', { offerId: uid }),
  message('g.withdraw', { offerId: uid }),
  message('g.declare', {
    bonds: z.array(id).max(DECLARE_LIMITS.bonds),
    wishes: z.array(id).max(DECLARE_LIMITS.wishes),
  }),
  message('g.ready', { ready: z.boolean() }),
  message('g.autoplay', { on: z.boolean() }),
  // Gives up the seat, as `room.leave` does. If that ends the match, `m.result` comes before the `ok`.
  message('g.leave', {}),
]) satisfies z.ZodType<Intent>;

export const clientMessage = z.discriminatedUnion('t', [
  message('ka', {}),
  message('hello', {
    name: playerName,
    version: z.int().optional(),
    token: z.string().max(LIMITS.tokenLength).nullish(),
    /** Moves the place of `token` to this device. From then on only this token holds it. */
    newToken: z
      .string()
      .regex(/^[0-9a-f]{32}$/, 'A new token is 32 lower-case hex digits')
      .optional(),
    /** A page whose rules differ from the server's never runs a battle for it. */
    rules: z.string().max(64).optional(),
    /** Fail with SESSION_IN_USE rather than take the seat from a live socket. */
    noReplace: z.boolean().optional(),
    /** When this tab first held the seat. A later stamp than the holder's fails like `noReplace`. */
    claimAt: amount.optional(),
    /** The client can run several battles at once. It gets `b.overview`, and may watch any field at any time. */
    overview: z.boolean().optional(),
    /** A view that the socket holds is then renewed by `m.patch`. */
    patches: z.boolean().optional(),
    /** The same in every room, and secret. Boards, kicks and blocks know a player by its hash. */
    playerKey: z.string().regex(PLAYER_KEY, 'A player key is 32 lower-case hex digits').optional(),
  }),
  message('ping', { c: z.number().optional() }),
  message('room.create', {
    mode: z.enum(ROOM_MODES),
    difficulty: difficulty.optional(),
    /** Today's challenge, which has a difficulty of its own. */
    daily: z.boolean().optional(),
    /** The server's `CREATE_KEY`, if it has one. */
    key: z.string().optional(),
  }).refine(({ daily, difficulty }) => daily || difficulty, {
    path: ['difficulty'],
    error: 'A room needs a difficulty, unless it is for the daily challenge',
  }),
  message('room.join', { code: typedRoomCode }),
  message('room.spectate', { code: typedRoomCode }),
  message('room.leave', {
    /** In a match, the AI plays the seat on, if another human is left. */
    toAi: z.boolean().optional(),
  }),
  message('room.askSeat', { seat: seat.nullish() }),
  message('room.cancelAsk', {}),
  message('room.answerAsk', { playerId: id, accept: z.boolean() }),
  message('room.seatToAi', { playerId: id }),
  message('room.ready', { ready: z.boolean() }),
  message('room.ownership', { notOwned }),
  message('room.diy', { picks }),
  message('room.setDifficulty', { difficulty }),
  message('room.setAiPicksLast', { on: z.boolean() }),
  message('room.setStage', { stage: namedStage.nullable() }),
  message('room.setHouse', { house: houseChoice }),
  message('room.setPublic', { on: z.boolean() }),
  message('room.setFreeChat', { on: z.boolean() }),
  message('room.addBot', { seat: seat.optional(), level: botLevel.optional() }),
  message('room.setBotLevel', { seat, level: botLevel }),
  message('room.removeBot', { seat }),
  message('room.kick', { seat, playerId: id }),
  message('room.removeSpectator', { playerId: id }),
  message('room.setHost', { playerId: id }),
  message('room.start', {
    /** AI takes the free seats first. */
    fillWithAi: z.boolean().optional(),
  }),
  message('room.replay', {}),
  message('room.history', { round: counter }),
  message('room.claimSeat', { seat: seat.nullable() }),
  message('room.agreePractice', { round: counter.nullable() }),
  message('room.branch', { round: counter }),
  ...intent.options,
  message('g.pause', { on: z.boolean() }),
  message('g.speed', { speed: z.literal(BATTLE_SPEEDS) }),
  message('g.emote', { id: z.enum(EMOTES) }),
  message('room.chat', { text: chatText }),
  message('room.phrase', { id: z.enum(PHRASES) }),
  message('g.ping', { target: pingTarget }),
  message('g.watch', { fieldId, playerId: id.optional() }),
  message('g.unitStats', { seq: counter.optional() }),
  // Cumulative, and for display only.
  message('b.progress', {
    battleId: id,
    gt: amount,
    killed: counter,
    total: counter,
    resolved: counter.nullish(),
    leaks: amount.optional(),
    bossDmg: amount.optional(),
    by: byId(amount, LIMITS.seats).optional(),
    leaksBy: byId(amount, LIMITS.seats).optional(),
    left: byId(counter, LIMITS.seats).optional(),
    done: z.boolean().optional(),
  }),
  message('b.result', { battleId: id, result: battleResult }),
]);

/** What can be read of a message even when the rest of it is malformed. */
export const envelope = z.object({ t: z.unknown().optional(), rid: counter.nullish() });

export type ClientMessage = z.input<typeof clientMessage> & { rid?: number };

/** A client's message once parsed, with its defaults filled in. */
export type Request = z.output<typeof clientMessage>;
export type RequestOf<Type extends Request['t']> = Extract<Request, { t: Type }>;
