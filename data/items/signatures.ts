// One item for each core bond. It does more for a member, and more again beside its partner item.
import { playerOf } from '#sim/battle/tick/scope.ts';
import { hasStatus } from '#sim/battle/units/statuses.ts';
import type { ItemDef } from '#sim/content.ts';
import {
  atk,
  atMost,
  attacker,
  attackMade,
  carries,
  chance,
  cooldown,
  deployed,
  enemiesInRange,
  every,
  hookEffect,
  hurt,
  lacks,
  memberOf,
  on,
  operatorsOfBond,
  passive,
  perCount,
  selector,
  self,
  skillEnd,
  skillStart,
  sp,
  strike,
  to,
  type BattleEffect,
  type Condition,
  type Effect,
  type Formula,
} from '#sim/effects/index.ts';
import {
  bondIdsOf,
  gainFunds,
  holderCanAct,
  limitedPerRound,
  type PerRound,
  type PrepAction,
  type PrepEffect,
  type PrepScope,
} from '#sim/effects/prep/index.ts';
import { wornBy } from '#sim/match/board/holdings.ts';
import { nameOf, text } from '#sim/text.ts';
import type { ByForm } from '../forms.ts';
import { masterAnvil } from './cutlasses.ts';
import { gainsAtkInStealth } from './dark-lantern.ts';
import { item } from './define.ts';
import { slowsEnemiesAfterCast, survivesUntilSkillEnds } from './last-ensign.ts';

export function perOperatorGained(each: number, most: number): Formula {
  return perCount(each, text('battle.value.perGained', { most }), (scope) =>
    Math.min(most, playerOf(scope).spec.operatorsGained ?? 0),
  );
}

/** After DEF, RES and shields. */
export function flatDamageReduction(amount: number): BattleEffect {
  return hookEffect(
    text('battle.gear.blunts', { amount }),
    'target',
    'hpDamage',
    (hit) => (hit.amount = Math.max(0, hit.amount - amount)),
  );
}

/** Only while the wearer is a member of `bond`, and also carries `partner`. */
function onOperatorGained(
  rule: PerRound & { bond: string; partner: string },
  action: PrepAction,
): PrepEffect {
  const { bond, partner } = rule;
  const condition = text('prep.if.memberCarries', {
    bond: nameOf('bond', bond),
    item: nameOf('item', partner),
  });
  const holds = (scope: PrepScope): boolean =>
    holderCanAct(scope) &&
    bondIdsOf(scope, scope.holder).includes(bond) &&
    (scope.holder ? wornBy(scope.holder) : []).some(({ id }) => id === partner);
  return limitedPerRound(
    'operatorGained',
    text('prep.when.operatorGained', { condition }),
    rule,
    action,
    holds,
  );
}

const signature = (id: string, effects: (by: ByForm) => Effect[]): ItemDef =>
  item({ id, tier: 6, price: 3 }, effects);

/** A member's effect in two strengths: without the partner item, and with it. */
function inTwoStrengths(
  bondId: string,
  partner: string,
  strengths: [alone: number, paired: number],
  effect: (strength: number, ...conditions: Condition[]) => BattleEffect,
): BattleEffect[] {
  const [alone, paired] = strengths;
  return [
    effect(alone, memberOf(bondId), lacks(partner)),
    effect(paired, memberOf(bondId), carries(partner)),
  ];
}

const chilledInRange = selector('chilledInRange', (scope, signal) =>
  enemiesInRange()
    .bind(scope)(signal)
    .filter((enemy) => hasStatus(enemy, 'cold') || hasStatus(enemy, 'freeze')),
);

export const signatures: ItemDef[] = [
  signature('great-brazier', (by) => [
    passive({ hpPct: by(45, 70) }),
    passive({ aspd: perOperatorGained(25, 3) }, memberOf('pyre')),
    onOperatorGained({ key: 'stoked', perRound: 3, bond: 'pyre', partner: 'tinderbox' }, gainFunds(2)),
  ]),
  signature('moon-dial', (by) => [
    passive({ spRate: by(0.3, 0.5) }),
    on(deployed, to(self, sp(by(30, 50)))),
    on(skillEnd, memberOf('surge'), atMost(1), to(self, sp(30))),
    on(skillStart, memberOf('surge'), carries('tide-clock'), to(operatorsOfBond('surge'), sp(3))),
  ]),
  masterAnvil,
  signature('winter-lamp', (by) => [
    passive({ res: by(30, 50), aspd: by(20, 30) }),
    ...inTwoStrengths('rime', 'floe-shard', [30, 100], (percent, ...conditions) =>
      on(every(1), ...conditions, to(chilledInRange, strike(atk(percent), 'arts'))),
    ),
  ]),
  signature('swivel-gun', (by) => [
    passive({ atkPct: by(40, 60) }),
    ...inTwoStrengths('broadside', 'cartridge-box', [150, 300], (percent, ...conditions) =>
      on(attackMade, ...conditions, chance(35), to(enemiesInRange(1), strike(atk(percent), 'physical'))),
    ),
  ]),
  signature('urchin-mail', (by) => [
    flatDamageReduction(by(180, 300)),
    ...inTwoStrengths('leviathan', 'flensing-spade', [1, 2], (times, ...conditions) =>
      on(hurt, ...conditions, cooldown(0.5), to(attacker, strike(atk(50), 'arts', times))),
    ),
  ]),
  signature('dark-lantern', (by) => [
    passive({ spRate: by(0.2, 0.35) }),
    gainsAtkInStealth({ bond: 'fogbank', atkPct: 2, cap: 100, partner: 'muffled-oars', blowPct: 800 }),
  ]),
  signature('last-ensign', (by) => [
    passive({ redeployTimes: by(0.6, 0.4), aspd: by(20, 30) }),
    slowsEnemiesAfterCast({ bond: 'muster', seconds: 20, factor: 0.65 }),
    survivesUntilSkillEnds({ bond: 'muster', partner: 'bosuns-whistle', atkPct: 100 }),
  ]),
];
