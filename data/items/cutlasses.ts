// The cutlasses that only Foundry and its members make, and the anvil that shares out what they do.
import { fillGauge } from '#sim/battle/combat/elements.ts';
import type { DamageType, Element } from '#sim/battle/output/frames.ts';
import type { Signals } from '#sim/battle/tick/hooks.ts';
import { playerOf, unitOf, type Scope } from '#sim/battle/tick/scope.ts';
import { ticksFor } from '#sim/battle/tick/time.ts';
import type { ItemDef, Tier } from '#sim/content.ts';
import {
  attackHit,
  carries,
  chance,
  defineEffect,
  holdsNow,
  hookEffect,
  inflict,
  isMelee,
  memberOf,
  on,
  onHook,
  passive,
  saveAt,
  SAVER_ORDER,
  target,
  to,
  wordedEffect,
  type BattleEffect,
} from '#sim/effects/index.ts';
import { nameOf, text } from '#sim/text.ts';
import { item } from './define.ts';

/** A share of the holder's damage of one type also fills a gauge. */
export function buildsUpWith(type: DamageType, element: Element, percent: number): BattleEffect {
  return hookEffect(
    text('battle.buildsUp', {
      type: text(`battle.damage.${type}`),
      element: nameOf('element', element),
      percent,
    }),
    'source',
    'damaged',
    (hit, scope) => {
      if (hit.type === type) fillGauge(scope.unit, hit.target, element, (hit.amount * percent) / 100);
    },
  );
}

/** For an item: the first lethal hit of each deployment starts a time in which HP stays at 1 or more. */
export function lastStand(seconds: number): BattleEffect {
  return wordedEffect(text('battle.save.lastStand', { seconds }), (scope) => {
    const unit = unitOf(scope);
    let usedOnArrival = 0;
    let endsAt = 0;
    const save = (fatal: Signals['fatal']): void => {
      if (usedOnArrival !== unit.arrivals) endsAt = scope.field.tick + ticksFor(seconds);
      usedOnArrival = unit.arrivals;
      if (scope.field.tick < endsAt) saveAt(fatal, 1);
    };
    onHook(scope, 'target', 'fatal', save, SAVER_ORDER.undyingItem);
  });
}

const ANVIL = 'master-anvil';
const isFoundryMember = memberOf('foundry');

interface Cutlass {
  id: string;
  tier: Tier;
  atkPct: [normal: number, merged: number];
  /** `strength` is 2 beside the anvil. */
  special(strength: number): BattleEffect;
}

const CUTLASSES: Cutlass[] = [
  {
    id: 'notched-cutlass',
    tier: 2,
    atkPct: [20, 35],
    special: (strength) => on(attackHit, isMelee, chance(10 * strength), to(target, inflict('tremble', 2))),
  },
  { id: 'basket-cutlass', tier: 3, atkPct: [25, 45], special: (strength) => lastStand(8 * strength) },
  {
    id: 'whalebone-cutlass',
    tier: 3,
    atkPct: [25, 45],
    special: (strength) => passive({ aspd: 30 * strength }),
  },
  {
    id: 'pitch-cutlass',
    tier: 4,
    atkPct: [30, 50],
    special: (strength) => buildsUpWith('arts', 'burn', 10 * strength),
  },
];

export const SPECIAL_CUTLASSES = CUTLASSES.map(({ id }) => id);

function specialOf({ special }: Cutlass): BattleEffect {
  return defineEffect({
    describe: (reading) => special(1).describe(reading),
    install: (scope) => special(holdsNow(scope, isFoundryMember, carries(ANVIL)) ? 2 : 1).install(scope),
  });
}

const isWornOnBoard = (scope: Scope, itemId: string): boolean =>
  playerOf(scope).spec.units.some(({ items }) => items.some(({ id }) => id === itemId));

const borrowsSpecials = defineEffect({
  describe: () =>
    text('battle.gear.anvil', {
      bond: nameOf('bond', 'foundry'),
      cutlasses: SPECIAL_CUTLASSES.map((id) => nameOf('item', id)),
    }),
  install(scope) {
    if (!holdsNow(scope, isFoundryMember)) return;
    for (const { id, special } of CUTLASSES) {
      if (isWornOnBoard(scope, id) && !holdsNow(scope, carries(id))) special(1).install(scope);
    }
  },
});

export const cutlasses: ItemDef[] = CUTLASSES.map((cutlass) => {
  const { id, tier, atkPct } = cutlass;
  return item({ id, tier, price: 2, offShop: true, bond: 'foundry' }, (by) => [
    passive({ atkPct: by(...atkPct) }),
    specialOf(cutlass),
  ]);
});

export const masterAnvil = item({ id: ANVIL, tier: 6, price: 4 }, (by) => [
  passive({ aspd: by(35, 55) }),
  borrowsSpecials,
]);
