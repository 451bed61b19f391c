// What makes a leader, and its champion, ask for one kind of board. Each guard costs the wrong board under half.
import { loseHp } from '#sim/battle/combat/damage.ts';
import { cellsUnderBox } from '#sim/battle/combat/hit-box.ts';
import type { Hit } from '#sim/battle/combat/hit.ts';
import type { Player } from '#sim/battle/field.ts';
import type { Cell } from '#sim/battle/movement/cells.ts';
import { enemyOf, type Scope } from '#sim/battle/tick/scope.ts';
import { spawnOffspring } from '#sim/battle/tick/spawns.ts';
import { schedule } from '#sim/battle/tick/timers.ts';
import { applyBuff, removeKey, type BuffDef } from '#sim/battle/units/buffs.ts';
import { ROOTED, SHIELDED } from '#sim/battle/units/flags.ts';
import { dismiss } from '#sim/battle/units/removal.ts';
import { hpRatio, type Enemy } from '#sim/battle/units/unit.ts';
import type { EnemyDef } from '#sim/content.ts';
import {
  announce,
  announces,
  defineEffect,
  every,
  exposedAllies,
  hookEffect,
  is,
  on,
  onHook,
  passive,
  step,
  wordedEffect,
  type BattleEffect,
} from '#sim/effects/index.ts';
import { nameOf, text, type Text } from '#sim/text.ts';
import { hitCountEnemy } from '../define.ts';

/** What damage is multiplied by while a guard holds. */
const GUARDED = 0.55;

/** The flag draws a shell around it. */
const GUARD: BuffDef = { key: {}, mode: 'keep', flags: SHIELDED, mods: { taken: GUARDED }, persistent: true };

const softens = (wording: Text, applies: (hit: Hit, holder: Enemy) => boolean): BattleEffect =>
  hookEffect(wording, 'target', 'hit', (hit, scope) => {
    if (applies(hit, enemyOf(scope))) hit.factor *= GUARDED;
  });

export const hull: BattleEffect = passive({ physicalTaken: 0.7 });

export const shrugsOffLightHits = (least: number): BattleEffect =>
  softens(
    text('enemy.guard.lightHits', { taken: GUARDED, least }),
    ({ amount, type }) => type !== 'elemental' && amount < least,
  );

const WOUNDED_PCT = 70;
const DRAG = { period: 8, percent: 15, floorPct: 50 };

/** The drag stops at a floor, so that a board with no healer is weakened and not wiped out. */
export const drowns: BattleEffect[] = [
  on(
    every(DRAG.period),
    announces('drag'),
    step(text('enemy.guard.drags', DRAG), ({ field, unit }) => {
      for (const ally of exposedAllies(field)) {
        const spare = ally.hp - (ally.maxHp * DRAG.floorPct) / 100;
        if (spare > 0) loseHp(unit, ally, Math.min(spare, (ally.maxHp * DRAG.percent) / 100));
      }
    }),
  ),
  softens(
    text('enemy.guard.wounded', { taken: GUARDED, percent: WOUNDED_PCT }),
    ({ source }) => source?.isAlly === true && hpRatio(source) < WOUNDED_PCT / 100,
  ),
];

export function dodgesWhileUnblocked(percent: number): BattleEffect {
  return hookEffect(text('enemy.leader.dodgesWhileFree', { percent }), 'target', 'hit', (hit, scope) => {
    if (!enemyOf(scope).blocker) hit.hitChance *= 1 - percent / 100;
  });
}

/** `watch` calls `open` for whatever lowers the guard, which returns `seconds` after the last such time. */
function guardOpenedBy(
  opener: 'stagger' | 'burst',
  seconds: number,
  watch: (scope: Scope, open: () => void) => void,
): BattleEffect {
  const opened: BuffDef = { key: {}, mode: 'extend', onEnd: (unit) => applyBuff(unit, GUARD) };
  return wordedEffect(text(`enemy.guard.until.${opener}`, { taken: GUARDED, seconds }), (scope) => {
    const holder = enemyOf(scope);
    applyBuff(holder, GUARD);
    watch(scope, () => {
      removeKey(holder, GUARD.key);
      applyBuff(holder, opened, seconds);
      announce(scope, 'opening');
    });
  });
}

