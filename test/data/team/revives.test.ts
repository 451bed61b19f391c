// Nothing acts on, or for, a unit that has gone or has come back anew.
import { describe, expect, test } from 'vitest';
import { usesMagazine } from '#data/branches/ranged-effects.ts';
import { content } from '#data/index.ts';
import { hasStatus } from '#sim/battle/units/statuses.ts';
import * as fx from '#sim/effects/index.ts';
import { dummyEnemy, dummyOperator, LINE, lost, scenario } from '#test/fixtures/scenario.ts';
import { slay } from '#test/sim/effects/scenes.ts';

const { on, to, target, attackHit, inflict, strike } = fx;

/** A Leviathan member on (9,5) that is revived once, and an enemy that stands still. */
function revivable(member, def, at = [9, 5]) {
  const scene = scenario({
    bonds: { leviathan: { tier: 2 } },
    operators: [{ def: dummyOperator({ bonds: ['leviathan'], hp: 100, ...member }), at: [9, 5] }],
    enemies: [{ def, at, mods: { speed: 0 } }],
  });
  return { ...scene, ally: scene.operators[0] };
}

const harmsOn = (ally) => ally.buffs.filter(({ def }) => def.harmful).length;

describe('a revived operator', () => {
  test("is not stunned by the Storm Eel's bolt that knocked it out", () => {
    const { ally, until } = revivable(
      {},
      { ...content.enemies.get('storm-eel'), id: 'eel', attack: null },
      [9, 7],
    );
    until(() => ally.arrivals === 2);
    expect([ally.alive, lost(ally), hasStatus(ally, 'stun')]).toEqual([true, 0, false]);
  });

  test.each([
    ['the later hits of an attack', { atk: 1000, attack: { hits: 3 } }],
    [
      'the later blows of an action',
      { abilities: [on(fx.every(1), to(fx.everyOperator, strike(1000, 'true', 3)))] },
    ],
    [
      'a later rule on the same hit',
      {
        atk: 1,
        attack: {},
        abilities: [
          on(attackHit, to(target, strike(1000, 'true'))),
          on(attackHit, to(target, inflict('stun', 5))),
        ],
      },
    ],
    [
      'a rule on the attack',
      { atk: 1000, attack: {}, abilities: [on(fx.attackMade, to(target, inflict('stun', 5)))] },
    ],
  ])('is spared %s that knocked it out', (_, enemy) => {
    const { ally, until } = revivable({}, dummyEnemy(enemy));
    until(() => ally.arrivals === 2);
    expect([ally.alive, lost(ally), harmsOn(ally)]).toEqual([true, 0, 0]);
  });

  test('is spared a lock-on from before its fall', () => {
    const abilities = [on(fx.afterSeconds(1), fx.lockOn(fx.everyOperator, 2, strike(50, 'true')))];
    const lossIf = (falls) => {
      const { ally, seconds } = revivable({}, dummyEnemy({ abilities }));
      seconds(2);
      if (falls) slay(ally);
      seconds(2);
      return lost(ally);
    };
    expect([lossIf(false), lossIf(true)]).toEqual([50, 0]);
  });

  test('is spared the answer to a shot that it fired before its fall', () => {
    const thorny = dummyEnemy({
      abilities: [on(fx.hurt, fx.atMost(1), to(fx.attacker, strike(50, 'true')))],
    });
    const lossIf = (falls) => {
      const { ally, run } = revivable({ attack: { delivery: 'arrow' }, range: LINE }, thorny, [9, 9]);
      run(2);
      if (falls) slay(ally);
      run(20);
      return lost(ally);
    };
    expect([lossIf(false), lossIf(true)]).toEqual([50, 0]);
  });

  test('takes nothing more from the deed of any enemy that knocked it out', () => {
    const felledBy = [];
    const harms = [];
    for (const { id } of content.enemies.values()) {
      const { ally, run, on: listen } = revivable({ hp: 1, attack: {}, atk: 1 }, id);
      let isSameDeed = false;
      const note = ({ target: victim }) => isSameDeed && victim === ally && harms.push(id);
      listen('deploy', () => (isSameDeed = true));
      listen('beforeAttack', () => (isSameDeed = false));
      listen('statusApplied', note);
      listen('damaged', note);
      for (let tick = 0; tick < 900 && ally.arrivals === 1; tick++) run(1);
      if (ally.arrivals > 1) felledBy.push(id);
    }
    expect(felledBy).toEqual(expect.arrayContaining(['storm-eel', 'masked-courier', 'the-undertow']));
    expect(harms).toEqual([]);
  });
});

describe('a knocked-out operator', () => {
  function lone(operator) {
    const scene = scenario({
      operators: [{ def: dummyOperator(operator), at: [9, 5] }],
      enemies: [{ def: dummyEnemy(), at: [9, 6] }],
    });
    scene.run(1);
    return { ...scene, ally: scene.operators[0], enemy: scene.enemies[0] };
  }

  test('stays down though its thorns steal life from the lethal hit', () => {
    const { ally, enemy } = lone({
      effects: [fx.lifesteal(100), on(fx.hurt, to(fx.attacker, strike(500, 'true')))],
    });
    slay(ally, enemy);
    expect([ally.alive, lost(enemy)]).toEqual([false, 500]);
  });

  test('does not do what its skill does as it ends', () => {
    const effects = [on(fx.skillEnd, to(fx.enemiesInRange(), strike(300, 'true')))];
    const dealtIf = (falls) => {
      const { ally, enemy, seconds } = lone({
        skill: fx.defineSkill('onDeploy', { id: 's', seconds: 2, effects }),
      });
      if (falls) slay(ally);
      seconds(3);
      return lost(enemy);
    };
    expect([dealtIf(false), dealtIf(true)]).toEqual([300, 0]);
  });

  test('comes back able to shoot, though it fell to the answer to its last round', () => {
    const thorny = dummyEnemy({
      abilities: [on(fx.hurt, fx.atMost(1), to(fx.attacker, strike(1e6, 'true')))],
    });
    const scene = scenario({
      operators: [
        { def: dummyOperator({ attack: {}, redeploy: 1, effects: [usesMagazine(1, 1)] }), at: [9, 5] },
      ],
      enemies: [{ def: thorny, at: [9, 6] }],
    });
    scene.seconds(2);
    expect([scene.operators[0].arrivals, lost(scene.enemies[0])]).toEqual([2, 200]);
  });
});

test("a lent item's timed effect starts and ends with the loan", () => {
  const skill = fx.defineSkill('toggle', { id: 's', sp: [1, 1], trigger: { on: 'full' } });
  const { operators, seconds } = scenario({
    strategy: 'common-stores',
    bonds: { surge: { tier: 2, count: 6 } },
    operators: [
      { def: dummyOperator({ bonds: ['surge'], skill }), at: [9, 5], items: ['black-grog'] },
      { def: dummyOperator({ hp: 20_000 }), at: [10, 5] },
    ],
  });
  expect([10.5, 170, 10].map((time) => seconds(time) && lost(operators[1]))).toEqual([600, 10740, 10740]);
});
