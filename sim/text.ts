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

export function text(key: string, params?: Record<string, TextParam>): Text {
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
