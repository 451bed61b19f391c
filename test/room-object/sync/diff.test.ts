import * as fc from 'fast-check';
import { immutableJSONPatch, type JSONPatchDocument } from 'immutable-json-patch';
import { expect, test } from 'vitest';
import { diffObjects, type JsonObject } from '#room/sync/diff.ts';

const patchOf = (before: JsonObject, after: JsonObject): JSONPatchDocument =>
  JSON.parse(`[${diffObjects(before, after).join()}]`);

/** Long enough that a list is mended, and not replaced. */
const note = 'x'.repeat(200);

test('a patch turns any object into any other, even where the entries of a list share a name', async () => {
  const key = fc.constantFrom('a', 'uid', 'b/c', '~0', '', '0', '-');
  const { object } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 3 }, fc.constantFrom(null, 0, 1, false, note), tie('list'), tie('object')),
    entry: fc.record({ uid: fc.nat(5), size: fc.nat(1), note: fc.constant(note) }),
    list: fc.oneof(fc.array(tie('value'), { maxLength: 4 }), fc.array(tie('entry'), { maxLength: 7 })),
    object: fc.record({ list: tie('list'), rest: fc.dictionary(key, tie('value'), { maxKeys: 3 }) }),
  }));
  const json = object.map((value): JsonObject => JSON.parse(JSON.stringify(value)));
  const property = fc.property(json, json, (before, after) => {
    expect(immutableJSONPatch(before, patchOf(before, after))).toEqual(after);
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('an entry that has gone to the end of its list is moved once', () => {
  const listOf = (...uids: number[]): JsonObject => ({ list: uids.map((uid) => ({ uid, note })) });
  expect(patchOf(listOf(1, 2, 3), listOf(2, 3, 1))).toEqual([
    { op: 'move', from: '/list/0', path: '/list/2' },
  ]);
});

test('a part is replaced whole where that is shorter', () => {
  expect(patchOf({ at: { row: 1, col: 1 } }, { at: { row: 2, col: 2 } })).toEqual([
    { op: 'add', path: '/at', value: { row: 2, col: 2 } },
  ]);
});
