import { expect, test } from 'vitest';
import { resolveHit } from '#sim/battle/combat/damage.ts';
import { Hit } from '#sim/battle/combat/hit.ts';
import { drainEvents, snapshot } from '#sim/battle/index.ts';
import { dummyEnemy, dummyOperator, OPEN_ROAD, scenario } from '#test/fixtures/scenario.ts';
import { figures, recorder, watch } from './watching.ts';

/** It walks to the goal at column 2, `speed` / 2 tiles a second. */
const walker = (col: number, more = {}) => ({
  def: dummyEnemy({ speed: 2, hp: 1000, ...more }),
  at: [9, col],
});

function threats(setup: object): [index: number, seconds: number][] {
  const game = scenario(setup);
  game.run(1);
  const { leaking = [] } = snapshot(game.battle, 'f1');
  return leaking.map(([id, seconds]) => [game.enemies.findIndex((enemy) => enemy.id === id), seconds]);
}

test('the enemies within three tiles of the goal are listed, the soonest and not the nearest first', () => {
  expect(threats({ enemies: [walker(4), walker(5, { speed: 4 }), walker(6)] })).toEqual([
    [1, 1.5],
    [0, 2],
  ]);
});

test('an enemy that a blocker has room for is no threat, but the one after it and a flyer are', () => {
  const operators = [{ def: dummyOperator({ block: 1 }), at: [9, 3] }];
  expect(threats({ operators, enemies: [walker(4), walker(5)] })).toEqual([[1, 3]]);
  expect(threats({ operators, enemies: [walker(4, { motion: 'fly' })] })).toEqual([[0, 2]]);
});

test('the mark passes over an enemy that is dying too fast to arrive, and ends with the leak', () => {
  const game = scenario({ enemies: [walker(4), walker(5)] });
  game.run(1);
  const [first, second] = game.enemies;
  const { scene, projection, show } = watch(game);
  const marked = () => {
    show();
    const { frame, painted } = recorder(projection);
    scene.drawSigns(frame, false);
    return [scene.nextLeak?.info.id, painted.includes('leak')];
  };
  expect(marked()).toEqual([first.id, true]);
  resolveHit(new Hit(null, first, 800, 'true', 'attack'));
  game.run(1);
  expect(marked()).toEqual([second.id, true]);
  game.until(() => !second.alive);
  expect(marked()).toEqual([undefined, false]);
});

test('an enemy in the dark is not marked', () => {
  const game = scenario({ night: true, stage: { ...OPEN_ROAD, lamps: [] }, enemies: [walker(5)] });
  game.run(1);
  const { scene } = watch(game);
  const dark = scene.fighters.get(game.enemies[0].id).has('dark');
  expect([dark, snapshot(game.battle, 'f1').leaking?.length, scene.nextLeak]).toEqual([true, 1, null]);
});

test('a frame of older rules, which lists no threats, is drawn with no mark', () => {
  const game = scenario({ enemies: [walker(4)] });
  game.run(1);
  const { scene, projection } = watch(game);
  const { leaking: _, ...older } = snapshot(game.battle, 'f1');
  scene.show(older, drainEvents(game.battle, 'f1'), { projection, figures, now: 0 });
  expect(scene.nextLeak).toBeNull();
});
