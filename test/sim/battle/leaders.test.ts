import { describe, expect, test } from 'vitest';
import { dealDamage } from '#sim/battle/combat/damage.ts';
import { drainEvents } from '#sim/battle/index.ts';
import { spawnOffspring } from '#sim/battle/tick/spawns.ts';
import { within } from '#sim/battle/combat/targeting.ts';
import { linkedPart } from '#sim/effects/index.ts';
import { drawRange } from '#sim/grid.ts';
import { duel, dummyEnemy, dummyOperator, lost, scenario } from '#test/fixtures/scenario.ts';

const POOL = 1e6;

/** A huge leader on (3,10), after the first tick. Operators are placed on the board, 7 rows up. */
function giant({ operators = [], others = [] } = {}) {
  const scene = scenario({
    kind: 'boss',
    boss: { poolHp: POOL, poolMax: POOL, teamLp: 10 },
    operators,
    enemies: [
      {
        def: dummyEnemy({ rank: 'leader', huge: true, speed: 1 }),
        at: [3, 10],
        end: { row: 2, col: 2 },
        tag: 'boss',
      },
      ...others.map((other) => ({ ...other, end: null })),
    ],
  });
  scene.run(1);
  return { ...scene, leader: scene.enemies[0] };
}

describe('a huge leader', () => {
  test('on (3,10) occupies rows 3 to 5 and columns 8 to 12, until it falls', () => {
    const { field, leader } = giant();
    const occupied = () => field.cells.all.filter(({ enemies }) => enemies.includes(leader));
    expect(occupied().map(({ row, col }) => [row, col])).toEqual(
      [3, 4, 5].flatMap((row) => [8, 9, 10, 11, 12].map((col) => [row, col])),
    );
    for (let hit = 0; hit < 4; hit++) dealDamage(null, leader, POOL / 4, 'true', 'effect');
    expect(occupied()).toEqual([]);
  });

  test('stands still, and is not blocked', () => {
    const { leader, seconds } = giant({ operators: [{ def: dummyOperator(), at: [10, 10] }] });
    seconds(5);
    expect([leader.x, leader.y, leader.blocker]).toEqual([10, 3, null]);
  });

  test.each([
    [7, 100],
    [6, 0],
  ])('is hit once by a sweep from column %i, for %i', (col, damage) => {
    const def = dummyOperator({ attack: { targets: 'all' }, range: drawRange('.#', 'O#', '.#') });
    expect(lost(giant({ operators: [{ def, at: [11, col] }] }).leader)).toBe(damage);
  });

  test('is reached by a radius at its edge, but by a splash only at its position', () => {
    const def = dummyOperator({ attack: { splash: { radius: 1.5, share: 1 } } });
    const { leader, enemies } = giant({
      operators: [{ def, at: [11, 6] }],
      others: [{ def: dummyEnemy(), at: [4, 7] }],
    });
    const reaches = (radius) => within([leader], { x: 7, y: 4 }, radius).length === 1;
    expect([reaches(0.53), reaches(0.52), lost(enemies[1]), lost(leader)]).toEqual([true, false, 100, 0]);
  });
});

test("a linked part passes what its own DEF leaves to the pool, to its attacker's credit, under the hit cap", () => {
  const part = { def: dummyEnemy({ def: 100, abilities: [linkedPart] }), at: [2, 5], tag: 'part' };
  const scene = giant({ operators: [{ def: dummyOperator(), at: [12, 3] }], others: [part] });
  const [[ally], [leader, claw]] = [scene.operators, scene.enemies];
  dealDamage(ally, claw, 500, 'physical', 'effect');
  dealDamage(ally, claw, 300_000, 'true', 'effect');
  expect([lost(leader), lost(claw), scene.player.tally.bossDamage]).toEqual([400, 0, 400]);
  expect(drainEvents(scene.battle, 'f1').at(-1)).toEqual(['fx', 'hitCap', 10, 3, { id: leader.id }]);
});

test('the hit cap spares no enemy of leader rank outside a leader round', () => {
  const { ally, enemy } = duel({}, { rank: 'leader' });
  dealDamage(ally, enemy, 300_000, 'true', 'effect');
  expect(lost(enemy)).toBe(300_000);
});

test('at a time-out a scheduled part leaks uncounted, and one that was made in battle does not leak', () => {
  const [claw, shell] = [dummyEnemy(), dummyEnemy()];
  const scene = scenario({ timeLimit: 1, enemies: [{ def: claw, tag: 'part' }] });
  scene.run(1);
  spawnOffspring(scene.enemies[0], shell, { tag: 'part' });
  expect(scene.finish().perPlayer.p1).toMatchObject({
    perfect: true,
    leaked: [{ enemyKey: claw.id, counted: false }],
  });
});
