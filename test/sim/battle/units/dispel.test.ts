import { expect, test } from 'vitest';
import { applyBuff, stripBuffs } from '#sim/battle/units/buffs.ts';
import { withdraw } from '#sim/battle/units/removal.ts';
import { STATUSES } from '#sim/battle/units/status-table.ts';
import { applyStatus, hasStatus } from '#sim/battle/units/statuses.ts';
import { duel } from '#test/fixtures/scenario.ts';

const CLASSES = {
  any: { dispel: 'any' },
  strong: { dispel: 'strong' },
  knockOut: {},
  never: { persistent: true },
};

const keysOn = ({ buffs }, side) =>
  buffs
    .flatMap(({ def: { key } }) => (typeof key === 'string' && key.startsWith(side) ? key.split(' ')[1] : []))
    .join(' ');

test.each([
  [
    'a cleanse',
    (ally) => stripBuffs(ally, 'harmful', false),
    'strong knockOut never',
    'any strong knockOut never',
  ],
  [
    'a strong cleanse',
    (ally) => stripBuffs(ally, 'harmful', true),
    'knockOut never',
    'any strong knockOut never',
  ],
  [
    'a dispel',
    (ally) => stripBuffs(ally, 'helpful', false),
    'any strong knockOut never',
    'strong knockOut never',
  ],
  [
    'a strong dispel',
    (ally) => stripBuffs(ally, 'helpful', true),
    'any strong knockOut never',
    'knockOut never',
  ],
  ['a knock-out', (ally) => withdraw(ally, 'killed'), 'never', 'never'],
])('%s removes the buffs of its classes, and their modifiers', (_, remove, harmfulLeft, helpfulLeft) => {
  const { ally } = duel();
  for (const [name, dispelClass] of Object.entries(CLASSES)) {
    applyBuff(ally, { key: `harmful ${name}`, harmful: true, mods: { atk: 1 }, ...dispelClass });
    applyBuff(ally, { key: `helpful ${name}`, mods: { atk: 1 }, ...dispelClass });
  }
  remove(ally);
  expect([keysOn(ally, 'harmful'), keysOn(ally, 'helpful'), ally.atk]).toEqual([
    harmfulLeft,
    helpfulLeft,
    100 + `${harmfulLeft} ${helpfulLeft}`.split(' ').length,
  ]);
});

test.each([
  [
    false,
    [
      'stun',
      'freeze',
      'sleep',
      'levitate',
      'palsy',
      'fear',
      'staggered',
      'invulnerable',
      'untargetable',
      'airborne',
    ],
  ],
  [true, ['staggered', 'airborne']],
])('of all statuses, a cleanse and a dispel with strong = %s leave %j', (strong, left) => {
  const outlasts = (status) => {
    const { enemy } = duel();
    applyStatus(null, enemy, status, 10);
    for (const which of ['harmful', 'helpful']) stripBuffs(enemy, which, strong);
    return hasStatus(enemy, status);
  };
  expect(Object.keys(STATUSES).filter(outlasts)).toEqual(left);
});
