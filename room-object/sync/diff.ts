// Writes a short JSON Patch (RFC 6902). It follows an entry that moves in its list, and replaces a part whole
// where that is shorter. The libraries' diffs do neither.
import { compileJSONPointerProp } from 'immutable-json-patch';

export type Json = null | boolean | number | string | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

/** An operation as JSON, so that its length is known. */
export type Op = string;

export const put = (op: 'add' | 'replace', path: string, value: Json): Op =>
  JSON.stringify({ op, path, value });
export const bring = (op: 'move' | 'copy', from: string, path: string): Op =>
  JSON.stringify({ op, from, path });
const remove = (path: string): Op => JSON.stringify({ op: 'remove', path });

const isObject = (value: Json): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The site's library reads a key of `-` as the end of a list, even in an object. */
const canMend = (value: Json): value is JsonObject => isObject(value) && !('-' in value);

/** What tells an entry from the others of its list. A poor choice only makes the patch longer. */
const nameOf = (entry: Json): Json | undefined =>
  isObject(entry) ? (entry.uid ?? entry.bondId ?? entry.enemyKey ?? entry.offerId ?? entry.id) : undefined;

/** It runs ahead of the diff, so that no path is spelt for the many parts that have not changed. */
function isSame(before: Json | undefined, after: Json | undefined): boolean {
  if (before === after) return true;
  if (!before || !after || typeof before !== 'object' || typeof after !== 'object') return false;
  if (Array.isArray(before) || Array.isArray(after)) {
    if (!Array.isArray(before) || !Array.isArray(after) || before.length !== after.length) return false;
    return before.every((entry, index) => isSame(entry, after[index]));
  }
  const keys = Object.keys(before);
  return keys.length === Object.keys(after).length && keys.every((key) => isSame(before[key], after[key]));
}

export function diffObjects(before: JsonObject, after: JsonObject, path = ''): Op[] {
  const ops: Op[] = [];
  for (const key of Object.keys(before)) {
    if (!Object.hasOwn(after, key)) ops.push(remove(path + compileJSONPointerProp(key)));
  }
  for (const [key, value] of Object.entries(after)) {
    const old = Object.hasOwn(before, key) ? before[key] : undefined;
    // On a member that is there, `add` replaces it, in fewer letters.
    if (!isSame(old, value))
      ops.push(...change(old ?? null, value, path + compileJSONPointerProp(key), 'add'));
  }
  return ops;
}

function diffLists(before: Json[], after: Json[], path: string): Op[] {
  const ops: Op[] = [];
  const list = [...before];
  const drop = (index: number): void => {
    ops.push(remove(`${path}/${index}`));
    list.splice(index, 1);
  };
  const names = after.map(nameOf);
  const isNamed = !names.includes(undefined) && before.every((entry) => nameOf(entry) !== undefined);
  for (let index = isNamed ? list.length - 1 : -1; index >= 0; index--) {
    if (!names.includes(nameOf(list[index] ?? null))) drop(index);
  }
  const shift = (from: number, to: number): void => {
    ops.push(bring('move', `${path}/${from}`, `${path}/${to}`));
    list.splice(to, 0, ...list.splice(from, 1));
  };
  const find = (index: number): number =>
    isNamed ? list.findIndex((entry, at) => at >= index && nameOf(entry) === names[index]) : index;
  for (const [index, value] of after.entries()) {
    // An entry that has gone down the list is moved once, rather than each that has passed it.
    const belongsAt = Math.min(names.indexOf(nameOf(list[index] ?? null), index), list.length - 1);
    if (find(index) === index + 1 && belongsAt > index) shift(index, belongsAt);
    const from = find(index);
    const old = list[from];
    if (old === undefined) {
      ops.push(put('add', `${path}/${index}`, value));
      list.splice(index, 0, value);
      continue;
    }
    if (from !== index) shift(from, index);
    if (!isSame(old, value)) ops.push(...change(old, value, `${path}/${index}`, 'replace'));
  }
  while (list.length > after.length) drop(list.length - 1);
  return ops;
}

function change(before: Json, after: Json, path: string, op: 'add' | 'replace'): Op[] {
  let ops: Op[];
  if (Array.isArray(before) && Array.isArray(after)) ops = diffLists(before, after, path);
  else if (canMend(before) && canMend(after)) ops = diffObjects(before, after, path);
  else return [put(op, path, after)];
  if (ops.length === 1) return ops;
  const whole = put(op, path, after);
  return ops.reduce((length, each) => length + each.length + 1, 0) <= whole.length ? ops : [whole];
}
