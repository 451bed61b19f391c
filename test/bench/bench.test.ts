import { expect, test } from 'vitest';
import { crowdedScene } from '#bench/crowded-scene.ts';
import { timeCrowd } from '#bench/growth.ts';
import { requireWork } from '#bench/tick.ts';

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
