// Rules that hold across the roster: a card's rates, a skill's cue and a custom slot's strength.
import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { isCustom } from '#sim/content.ts';
import { loadoutOf } from '#sim/loadout.ts';
import { loadoutOfPiece } from '#sim/match/index.ts';
import { dummyEnemy, scenario } from '#test/fixtures/scenario.ts';
import { slay, wound } from '#test/sim/effects/scenes.ts';

const operators = [...content.operators.values()];

test.each([
  [2, false, 2100],
  [60, false, 1470],
  [60, true, 840],
  [201, false, 0],
])("at %i layers Evensong's 70 s to redeploy (elite: %s) are %i ticks", (layers, elite, ticks) => {
  const scene = scenario({
    bonds: { shanty: { layers } },
    operators: [{ def: 'evensong', at: [9, 5], elite }],
  });
  const [evensong] = scene.operators;
  slay(evensong);
  expect(evensong.returnsAt).toBe(ticks);
});

test('no manual skill of a defender, bard, tactician, liberator or phalanx waits for an attack', () => {
  const hasOwnCue = ({ branch }) =>
    branch.profession === 'defender' || ['bard', 'tactician', 'liberator', 'phalanx'].includes(branch.id);
  const skills = operators
    .filter(hasOwnCue)
    .flatMap(({ normal, elite }) => [...normal.skills, ...elite.skills]);
  expect(
    skills.filter(({ manual, trigger }) => manual && trigger.on === 'attack').map(({ id }) => id),
  ).toEqual([]);
});

test("a defender's ammo skill waits until it is hurt", () => {
  const scene = scenario({
    operators: [{ def: 'gunwale', at: [9, 5] }],
    enemies: [{ def: dummyEnemy(), at: [9, 6] }],
  });
  const [gunwale] = scene.operators;
  scene.seconds(30);
  const before = gunwale.skill.casts;
  wound(gunwale, 1);
  expect([before, gunwale.skill.casts]).toEqual([0, 1]);
});

test("a bard's timed skill casts as soon as it is ready, with no enemy about", () => {
  const scene = scenario({ operators: [{ def: 'fife', at: [9, 5] }] });
  const casts = scene.record('skillStart');
  scene.seconds(21);
  expect(casts).toEqual([599]);
});

test.each(operators.filter(isCustom).map(({ id }) => id))(
  'in a slot of tier VI, %s has higher stats, and as an elite a module that improves a talent',
  (id) => {
    const inSlot = (tier, golden) => loadoutOfPiece(content, { id, golden, tier });
    for (const golden of [false, true]) {
      for (const stat of ['hp', 'atk', 'def'])
        expect(inSlot(6, golden).stats[stat]).toBeGreaterThan(inSlot(5, golden).stats[stat]);
    }
    const improvedBy = (tier) =>
      loadoutOf(content, { id, golden: true, skillIndex: 0, tier }).body.elite.modules[0].talent;
    expect([improvedBy(5), improvedBy(6).index]).toEqual([undefined, 0]);
  },
);