export const guardedUntilStaggered: BattleEffect = guardOpenedBy('stagger', 25, (scope, open) =>
  onHook(scope, 'target', 'statusApplied', ({ status }) => status === 'staggered' && open()),
);

export const guardedUntilBurst: BattleEffect = guardOpenedBy('burst', 30, (scope, open) =>
  onHook(scope, 'target', 'elementBurst', open),
);

export function hitShield(hits: number, period: number): BattleEffect {
  return wordedEffect(text('enemy.guard.hitShield', { taken: GUARDED, hits, period }), (scope) => {
    const holder = enemyOf(scope);
    let left = 0;
    const raise = (): void => {
      left = hits * scope.field.players.length;
      applyBuff(holder, GUARD);
      announce(scope, 'shield');
    };
    raise();
    every(period).bind(scope, raise);
    onHook(scope, 'target', 'damaged', () => --left === 0 && removeKey(holder, GUARD.key));
  });
}

/** Of the tiles on a huge enemy's flank, where its figure hides nothing, the one that most attackers reach. */
function tileFacing(holder: Enemy, { operators }: Player): Cell | undefined {
  const attackers = operators.filter(({ alive, kit }) => alive && kit.attack && kit.attack.type !== 'heal');
  const reachOf = (cell: Cell): number =>
    attackers.filter(({ rangeCells }) => rangeCells.includes(cell)).length;
  const flankOf = ({ col }: Cell): number => Math.abs(col - holder.x);
  return cellsUnderBox(holder)
    .filter((cell) => reachOf(cell) > 0)
    .sort((a, b) => flankOf(b) - flankOf(a) || reachOf(b) - reachOf(a))[0];
}

/** Tiles between the members of a screen, who stand three abreast. */
const SCREEN_GAP = 0.25;
/** A member would otherwise step back to the middle of its tile. */
const STAYS_PUT: BuffDef = { key: {}, flags: ROOTED, persistent: true };

function screenedBy(
  move: string,
  member: EnemyDef,
  count: number,
  period: number,
  seconds: number,
): BattleEffect {
  return defineEffect({
    parts: [{ offspring: [member.id] }],
    describe: () =>
      text('enemy.guard.screen', {
        taken: GUARDED,
        count,
        period,
        seconds,
        name: nameOf('enemy', member.id),
      }),
    install(scope) {
      const holder = enemyOf(scope);
      let screen: Enemy[] = [];
      const gather = (start: Cell): void => {
        for (let index = 0; index < count; index++) {
          const made = spawnOffspring(holder, member, {
            tag: 'part',
            route: { start, steps: [], end: null },
          });
          if (!made) return;
          made.x += ((index % 3) - 1) * SCREEN_GAP;
          made.y += (Math.floor(index / 3) - 1) * SCREEN_GAP;
          applyBuff(made, STAYS_PUT);
          screen.push(made);
          schedule(scope.field, seconds, () => dismiss(made));
          applyBuff(holder, GUARD);
          announce(scope, move);
        }
      };
      every(period).bind(scope, () => {
        for (const player of scope.field.players) {
          const tile = holder.huge ? tileFacing(holder, player) : holder.cell;
          if (tile) gather(tile);
        }
      });
      onHook(scope, 'field', 'death', ({ target }) => {
        if (target.defId !== member.id) return;
        screen = screen.filter((other) => other !== target);
        if (screen.length === 0) removeKey(holder, GUARD.key);
      });
    },
  });
}

/** A board would otherwise shoot past a screen at the leader. */
const drawsFire = passive({ taunt: 1 });

const glareGull = hitCountEnemy(3, { id: 'glare-gull', motion: 'fly', abilities: [drawsFire] });
const kelpBud = hitCountEnemy(8, { id: 'kelp-bud', abilities: [is('unblockable'), drawsFire] });

export const screenedByGulls: BattleEffect = screenedBy('gulls', glareGull, 2, 15, 15);
/** They wither in half the period, which bounds what a board with no area damage loses. */
export const screenedByBuds = (count: number): BattleEffect => screenedBy('buds', kelpBud, count, 14, 7);

export const screenEnemies: EnemyDef[] = [glareGull, kelpBud];
