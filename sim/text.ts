/** Words that are not yet in any language: a locale key and the values that fill it. */
export interface Text {
  key: string;
  params?: Record<string, TextParam>;
}

/** A string is shown as it is, a nested text is worded first, and a list reads "a, b and c". */
export type TextParam = string | number | Text | Text[];

export type NameKind =
  | 'operator'
  | 'skill'
  | 'module'
  | 'summon'
  | 'tile'
  | 'enemy'
  | 'bond'
  | 'item'
  | 'strategy'
  | 'tactic'
  | 'challenge'
  | 'stage'
  | 'profession'
  | 'branch'
  | 'faction'
  | 'status'
  | 'element';

/** The site adds `key`, the union of the keys of its texts. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Vocabulary {}

type KnownKey = Vocabulary extends { key: infer Key } ? Key : string;

/** A known key, or a pattern such as `role.${string}` that some known key fits. */
export type PossibleKey<Key extends string> = Key extends KnownKey
  ? Key
  : [Extract<KnownKey, Key>] extends [never]
    ? never
    : Key;

export function text<Key extends string>(key: PossibleKey<Key>, params?: Record<string, TextParam>): Text {
  return params ? { key, params } : { key };
}

export function containsKey(param: TextParam, prefix: string): boolean {
  if (typeof param !== 'object') return false;
  if (Array.isArray(param)) return param.some((each) => containsKey(each, prefix));
  return (
    param.key.startsWith(prefix) ||
    Object.values(param.params ?? {}).some((each) => containsKey(each, prefix))
  );
}

export function nameOf(kind: NameKind, id: string): Text {
  return { key: `name.${kind}.${id}` };
}
