// What the explanations of leaks and defeats share. They load on demand, from `workshop/debrief/`.
import { createContext } from 'svelte';
import type { PlayState } from '#web/features/match/play-state.svelte.ts';
import type { BattleLog, RoundRecord } from '#web/features/meter/battle-log.svelte.ts';
import type { Session } from '#web/lib/state/session.svelte.ts';
import { lossesIn, type Loss } from './losses.ts';

export class Debrief {
  readonly session: Session;
  /** Null on the result screen. */
  play = $state.raw<PlayState | null>(null);
  readonly players: readonly { playerId: string; seat: number; name: string }[];
  /** Null for a spectator. */
  readonly seat: number | null;
  /** Oldest first. */
  readonly records: readonly RoundRecord[];
  /** The viewer's, or everybody's for a spectator. */
  readonly losses: readonly Loss[];

  constructor(session: Session, log: BattleLog) {
    this.session = session;
    this.players = $derived((session.publicView ?? session.results.last?.result)?.players ?? []);
    this.seat = $derived(this.players.find(({ playerId }) => playerId === session.playerId)?.seat ?? null);
    this.records = $derived(
      [...log.records.values()].filter((record) => record !== null).sort((a, b) => a.round - b.round),
    );
    this.losses = $derived(this.records.flatMap((record) => lossesIn(record, this.seat)));
  }

  nameAt(seat: number | null): string {
    return this.players.find((player) => player.seat === seat)?.name ?? '';
  }
}

export const [getDebrief, setDebrief] = createContext<Debrief>();
