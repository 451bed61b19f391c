import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { summon } from '#data/summons/define.ts';
import { defineAttack } from '#sim/battle/combat/attack-def.ts';
import { dealDamage } from '#sim/battle/combat/damage.ts';
import { heal } from '#sim/battle/combat/healing.ts';
import { advanceBattle, battleResult, createBattle, meterRows } from '#sim/battle/index.ts';
import * as fx from '#sim/effects/index.ts';
import { catalog } from '#sim/content.ts';
import { duel, dummyEnemy, dummyOperator, LINE, scenario, WIDE } from '#test/fixtures/scenario.ts';
import { goldenScenes } from '#tools/golden/scenes.ts';

const { on, to, strike, target, attackHit } = fx;
const nonZero = (figures) => Object.fromEntries(Object.entries(figures).filter(([, value]) => value !== 0));
const totalsOf = ({ battle }) => meterRows(battle).map(({ totals }) => nonZero(totals));
const sourcesOf = ({ battle }) => meterRows(battle).map(({ sources }) => nonZero(sources));

test('damage dealt is the HP that enemies lost, after DEF and without overkill, and the last hit is a kill', () => {
  const scene = duel({ attack: {} }, { hp: 150, def: 40 }, [9, 6]);
  scene.seconds(5);
  expect(totalsOf(scene)).toEqual([{ dealt: 150, kills: 1 }]);
});

test('what DEF and a barrier stop is blocked, and the rest is taken', () => {
  const scene = duel({ def: 100, effects: [on(fx.deployed, to(fx.self, fx.barrier(250)))] });
  dealDamage(scene.enemy, scene.ally, 300, 'physical', 'attack');
  dealDamage(scene.enemy, scene.ally, 300, 'physical', 'attack');
  expect(totalsOf(scene)).toEqual([{ shielded: 250, blocked: 450, taken: 150 }]);
});

test('a shield counts for its giver, and a heal for both sides without what overflows', () => {
  const scene = scenario({
    operators: [
      {
        def: dummyOperator({ effects: [on(fx.every(1), to(fx.otherAlliesInRange, fx.barrier(70)))] }),
        at: [9, 5],
      },
      { def: dummyOperator(), at: [9, 6] },
    ],
  });
  const [medic, patient] = scene.operators;
  dealDamage(null, patient, 300, 'true', 'terrain');
  heal(medic, patient, 1000);
  scene.seconds(1.5);
  expect(
    meterRows(scene.battle)
      .map(({ operator, totals }) => [operator.uid, nonZero(totals)])
      .sort(),
  ).toEqual([
    [1, { healed: 300, shielded: 70 }],
    [2, { taken: 300, received: 300 }],
  ]);
});

test('a skill owns its attacks and its effects, a talent counts as attack, and a bleed is over time', () => {
  const skill = fx.defineSkill('nextAttack', {
    id: 'test',
    spFrom: 'attack',
    sp: [0, 2],
    attack: { atkPct: 300 },
    effects: [on(attackHit, to(target, strike(40, 'true'), fx.bleed(5, 'true', 2)))],
  });
  const scene = duel(
    { attack: {}, skill, effects: [on(attackHit, to(target, strike(1, 'true')))] },
    {},
    [9, 6],
  );
  scene.seconds(4.5);
  expect(sourcesOf(scene)).toEqual([{ attack: 405, skill: 340, overTime: 10 }]);
});

test('a summon counts for its operator', () => {
  const pet = summon({ id: 'marine', stats: { hp: 2000, atk: 30 }, range: WIDE, attack: defineAttack({}) });
  const scene = duel({ range: LINE, effects: [on(fx.deployed, fx.summonNearby(pet))] }, { hp: 50 }, [9, 8]);
  scene.seconds(5);
  expect([totalsOf(scene), sourcesOf(scene)]).toEqual([[{ dealt: 50, kills: 1 }], [{ summon: 50 }]]);
});

test('damage that an item or a bond adds to an attack is theirs', () => {
  const adds = (amount) => on(attackHit, to(target, strike(amount, 'true')));
  const cutlass = content.items.get('cutlass');
  const bond = { ...content.bonds.get('pyre'), tiers: [{ count: 1, effects: [fx.forAll(adds(20))] }] };
  const scene = scenario({
    operators: [{ def: dummyOperator({ attack: {} }), at: [9, 5], items: ['cutlass'] }],
    enemies: [{ def: dummyEnemy(), at: [9, 6] }],
    bonds: { pyre: {} },
  });
  const items = catalog([{ ...cutlass, normal: [adds(3)] }]);
  const battle = createBattle(
    scene.spec,
    { ...scene.content, bonds: catalog([bond]), items },
    { visual: true },
  );
  advanceBattle(battle, 45);
  expect(sourcesOf({ battle })).toEqual([{ attack: 200, bondOrItem: 46 }]);
});

test('a hit that a part passes on to its leader keeps its source', () => {
  const skill = fx.defineSkill('passive', { id: 'test' });
  const scene = scenario({
    kind: 'boss',
    ends: true,
    boss: { poolHp: 5000, poolMax: 5000, teamLp: 10 },
    operators: [{ def: dummyOperator({ attack: {}, skill }), at: [9, 5] }],
    enemies: [
      { def: dummyEnemy(), at: [4, 9], end: { row: 2, col: 2 }, tag: 'boss' },
      { def: dummyEnemy({ abilities: [fx.linkedPart] }), at: [2, 6], end: { row: 2, col: 2 }, tag: 'part' },
    ],
  });
  scene.seconds(1.5);
  expect([sourcesOf(scene), scene.battle.pool.hp]).toEqual([[{ skill: 200 }], 4800]);
});

test('a headless battle has no meter; a shown one has the same result, and its meter adds up to it', () => {
  for (const spec of [...goldenScenes(content).values()].filter((_, index) => index % 12 === 0)) {
    const [headless, shown] = [false, true].map((visual) => createBattle(spec, content, { visual }));
    for (const battle of [headless, shown]) advanceBattle(battle, Infinity);
    expect([meterRows(headless), battleResult(shown)]).toEqual([[], battleResult(headless)]);
    for (const { id, tally } of shown.fields.flatMap(({ players }) => players)) {
      const rows = meterRows(shown).filter(({ playerId }) => playerId === id);
      const sum = (figures) => figures.reduce((total, figure) => total + figure, 0);
      expect(sum(rows.flatMap(({ sources }) => Object.values(sources)))).toBeCloseTo(tally.damageDealt, 2);
      expect(sum(rows.map(({ totals }) => totals.healed))).toBeCloseTo(tally.healingDone, 2);
    }
  }
});
