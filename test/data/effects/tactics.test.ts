import { expect, test } from 'vitest';
import { debuffEnemies, passiveAtFullHp, unitsHealWhenHurt } from '#data/tactics/effects.ts';
import { switchOnTurret } from '#data/tactics/turret.ts';
import { loseHp } from '#sim/battle/combat/damage.ts';
import { heal } from '#sim/battle/combat/healing.ts';
import { dummyEnemy, lost, scenario } from '#test/fixtures/scenario.ts';
import { friendAt, idler, near, wound } from '#test/sim/effects/scenes.ts';

test('a modifier for the unhurt ends with the first damage, and returns with full HP', () => {
  const { ally, run } = idler([passiveAtFullHp({ atk: 30 })]);
  const before = ally.atk;
  wound(ally, 1);
  const hurt = ally.atk;
  heal(null, ally, 1);
  expect([before, hurt, run(1) && ally.atk]).toEqual([130, 100, 130]);
});

test('a hex reaches the enemies of its rank as they arrive', () => {
  const defOf = (rank) =>
    idler([debuffEnemies('elite', { def: -30 }), debuffEnemies('all', { def: -5 })], {
      foe: { rank, def: 100 },
    }).enemy.def;
  expect(['normal', 'elite'].map(defOf)).toEqual([95, 65]);
});

test("a player's units heal after damage, but not after a loss of HP, and enemies never", () => {
  const { ally, enemy } = idler([unitsHealWhenHurt(50)]);
  for (const unit of [ally, enemy]) wound(unit, 200);
  loseHp(null, ally, 100);
  expect([lost(ally), lost(enemy)]).toEqual([250, 200]);
});

test('a turret fires every 4 s, and faster and with Fragile for the layers of the top bond', () => {
  const shots = (layers) => {
    const { record, seconds } = scenario({
      bonds: { almanac: { layers } },
      operators: [friendAt(12, 9, { effects: [switchOnTurret] })],
      enemies: [{ def: dummyEnemy({ motion: 'fly' }), at: [10, 4] }],
    });
    const [ticks, dealt] = [record('attack'), record('damaged', ({ amount }) => near(amount))];
    seconds(4.7);
    return [ticks, dealt];
  };
  expect([shots(0), shots(150)]).toEqual([
    [
      [0, 120],
      [900, 900],
    ],
    [
      [0, 48, 96],
      [900, 1035, 1035],
    ],
  ]);
});
