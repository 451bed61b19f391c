import { expect, test } from 'vitest';
import { resolveHit } from '#sim/battle/combat/damage.ts';
import { Hit } from '#sim/battle/combat/hit.ts';
import { relocate } from '#sim/battle/units/deployment.ts';
import { pushEnemy } from '#sim/battle/movement/displacement.ts';
import { changeForm } from '#sim/battle/units/forms.ts';
import { drainEvents, snapshot } from '#sim/battle/index.ts';
import { addLayers } from '#sim/battle/tick/layers.ts';
import { placeMark, placeTrap } from '#sim/battle/tick/zones.ts';
import { applyStatus } from '#sim/battle/units/statuses.ts';
import { showForm } from '#sim/battle/units/unit.ts';
import { defineSkill } from '#sim/effects/index.ts';
import { dummyEnemy, dummyOperator, LINE, OPEN_ROAD, scenario } from '#test/fixtures/scenario.ts';
import { drawBars } from '#web/board/battle/bars.ts';
import { BattleScene } from '#web/board/battle/battle-scene.ts';
import { chainBetween } from '#web/board/battle/chains.ts';
import { ALL_SIGNS } from '#web/board/battle/shown-signs.ts';
import { COLOURS } from '#web/board/colours.ts';
import { BoardProjection } from '#web/board/projection.ts';
import { PAIR, TERRACED, unitInfo } from './fixtures.ts';
import { figures, recorder, watch } from './watching.ts';

const shooter = dummyOperator({ attack: { delivery: 'beam' }, range: LINE });

test('an enemy in the dark is only eyes, with no bar, number or pick, until a light reaches it', () => {
  const scene = scenario({
    night: true,
    stage: { ...OPEN_ROAD, lamps: [] },
    operators: [{ def: dummyOperator({ block: 0 }), at: [12, 4] }],
    enemies: [{ def: dummyEnemy(), at: [9, 8] }],
  });
  scene.run(1);
  const { scene: shown, projection, show, labels } = watch(scene);
  const [enemy] = scene.enemies;
  const looks = (now) => {
    resolveHit(new Hit(null, enemy, 1000, 'true', 'attack'));
    show(now);
    const { frame, painted } = recorder(projection);
    const standing = [];
    const fighter = shown.fighters.get(enemy.id);
    shown.drawGround(frame, {}, standing, 0);
    shown.drawSigns({ ...frame, now }, false);
    const pick = shown.pickAt(projection, figures, fighter.place(projection));
    const hasBar = painted.some((stamp) => stamp.startsWith(`swatch ${COLOURS.enemyHp}`));
    return { body: fighter.seen, hasBar, numbers: labels(now).length, pick, last: standing.at(-1), painted };
  };
  const dark = looks(0);
  dark.last.draw();
  expect(shown.placesOfEnemy(projection, enemy.defId)).toEqual([]);
  expect([dark, dark.painted.at(-1)]).toMatchObject([
    { body: 0, hasBar: false, numbers: 0, pick: null },
    'eyes',
  ]);

  relocate(scene.operators[0], scene.field.cells.at(10, 7));
  scene.seconds(0.5);
  show(500);
  expect(looks(500)).toMatchObject({
    body: 1,
    hasBar: true,
    numbers: 1,
    pick: { what: 'unit', id: enemy.id },
  });
});

const castAt = (fighter, times) => times.map((now) => Math.round(100 * (fighter.motion(now, 0)?.cast ?? 0)));

test('an instant skill, on and off in one tick, plays its clip in full, even through an attack', () => {
  const skill = defineSkill('instant', { id: 'flash', sp: [0, 2], trigger: { on: 'search' } });
  const game = scenario({
    operators: [{ def: dummyOperator({ attack: {}, attackTime: 0.1, skill }), at: [9, 5] }],
    enemies: [{ def: dummyEnemy(), at: [9, 6] }],
  });
  game.seconds(1.5);
  const { scene, show } = watch(game);
  game.until(() => game.operators[0].skill.casts === 1);
  expect(game.operators[0].skill.active).toBe(false);
  show(1000);
  game.run(6);
  show(1100);
  expect(castAt(scene.fighters.get(game.operators[0].id), [1080, 1160, 1240, 1320])).toEqual([
    71, 100, 71, 0,
  ]);
});

test('a passive skill plays its clip once its operator has landed', () => {
  const skill = defineSkill('passive', { id: 'poise', mods: { atkPct: 10 } });
  const game = scenario({
    operators: [
      { def: dummyOperator({ skill }), at: [9, 5] },
      { def: dummyOperator(), at: [9, 6] },
    ],
  });
  game.seconds(0.6);
  const { scene } = watch(game);
  const clips = game.operators.map(({ id }) => castAt(scene.fighters.get(id), [220, 380, 540]));
  expect(clips).toEqual([
    [0, 100, 0],
    [0, 0, 0],
  ]);
});

test('a late viewer sees every mark, and a hostile zone has a rim', () => {
  const game = scenario({});
  const order = { x: 5, y: 10, radius: 1, seconds: 20 };
  placeMark(game.field, { ...order, look: 'pool', period: 1 }, () => {});
  for (const look of ['mine', 'portal', 'barrier']) placeTrap(game.field, { ...order, look }, () => true);
  game.seconds(10);
  const { scene, projection } = watch(game);
  const { frame, painted } = recorder(projection);
  const standing = [];
  scene.drawGround(frame, {}, standing, 0);
  for (const upright of standing) upright.draw(frame);
  expect(painted).toEqual(['area-pool', 'shock #ff4f7e', 'mine', 'whirl', 'barrier']);
});

