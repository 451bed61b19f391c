import { expect, test } from 'vitest';
import { drainEvents, fieldMeta, snapshot } from '#sim/battle/index.ts';
import { addLayers } from '#sim/battle/layers.ts';
import { applyStatus } from '#sim/battle/statuses.ts';
import { dummyEnemy, dummyOperator, LINE, scenario } from '#test/fixtures/scenario.ts';
import { rigOf } from '#web/art/figure.ts';
import { BattleScene } from '#web/board/battle/battle-scene.ts';
import { chainBetween } from '#web/board/battle/chains.ts';
import { Plot } from '#web/board/plot.ts';
import { PAIR, TERRACED } from './fixtures.ts';

const figures = { get: () => ({ rig: rigOf('pennant') }) };
const shooter = dummyOperator({ attack: { delivery: 'beam' }, range: LINE });

/** Starts to watch a battle where it now stands. Each `show` is one frame. */
function watch({ battle, spec }, holders = []) {
  const plot = new Plot(TERRACED, spec.kind, 'L', holders);
  const scene = new BattleScene(fieldMeta(battle, 'f1'));
  const show = (now = 0) =>
    scene.show(snapshot(battle, 'f1'), drainEvents(battle, 'f1'), { plot, figures, now });
  const labels = (now = 0) =>
    scene.reactions.tallies.labels({ now, calm: true, zoom: 1, damageNumbers: true });
  show();
  return { scene, plot, show, labels };
}

test('a viewer who joins midway sees HP and statuses as they stand, and no old numbers', () => {
  const game = scenario({
    operators: [{ def: shooter, at: [9, 5] }],
    enemies: [{ def: dummyEnemy({ hp: 1000 }), at: [9, 7] }],
  });
  game.seconds(1.5);
  applyStatus(null, game.enemies[0], 'stun', 10);
  const { scene, show, labels } = watch(game);
  const { hp, trail, statuses, deployedAt } = scene.fighters.get(game.enemies[0].id);
  expect({ hp, trail, statuses: [...statuses], deployedAt, labels: labels() }).toEqual({
    ...{ hp: 0.8, trail: 0.8, statuses: ['stun'] },
    ...{ deployedAt: -Infinity, labels: [] },
  });

  game.seconds(1);
  show();
  expect(labels().map(({ digits }) => digits)).toEqual(['100']);
});

test('a status is known to a viewer who never got its event', () => {
  const game = scenario({ enemies: [{ def: dummyEnemy(), at: [9, 7] }] });
  game.run(1);
  applyStatus(null, game.enemies[0], 'stun', 10);
  drainEvents(game.battle, 'f1');
  expect([...watch(game).scene.fighters.get(game.enemies[0].id).statuses]).toEqual(['stun']);
});

test('a walker sinks into a portal, and comes out where its route says', () => {
  const steps = [
    { do: 'move', row: 1, col: 3 },
    { do: 'disappear' },
    { do: 'wait', seconds: 1 },
    { do: 'appear', row: 5, col: 10 },
  ];
  const game = scenario({
    kind: 'boss',
    enemies: [{ def: dummyEnemy({ speed: 2 }), at: [2, 3], steps, end: { row: 2, col: 18 } }],
  });
  game.run(1);
  const { scene, show } = watch(game, PAIR);
  const walker = scene.fighters.get(game.enemies[0].id);
  game.until(() => game.enemies[0].hidden);
  show(100);
  expect([walker.present, walker.exit]).toEqual([false, { reason: 'vanished', at: 100 }]);
  game.until(() => !game.enemies[0].hidden);
  show(600);
  expect([walker.present, walker.deployedAt, Math.round(walker.x)]).toEqual([true, 600, 10]);
});

test('a bounty is marked, and its pay floats up where it fell', () => {
  const bounty = { coins: 3, ownerId: 'p1' };
  const game = scenario({
    operators: [{ def: shooter, at: [9, 5] }],
    enemies: [{ def: dummyEnemy({ hp: 150 }), at: [9, 7], tag: 'bounty', bounty }],
  });
  game.run(1);
  const { scene, plot, show, labels } = watch(game);
  const quarry = scene.fighters.get(game.enemies[0].id);
  game.until(() => !game.enemies[0].alive);
  show();
  const [{ kind, digits, at }] = labels();
  expect([quarry.info.bounty, kind, digits, at.x]).toEqual([3, 'funds', '+3', quarry.place(plot).x]);
});

test('layers float over the operator that earned them, or else over the goal', () => {
  const game = scenario({ operators: [{ def: dummyOperator(), at: [9, 5] }], bonds: { pyre: {}, rime: {} } });
  const { plot, show, labels } = watch(game);
  addLayers(game.field, game.operators[0], game.player, 'pyre', 2);
  addLayers(game.field, null, game.player, 'rime', 1);
  show();
  expect(labels().map(({ bondId, digits, at }) => [bondId, digits, at.x])).toEqual([
    ['rime', '+1', plot.foot(9, 2).x],
    ['pyre', '+2', plot.foot(9, 5).x],
  ]);
});

test('a shielded winch hangs on a chain from its master', () => {
  const game = scenario({
    kind: 'boss',
    boss: { poolHp: 1e5, poolMax: 1e5, teamLp: 10 },
    enemies: [
      { def: 'the-chainmaster', at: [3, 9], tag: 'boss', end: null, mods: { speed: 0 } },
      { def: 'iron-winch', at: [3, 6], tag: 'part', end: null, mods: { speed: 0 } },
    ],
  });
  game.run(2);
  const { scene, plot } = watch(game);
  const [master, winch] = game.enemies.map(({ id }) => scene.fighters.get(id));
  expect(snapshot(game.battle, 'f1').links).toEqual([[winch.info.id, master.info.id]]);
  expect([winch.isWarded, master.isWarded]).toEqual([true, false]);
  expect(chainBetween({ plot }, winch, master)).toHaveLength(13);
});
