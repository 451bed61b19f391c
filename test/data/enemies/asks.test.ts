// Each leader and champion meets two boards of the same raw damage, of which one brings what it asks for.
import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { drawRange } from '#sim/grid.ts';
import { askOf } from '#sim/match/index.ts';
import { attackHit, buildUp, inflict, on, target, to } from '#sim/effects/index.ts';
import { dummyOperator, scenario } from '#test/fixtures/scenario.ts';

const FAR = drawRange(...['#', '#', '#', 'O', '#', '#', '#'].map((centre) => `######${centre}######`));
const POOL = 1e8;
const TILES = [9, 10, 11, 12].map((row) => [row, 4]);

/** Four that each deal 1,600 a second, before armour. Two hit with arts, unless a `type` is given. */
function gunners({ attack = {}, attackTime = 1, ...rest } = {}) {
  return TILES.map((at, index) => ({
    at,
    def: dummyOperator({
      ...{ hp: 1e6, atk: 1600 * attackTime, block: 0, range: FAR, attackTime, ...rest },
      attack: { type: index % 2 ? 'arts' : 'physical', antiAir: true, ...attack },
    }),
  }));
}

const helper = (at, options) => ({ at, def: dummyOperator({ hp: 1e6, block: 0, range: FAR, ...options }) });
const onHit = (action) => ({ effects: [on(attackHit, to(target, action))] });
const quick = { attackTime: 0.25, attack: { type: 'arts' } };
const slow = { attackTime: 2, attack: { type: 'arts' } };

/** The right board, and the wrong one. */
const BOARDS = {
  physical: [gunners({ attack: { type: 'physical' } }), gunners({ attack: { type: 'arts' } })],
  arts: [gunners({ attack: { type: 'arts' } }), gunners({ attack: { type: 'physical' } })],
  antiAir: [gunners(), gunners({ attack: { antiAir: false } })],
  area: [gunners({ attack: { splash: { radius: 1, share: 1 } } }), gunners()],
  control: [gunners(onHit(inflict('stun', 0.5))), gunners()],
  blockers: [[...gunners(), ...[3, 5, 6, 8].map((col) => helper([9, col], { block: 1 }))], gunners()],
  healing: [[...gunners(), helper([10, 3], { atk: 1e5, attack: { type: 'heal' } })], gunners()],
  fastHits: [gunners(quick), gunners(slow)],
  heavyHits: [gunners(slow), gunners(quick)],
  elements: [gunners(onHit(buildUp('burn', 30))), gunners()],
};

/** In thousands. A leader is fought for 300 s, and a champion for 90 s. One that walks patrols the lowest row. */
function dealt(id, operators) {
  const { huge, rank } = content.enemies.get(id);
  const steps = huge ? [] : [3, 9].map((col) => ({ do: 'move', row: rank === 'leader' ? 2 : 9, col }));
  const scene =
    rank === 'leader'
      ? scenario({
          ...{ kind: 'boss', ends: true, boss: { poolHp: POOL, poolMax: POOL, teamLp: 1000 }, operators },
          enemies: [{ def: id, at: huge ? [3, 10] : [2, 9], steps, end: null, tag: 'boss' }],
        })
      : scenario({ operators, enemies: [{ def: id, at: [9, 9], steps, end: null, mods: { hp: 1000 } }] });
  const hits = scene.record('damaged', ({ target, amount }) => (target.defId === id ? amount : 0));
  scene.seconds(rank === 'leader' ? 300 : 90);
  return Math.round(hits.reduce((total, amount) => total + amount, 0) / 1000);
}

test('no two leaders ask the same, and each that can be drawn has a champion', () => {
  const leaders = [...content.leaders.values()];
  expect(leaders.map(({ asks }) => asks).sort()).toEqual(Object.keys(BOARDS).sort());
  expect(leaders.filter(({ hidden, champion }) => !hidden === !champion)).toEqual([]);
});

test.each([
  ['the-false-light', 1174, 753],
  ['lamp-bearer', 472, 322],
  ['the-dredger', 1680, 864],
  ['silt-warden', 540, 259],
  ['the-sunken-bell', 1569, 792],
  ['bell-warden', 619, 283],
  ['the-strangler', 1109, 653],
  ['kelp-sower', 484, 280],
  ['the-pale-captain', 1271, 784],
  ['pale-mate', 500, 310],
  ['the-armada', 1779, 934],
  ['ironclad-bosun', 576, 365],
  ['the-undertow', 1312, 801],
  ['riptide-arm', 515, 345],
  ['the-drowned-sun', 1310, 675],
  ['the-chainmaster', 1544, 792],
  ['the-carillon', 1259, 792],
])('%s takes %d thousand from the board that it asks for, and %d from another', (id, right, wrong) => {
  expect(BOARDS[askOf(content, id)].map((board) => dealt(id, board))).toEqual([right, wrong]);
});
