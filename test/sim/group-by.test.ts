import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { groupBy } from '#sim/group-by.ts';

test('groupBy gives the groups of Map.groupBy, in the same order', () => {
  const keyOf = (item: number, index: number): number => (item + index) % 4;
  fc.assert(
    fc.property(fc.array(fc.integer()), (items) => {
      expect([...groupBy(items, keyOf)]).toEqual([...Map.groupBy(items, keyOf)]);
    }),
  );
});
