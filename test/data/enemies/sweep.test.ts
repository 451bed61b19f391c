// Each ability of each enemy, and each action in it, must change a fight in which it alone is made a no-op.
import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { dealDamage } from '#sim/battle/combat/damage.ts';
import { fillGauge } from '#sim/battle/combat/elements.ts';
import { ELEMENTS } from '#sim/battle/output/frames.ts';
import { applyStatus } from '#sim/battle/units/statuses.ts';
import { buff, cast, defineSkill, every, on, restoreHp, self, to } from '#sim/effects/index.ts';
import { deedsOf, withoutDeed } from '#test/data/deeds.ts';
import { dummyEnemy, dummyOperator, OPEN_ROAD, scenario, WIDE } from '#test/fixtures/scenario.ts';

const FORD = { ...OPEN_ROAD, board: ['ddddddd', 'ddddddd', 'ddddddd', 'rrrrddd'] };
const CROSS_FIRE = { antiAir: true };

const upkeep = [on(every(7), to(self, restoreHp(300), buff({ atkPct: 20 }, { seconds: 6 })))];
const skill = defineSkill('instant', {
  id: 'rally',
  sp: [0, 6],
  effects: [on(cast, to(self, restoreHp(100)))],
});
const fighter = (stats) =>
  dummyOperator({ hp: 60_000, def: 100, effects: upkeep, skill, range: WIDE, ...stats });

const squad = (atk) => [
  { def: fighter({ atk, block: 6, attack: CROSS_FIRE }), at: [9, 6] },
  { def: fighter({ atk: atk * 0.8, attack: { ...CROSS_FIRE, type: 'arts' } }), at: [10, 6] },
  { def: fighter({ atk: atk * 0.6, attack: CROSS_FIRE }), at: [9, 5] },
];

const bystander = dummyEnemy({ hp: 30_000, atk: 300, def: 100, speed: 1, attack: {} });
const COMPANY = [bystander, 'drowned-convict', 'pearl-piper', 'drift-eye'];

/** Hinders the enemies all along, and brings the operators near a burst, then below half HP, then near death. */
function meddle({ field, operators }, second) {
  if (second % 5 === 0) for (const enemy of field.enemies) applyStatus(null, enemy, 'weaken', 20);
  for (const ally of operators.filter(({ alive }) => alive)) {
    if (second === 2) for (const element of ELEMENTS) fillGauge(null, ally, element, 900);
    if (second === 8) ally.hp = ally.maxHp * 0.45;
    if (second === 18) ally.hp = 1;
  }
}

function stunNowAndThen({ field }, second) {
  if (second % 4 === 0) for (const enemy of field.enemies) applyStatus(null, enemy, 'stun', 3);
}

function skirmish({ atk, seconds, company = [], stage, speed = 1, at = [9, 8], interfere }) {
  const operators = squad(atk);
  return (def) => {
    const enemies = [{ def, count: 2, interval: 1 }, ...company.map((other) => ({ def: other }))];
    const scene = scenario({
      stage,
      operators,
      enemies: enemies.map((each) => ({ ...each, at, mods: { speed } })),
    });
    return [scene, seconds, interfere];
  };
}

const POOL_DRAIN = 14_000;

/** A leader or a part. Where it `wears`, the pool drains and every enemy takes a hit each second. */
function assault(def, original, wears = true) {
  const hosts = [...content.leaders.values()].map(({ solo }) => solo.actions.filter(({ tag }) => tag));
  const cast = hosts.find((actions) => actions.some(({ enemy }) => enemy === original.id)) ?? [
    { enemy: 'the-undertow', tag: 'boss', route: { start: { row: 3, col: 10 }, steps: [], end: null } },
    {
      enemy: original.id,
      tag: 'part',
      route: { start: { row: 2, col: 6 }, steps: [{ do: 'move', row: 2, col: 6 }], end: null },
    },
  ];
  const enemies = cast.map(({ enemy, tag, route: { start, steps, end } }) => ({
    ...{ def: enemy === original.id ? def : enemy, tag, steps, end },
    at: [start.row, start.col],
  }));
  const boss = { poolHp: 1e6, poolMax: 1e6, teamLp: 100 };
  const operators = [
    ...squad(300),
    ...[9, 10, 11].map((row) => ({ def: fighter({ atk: 50, attack: CROSS_FIRE }), at: [row, 8] })),
  ];
  const scene = scenario({ kind: 'boss', ends: true, boss, operators, enemies });
  const wear = ({ field, battle }, second) => {
    battle.pool.hp -= POOL_DRAIN;
    for (const enemy of field.enemies) {
      dealDamage(scene.operators[0], enemy, 500, 'true', 'effect');
      if (second === 20) fillGauge(null, enemy, 'burn', 1000);
    }
  };
  return [scene, 65, wears && wear];
}

