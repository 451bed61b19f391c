import { expect, test } from 'vitest';
import { ANIM, UNIT_FLAGS } from '#sim/battle/output/frames.ts';
import { AT_REST } from '#web/lib/art/rig-types.ts';
import { Fighter } from '#web/board/battle/fighter.ts';
import { unitInfo } from './fixtures.ts';

const behind = new Fighter(unitInfo({ id: 2, x: 4 }));

test('an attack winds up for 50 ms, strikes for 60 and settles for 150', () => {
  const fighter = new Fighter(unitInfo({}));
  fighter.attack(behind, 1000);
  expect([1025, 1050, 1110, 1185, 1260].map((now) => fighter.motion(now, 0))).toEqual([
    { ...AT_REST, windUp: 0.5 },
    { ...AT_REST, windUp: 1 },
    { ...AT_REST, strike: 1 },
    { ...AT_REST, strike: 0.75 },
    undefined,
  ]);
});

test('a hit never cuts an attack', () => {
  const fighter = new Fighter(unitInfo({}));
  fighter.attack(behind, 1000);
  fighter.flinch(1030);
  expect(fighter.motion(1110, 0)).toEqual({ ...AT_REST, strike: 1 });
});

test('a unit under constant fire flashes at most three times a second', () => {
  const fighter = new Fighter(unitInfo({}));
  const flashStarts: number[] = [];
  for (let now = 0; now < 1000; now += 10) {
    const wasFlashing = fighter.flashes(now);
    fighter.flinch(now);
    if (!wasFlashing && fighter.flashes(now)) flashStarts.push(now);
  }
  expect(flashStarts).toEqual([0, 450, 900]);
});

test('an operator turns to a target behind it, then back', () => {
  const fighter = new Fighter(unitInfo({}));
  fighter.attack(behind, 1000);
  expect([1100, 2200].map((now) => fighter.facing(now))).toEqual([-1, 1]);
});

test('a frozen unit holds still in mid-attack', () => {
  const fighter = new Fighter(unitInfo({}));
  fighter.attack(behind, 1000);
  fighter.update([1, 5, 9, 100, 100, 0, 0, UNIT_FLAGS.frozen, ANIM.stun], 0);
  expect(fighter.motion(1110, 0)).toBeUndefined();
});

test('lost HP trails on the bar, and drains a quarter of it each game second', () => {
  const fighter = new Fighter(unitInfo({}));
  fighter.update([1, 5, 9, 100, 100, 0, 0, 0, ANIM.idle], 0);
  fighter.update([1, 5, 9, 50, 100, 0, 0, 0, ANIM.idle], 1);
  expect([fighter.hp, fighter.trail]).toEqual([0.5, 0.75]);
});
