// Between a spec's line-up and the pieces that the match's rules move.
import { content as shippedContent } from '#data/index.ts';
import type { PlayerSpec, UnitSpec } from '#sim/battle/index.ts';
import { lookup, type Content, type ItemDef } from '#sim/content.ts';
import { NO_MODULE } from '#sim/loadout.ts';
import {
  fielded,
  HAND_SLOTS,
  lineupSpec,
  restackSummons,
  TEMP_SLOTS,
  type Deployed,
  type Ground,
  type Holdings,
} from '#sim/match/index.ts';
import { usualRuleset } from '#sim/ruleset/index.ts';

/** A match can raise its cap by one. */
export const MOST_OPERATORS = usualRuleset(shippedContent).limits.deployCap + 1;
/** Summons take the uids above this. */
export const MOST_UID = 999_999;

export const isWearable = ({ art, consumable }: ItemDef): boolean => !art && !consumable;

export function pieceOf(content: Content, unit: UnitSpec): Deployed {
  const { uid, id, golden, row, col, dir, skillIndex, moduleId, potential, cultivation = 0 } = unit;
  const operator = lookup(content.operators, id);
  const own = { skillIndex, potential, cultivation, moduleId: golden ? (moduleId ?? NO_MODULE) : undefined };
  return {
    ...{ uid, id, golden, row, col, dir, kind: 'chess', tier: unit.tier ?? operator.tier },
    kit: unit.standIn ? { standIn: operator.standIn } : own,
    items: unit.items.map((item, slot) => ({ ...item, uid: slot })),
  };
}

export function boardOf(content: Content, { units, summons = [] }: PlayerSpec): Deployed[] {
  const operators = units.map((unit) => pieceOf(content, unit));
  const placed = summons.map(({ carry: _, ...summon }): Deployed => {
    const tier = operators.find(({ uid }) => uid === summon.ownerUid)?.tier ?? 1;
    return { ...summon, kind: 'token', golden: false, tier };
  });
  return [...operators, ...placed];
}

/** The hand holds the summons that are still to be placed, and any that no longer fit their tiles. */
export function holdingsOf(ground: Ground, board: readonly Deployed[]): Holdings {
  const slots = (length: number): null[] => Array.from({ length }, () => null);
  const holdings = {
    board: [...board],
    hand: slots(HAND_SLOTS),
    temp: slots(TEMP_SLOTS),
    deployCap: MOST_OPERATORS,
  };
  for (const operator of fielded(holdings)) restackSummons(holdings, operator, ground);
  return holdings;
}

/** A piece keeps the state that it brought into a unite. */
export function withBoard(content: Content, player: PlayerSpec, board: Deployed[]): PlayerSpec {
  const { summons: placedBefore = [], ...rest } = player;
  const { units, summons } = lineupSpec(content, { board });
  const carrying = <Piece extends { uid: number; carry?: object }>(now: Piece[], before: Piece[]): Piece[] =>
    now.map((piece) => {
      const carry = before.find(({ uid }) => uid === piece.uid)?.carry;
      return carry ? { ...piece, carry } : piece;
    });
  return {
    ...rest,
    units: carrying(units, player.units),
    ...(summons && { summons: carrying(summons, placedBefore) }),
  };
}