/** No hit reaches the part, so that it lasts until its time comes. */
function sparingAssault(def, original) {
  const [scene, ...rest] = assault(def, original);
  scene.on('hit', (hit) => (hit.cancelled = hit.target.defId === def.id));
  return [scene, ...rest];
}

const SKIRMISHES = [
  skirmish({ atk: 1500, seconds: 25 }),
  skirmish({ atk: 700, seconds: 35, company: COMPANY, interfere: meddle }),
  skirmish({ atk: 700, seconds: 30, company: COMPANY, speed: 0, at: [9, 6], interfere: meddle }),
  skirmish({ atk: 200, seconds: 30, at: [9, 6], interfere: meddle }),
  skirmish({ atk: 3000, seconds: 30, at: [9, 7], interfere: meddle }),
  skirmish({ atk: 9000, seconds: 30, at: [9, 6] }),
  skirmish({ atk: 700, seconds: 15, stage: FORD }),
  skirmish({ atk: 200, seconds: 25, company: COMPANY, speed: 0 }),
  skirmish({ atk: 2000, seconds: 30, at: [9, 6], interfere: stunNowAndThen }),
];

/** HP, place and SP of every unit, and the pool, after each second. */
function trace([scene, seconds, interfere]) {
  const states = [];
  for (let second = 1; second <= seconds; second++) {
    scene.seconds(1);
    if (interfere) interfere(scene, second);
    states.push(
      scene.battle.pool?.hp,
      ...scene.field.units.flatMap(({ hp, x, y, skill }) => [hp, x, y, skill?.sp]),
    );
  }
  return states.join();
}

const leaderCast = [...content.leaders.values()].flatMap(({ solo }) =>
  solo.actions.filter(({ tag }) => tag).map(({ enemy }) => enemy),
);

/** The places in its list of the abilities that change no scene, and as "1.0" those of their idle actions. */
function idleAbilities(enemy) {
  const scenes = leaderCast.includes(enemy.id)
    ? [assault, (def) => assault(def, enemy, false)]
    : [...SKIRMISHES, assault, sparingAssault];
  const play = (scene, abilities) => trace(scene({ ...enemy, id: 'subject', abilities }, enemy));
  const whole = new Map();
  const changesAScene = (abilities, deed) =>
    scenes.some((scene) => {
      if (!whole.has(scene)) whole.set(scene, play(scene, enemy.abilities));
      return withoutDeed(deed, () => play(scene, abilities)) !== whole.get(scene);
    });
  return enemy.abilities.flatMap((ability, index) => {
    if (!changesAScene(enemy.abilities.with(index, { ...ability, install() {} }))) return [index];
    return deedsOf(ability).flatMap((deed, place) =>
      changesAScene(enemy.abilities, deed) ? [] : `${index}.${place}`,
    );
  });
}

test.each(
  [...content.enemies.values()]
    .filter(({ abilities }) => abilities.length > 0)
    .map((enemy) => [enemy.id, enemy]),
)('each ability of %s, and each action in it, changes HP, places or SP', (_, enemy) => {
  expect(idleAbilities(enemy)).toEqual([]);
});

test.each(['kelp-brute', 'the-undertow'])(
  'the sweep finds an ability of %s that fires and changes nothing',
  (id) => {
    const enemy = content.enemies.get(id);
    const idle = on(every(1), to(self, buff({ atkPct: 0 }, { seconds: 1 })));
    expect(idleAbilities({ ...enemy, abilities: [idle, ...enemy.abilities] })).toEqual([0]);
  },
);

test('the sweep finds an idle action beside one that works', () => {
  const ability = on(every(1), to(self, buff({ defPct: 50 }), buff({ atkPct: 0 })));
  expect(idleAbilities({ ...content.enemies.get('kelp-brute'), abilities: [ability] })).toEqual(['0.1']);
});
