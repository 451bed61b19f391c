import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import * as E from '#sim/effects/index.ts';
import { containsKey } from '#sim/text.ts';
import { dummyEnemy, scenario } from '#test/fixtures/scenario.ts';
import { SIGILS, SKILL_FAMILIES } from '#web/lib/art/sigils.ts';
import { placeCallout } from '#web/board/battle/callout-layout.ts';
import { Casts } from '#web/board/battle/casts.ts';
import { lookOf, PRIMITIVES } from '#web/board/battle/skill-looks.ts';
import { recorder, watch } from './watching.ts';

const timed = (more: object) => E.defineSkill('duration', { id: 'any', sp: [0, 9], seconds: 5, ...more });
const onHit = (...actions: E.Action[]) => timed({ effects: [E.on(E.attackHit, E.to(E.target, ...actions))] });
const shipped = [...content.operators.values()].flatMap(({ elite, branch }) =>
  elite.skills.map((skill) => ({ skill, heals: branch.profession === 'medic' })),
);

test.each([
  ['might', timed({ mods: { atkPct: 50 } }), false],
  ['mend', timed({ mods: { atkPct: 50 } }), true],
  ['guard might', timed({ mods: { defPct: 50, atkPct: 50 } }), false],
  ['volley', timed({ mods: { aspd: 50 } }), false],
  ['blast', timed({ attack: { targets: 3 } }), false],
  ['blast', onHit(E.blast(100, 'arts', 1)), false],
  ['frost strike', onHit(E.strike(100, 'arts'), E.inflict('cold', 2)), false],
  ['shove stun', onHit(E.push(1), E.inflict('stun', 2), E.strike(100, 'arts')), false],
  ['element', onHit(E.buildUp('burn', 100)), false],
  ['leap', timed({ effects: [E.leap(2)] }), false],
])("a skill's look follows from what it does: %s", (look, skill, heals) => {
  expect(lookOf(skill, heals).join(' ')).toBe(look);
});

test('each family has a shape of its own, and is the chief look of some shipped skill', () => {
  const chief = new Set(shipped.map(({ skill, heals }) => lookOf(skill, heals)[0]));
  expect([...chief].sort()).toEqual([...SKILL_FAMILIES].sort());
  expect(new Set(Object.values(SIGILS).map(({ shape }) => shape)).size).toBe(SKILL_FAMILIES.length);
});

test('each primitive that a look rests on is still described by that key', () => {
  const described = shipped.flatMap(({ skill }) => E.describeAll(skill.effects));
  expect(
    Object.values(PRIMITIVES).flatMap((keys) => keys.filter((key) => !containsKey(described, key))),
  ).toEqual([]);
});

test('a name lasts 1.4 s, gives way to a newer one once it could be read, and at most two show', () => {
  const casts = new Casts();
  const shownAt = (now: number): number[] => casts.shown(now).map(({ casterId }) => casterId);
  expect([casts.add(1, 0), casts.add(2, 100), casts.add(3, 200)]).toEqual([true, true, false]);
  expect([649, 650, 1499, 1500].map(shownAt)).toEqual([[2, 1], [2], [2], []]);
  casts.add(2, 1400);
  expect([1450, 2799].map(shownAt)).toEqual([[2], [2]]);
});

test('a plate takes the side that hides least, within the free part and clear of other plates', () => {
  const request = { x: 200, top: 100, bottom: 150, width: 80, height: 20, gap: 10 };
  const open = { free: { x: 0, y: 0, width: 400, height: 300 }, taken: [], bodies: () => [] };
  const corner = (own: object, around: object) => {
    const callout = placeCallout({ ...request, ...own }, { ...open, ...around });
    return callout && [callout.x, callout.y];
  };
  const behind = { bodies: () => [{ x: 200, y: 80 }] };
  expect([
    corner({}, {}),
    corner({}, behind),
    corner({ slot: 0 }, behind),
    corner({ top: 20 }, {}),
    corner({ x: 10 }, {}),
    corner({}, { taken: [{ x: 230, y: 0, width: 50, height: 300 }] }),
    corner({}, { taken: [open.free] }),
    corner({ x: 401 }, {}),
  ]).toEqual([[160, 70], [160, 160], [160, 70], [160, 160], [0, 70], [136, 70], null, null]);
});

test('a skill is named as it is cast', () => {
  const game = scenario({
    operators: [{ def: 'sleet', at: [9, 5] }],
    enemies: [{ def: dummyEnemy(), at: [9, 6] }],
  });
  const { skill } = game.operators[0];
  const { scene, projection, show } = watch(game);
  const names = (now: number): string[] => {
    const { frame, painted } = recorder(projection);
    scene.drawSigns({ ...frame, now }, false);
    return painted.filter((stamp) => stamp.startsWith('name.'));
  };
  const before = names(0);
  while (skill.casts === 0) {
    game.run(1);
    show(1000);
  }
  expect([before, names(1000), names(2400)]).toEqual([[], [`name.skill.${skill.def.id}`], []]);
});
