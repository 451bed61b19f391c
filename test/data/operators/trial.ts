// Fights in which any operator's effect finds cause to act, and a way to tell whether it did.
import { advanceBattle, createBattle } from '#sim/battle/index.ts';
import * as fx from '#sim/effects/battle/index.ts';
import { loadoutOf } from '#sim/loadout.ts';
import { dummyEnemy, dummyOperator, scenario, WIDE } from '#test/fixtures/scenario.ts';

const { on, to, inflict, attackHit, target, self, every } = fx;
const SECONDS = 100;
const HOLDER = dummyOperator();

const fodder = dummyEnemy({ hp: 1800, atk: 300, def: 150, res: 30, speed: 1, weight: 0, attack: {} });
const brute = dummyEnemy({
  ...{ hp: 16_000, atk: 750, def: 450, res: 35, speed: 0.7, weight: 1, rank: 'elite', attack: {} },
  abilities: [fx.fickle({ res: 20 }), on(every(3), to(self, fx.buff({ defPct: 50 }, { seconds: 10 })))],
});
const hexer = dummyEnemy({
  ...{ hp: 40_000, atk: 220, def: 50, res: 10, speed: 0.4, weight: 3, reach: 2.5, attackTime: 2 },
  attack: { type: 'arts', targets: 4 },
  abilities: [on(attackHit, to(target, fx.buildUp('burn', 130), inflict('weaken', 8), inflict('slow', 4)))],
});
const stunner = dummyEnemy({
  ...{ hp: 5000, atk: 300, speed: 0.8, reach: 2, attackTime: 7, attack: { targets: 3 } },
  abilities: [on(attackHit, to(target, inflict('stun', 1)))],
});
const flyer = dummyEnemy({ hp: 5000, def: 100, res: 20, speed: 0.9, motion: 'fly', reach: 1, attack: {} });
const stalker = dummyEnemy({ hp: 3000, speed: 0.8, abilities: [fx.is('stealthy')] });

const stream = (def, time, interval, row = 9) => ({
  ...{ def, time, interval, at: [row, 9], end: { row, col: 2 } },
  count: Math.floor(SECONDS / interval),
});

const WAVES = {
  mixed: [
    stream(fodder, 0, 3),
    stream(brute, 1, 12),
    stream(hexer, 0, 30),
    stream(stunner, 8, 30),
    stream(flyer, 2, 11),
    stream(stalker, 4, 15),
    stream(fodder, 1, 6, 10),
  ],
  lone: [stream(brute, 0, 30), stream(fodder, 20, 30)],
  late: [stream(fodder, 25, 1), stream(hexer, 20, 20)],
  flock: [stream(flyer, 0, 2)],
};

/** It fights, spends ammo, freezes, earns layers, and in the end falls. */
function friend(profession, options = {}) {
  const def = dummyOperator({
    ...{
      hp: 5000,
      atk: 200,
      def: 150,
      block: 2,
      redeploy: 30,
      range: WIDE,
      attack: {},
      bonds: ['leviathan'],
    },
    skill: fx.defineSkill('ammo', { id: 'volley', sp: [5, 12], ammo: 10, mods: { atkPct: 50 } }),
    effects: [
      on(attackHit, fx.oneIn(3), to(target, inflict('cold', 3.5))),
      on(fx.skillStart, fx.gainLayers('own', 1)),
    ],
    ...options,
  });
  return { ...def, branch: { ...def.branch, profession } };
}

const REAR = [
  { def: friend('medic', { attack: { type: 'heal' }, atk: 80, effects: [] }), at: [9, 4] },
  { def: friend('sniper'), at: [10, 5] },
  { def: friend('caster', { attack: { type: 'arts' }, block: 0 }), at: [10, 4] },
  { def: friend('guard', { hp: 2500 }), at: [10, 6] },
];

const FORMATIONS = {
  leading: REAR,
  covered: [...REAR, { def: friend('defender', { hp: 7000 }), at: [9, 6] }],
  strung: [...REAR, { def: friend('vanguard', { hp: 2000 }), at: [9, 8] }],
  alone: [],
};

const SCENES = Object.values(WAVES).flatMap((enemies) =>
  [4, 1, 30].flatMap((hpTimes) =>
    Object.values(FORMATIONS).map((friends) => {
      const { spec, content } = scenario({ operators: [{ def: HOLDER, at: [9, 5] }, ...friends], enemies });
      // Active at tier 0, so that they take layers but add no effects of their own.
      const bonds = [...content.bonds.keys()].map((bondId) => ({
        bondId,
        count: 0,
        active: true,
        tier: 0,
        layers: 30,
      }));
      return { spec, content, bonds, hpTimes };
    }),
  ),
);

function start({ spec, content, bonds, hpTimes }, operator, form) {
  const stats = { ...form.stats, hp: form.stats.hp * hpTimes };
  const record = { ...operator, id: HOLDER.id, normal: { ...form, stats } };
  const cast = { ...content, operators: new Map(content.operators).set(HOLDER.id, record) };
  const [player] = spec.players;
  const [first, ...others] = player.units;
  const holder = { ...first, moduleId: form.modules?.[0]?.id };
  const summons = loadoutOf(cast, holder).placeables.map(({ summon }, index) => ({
    ...{ uid: 50 + index, id: summon.id, ownerUid: holder.uid, dir: 'RIGHT' },
    ...(summon.id === 'breakwater' ? { row: 11, col: 5 } : { row: 9, col: 7 - index * 4 }),
  }));
  const players = [{ ...player, bonds, summons, units: [holder, ...others] }];
  const battle = createBattle({ ...spec, players }, cast, { visual: false });
  const [field] = battle.fields;
  // Chance follows the tick alone, or an effect that only drew a number would seem to have changed the fight.
  field.random.draw = () => ((field.tick * 7919) % 997) / 997;
  return battle;
}

function stateOf({
  fields: [
    {
      units,
      players: [player],
    },
  ],
}) {
  const fighters = units.filter((unit) => unit.alive && (!unit.isAlly || unit.role.kind === 'operator'));
  const standing = fighters.flatMap(({ hp, x, y, skill }) => [hp, x, y, skill?.sp ?? 0]);
  return [player.dp, ...standing, ...Object.values(player.layerGains)];
}

function diverge(one, other) {
  for (let second = 0; second < SECONDS; second++) {
    advanceBattle(one, 30);
    advanceBattle(other, 30);
    const [mine, theirs] = [stateOf(one), stateOf(other)];
    if (mine.length !== theirs.length || mine.some((value, index) => value !== theirs[index])) return true;
  }
  return false;
}

/** Whether HP, positions, SP, DP or layers differ in some scene between the two forms of some pair. */
export function differs(operator, pairs) {
  return SCENES.some((scene) =>
    pairs.some(([whole, blunted]) => diverge(start(scene, operator, whole), start(scene, operator, blunted))),
  );
}
