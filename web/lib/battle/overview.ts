// The battles that are being fought, as the room has told of them.
import type { ServerMessageOf } from '#protocol/index.ts';
import type { BattleSpec } from '#sim/battle/index.ts';

export interface OverviewBattle {
  spec: BattleSpec;
  /** The field's clock read `elapsed` game seconds at the server's time `at`. */
  elapsed: number;
  at: number;
  speed: number;
  /** It is paused, or has ended. */
  standing: boolean;
}

/** A spec comes once, and stays the same object while its battle lasts. */
export function withOverview(
  known: readonly OverviewBattle[],
  { battles, paused, serverNow: at }: ServerMessageOf<'b.overview'>,
): OverviewBattle[] {
  return battles.flatMap(({ battleId, spec: sent, elapsed, speed, done }) => {
    const spec = sent ?? known.find((each) => each.spec.battleId === battleId)?.spec;
    return spec ? [{ spec, elapsed, at, speed, standing: paused || done }] : [];
  });
}
