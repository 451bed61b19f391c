import { MAX_LAYERS } from '../../battle/spec.ts';
import { battleResultOf } from '../rounds/battles.ts';
import { countBonds } from './bonds.ts';
import { announce } from '../hooks.ts';
import type { PlayerContext } from '../state.ts';
import type { PublicBond } from '../views/view-types.ts';

export const currentBonds = ({ match, content, player }: PlayerContext): PublicBond[] =>
  countBonds(player, content, match.ruleset);

const raised = (layers: number | undefined, gain: number): number =>
  Math.min(MAX_LAYERS, (layers ?? 0) + gain);

export function gainLayers(ctx: PlayerContext, bondId: string, gain: number): void {
  const { layers } = ctx.player;
  const total = raised(layers[bondId], gain);
  if (total === (layers[bondId] ?? 0)) return;
  layers[bondId] = total;
  announce(ctx, 'bondsChanged');
}

/** A finished battle's gains show at once, though they are stored only when the round settles. */
export function shownBonds({ match, content, player }: PlayerContext): PublicBond[] {
  const gains =
    match.phase === 'COMBAT' || match.phase === 'UNITE'
      ? battleResultOf(match, player)?.layerGains
      : undefined;
  if (!gains) return countBonds(player, content, match.ruleset);
  const layers = { ...player.layers };
  for (const [bondId, gain] of Object.entries(gains)) layers[bondId] = raised(layers[bondId], gain);
  return countBonds({ board: player.board, hand: player.hand, layers }, content, match.ruleset);
}
