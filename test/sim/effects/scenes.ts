// Still scenes on the real engine, for one primitive at a time.
import { summon } from '#data/summons/define.ts';
import { dealDamage } from '#sim/battle/combat/damage.ts';
import { NOBODY } from '#sim/battle/tick/hooks.ts';
import { unitScope } from '#sim/battle/tick/scope.ts';
import { target, to } from '#sim/effects/index.ts';
import * as fx from '#sim/effects/index.ts';
import { dummyEnemy, dummyOperator, LINE, scenario } from '#test/fixtures/scenario.ts';
import { throwOnMissingText } from '#web/lib/text/translator.ts';
import { word } from '#web/lib/text/wording.ts';

throwOnMissingText();

export const reads = (effect, reading = {}) => word(effect.describe(reading));
export const wound = (unit, amount, source = null) => dealDamage(source, unit, amount, 'true', 'effect');
export const slay = (unit, source = null) => wound(unit, 1e9, source);
export const near = (value) => Math.round(value * 1000) / 1000;

/** A holder on (9,5) that attacks once a second, and enemies in front of it. */
export function holder(
  effects,
  { cols = [6], foe, others = [], bonds, strategy, player, ownBonds, ...operator } = {},
) {
  const scene = scenario({
    ...{ bonds, strategy, player },
    operators: [
      { def: dummyOperator({ attack: {}, range: LINE, effects, bonds: ownBonds, ...operator }), at: [9, 5] },
      ...others,
    ],
    enemies: cols.map((col) => ({ def: dummyEnemy(foe), at: [9, col] })),
  });
  return { ...scene, ally: scene.operators[0] };
}

/** The same with a holder that does not attack, after the first tick. */
export function idler(effects, options = {}) {
  const scene = holder(effects, { attack: null, ...options });
  scene.run(1);
  return { ...scene, enemy: scene.enemies[0] };
}

export const friendAt = (row, col, options) => ({ def: dummyOperator(options), at: [row, col] });

export function practising(profession, options) {
  const def = dummyOperator(options);
  return { ...def, branch: { ...def.branch, profession } };
}

/** Runs a step as its holder would, at a target. */
export const run = (step, unit, aim = null) => step.bind(unitScope(unit))({ ...NOBODY, target: aim });

export const apply = (action, unit, aim = unit) => run(to(target, action), unit, aim);

export const volley = fx.defineSkill('ammo', {
  id: 's',
  sp: [1, 1],
  ammo: 7,
  trigger: { on: 'full' },
  manual: false,
});

export const pet = (options) => summon({ id: 'marine', stats: { hp: 2000, block: 1 }, ...options });

export const placedAt = (row, col) => ({
  summons: [{ uid: 50, id: 'marine', ownerUid: 1, row, col, dir: 'RIGHT' }],
});

export const petsOf = (field) => field.allies.filter(({ alive, role }) => alive && role.kind === 'summon');
