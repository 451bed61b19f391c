// One event's worth of work. The room's logic reads the time from a turn, changes its room, and leaves on it
// what is to be stored, sent and logged. Nothing takes effect until the host commits it.
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Content } from '#sim/content.ts';
import type { SeatOptions } from '#sim/match/index.ts';
import type { Attachment } from './attachment.ts';
import type { BattleMemory } from '../battles/memory.ts';
import type { Books } from '../budget/books.ts';
import { roomTime } from './clock.ts';
import type { LogLine } from './platform.ts';
import { KEEPALIVE_TIMEOUT_MS, type ServerMessage } from '#protocol/index.ts';
import type { Cost } from '#protocol/budget.ts';
import type { DirectoryNotice } from '#protocol/directory.ts';
import type { Settings } from '#protocol/variables.ts';
import type { Member, Room, Seat } from '../state.ts';
import type { ArchiveQuery, ArchiveRow, ArchiveWrite, KeptResult } from '../storage/tables.ts';

export interface RoomEnv {
  content: Content;
  rules: string;
  settings: Settings;
  randomBytes(length: number): Uint8Array;
}

/** A socket, as the room's logic sees it. */
export interface Peer {
  attachment: Attachment;
  /** Its last message or keepalive. */
  heardAt: number;
  /** Sent ahead of the views that changed, and after them. A string is a message that is serialised already. */
  before: (ServerMessage | string)[];
  after: ServerMessage[];
  /** Whether it gets every view, changed or not. */
  resync: boolean;
  /** Whether it gets its `m.field` or `b.start`, changed or not. */
  refocus: boolean;
  closing: { code: number; reason: string } | null;
}

export interface EventContext {
  readonly now: number;
  readonly env: RoomEnv;
  readonly memory: BattleMemory;
  readonly books: Books;
  /** What has been charged already for this event. */
  prepaid: Cost;
  /** Whose request this is. */
  sender?: Peer;
  room: Room | null;
  /** A report has come that is to be shown, though nothing stored has changed. */
  showsProgress: boolean;
  /** A player's intent was accepted, so the room has changed. */
  tookIntent?: boolean;
  /** It is time for a streamed battle's next frame. */
  isPulse?: boolean;
  readonly peers: Peer[];
  /** What is stored, with what this turn has put. */
  readArchive(query: ArchiveQuery): ArchiveRow[];
  readKeptResult(matchNo: number): KeptResult | null;
  readonly archive: ArchiveWrite[];
  /** For the directory, once this turn is committed. */
  readonly notices: DirectoryNotice[];
  readonly logs: LogLine[];
}

export const roomNow = (ctx: EventContext, room: Room): number => roomTime(room.clock, ctx.now);

export const randomHex = (ctx: EventContext, bytes: number): string => bytesToHex(ctx.env.randomBytes(bytes));

/** By now its own page would have given the socket up. */
export const isSilent = ({ now }: EventContext, { heardAt }: Pick<Peer, 'heardAt'>): boolean =>
  now - heardAt >= KEEPALIVE_TIMEOUT_MS;

export const openPeers = (ctx: EventContext): Peer[] => ctx.peers.filter((peer) => !peer.closing);

export function peerOf(ctx: EventContext, playerId: string): Peer | undefined {
  return openPeers(ctx).find((peer) => peer.attachment.session?.playerId === playerId);
}

/** A member whose lease is spent keeps the socket, and otherwise counts as offline. */
export function presentPeerOf(ctx: EventContext, playerId: string): Peer | undefined {
  const peer = peerOf(ctx, playerId);
  return peer?.attachment.meter?.halt ? undefined : peer;
}

export function seatOf(room: Room | null, peer: Peer): Seat | undefined {
  return room?.seats.find((seat) => seat.playerId === peer.attachment.session?.playerId);
}

export const membersOf = (room: Room | null): Member[] => (room ? [...room.seats, ...room.spectators] : []);

export function memberOf(room: Room | null, peer: Peer): Member | undefined {
  return membersOf(room).find((member) => member.playerId === peer.attachment.session?.playerId);
}

/** Humans and bots, by seat. */
export function occupantsOf({ seats, bots }: Room): SeatOptions[] {
  const humans = seats.map(({ playerId, seat, name }) => ({ playerId, seat, name, isBot: false }));
  return [...humans, ...bots.map((bot) => ({ ...bot, isBot: true }))].sort((a, b) => a.seat - b.seat);
}

/** The sockets of players and spectators. */
export function audience(ctx: EventContext): Peer[] {
  return openPeers(ctx).filter((peer) => memberOf(ctx.room, peer));
}

export function tell(ctx: EventContext, playerId: string, message: ServerMessage): void {
  peerOf(ctx, playerId)?.after.push(message);
}

export function broadcast(ctx: EventContext, message: ServerMessage): void {
  for (const peer of audience(ctx)) peer.after.push(message);
}

export function dismiss(peer: Peer, code: number, reason: string): void {
  peer.closing = { code, reason };
}

export function log(
  ctx: EventContext,
  room: Room,
  event: string,
  fields: Record<string, unknown> = {},
): void {
  ctx.logs.push({ event, room: room.code, ...fields });
}
