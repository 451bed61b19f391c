import { describe, expect, test } from 'vitest';
import { switchOnTurret } from '#data/tactics/turret.ts';
import { changeForm } from '#sim/battle/units/forms.ts';
import { fieldMeta } from '#sim/battle/index.ts';
import { place } from '#sim/battle/movement/walking.ts';
import { moveSpeedOf } from '#sim/battle/units/stats.ts';
import { describeFeature, featuresAt } from '#sim/effects/tile-cards.ts';
import { footingAt } from '#sim/stage.ts';
import { alteredStage } from '#sim/terrain.ts';
import { dummyEnemy, dummyOperator, lost, OPEN_ROAD, scenario } from '#test/fixtures/scenario.ts';
import { fitsStage } from '#sim/stage-routes.ts';

const near = (value) => expect.closeTo(value, 9);

/** Rows 10 and 11 have the tile in column 5. */
const stageWith = (letter, rest) => ({
  ...OPEN_ROAD,
  board: ['rrrrrrr', `rr${letter}rrrr`, `rr${letter}rrrr`, 'rrrrrrr'],
  ...rest,
});

/** An operator and an enemy that has speed but waits, each on one of the two tiles, after the first tick. */
function standingOn(stage, traits = {}) {
  const scene = scenario({
    stage,
    operators:
      footingAt(stage, { row: 11, col: 5 }) === 'closed' ? [] : [{ def: dummyOperator(), at: [11, 5] }],
    enemies: [
      { def: dummyEnemy({ speed: 1, ...traits }), at: [10, 5], steps: [{ do: 'wait', seconds: 1000 }] },
    ],
  });
  scene.run(1);
  return { ...scene, ally: scene.operators[0], enemy: scene.enemies[0] };
}

const aspdOf = ({ totals }) => totals.aspd;

describe('mire', () => {
  test('gives a stack on entry and each second up to 10, each ASPD -5 and speed -5%, and all go on leaving', () => {
    const { ally, enemy, seconds, run } = standingOn(stageWith('m'));
    const state = () => [aspdOf(ally), aspdOf(enemy), moveSpeedOf(enemy)];
    expect(state()).toEqual([-5, -5, 0.95]);
    seconds(2);
    expect(state()).toEqual([-15, -15, 0.85]);
    seconds(20);
    expect(state()).toEqual([-50, -50, 0.5]);
    place(enemy, 7, 10);
    run(1);
    expect(state()).toEqual([-50, 0, 1]);
  });

  test('gives two stacks at a time from weight 3', () => {
    const { enemy, seconds } = standingOn(stageWith('m'), { weight: 3 });
    seconds(1);
    expect(aspdOf(enemy)).toBe(-20);
  });
});

test('a vent hides the operator on it from a shooter, but not from what it blocks', () => {
  const shooter = dummyEnemy({
    atk: 7,
    reach: 3,
    attackTime: 2,
    attack: {},
    swing: { length: 1, strikeAt: 0.5 },
  });
  const losses = [7, 5].map((col) => {
    const scene = scenario({
      stage: stageWith('g'),
      operators: [{ def: dummyOperator(), at: [10, 5] }],
      enemies: [{ def: shooter, at: [10, col] }],
    });
    scene.seconds(2);
    return lost(scene.operators[0]);
  });
  expect(losses).toEqual([0, 7]);
});

test('deep water gives ASPD -60 and speed x0.6, and deals 40 true a second that is not environmental', () => {
  const scene = standingOn(stageWith('d'), { def: 999, res: 99 });
  const { enemy } = scene;
  const hits = scene.record('damaged', ({ source, origin }) => [source, origin]);
  scene.seconds(2);
  expect([aspdOf(enemy), moveSpeedOf(enemy), lost(enemy), hits[0]]).toEqual([-60, 0.6, 80, [null, 'tick']]);
  place(enemy, 7, 10);
  scene.seconds(2);
  expect([aspdOf(enemy), lost(enemy)]).toEqual([0, 80]);
});

describe('hot ore', () => {
  test('gives both sides ATK +20% and ASPD +20, and deals 70 environmental damage a second', () => {
    const scene = standingOn(stageWith('i'));
    const origins = scene.record('damaged', ({ origin }) => origin);
    scene.seconds(2);
    for (const unit of [scene.ally, scene.enemy])
      expect([unit.atk, aspdOf(unit), lost(unit)]).toEqual([120, 20, 140]);
    expect(new Set(origins)).toEqual(new Set(['terrain']));
  });

  test('outlasts a change of form, with the time that it had left', () => {
    const { enemy, seconds, run } = standingOn(stageWith('i'));
    place(enemy, 7, 10);
    run(1);
    seconds(100);
    const successor = changeForm(enemy, dummyEnemy());
    const atks = [199, 1].map((time) => seconds(time) && successor.atk);
    expect(atks).toEqual([120, 100]);
  });

  test('is one material: a second tile adds nothing, and it lasts 300 s from the last contact', () => {
    const { enemy, seconds, run } = standingOn(stageWith('i'));
    for (const [x, y] of [
      [6, 10],
      [5, 11],
      [7, 10],
    ]) {
      place(enemy, x, y);
      run(1);
    }
    seconds(299);
    run(29);
    expect([enemy.atk, lost(enemy)]).toEqual([120, 300 * 70]);
    run(1);
    expect(enemy.atk).toBe(100);
  });
});

