// What a player tells the team: the bonds that they are building, and the operators that they wish for.
import type { IntentOf, Outcome } from '../intents.ts';
import type { PlayerContext, PlayerState } from '../state.ts';
import type { Declared } from '../views/view-types.ts';
import { canWishFor, DECLARE_LIMITS } from './conditions.ts';

export const isSameDeclaration = (first: Declared, second: Declared): boolean =>
  (['bonds', 'wishes'] as const).every(
    (part) =>
      first[part].length === second[part].length && first[part].every((id, at) => id === second[part][at]),
  );

const fits = (ids: readonly string[], most: number, isKnown: (id: string) => boolean): boolean =>
  ids.length <= most && new Set(ids).size === ids.length && ids.every(isKnown);

export function declare({ match, content, player }: PlayerContext, intent: IntentOf<'g.declare'>): Outcome {
  const { bonds, wishes } = intent;
  const isValid =
    fits(bonds, DECLARE_LIMITS.bonds, (id) => content.bonds.has(id)) &&
    fits(wishes, DECLARE_LIMITS.wishes, (id) => canWishFor(content, match.setup.bannedOperators, id));
  if (!isValid) return 'BAD_TARGET';
  const made = player.thisRound.declarations ?? 0;
  if (made >= DECLARE_LIMITS.perRound) return 'ROUND_LIMIT';

  player.thisRound.declarations = made + 1;
  player.declared = { bonds: [...bonds], wishes: [...wishes] };
  return 'OK';
}

/** A wish ends with the operator's elite, so that teammates stop buying copies for it. */
export function fulfilWish({ declared }: PlayerState, operatorId: string): void {
  declared.wishes = declared.wishes.filter((id) => id !== operatorId);
}
