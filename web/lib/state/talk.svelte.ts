import * as z from 'zod';
import { defineFormat } from '#protocol/format.ts';
import type { RoomState, ServerMessageOf } from '#protocol/index.ts';
import type { Pinged } from '#protocol/pings.ts';
import { SharedRecord } from '#web/lib/storage/shared-record.svelte.ts';
import { personOf } from './person.ts';

type Said = ServerMessageOf<'m.chat' | 'm.phrase' | 'm.ping'>;

/** With its sender as they were, since they may leave. A spectator has no seat. */
export type Line = Said & { name: string; seat?: number; person: string };

const MOST_LINES = 100;
const MOST_MUTED = 50;
const RECENT_MS = 6000;

/** By `personOf`, the latest last. An id lasts as long as its player's place in a room, so the old ones may go. */
const muted = new SharedRecord(defineFormat({ name: 'muted', schema: z.array(z.string()) }), {
  initial: [],
  minor: true,
});

export const isMuted = (person: string): boolean => muted.value.includes(person);

export function setMuted(person: string, on: boolean): void {
  muted.apply((ids) => [...ids.filter((id) => id !== person), ...(on ? [person] : [])].slice(-MOST_MUTED));
}

const unmuted = (lines: readonly Line[]): Line[] => lines.filter(({ person }) => !isMuted(person));

/** What has been said since the page loaded. It is held in memory alone. */
export class Talk {
  open = $state(false);
  /** The next tap is a ping. */
  aiming = $state(false);
  /** Shows what was pinged. It is there while a board is on screen. */
  reveal = $state.raw<((target: Pinged) => void) | null>(null);
  #lines = $state.raw<readonly Line[]>([]);
  #recent = $state.raw<readonly Line[]>([]);
  #unread = $state.raw<readonly Line[]>([]);
  readonly lines = $derived(unmuted(this.#lines));
  readonly recent = $derived(unmuted(this.#recent));
  readonly unreadCount = $derived(unmuted(this.#unread).length);

  receive(message: Said, { seats, spectators }: RoomState, viewerId: string): void {
    const { playerId } = message;
    const person = personOf({ seats, spectators }, playerId);
    if (isMuted(person)) return;
    const seated = seats.find((seat) => seat?.playerId === playerId);
    const name = (seated ?? spectators.find((each) => each.playerId === playerId))?.name ?? '';
    const line = { ...message, name, seat: seated?.seat, person };
    this.#lines = [...this.#lines, line].slice(-MOST_LINES);
    if (playerId !== viewerId) this.#unread = [...this.#unread, line].slice(-MOST_LINES);
    this.#recent = [...this.#recent, line];
    setTimeout(() => (this.#recent = this.#recent.filter((other) => other !== line)), RECENT_MS);
  }

  markRead(): void {
    this.#unread = [];
  }
}
