// The options of a `Select`.
import { NO_MODULE } from '#sim/loadout.ts';
import { t, wordName } from '#web/lib/text/wording.ts';

type Options<Value> = { value: Value; name: string }[];

export const optionsOf = <Value>(values: readonly Value[], name: (value: Value) => string): Options<Value> =>
  values.map((value) => ({ value, name: name(value) }));

export const numberOptions = (
  from: number,
  to: number,
  name: (n: number) => string = String,
): Options<number> =>
  Array.from({ length: to - from + 1 }, (_, index) => ({ value: from + index, name: name(from + index) }));

export const skillOptions = (skills: readonly { id: string }[]): Options<number> =>
  skills.map(({ id }, value) => ({ value, name: wordName('skill', id) }));

export const moduleOptions = (modules: readonly { id: string }[] = []): Options<string> => [
  ...modules.map(({ id }) => ({ value: id, name: wordName('module', id) })),
  { value: NO_MODULE, name: t('ui.loadout.operators.noModule') },
];
