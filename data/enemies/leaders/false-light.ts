// A sunken lighthouse, and the hidden leader that it becomes.
import { applyBuff, findBuff, type BuffDef } from '#sim/battle/units/buffs.ts';
import { GROUNDED, ROOTED } from '#sim/battle/units/flags.ts';
import { NOBODY } from '#sim/battle/tick/hooks.ts';
import { enemyOf, type Scope } from '#sim/battle/tick/scope.ts';
import { firstBy, pickForEnemy } from '#sim/battle/combat/targeting.ts';
import { repeat, schedule } from '#sim/battle/tick/timers.ts';
import { operatorBehind, type Ally, type Enemy } from '#sim/battle/units/unit.ts';
import type { EnemyDef } from '#sim/content.ts';
import {
  announce,
  announces,
  atk,
  caughtInBlast,
  choosesTargets,
  damageOverTime,
  defineEffect,
  dies,
  enemySelector,
  every,
  exposedAllies,
  gainPermanently,
  hasArrived,
  hpFallsBelow,
  inflict,
  leaveField,
  linkedPart,
  on,
  onHook,
  randomOperators,
  sendsAt,
  sendTo,
  step,
  strike,
  to,
  type BattleEffect,
  type Selector,
  type Step,
  type Trigger,
} from '#sim/effects/index.ts';
import { text } from '#sim/text.ts';
import { CONTROL_STATUSES, enemy, EVEN_ARMOUR, hitCountEnemy, hugeLeader } from '../define.ts';
import { screenedByGulls, shrugsOffLightHits } from './guards.ts';

function operatorWith(priority: 'highestAtk' | 'lowestAtk'): Selector {
  const sign = priority === 'lowestAtk' ? 1 : -1;
  const pick = ({ field }: Scope): Ally[] =>
    firstBy(
      exposedAllies(field).filter(({ role }) => role.kind === 'operator'),
      1,
      (a, b) => sign * (a.atk - b.atk),
    );
  return enemySelector('operatorWith', pick, { count: 1, priority: text(`battle.priority.${priority}`) });
}

const ARRIVAL_WATCH_PERIOD = 0.1;

const reachesDestination: Trigger = {
  text: text('enemy.trigger.reachesItsMark'),
  bind(scope, fire) {
    const enemy = enemyOf(scope);
    let arrived = false;
    repeat(
      scope.field,
      ARRIVAL_WATCH_PERIOD,
      () => enemy.alive && !arrived,
      () => {
        arrived = hasArrived(enemy);
        if (arrived) fire(NOBODY);
      },
    );
  },
};

const CLAW = {
  period: 60,
  hoverSeconds: 8,
  atkPct: 200,
  radius: 1.5,
  hits: 15,
  groundedSeconds: 10,
  taken: 1.3,
};
const MOTH_POOL_DAMAGE_PCT = 2;

const aimsAtRandom = choosesTargets(text('enemy.leader.aimsAtRandom'), (light, { strike, targets }) => {
  const picked = light.field.random.pick(pickForEnemy(light, strike.attack, Infinity));
  return picked ? [picked] : targets;
});

/** Not a hit, so that the hit cap does not swallow the toll on a large pool. */
const damagesLeaderPool: Step = step(
  text('enemy.leader.tollsThePool', { percent: MOTH_POOL_DAMAGE_PCT }),
  ({ field: { pool } }, { source }) => {
    if (!pool) return;
    const toll = Math.min(pool.hp, (pool.max * MOTH_POOL_DAMAGE_PCT) / 100);
    pool.hp -= toll;
    if (!source?.isAlly || !source.player) return;
    operatorBehind(source).tally.dealt += toll;
    source.player.tally.bossDamage += toll;
    source.player.tally.damageDealt += toll;
    source.field.meter?.deal(source, toll);
  },
);

const seekingShell = hitCountEnemy(8, {
  id: 'seeking-shell',
  motion: 'fly',
  atk: 650,
  speed: 1,
  abilities: [
    on(
      reachesDestination,
      to(caughtInBlast(1.5, 'arts'), inflict('stun', 5), damageOverTime(atk(20), 5)),
      leaveField,
    ),
  ],
});

