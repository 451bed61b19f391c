// An effect keeps its ids in closures, but its text names each of them. So the text is where to look.
import type { Content } from '#sim/content.ts';
import { nameOf, type NameKind, type Text, type TextParam } from '#sim/text.ts';
import { holdersOf } from './effects.ts';
import type { LocaleKeys } from './locale.ts';
import { CATALOGS, dangling, fault, RECORD_KINDS } from './records.ts';

function keysOf(param: TextParam): string[] {
  if (typeof param !== 'object') return [];
  if (Array.isArray(param)) return param.flatMap(keysOf);
  return [param.key, ...Object.values(param.params ?? {}).flatMap(keysOf)];
}

/** The names that each record's own card shows. */
function namesOf(content: Content): [kind: string, id: string, names: Text[]][] {
  const named = (kind: NameKind, records: readonly { id: string }[]): Text[] =>
    records.map(({ id }) => nameOf(kind, id));
  type Row = ReturnType<typeof namesOf>[number];
  return [
    ...RECORD_KINDS.flatMap((kind) =>
      [...content[CATALOGS[kind]].keys()].map((id): Row => [kind, id, [nameOf(kind, id)]]),
    ),
    ...[...content.tactics.values()].map(({ id, series }): Row => ['tactic', id, [nameOf('tactic', series)]]),
    ...[...content.challenges.values()].map(({ id, goal }): Row => [
      'challenge',
      id,
      [nameOf('challenge', id), goal.describe({ id, amount: 1 })],
    ]),
    ...[...content.summons.values()].map(({ id, skill }): Row => [
      'summon',
      id,
      named('skill', skill ? [skill] : []),
    ]),
    ...[...content.operators.values()].map(({ id, branch, normal, elite }): Row => [
      'operator',
      id,
      [
        nameOf('branch', branch.id),
        ...named('skill', [...normal.skills, ...elite.skills]),
        ...named('module', elite.modules ?? []),
      ],
    ]),
  ];
}

export function wordingFaults(content: Content, locale: LocaleKeys): string[] {
  const unworded = (key: string): string[] => (locale.has(key) ? [] : [`the locale has no "${key}"`]);
  const problemsOf = (key: string): string[] => {
    const [table, nameKind, id = ''] = key.split('.');
    const kind = RECORD_KINDS.find((each) => table === 'name' && each === nameKind);
    // A record that exists answers for its own name.
    return kind ? dangling(content, kind, id) : unworded(key);
  };
  return [
    ...namesOf(content).flatMap(([kind, id, names]) =>
      names.flatMap(({ key }) => unworded(key)).map((problem) => fault(kind, id, problem)),
    ),
    ...holdersOf(content).flatMap(({ kind, id, effects }) =>
      effects
        .flatMap((effect) => keysOf(effect.describe({})))
        .flatMap(problemsOf)
        .map((problem) => fault(kind, id, problem)),
    ),
  ];
}
