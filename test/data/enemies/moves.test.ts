import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import english from '#data/locales/en/ui-leader.json' with { type: 'json' };
import { snapshot } from '#sim/battle/index.ts';
import { applyStatus } from '#sim/battle/units/statuses.ts';
import { shownMove } from '#web/features/match/hud/notices/shown-move.ts';
import { confront, meet, POOL, post } from './meeting.ts';

const movesIn = ({ battle, field }) => snapshot(battle, field.id).moves;

/** A long fight with its parts at a tenth of its HP, in which it is blocked, hit and stunned. */
function movesOf(id: string): string[] {
  const parts = content.leaders
    .get(id)!
    .solo.actions.flatMap(({ enemy, tag, route: { start } }) =>
      tag === 'part' ? [[enemy, [start.row, start.col]]] : [],
    );
  const scene = confront(id, [post(10, 10), post(10, 9, { attack: {}, atk: 1 })], parts, {
    poolHp: POOL / 10,
  });
  const seen = new Set<string>();
  for (let second = 0; second < 70; second++) {
    applyStatus(scene.ally, scene.enemy, 'stun', second < 5 ? 4 : 0);
    for (const part of scene.enemies.slice(0, 1 + parts.length)) scene.hit(part, 1, 'arts');
    scene.seconds(1);
    for (const [move] of movesIn(scene) ?? []) seen.add(move);
  }
  return [...seen].sort();
}

test('every leader announces its moves, and each move has its words', () => {
  const moves = Object.fromEntries([...content.leaders.keys()].map((id) => [id, movesOf(id)]));
  expect(moves).toEqual({
    'the-armada': ['hardening', 'wreckage'],
    'the-carillon': ['detonation', 'echo', 'peal', 'shield'],
    'the-chainmaster': ['crack', 'frenzy'],
    'the-dredger': ['frenzy'],
    'the-drowned-sun': ['dive', 'hardening', 'moth', 'shell'],
    'the-false-light': ['gulls', 'hardening', 'moth', 'shell'],
    'the-pale-captain': ['blink', 'sweep'],
    'the-strangler': ['buds', 'growth', 'rocks', 'spores', 'tendrils'],
    'the-sunken-bell': ['echo', 'opening', 'peal'],
    'the-undertow': ['drag', 'grip', 'hardening'],
  });
  expect([...new Set(Object.values(moves).flat())].sort()).toEqual(Object.keys(english.ui.leaderMove).sort());
});

test('a snapshot lists each move of the last 20 s once, oldest first', () => {
  const scene = confront('the-strangler', [post(9, 5)]);
  const seconds = () => movesIn(scene)?.map(([move, at]) => [move, Math.round(at)]);
  expect(seconds()).toBeUndefined();
  scene.seconds(44);
  expect(seconds()).toEqual([
    ['spores', 37],
    ['rocks', 40],
    ['tendrils', 43],
  ]);
  scene.seconds(17);
  expect(seconds()).toEqual([['tendrils', 43]]);
});

test("a champion with its leader's move is not announced", () => {
  const scene = meet('lamp-bearer');
  scene.seconds(16);
  expect([scene.livingIds(), movesIn(scene)]).toEqual([
    ['lamp-bearer', 'glare-gull', 'glare-gull'],
    undefined,
  ]);
});

test('moves that come together are shown in turn, and the last stays for 4 real seconds', () => {
  const moves: [string, number][] = [
    ['sweep', 30],
    ['blink', 30],
  ];
  const shownAt = (gt: number, done = false) => shownMove({ moves, gt, speed: 2, done })?.move;
  expect([30, 32.9, 33, 40.9, 41].map((gt) => shownAt(gt))).toEqual([
    'sweep',
    'sweep',
    'blink',
    'blink',
    undefined,
  ]);
  expect(shownAt(30, true)).toBeUndefined();
});
