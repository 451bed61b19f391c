// A line-up's bonds, counted by the match's own rule.
import type { BondState, PlayerSpec } from '#sim/battle/index.ts';
import type { Content } from '#sim/content.ts';
import { bondsOfPiece, countBonds, fielded, type Piece } from '#sim/match/index.ts';
import type { Ruleset } from '#sim/ruleset/index.ts';
import { boardOf } from './pieces.ts';

/** What a spec's bonds say besides its board. Both are by bond id. */
export interface BondSettings {
  layers: Record<string, number>;
  /** Further members, of the bonds that count the hand. */
  inHand: Record<string, number>;
}

/** The members of a bond that are not on the board, and so could be in the hand. */
export function spareMembers(content: Content, player: PlayerSpec, bondId: string): Piece[] {
  return [...content.operators.values()]
    .filter(({ id, bonds }) => bonds.includes(bondId) && !player.units.some((unit) => unit.id === id))
    .map(({ id, tier }) => ({ uid: 0, kind: 'chess', id, tier, golden: false }));
}

export function bondSettingsOf(content: Content, player: PlayerSpec): BondSettings {
  const operators = fielded({ board: boardOf(content, player) });
  const deployed = (bondId: string): number =>
    new Set(operators.filter((piece) => bondsOfPiece(content, piece).includes(bondId)).map(({ id }) => id))
      .size;
  return {
    layers: Object.fromEntries(player.bonds.map(({ bondId, layers }) => [bondId, layers])),
    inHand: Object.fromEntries(
      player.bonds
        .filter(({ bondId }) => content.bonds.get(bondId)?.counting === 'hand')
        .map(({ bondId, count }) => [bondId, Math.max(0, count - deployed(bondId))]),
    ),
  };
}

export function withBonds(
  content: Content,
  ruleset: Ruleset,
  player: PlayerSpec,
  { layers, inHand }: BondSettings,
): PlayerSpec {
  const board = boardOf(content, player);
  // Each bond is counted with a hand of its own, as one spare member may belong to several.
  const bonds = [...content.bonds.keys()].flatMap((id): BondState[] => {
    const hand = inHand[id] ? spareMembers(content, player, id).slice(0, inHand[id]) : [];
    return countBonds({ board, hand, layers }, content, ruleset)
      .filter(({ bondId }) => bondId === id)
      .map(({ harmony: _, ...state }) => state);
  });
  return { ...player, bonds };
}