test.each([
  [{ coins: [7, 10] }, ['coin', 'digit 7']],
  [{ wolves: [2, 3] }, ['paw', 'digit 2']],
  [{ neg: 0.25 }, ['swatch #c04ae8 14']],
])('the readout %j is drawn on the bars', (readouts, added) => {
  const game = scenario({ operators: [{ def: dummyOperator(), at: [9, 5] }] });
  const { scene, projection } = watch(game);
  const bars = () => {
    const { frame, painted } = recorder(projection);
    drawBars(frame, scene.fighters.get(game.operators[0].id), snapshot(game.battle, 'f1'), ALL_SIGNS);
    return painted;
  };
  const plain = bars();
  Object.assign(game.operators[0].readouts, readouts);
  expect(bars().filter((stamp) => !plain.includes(stamp))).toEqual(added);
});

test('a pushed enemy slides to its new place in 0.4 game seconds', () => {
  const game = scenario({
    operators: [{ def: dummyOperator(), at: [9, 4] }],
    enemies: [{ def: dummyEnemy(), at: [9, 5] }],
  });
  game.run(1);
  const { scene, projection, show } = watch(game);
  const enemy = scene.fighters.get(game.enemies[0].id);
  const cols = [];
  pushEnemy(game.operators[0], game.enemies[0], 1);
  for (const ticks of [1, 6, 6]) {
    game.run(ticks);
    show();
    cols.push(projection.unproject(enemy.place(projection)).x + 1.5);
  }
  expect(cols).toEqual([5, 6.275, 6.7].map((col) => expect.closeTo(col)));
});

test("an ally's form changes its figure, for a late viewer too, or fades it if the form has no figure", () => {
  const game = scenario({ operators: [{ def: 'pennant', at: [9, 5] }] });
  const [ally] = game.operators;
  showForm(ally, 'mimic');
  drainEvents(game.battle, 'f1');
  const { scene, show } = watch(game);
  const looks = ['mimic', 'dormant', null].map((form, index) => {
    if (index > 0) showForm(ally, form);
    show();
    const { figureId, isFaded } = scene.fighters.get(ally.id);
    return [figureId, isFaded];
  });
  expect(looks).toEqual([
    ['mimic', false],
    ['pennant', true],
    ['pennant', false],
  ]);
});

test('a reborn enemy bursts, with no splash of death, and its next form stands in its place', () => {
  const game = scenario({ enemies: [{ def: dummyEnemy(), at: [9, 7] }] });
  game.seconds(1.5);
  const { scene, projection, show } = watch(game);
  const next = changeForm(game.enemies[0], dummyEnemy());
  show();
  const { frame, painted } = recorder(projection);
  scene.reactions.sparks.draw(frame);
  const present = [...scene.fighters.values()].filter((fighter) => fighter.present);
  expect([painted, present.map(({ figureId, x }) => [figureId, x])]).toEqual([
    ['shock #ff4f7e', 'puff'],
    [[next.defId, 7]],
  ]);
});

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
  const { scene, projection, show, labels } = watch(game);
  const quarry = scene.fighters.get(game.enemies[0].id);
  game.until(() => !game.enemies[0].alive);
  show();
  const [{ kind, digits, at }] = labels();
  expect([quarry.info.bounty, kind, digits, at.x]).toEqual([3, 'funds', '+3', quarry.place(projection).x]);
});

test('layers float over the operator that earned them, or else over the goal', () => {
  const game = scenario({ operators: [{ def: dummyOperator(), at: [9, 5] }], bonds: { pyre: {}, rime: {} } });
  const { projection, show, labels } = watch(game);
  addLayers(game.field, game.operators[0], game.player, 'pyre', 2);
  addLayers(game.field, null, game.player, 'rime', 1);
  show();
  expect(labels().map(({ bondId, digits, at }) => [bondId, digits, at.x])).toEqual([
    ['pyre', '+2', projection.foot(9, 5).x],
    ['rime', '+1', projection.foot(9, 2).x],
  ]);
});

test('a shielded winch hangs on a chain from its guarded master', () => {
  const game = scenario({
    kind: 'boss',
    boss: { poolHp: 1e5, poolMax: 1e5, teamLp: 10 },
    enemies: [
      { def: 'the-chainmaster', at: [3, 9], tag: 'boss', end: null, mods: { speed: 0 } },
      { def: 'iron-winch', at: [3, 6], tag: 'part', end: null, mods: { speed: 0 } },
    ],
  });
  game.run(2);
  const { scene, projection } = watch(game);
  const [master, winch] = game.enemies.map(({ id }) => scene.fighters.get(id));
  expect(snapshot(game.battle, 'f1').links).toEqual([[winch.info.id, master.info.id]]);
  expect([winch.isWarded, master.isWarded]).toEqual([true, true]);
  expect(chainBetween({ projection }, winch, master)).toHaveLength(13);
});

test('a leader arrives in a pillar of light and goes down in glory, and a common enemy does neither', () => {
  const leaderEffectsOf = (defId) => {
    const projection = new BoardProjection(TERRACED, 'normal', 'L');
    const unit = unitInfo({ defId, kind: 'enemy', side: 'enemy' });
    const scene = new BattleScene({ units: [] });
    return [
      [0, ['spawn', unit]],
      [5000, ['die', unit.id, 'killed']],
    ].map(([now, event]) => {
      const { frame, painted } = recorder(projection);
      scene.show({ gt: 0, units: [] }, [event], { projection, figures, now });
      scene.reactions.leaderEffects.draw({ ...frame, now });
      return painted;
    });
  };
  expect(leaderEffectsOf('the-strangler')).toEqual([
    ['pillar', 'shock #ff4f7e', 'splash'],
    ['glory', 'spark', 'puff'],
  ]);
  expect(leaderEffectsOf('skitter')).toEqual([[], []]);
});
