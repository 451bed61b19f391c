import { expect, test } from 'vitest';
import { crowdedScene } from '#bench/crowded-scene.ts';
import { crowdOf } from '#bench/crowds.ts';
import { timeCrowd } from '#bench/growth.ts';
import { requireWork } from '#bench/tick.ts';
import { content } from '#data/index.ts';
import { advanceBattle, createBattle } from '#sim/battle/index.ts';

test('the crowded scene is 120 s of ten equipped elites with three bonds, and does the work that it must', () => {
  const [{ units, bonds }] = crowdedScene.players;
  expect([units.filter(({ golden, items }) => golden && items.length > 0).length, bonds.length]).toEqual([
    10, 3,
  ]);
  expect(requireWork(crowdedScene).ticks).toBe(3600);
});

test('the benchmark refuses a scene that is too easy, and says why', () => {
  const players = [{ ...crowdedScene.players[0], units: [] }];
  expect(() => requireWork({ ...crowdedScene, players })).toThrow(/too easy: (meanEnemies|hits)/);
  expect(() => requireWork({ ...crowdedScene, timeLimit: 60 })).toThrow('too easy: ticks is 1800');
});

test('the steady crowd keeps its size and the board stands, and the benchmark refuses a crowd that cannot', () => {
  expect(timeCrowd(60).enemies).toBe(60);
  expect(() => timeCrowd(605)).toThrow('The crowd of 605 is not steady');
});

test('a standing crowd stays whole on the two gates, and a walking one spreads over the field', () => {
  const [standing, walking] = (['standing', 'walking'] as const).map((gait) => {
    const battle = createBattle(crowdOf('drowned-provost', 600, gait), content);
    advanceBattle(battle, 200);
    return battle.fields[0].cells.all.map(({ enemies }) => enemies.length).filter(Boolean);
  });
  expect(standing).toEqual([300, 300]);
  expect([walking.reduce((sum, count) => sum + count), walking.length > 4]).toEqual([600, true]);
});
