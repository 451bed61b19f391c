import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { advanceBattle, createBattle } from '#sim/battle/index.ts';
import {
  attackHit,
  defineSkill,
  deployed,
  every,
  inflict,
  on,
  restoreHp,
  self,
  target,
  to,
  unlessSilenced,
} from '#sim/effects/index.ts';
import { dummyEnemy, dummyOperator, scenario, WIDE } from '#test/fixtures/scenario.ts';
import { battleEffects, diverge } from './written.ts';

const SECONDS = 80;
const PARTNERS = {
  'narwhal-hide': 'narwhal-tusk',
  'narwhal-tusk': 'narwhal-hide',
  'moon-dial': 'tide-clock',
  'winter-lamp': 'floe-shard',
  'swivel-gun': 'cartridge-box',
  'urchin-mail': 'flensing-spade',
  'dark-lantern': 'muffled-oars',
  'last-ensign': 'bosuns-whistle',
};

const chills = on(attackHit, to(target, inflict('cold', 0.5)));
const BRUTE = { hp: 40_000, atk: 700, def: 400, res: 30, speed: 1, attack: {} };
const FOES = [
  {
    def: dummyEnemy({ ...BRUTE, abilities: [on(every(5), unlessSilenced, to(self, restoreHp(500)))] }),
    count: 8,
    interval: 8,
  },
  {
    def: dummyEnemy({
      ...BRUTE,
      rank: 'elite',
      reach: 4,
      attackTime: 3,
      attack: { type: 'arts', targets: 4 },
      abilities: [on(attackHit, to(target, inflict('stun', 0.3)))],
    }),
    count: 3,
    interval: 20,
  },
  { def: dummyEnemy({ ...BRUTE, rank: 'leader' }), time: 4 },
  { def: dummyEnemy(), at: [11, 4] },
];

const bonds = [...content.bonds.keys()].filter((id) => id !== 'prism');
const volley = defineSkill('ammo', { id: 'volley', sp: [0, 8], ammo: 4, mods: { atkPct: 50 } });
const member = (options) =>
  dummyOperator({
    bonds,
    skill: volley,
    atk: 600,
    def: 200,
    range: WIDE,
    attack: {},
    redeploy: 12,
    ...options,
  });

const LEADS = [
  member({ hp: 60_000, block: 2, effects: [chills] }),
  member({ hp: 60_000, atk: 2000, attack: { type: 'arts' } }),
  member({ hp: 2500, attack: { type: 'arts' } }),
  member({ hp: 60_000, attack: { type: 'heal' } }),
  member({ hp: 60_000, effects: [on(deployed, to(self, inflict('stealth', 8)))] }),
  member({ hp: 700, skill: defineSkill('duration', { id: 'stand', sp: [5, 5], seconds: 20 }) }),
];
const twin = member({ hp: 6000, attack: { type: 'arts' } });
const COMPANY = [
  { def: twin, at: [10, 6], elite: true, items: ['whalebone-cutlass'] },
  { def: twin, at: [9, 5] },
  { def: member({ hp: 9000 }), at: [9, 4], elite: true },
  { def: member({ bonds: [], hp: 3000, position: 'ranged' }), at: [10, 5] },
  { def: member({}), at: [12, 3], dir: 'LEFT' },
];

/** Battles in which the effect should act, in one at least. */
function* scenesFor({ catalog, record, tier, golden, effect }) {
  const worn = catalog === 'items' ? [golden ? `${record.id}+` : record.id] : [];
  const loads = record.id in PARTNERS ? [worn, [...worn, PARTNERS[record.id]]] : [worn];
  // A strategy may ask for a number of active bonds, and a card for a full or an empty hand.
  for (const [held, others] of [
    [0, 0],
    [3, 3],
    [0, 4],
    [0, 5],
  ]) {
    for (const [def, items] of LEADS.flatMap((lead) => loads.map((load) => [lead, load]))) {
      const active = catalog === 'bonds' ? [record.id] : bonds.slice(1, 1 + others);
      const scene = scenario({
        operators: [{ def, at: [9, 6], items }, ...COMPANY],
        enemies: FOES,
        bonds: Object.fromEntries(active.map((id) => [id, { tier, layers: 60 }])),
        strategy: catalog === 'strategies' ? record.id : null,
      });
      const [player] = scene.spec.players;
      for (const bond of player.bonds) bond.count = 6;
      const source = { kind: catalog === 'tactics' ? 'tactic' : 'strategy', id: record.id };
      const playerEffects = effect.lasting ? [{ source, key: effect.lasting.key }] : [];
      Object.assign(player, { held, playerEffects, operatorsGained: 2 });
      yield scene;
    }
  }
}

function* observe(spec, rules) {
  const battle = createBattle(spec, rules);
  const [field] = battle.fields;
  for (let second = 0; second < SECONDS; second++) {
    advanceBattle(battle, 30);
    const operators = field.allies.filter(({ role }) => role.kind === 'operator');
    yield [
      [...operators, ...field.enemies].map(({ hp, x, y, skill }) => [hp, x, y, skill?.sp]),
      [...field.players[0].bonds.values()].map(({ layers }) => layers),
    ];
  }
}

const acts = (written, muted = written.muted) =>
  scenesFor(written).some(({ spec, content: rules }) =>
    diverge(observe(spec, rules), observe(spec, muted(rules))),
  );

test.each(battleEffects.map((written) => [written.title, written]))(
  '%s changes HP, places, SP or layers',
  (_, written) => expect(acts(written)).toBe(true),
);

test('the sweep sees no change when nothing is muted', () => {
  expect(acts(battleEffects[0], (rules) => rules)).toBe(false);
});