test.each(['m', 'd', 'i'])('flying and hovering enemies ignore the terrain "%s"', (letter) => {
  for (const motion of ['fly', 'hover']) {
    const { enemy, seconds } = standingOn(stageWith(letter), { motion });
    seconds(2);
    expect([aspdOf(enemy), lost(enemy)]).toEqual([0, 0]);
  }
});

describe('a blower', () => {
  const stage = { ...OPEN_ROAD, blowers: [5] };

  test.each([
    ['DOWN', 10, 130],
    ['UP', 12, 70],
    ['RIGHT', 11, 100],
    ['DOWN', 9, 100],
  ])('leaves an operator that faces %s in row %i with ATK %i', (dir, row, atk) => {
    const scene = scenario({ stage, operators: [{ def: dummyOperator(), at: [row, 5], dir }] });
    scene.run(1);
    expect(scene.operators[0].atk).toBe(atk);
  });

  test.each([
    ['with it', { row: 9, col: 5 }, 1.5],
    ['against it', { row: 12, col: 5 }, 0.5],
    ['across it', { row: 11, col: 3 }, 1],
  ])('leaves an enemy that walks %s to %o with speed %d', (_, end, speed) => {
    const scene = scenario({ stage, enemies: [{ def: dummyEnemy({ speed: 1 }), at: [11, 5], end }] });
    scene.run(1);
    expect(moveSpeedOf(scene.enemies[0])).toBe(speed);
  });
});

test('a turret fires arts bolts at flyers, with ASPD +1 and 0.1% fragile for each layer up to 300', () => {
  const outcomes = [0, 100, 999].map((layers) => {
    const scene = scenario({
      bonds: { rime: { layers } },
      operators: [{ def: dummyOperator({ effects: [switchOnTurret] }), at: [9, 3] }],
      enemies: [{ def: dummyEnemy({ motion: 'fly', def: 999, res: 50 }), at: [11, 4] }],
    });
    const attacks = scene.record('attack');
    scene.seconds(0.5);
    const [dealt, { taken }] = [lost(scene.enemies[0]), { ...scene.enemies[0].totals }];
    scene.until(() => attacks.length === 2);
    return [dealt, taken, attacks[1]];
  });
  expect(outcomes).toEqual([
    [450, 1, 120],
    [450, near(1.1), 60],
    [450, near(1.3), 30],
  ]);
});

test("a stage's own numbers act in battle, and are those on the tile's card", () => {
  const stage = stageWith('i', { terrain: { ore: { damage: 11 } } });
  const { ally, seconds } = standingOn(stage);
  seconds(1);
  expect([lost(ally), describeFeature(stage, featuresAt(stage, { row: 11, col: 5 })[0]).params]).toEqual([
    11,
    { atkPct: 20, aspd: 20, damage: 11, seconds: 300 },
  ]);
});

test('terrain, gates, goals and portals have a card, and plain tiles have none', () => {
  const stage = { ...OPEN_ROAD, board: ['mgidrfb', 'h#rrrrr', 'rrrrrrr', 'rrrrrrr'] };
  const tiles = [
    [12, 3],
    [12, 4],
    [12, 5],
    [12, 6],
    [12, 10],
    [9, 2],
    [1, 3],
    [5, 10],
    [12, 7],
    [12, 8],
    [12, 9],
    [11, 3],
    [11, 4],
  ];
  const features = tiles.flatMap(([row, col]) => featuresAt(stage, { row, col }));
  expect(features.map((feature) => describeFeature(stage, feature).key)).toEqual(
    ['mire', 'vent', 'ore', 'deep', 'gate', 'goal', 'portalIn', 'portalOut'].map(
      (kind) => `battle.tile.${kind}`,
    ),
  );
});

describe("a player's change of terrain", () => {
  const crates = [5, 8].map((col) => ({ row: 9, col }));
  const stage = { id: 'mixed', board: ['rrhrhrr', 'rmdrrrr', 'rrrrrrr', 'rrrrrrr'], crates, blowers: [5] };

  test.each([
    ['clearCrates', { crates: [] }],
    ['clearLeftCrates', { crates: [crates[1]] }],
    ['raiseCrates', { crates: [], board: stage.board.with(3, 'rrhrrhr') }],
    ['flattenRightPlatforms', { board: stage.board.with(0, 'rrhrrrr') }],
    ['drain', { board: stage.board.with(1, 'rrrrrrr') }],
    ['stopBlowers', { blowers: [] }],
  ])('%s gives %j, and fits only once', (change, changed) => {
    expect(alteredStage(stage, [change])).toMatchObject({ ...stage, ...changed });
    expect([fitsStage(stage, [], change), fitsStage(stage, [change], change)]).toEqual([true, false]);
  });

  test('does not fit if it would wall off a gate', () => {
    const wall = [9, 10, 11, 12].map((row) => ({ row, col: 6 }));
    expect(fitsStage({ ...OPEN_ROAD, crates: wall }, [], 'raiseCrates')).toBe(false);
  });

  test('holds on their own half alone, and a watcher is told of it', () => {
    const players = [{ id: 'p1' }, { id: 'p2', side: 'R', player: { terrain: ['clearCrates'] } }];
    const { changes, units } = fieldMeta(scenario({ stage, kind: 'unite', players }).battle, 'f1');
    expect([changes, units.map(({ defId, x }) => `${defId} ${x}`)]).toEqual([
      [{ side: 'R', terrain: ['clearCrates'] }],
      ['crate 5', 'crate 8'],
    ]);
  });
});
