// A drowned bell that fights through its echoes, and the hidden leader that has a twin.
import { applyBuff } from '#sim/battle/units/buffs.ts';
import { dealDamage } from '#sim/battle/combat/damage.ts';
import { dismiss } from '#sim/battle/units/removal.ts';
import type { Field } from '#sim/battle/field.ts';
import { INVULNERABLE, UNTARGETABLE } from '#sim/battle/units/flags.ts';
import { changeForm } from '#sim/battle/units/forms.ts';
import { NOBODY } from '#sim/battle/tick/hooks.ts';
import { findTile } from '#sim/battle/movement/walking.ts';
import { enemyOf, unitScope } from '#sim/battle/tick/scope.ts';
import { spawnOffspring } from '#sim/battle/tick/spawns.ts';
import { schedule } from '#sim/battle/tick/timers.ts';
import { hpRatio, type Enemy } from '#sim/battle/units/unit.ts';
import type { EnemyDef } from '#sim/content.ts';
import {
  alliesAround,
  announce,
  defineEffect,
  describeRelease,
  describeTiles,
  every,
  hurt,
  on,
  spawned,
  step,
  wordedEffect,
  type BattleEffect,
  type Step,
  type Trigger,
} from '#sim/effects/index.ts';
import { COLS } from '#sim/grid.ts';
import { nameOf, text } from '#sim/text.ts';
import { enemy, EVEN_ARMOUR, hitCountEnemy, hugeLeader } from '../define.ts';
import { guardedUntilStaggered, hitShield } from './guards.ts';

/** It keeps its share of HP. */
export function becomes(record: EnemyDef): Step {
  return {
    role: 'step',
    offspring: [record.id],
    describe: () => [text('battle.form.becomes', { name: nameOf('enemy', record.id) })],
    bind: (scope) => () => {
      const enemy = enemyOf(scope);
      if (!enemy.alive) return;
      const next = changeForm(enemy, record);
      next.hp = next.maxHp * hpRatio(enemy);
    },
  };
}

const ECHO = { hits: 10, radius: 1.6, period: 40, periodBelowHalf: 20, swapsAfter: 10 };
const ECHO_IDS = ['peal', 'knell'];
const DETONATION_ATK_PCT = 300;
const PEAL_GAP = 0.5;

const echoesOn = ({ enemies }: Field): Enemy[] =>
  enemies.filter(({ alive, defId }) => alive && ECHO_IDS.includes(defId));

function echoBlast(echo: Enemy, atkPct = 100): void {
  echo.field.visuals?.push(['fx', 'burst', echo.x, echo.y, { radius: ECHO.radius, type: 'arts' }]);
  for (const ally of alliesAround(unitScope(echo), echo, ECHO.radius))
    dealDamage(echo, ally, (echo.atk * atkPct) / 100, 'arts', 'reaction');
}

const blastsWhenHit = defineEffect({
  describe: () => text('enemy.leader.resounds', { radius: describeTiles(ECHO.radius) }),
  install: (scope) => hurt.bind(scope, ({ origin }) => origin !== 'reaction' && echoBlast(enemyOf(scope))),
});

const echo = (id: string, speed: number): EnemyDef =>
  hitCountEnemy(ECHO.hits, {
    id,
    rank: 'elite',
    atk: 300,
    speed,
    blockWeight: 2,
    abilities: [blastsWhenHit],
  });

const peal = echo('peal', 0.4);
const knell = echo('knell', 0.8);

/** Echoes go down each player's half in turn. */
function sendsEcho(kind: EnemyDef): Step {
  return {
    role: 'step',
    offspring: [kind.id],
    describe: () => [describeRelease(kind.id, 1)],
    bind(scope) {
      const { field } = scope;
      let sent = 0;
      return () => {
        const start = enemyOf(scope).cell;
        const col = field.players[sent++ % field.players.length]?.side === 'R' ? COLS - 1 : 0;
        const end = findTile(field, 'goal', { row: start.row, col }, 'nearest');
        spawnOffspring(enemyOf(scope), kind, { route: { start, steps: [], end } });
        announce(scope, 'echo');
      };
    },
  };
}

