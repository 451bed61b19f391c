import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { STATUSES } from '#sim/battle/units/status-table.ts';
import { backdropDefs, backdropMarkup } from '#web/lib/art/backdrop.ts';
import { CLIMATES } from '#web/lib/art/climates.ts';
import { STATUS_LOOKS } from '#web/board/battle/status-looks.ts';
import { exitMsOf } from '#web/board/battle/bodies.ts';
import { Fighter } from '#web/board/battle/fighter.ts';
import { rewardsBetween } from '#web/board/prep/rewards.ts';
import { unitInfo } from './fixtures.ts';

test('each stage has its own sky, skyline and weather', () => {
  expect(Object.keys(CLIMATES).sort()).toEqual([...content.stages.keys()].sort());
  const climates = Object.values(CLIMATES);
  for (const aspect of [backdropDefs, backdropMarkup, ({ skyline }) => skyline, ({ weather }) => weather])
    expect(new Set(climates.map(aspect)).size).toBe(climates.length);
});

test('each status has one look on the body, but invulnerable, which the ward shows', () => {
  const shown = STATUS_LOOKS.flatMap(({ statuses }) => statuses);
  expect([...shown, 'invulnerable'].sort()).toEqual(Object.keys(STATUSES).sort());
});

test('a killed leader takes 1.5 s to go down, and any other exit 0.25 s', () => {
  const exitMs = (defId, reason) =>
    exitMsOf(Object.assign(new Fighter(unitInfo({ defId, side: 'enemy' })), { exit: { reason, at: 0 } }));
  expect([
    exitMs('the-strangler', 'killed'),
    exitMs('the-strangler', 'leak'),
    exitMs('skitter', 'killed'),
  ]).toEqual([1500, 250, 250]);
});

const piece = (uid, golden = false) => ({ uid, id: 'pennant', kind: 'chess', golden });
const pieces = (more) => ({ board: [], hand: [], temp: [], level: 1, bonds: [], ...more });

test('a new elite and a new level are rewards, and an elite that moves is none', () => {
  const before = pieces({ hand: [piece(1), piece(2, true)] });
  const after = pieces({ board: [piece(2, true)], hand: [piece(1, true)], level: 2 });
  expect(rewardsBetween(before, after)).toEqual([
    { what: 'merge', uid: 1 },
    { what: 'level', level: 2 },
  ]);
});

test("a bond's new tier and layers show on its fielded members, and a fall shows nothing", () => {
  const [bondId] = content.operators.get('pennant').bonds;
  const board = [piece(1), { ...piece(2), id: 'stranger' }];
  const low = pieces({ board, bonds: [{ bondId, active: false, tier: 0, layers: 2 }] });
  const high = pieces({ board, bonds: [{ bondId, active: true, tier: 1, layers: 7 }] });
  expect(rewardsBetween(low, high)).toEqual([
    { what: 'tier', bondId, amount: 1, uids: [1] },
    { what: 'layers', bondId, amount: 5, uids: [1] },
  ]);
  expect(rewardsBetween(high, low)).toEqual([]);
});
