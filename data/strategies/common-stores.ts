import { removeBuff } from '#sim/battle/units/buffs.ts';
import { forgetHandlers, listen } from '#sim/battle/tick/hooks.ts';
import { membersOf } from '#sim/battle/tick/layers.ts';
import { playerOf, unitScope } from '#sim/battle/tick/scope.ts';
import type { UnitSpec } from '#sim/battle/spec.ts';
import { ticksFor } from '#sim/battle/tick/time.ts';
import { schedule } from '#sim/battle/tick/timers.ts';
import type { Ally } from '#sim/battle/units/unit.ts';
import { itemEffects, lookup, type Tier } from '#sim/content.ts';
import { ADJACENT, operatorsAt, wordedEffect, type BattleEffect } from '#sim/effects/index.ts';
import { tierName } from '#sim/effects/prep/index.ts';
import type { Offset } from '#sim/grid.ts';
import { nameOf, text } from '#sim/text.ts';

// prettier-ignore
const SURROUNDING: readonly Offset[] = [...ADJACENT, [1, 1], [1, -1], [-1, 1], [-1, -1]];

type Item = UnitSpec['items'][number];

interface Lending {
  bond: string;
  members: number;
  highestTier: Tier;
  seconds: number;
}

/** A member's skill start lends its items to the operators around it. Lending again only extends the loan. */
export function lendsItems({ bond, members, highestTier, seconds }: Lending): BattleEffect {
  const wording = text('battle.gear.lendsItems', {
    bond: nameOf('bond', bond),
    members,
    tier: tierName(highestTier),
    seconds,
  });
  return wordedEffect(wording, (scope) => {
    const { field } = scope;
    const player = playerOf(scope);
    const state = player.bonds.get(bond);
    if (!state?.active || state.count < members) return;
    const dueDates = new Map<string, number>();

    function lend(borrower: Ally, item: Item): void {
      const loan = `${borrower.id}:${item.id}:${item.golden}`;
      const isNew = !dueDates.has(loan);
      dueDates.set(loan, field.tick + ticksFor(seconds));
      if (!isNew) return;
      const giveBack = borrow(borrower, item);
      const check = (): void => {
        if (field.tick < (dueDates.get(loan) ?? 0)) return schedule(field, 1, check);
        dueDates.delete(loan);
        giveBack();
      };
      schedule(field, seconds, check);
    }

    for (const lender of membersOf(field, player, bond)) {
      const worn = lender.role.kind === 'operator' ? lender.role.spec.items : [];
      const items = worn.filter(({ id }) => lookup(field.content.items, id).tier <= highestTier);
      listen(field, lender.asSource, 'skillStart', () => {
        for (const borrower of operatorsAt(unitScope(lender), SURROUNDING))
          for (const item of items) lend(borrower, item);
      });
    }
  });
}

/** Installs an item, and returns what takes away the handlers and buffs that this added. */
function borrow(borrower: Ally, { id, golden }: Item): () => void {
  const { field, buffs: before } = borrower;
  const first = field.handlerCount;
  let returned = false;
  const scope = { ...unitScope(borrower), isLent: (): boolean => !returned };
  for (const effect of itemEffects(lookup(field.content.items, id), golden)) {
    if (effect.phase === 'battle') effect.install(scope);
  }
  const next = field.handlerCount;
  const lent = borrower.buffs.filter((buff) => !before.includes(buff));
  return () => {
    returned = true;
    for (const table of [field.hooks, borrower.asSource, borrower.asTarget])
      forgetHandlers(table, first, next);
    for (const buff of lent) removeBuff(borrower, buff);
  };
}