/** The first echo comes with the bell. */
const echoTimer: Trigger = {
  text: text('enemy.leader.quickening', { seconds: ECHO.period, belowHalf: ECHO.periodBelowHalf }),
  bind(scope, fire) {
    const bell = enemyOf(scope);
    let beats = 0;
    spawned.bind(scope, fire);
    every(ECHO.periodBelowHalf).bind(scope, (pulse) => {
      const isFullPeriod = (++beats * ECHO.periodBelowHalf) % ECHO.period === 0;
      if (isFullPeriod || hpRatio(bell) < 0.5) fire(pulse);
    });
  },
};

/** Every `period` it strikes one echo, and every `pealPeriod` all of them three times. */
function strikesEchoes(period: number, pealPeriod: number, swaps: boolean): BattleEffect {
  const strikes = text('enemy.leader.strikesEchoes', { period, pealPeriod });
  const names = { peal: nameOf('enemy', peal.id), knell: nameOf('enemy', knell.id) };
  const swapping = text('enemy.leader.swapsEchoes', { strikes: ECHO.swapsAfter, ...names });
  return defineEffect({
    parts: swaps ? [{ offspring: ECHO_IDS }] : [],
    describe: () => (swaps ? text('battle.then', { first: strikes, rest: swapping }) : strikes),
    install(scope) {
      const { field } = scope;
      const bell = enemyOf(scope);
      const struck = new Map<Enemy, number>();
      const ring = (target: Enemy): void => {
        field.visuals?.push(['atk', bell.id, target.id, 'beam']);
        echoBlast(target);
        if (!swaps) return;
        const count = (struck.get(target) ?? 0) + 1;
        struck.set(target, count);
        if (count === ECHO.swapsAfter)
          becomes(target.record === peal ? knell : peal).bind(unitScope(target))(NOBODY);
      };
      every(period).bind(scope, () => {
        const target = field.random.pick(echoesOn(field));
        if (target) ring(target);
      });
      every(pealPeriod).bind(scope, () => {
        if (echoesOn(field).length > 0) announce(scope, 'peal');
        for (const beat of [0, 1, 2]) schedule(field, beat * PEAL_GAP, () => echoesOn(field).forEach(ring));
      });
    },
  });
}

const detonatesKnells: Step = step(
  text('enemy.leader.detonates', {
    name: nameOf('enemy', knell.id),
    percent: DETONATION_ATK_PCT,
    radius: describeTiles(ECHO.radius),
  }),
  (scope) => {
    for (const target of echoesOn(scope.field).filter(({ record }) => record === knell)) {
      announce(scope, 'detonation');
      echoBlast(target, DETONATION_ATK_PCT);
      dismiss(target);
    }
  },
);

const invulnerable = wordedEffect(text('enemy.leader.beyondReach'), (scope) =>
  applyBuff(enemyOf(scope), { key: {}, flags: INVULNERABLE | UNTARGETABLE, persistent: true }),
);

const bell = (id: string, hp: number, ...abilities: BattleEffect[]): EnemyDef =>
  hugeLeader({
    id,
    stats: { hp, atk: 300, ...EVEN_ARMOUR },
    attackTime: 3,
    reach: 4,
    attack: { type: 'arts', delivery: 'beam' },
    abilities: [on(echoTimer, sendsEcho(peal)), ...abilities],
  });

export const sunkenBellEnemies: EnemyDef[] = [
  bell('the-sunken-bell', 285_000, guardedUntilStaggered, strikesEchoes(3, 50, false)),
  bell(
    'the-carillon',
    1_012_500,
    hitShield(45, 20),
    strikesEchoes(3, 50, true),
    on(every(25), detonatesKnells),
  ),
  enemy({
    id: 'the-second-bell',
    rank: 'elite',
    build: 'leader',
    stats: { hp: 100_000, atk: 0, def: 0, res: 0, speed: 0 },
    attack: null,
    abilities: [invulnerable, on(every(13), sendsEcho(knell))],
  }),
  peal,
  knell,
];
