// Fights in which any operator's effect finds cause to act, and a way to tell whether it did.
import { advanceBattle, createBattle } from '#sim/battle/index.ts';
import * as fx from '#sim/effects/index.ts';
import { loadoutOf } from '#sim/loadout.ts';
import { withoutDeed } from '#test/data/deeds.ts';
import { dummyEnemy, dummyOperator, scenario, WIDE } from '#test/fixtures/scenario.ts';

const { on, to, inflict, attackHit, target, self, every } = fx;
const SECONDS = 90;
const HOLDER = dummyOperator();
const TRINKET = { id: 'trinket', normal: [], merged: null };

const fodder = dummyEnemy({ hp: 1800, atk: 300, def: 150, res: 30, speed: 1, weight: 0, attack: {} });
const brute = dummyEnemy({
  ...{ hp: 16_000, atk: 750, def: 450, res: 35, speed: 0.7, weight: 1, rank: 'elite', attack: {} },
  abilities: [
    fx.passiveUnlessSilenced({ res: 20 }),
    on(every(3), to(self, fx.buff({ defPct: 50 }, { seconds: 10 }))),
  ],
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
const ram = dummyEnemy({ hp: 400_000, atk: 2200, def: 100, speed: 1, weight: 3, attack: {} });
const flyer = dummyEnemy({ hp: 5000, def: 100, res: 20, speed: 0.9, motion: 'fly', reach: 1, attack: {} });
const stalker = dummyEnemy({ hp: 3000, speed: 0.8, abilities: [fx.is('stealthy')] });
/** It hurts through any DEF. */
const mauler = dummyEnemy({ atk: 3000, speed: 1, attack: {} });
const blessed = dummyEnemy({
  ...{ hp: 30_000, speed: 0.5 },
  abilities: [on(fx.spawned, to(self, fx.buff({ taken: 0.5 })))],
});

const stream = (def, time, interval, row = 9) => ({
  ...{ def, time, interval, at: [row, 9], end: { row, col: 2 } },
  count: Math.floor(SECONDS / interval),
});

const WAVES = {
  siege: [stream(ram, 0, 90)],
  mixed: [
    stream(stalker, 0, 15),
    stream(fodder, 0, 3),
    stream(brute, 1, 12),
    stream(hexer, 0, 30),
    stream(stunner, 8, 30),
    stream(flyer, 2, 11),
    stream(fodder, 1, 6, 10),
  ],
  lone: [stream(stalker, 0, 60), stream(brute, 0, 30), stream(fodder, 20, 30)],
  late: [stream(fodder, 25, 1), stream(hexer, 20, 20)],
  flock: [stream(flyer, 0, 2)],
  heavy: [stream(mauler, 0, 30)],
  blessed: [stream(blessed, 0, 15)],
};

/** It fights, spends ammo, freezes, earns layers, and in the end falls. */
function friend(profession, options = {}) {
  const def = dummyOperator({
    ...{ hp: 5000, atk: 200, def: 150, block: 2, redeploy: 30, range: WIDE, attack: {} },
    bonds: ['leviathan'],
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

const filling = (element) => [
  { def: friend('caster', { effects: [on(attackHit, to(target, fx.buildUp(element, 100)))] }), at: [10, 5] },
];
const FORMATIONS = {
  leading: REAR,
  covered: [...REAR, { def: friend('defender', { hp: 7000 }), at: [9, 6] }],
  backed: [3, 4].map((col) => ({ def: friend('vanguard', { hp: 1e6 }), at: [9, col] })),
  alone: [],
  strung: [...REAR, { def: friend('vanguard', { hp: 2000 }), at: [9, 8] }],
};

/** The holder has `hpTimes` its HP, so that it lasts long in some scenes and falls early in others. */
function stage(enemies, friends, hpTimes) {
  const { spec, content } = scenario({ operators: [{ def: HOLDER, at: [9, 5] }, ...friends], enemies });
  // Active at tier 0, so that they take layers but add no effects of their own.
  const idle = { count: 0, active: true, tier: 0, layers: 30 };
  const bonds = [...content.bonds.keys()].map((bondId) => ({ bondId, ...idle }));
  const operators = friends.map(({ def }) => [def.id, def]);
  return {
    spec,
    content: { ...content, items: new Map([[TRINKET.id, TRINKET]]) },
    operators,
    bonds,
    hpTimes,
  };
}

/** Those that settle most come first, since an effect leaves at the first scene that it changes. */
const SCENES = [
  stage(WAVES.mixed, FORMATIONS.leading, 4),
  stage(WAVES.mixed, FORMATIONS.covered, 1),
  stage(WAVES.mixed, FORMATIONS.leading, 0.5),
  stage(WAVES.lone, FORMATIONS.leading, 4),
  stage(WAVES.lone, FORMATIONS.strung, 4),
  stage(WAVES.flock, FORMATIONS.leading, 4),
  stage(WAVES.mixed, FORMATIONS.strung, 4),
  stage(WAVES.late, FORMATIONS.alone, 4),
  stage(WAVES.mixed, FORMATIONS.alone, 4),
  stage(WAVES.lone, FORMATIONS.covered, 4),
  stage(WAVES.lone, FORMATIONS.alone, 4),
  stage(WAVES.mixed, FORMATIONS.alone, 1),
  stage(WAVES.mixed, FORMATIONS.leading, 30),
  stage(WAVES.mixed, FORMATIONS.covered, 4),
  stage(WAVES.mixed, FORMATIONS.backed, 30),
  stage(WAVES.heavy, FORMATIONS.alone, 4),
  stage(WAVES.blessed, FORMATIONS.leading, 4),
  stage(WAVES.blessed, filling('burn'), 4),
  stage(WAVES.blessed, filling('decay'), 4),
  stage(WAVES.siege, FORMATIONS.alone, 30),
  stage(WAVES.siege, FORMATIONS.strung, 30),
];

const BESIDE_FRIENDS = { row: 11, col: 5 };
const BY_THE_GOAL = { row: 10, col: 2 };
/** Where the summons that tend friends stand. The others stand in the lane. */
const POSTS = {
  breakwater: BESIDE_FRIENDS,
  'tide-drum': BESIDE_FRIENDS,
  'mercy-kite': BESIDE_FRIENDS,
  orderly: BY_THE_GOAL,
  surgeon: BY_THE_GOAL,
};

function start({ spec, content, operators, bonds, hpTimes }, operator, form) {
  const stats = { ...form.stats, hp: form.stats.hp * hpTimes };
  const record = { ...operator, id: HOLDER.id, normal: { ...form, stats } };
  const cast = { ...content, operators: new Map(operators).set(HOLDER.id, record) };
  const [player] = spec.players;
  const [first, ...others] = player.units;
  const holder = { ...first, moduleId: form.modules?.[0]?.id, items: [{ id: TRINKET.id, golden: false }] };
  const summons = loadoutOf(cast, holder).placeables.map(({ summon }, index) => ({
    ...{ uid: 50 + index, id: summon.id, ownerUid: holder.uid, dir: 'RIGHT' },
    ...(POSTS[summon.id] ?? { row: 9, col: 7 - index * 4 }),
  }));
  const players = [{ ...player, bonds, summons, units: [holder, ...others] }];
  const battle = createBattle({ ...spec, players }, cast, { visual: false });
  const [field] = battle.fields;
  // Chance follows the tick alone, or an effect that only drew a number would seem to have changed the fight.
  field.random.draw = () => ((field.tick * 7919) % 997) / 997;
  return battle;
}

/** Without the summons, whose mere presence proves nothing. */
function stateOf({ fields: [{ units, players }] }) {
  const [{ dp, layerGains }] = players;
  const state = [dp, ...Object.values(layerGains)];
  for (const { alive, isAlly, role, hp, x, y, skill } of units) {
    if (alive && (!isAlly || role.kind === 'operator')) state.push(hp, x, y, skill?.sp ?? 0);
  }
  return state;
}

/** A fight's state after each second, played only as far as it is asked for. */
function film(scene, operator, form) {
  const battle = withoutDeed(form.mutedDeed, () => start(scene, operator, form));
  const frames = [];
  return (second) => {
    while (frames.length <= second) {
      withoutDeed(form.mutedDeed, () => advanceBattle(battle, 30));
      frames.push(stateOf(battle));
    }
    return frames[second];
  };
}

function diverge(one, other) {
  for (let second = 0; second < SECONDS; second++) {
    const [mine, theirs] = [one(second), other(second)];
    if (mine.length !== theirs.length || mine.some((value, index) => value !== theirs[index])) return true;
  }
  return false;
}

/**
 * A trial is a label and pairs of forms, whole and blunted. A form plays without its `mutedDeed`.
 * Returns the labels of those for which HP, positions, SP, DP and layers differ in no scene, for no pair.
 */
export function idleAmong(operator, trials) {
  let idle = trials;
  for (const scene of SCENES) {
    const films = new Map();
    const filmOf = (form) => films.get(form) ?? films.set(form, film(scene, operator, form)).get(form);
    idle = idle.filter(([, pairs]) => !pairs.some((pair) => diverge(...pair.map(filmOf))));
  }
  return idle.map(([label]) => label);
}
