import type { PlayerState } from '../state.ts';

type Stats = PlayerState['stats'];

/** What the seat has done since its last newcomer took it. Effects count on the seat's whole figures. */
export function ownStats({ stats, inheritedStats }: PlayerState): Stats {
  const own = { ...stats };
  for (const key of Object.keys(own) as (keyof Stats)[]) own[key] -= inheritedStats?.[key] ?? 0;
  return own;
}