const lampMoth = enemy({
  id: 'lamp-moth',
  motion: 'fly',
  build: 'infantry',
  stats: { hp: 3000, atk: 160, def: 100, res: 20 },
  reach: 1,
  attackTime: 3,
  attack: { type: 'arts' },
  abilities: [on(dies, damagesLeaderPool)],
});

const GROUNDED_CLAW: BuffDef = {
  key: {},
  flags: GROUNDED | ROOTED,
  mods: { taken: CLAW.taken },
  persistent: true,
};
const isGrounded = (claw: Enemy): boolean => findBuff(claw, GROUNDED_CLAW.key) !== undefined;

const immuneUntilGrounded = defineEffect({
  describe: () =>
    text('enemy.leader.proofUntilGrounded', {
      hits: CLAW.hits,
      seconds: CLAW.groundedSeconds,
      taken: CLAW.taken,
    }),
  install(scope) {
    const claw = enemyOf(scope);
    let hits = 0;
    onHook(scope, 'target', 'hit', (hit) => {
      if (isGrounded(claw)) return;
      hit.cancelled = true;
      if (++hits % CLAW.hits === 0) applyBuff(claw, GROUNDED_CLAW, CLAW.groundedSeconds);
    });
  },
});

function dives(first: number): BattleEffect {
  const prey = operatorWith('lowestAtk');
  const slam = to(caughtInBlast(CLAW.radius, 'physical'), strike(atk(CLAW.atkPct), 'physical'));
  return defineEffect({
    describe: (reading) =>
      text('enemy.leader.dives', {
        first,
        period: CLAW.period,
        target: prey.name,
        slam: slam.describe(reading),
        seconds: CLAW.hoverSeconds,
      }),
    install(scope) {
      const { field } = scope;
      const claw = enemyOf(scope);
      const perch = claw.cell;
      const [pick, land] = [prey.bind(scope), slam.bind(scope)];
      let diving = false;
      const dive = (): void => {
        if (!claw.alive) return;
        schedule(field, CLAW.period, dive);
        const [victim] = pick(NOBODY);
        diving = victim !== undefined;
        if (!victim) return;
        sendTo(claw, victim.cell);
        announce(scope, 'dive');
      };
      schedule(field, first, dive);
      onHook(scope, 'field', 'tick', () => {
        const brokenOff = diving && isGrounded(claw);
        if (!diving || !(brokenOff || hasArrived(claw))) return;
        diving = false;
        if (!brokenOff) land(NOBODY);
        schedule(field, CLAW.hoverSeconds, () => claw.alive && sendTo(claw, perch));
      });
    },
  });
}

const claw = (id: string, armour: { def: number; res: number }, firstDive: number): EnemyDef =>
  enemy({
    id,
    rank: 'elite',
    motion: 'fly',
    build: 'leader',
    stats: { hp: 100_000, atk: 750, speed: 2, ...armour },
    attack: null,
    immune: CONTROL_STATUSES,
    abilities: [dives(firstDive), immuneUntilGrounded, linkedPart],
  });

const lighthouse = (id: string, hp: number, atk: number, guard: BattleEffect): EnemyDef =>
  hugeLeader({
    id,
    stats: { hp, atk, ...EVEN_ARMOUR },
    reach: 8,
    attack: { type: 'arts', delivery: 'beam' },
    abilities: [
      guard,
      aimsAtRandom,
      on(every(25), announces('shell'), sendsAt(operatorWith('highestAtk'), seekingShell)),
      on(every(50), announces('moth'), sendsAt(randomOperators(1), lampMoth)),
      on(hpFallsBelow(20), announces('hardening'), gainPermanently({ taken: 0.5 })),
    ],
  });

export const falseLightEnemies: EnemyDef[] = [
  lighthouse('the-false-light', 247_500, 650, screenedByGulls),
  lighthouse('the-drowned-sun', 937_500, 750, shrugsOffLightHits(2500)),
  seekingShell,
  lampMoth,
  claw('glass-claw', { def: 200, res: 80 }, 25),
  claw('iron-claw', { def: 3500, res: 0 }, 55),
];
