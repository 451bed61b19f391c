// What the viewer's card is about.
import type { BondState } from '#sim/battle/index.ts';
import type { Readout } from '#web/lib/battle/source.ts';
import type { Pick } from '#web/board/types.ts';
import type { Playback } from '#web/features/workshop/playback/playback.svelte.ts';
import type { Defender } from './outline.ts';

export type Subject =
  | Extract<Pick, { what: 'unit' | 'tile' }>
  | { what: 'operator'; defender: Defender; uid: number }
  | { what: 'bond'; defender: Defender; bondId: string };

export function unitIdOf(subject: Subject | null, { battle }: Playback): number | null {
  if (subject?.what === 'unit') return subject.id;
  if (subject?.what !== 'operator' || !battle) return null;
  const { units } = battle.meta();
  return (
    units.find(({ uid, ownerId }) => uid === subject.uid && ownerId === subject.defender.playerId)?.id ?? null
  );
}

/** With the layers gained so far. The order is that of the battle's start, so that the list stands still. */
export function bondsNow({ playerId, bonds }: Defender, gained: Readout['layers']): BondState[] {
  return bonds
    .toSorted((a, b) => Number(b.active) - Number(a.active) || b.layers - a.layers)
    .map((bond) => ({ ...bond, layers: bond.layers + (gained[playerId]?.[bond.bondId] ?? 0) }));
}
