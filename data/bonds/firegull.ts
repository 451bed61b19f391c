import { defineAttack } from '#sim/battle/combat/attack-def.ts';
import { performAttack } from '#sim/battle/combat/attacks.ts';
import { applyBuff } from '#sim/battle/units/buffs.ts';
import { lengthOf } from '#sim/battle/movement/cells.ts';
import { dealDamage } from '#sim/battle/combat/damage.ts';
import { STUNNED } from '#sim/battle/units/flags.ts';
import { bondsOf } from '#sim/battle/tick/layers.ts';
import type { Modifiers } from '#sim/battle/units/modifiers.ts';
import { allyOf, bondOf, playerOf, type Scope } from '#sim/battle/tick/scope.ts';
import { TICKS_PER_SECOND } from '#sim/battle/spec.ts';
import { summon } from '#sim/battle/units/summons.ts';
import { ANY_HEIGHT, compareEnemies, firstBy, isSelectable } from '#sim/battle/combat/targeting.ts';
import { ticksFor } from '#sim/battle/tick/time.ts';
import type { Ally, Enemy } from '#sim/battle/units/unit.ts';
import type { SummonDef } from '#sim/content.ts';
import {
  atk,
  attackHit,
  aura,
  buildUp,
  defineEffect,
  describeAll,
  describeState,
  enemiesAround,
  enemiesWithin,
  on,
  onHook,
  paragraph,
  target,
  to,
  type BattleEffect,
} from '#sim/effects/index.ts';
import { nameOf, text } from '#sim/text.ts';

const STATS = { hp: 12000, atk: 600, def: 200, res: 0, block: 0 };
const MEMBERS_PERCENT = 30;
const TILES_PER_TICK = 2 / TICKS_PER_SECOND;
const PECK = { targets: 3, radius: 2, seconds: 2.5 };
const BLAZE = { cooldown: 15, seconds: 20, atkPct: 60, radius: 1 };
const FLAME = defineAttack({ type: 'arts', delivery: 'bolt', antiAir: true });

const firegullAttacks = defineEffect({
  describe: () =>
    text('battle.bond.firegullHunts', {
      peck: text('battle.bond.peck', PECK),
      blaze: text('battle.bond.blaze', BLAZE),
    }),
  install(scope) {
    const { field } = scope;
    const gull = allyOf(scope);
    const best = (enemies: Enemy[], count: number): Enemy[] =>
      firstBy(enemies, count, (a, b) => compareEnemies(gull, null, a, b));
    let blaze: { prey: Enemy; since: number } | null = null;
    let blazeReadyAt = field.tick + ticksFor(BLAZE.cooldown);

    function keepBlazing({ prey, since }: NonNullable<typeof blaze>): void {
      const elapsed = field.tick - since;
      hoverTowards(gull, prey);
      if (elapsed % TICKS_PER_SECOND === 0) {
        field.visuals?.push(['fx', 'burst', prey.x, prey.y, { radius: BLAZE.radius, type: 'arts' }]);
        for (const enemy of enemiesAround(scope, prey, BLAZE.radius)) {
          dealDamage(gull, enemy, (gull.atk * BLAZE.atkPct) / 100, 'arts', 'tick');
        }
      }
      if (prey.alive && elapsed < ticksFor(BLAZE.seconds)) return;
      blaze = null;
      blazeReadyAt = field.tick + ticksFor(BLAZE.cooldown);
    }

    onHook(scope, 'field', 'tick', () => {
      if (!gull.alive || gull.flags & STUNNED) return;
      if (blaze) return keepBlazing(blaze);
      const prey = foremostEnemy(gull);
      if (!prey) return;
      hoverTowards(gull, prey);
      if (gull.cooldown > 0) return;
      const targets = best(enemiesAround(scope, gull, PECK.radius), PECK.targets);
      if (targets[0] && field.tick >= blazeReadyAt) blaze = { prey: targets[0], since: field.tick };
      else if (performAttack(gull, FLAME, targets)) gull.cooldown = gull.intervalTicks;
    });
  },
});

export const firegull: SummonDef = {
  id: 'firegull',
  stats: STATS,
  range: [],
  attackTime: PECK.seconds,
  attack: null,
  flies: true,
  effects: [
    firegullAttacks,
    on(attackHit, to(target, buildUp('burn', atk(20)))),
    aura(enemiesWithin(0.8), { elementalTaken: 1.2 }),
  ],
};

export const summonFiregull = defineEffect({
  describe: (reading) =>
    text('battle.bond.firegull', {
      ...{ name: nameOf('summon', firegull.id), hp: STATS.hp, atk: STATS.atk, percent: MEMBERS_PERCENT },
      effects: paragraph(describeAll(firegull.effects, reading)),
    }),
  install: (scope) => onHook(scope, 'field', 'battleStart', () => spawnFiregull(scope)),
});

/** A second Firegull, and modifiers for both. */
export function firegullFlock(mods: Modifiers): BattleEffect {
  return defineEffect({
    describe: (reading) =>
      text('battle.bond.flock', {
        name: nameOf('summon', firegull.id),
        state: describeState(mods, reading),
      }),
    install: (scope) =>
      onHook(scope, 'field', 'battleStart', () => {
        spawnFiregull(scope);
        for (const ally of scope.field.allies) {
          if (ally.defId === firegull.id && ally.player === scope.player)
            applyBuff(ally, { key: mods, mods });
        }
      }),
  });
}

function spawnFiregull(scope: Scope): void {
  const player = playerOf(scope);
  const members = player.operators.filter((operator) => bondsOf(operator).includes(bondOf(scope).bondId));
  const share = (stat: 'atk' | 'maxHp'): number =>
    (members.reduce((total, member) => total + member[stat], 0) * MEMBERS_PERCENT) / 100;
  if (!members[0]) return;
  const def = {
    ...firegull,
    stats: { ...STATS, atk: STATS.atk + share('atk'), hp: STATS.hp + share('maxHp') },
  };
  summon(scope.field, { def, player, owner: null, cell: members[0].cell });
}

function foremostEnemy(gull: Ally): Enemy | null {
  let foremost: Enemy | null = null;
  for (const enemy of gull.field.enemies) {
    if (isSelectable(enemy, ANY_HEIGHT) && (!foremost || compareEnemies(gull, null, enemy, foremost) < 0))
      foremost = enemy;
  }
  return foremost;
}

function hoverTowards(gull: Ally, { x, y }: Enemy): void {
  const share = Math.min(1, TILES_PER_TICK / lengthOf(x - gull.x, y - gull.y));
  gull.x += (x - gull.x) * share;
  gull.y += (y - gull.y) * share;
}
