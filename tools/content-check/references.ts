// The ids that records hold in their fields.
import type { Content } from '#sim/content.ts';
import type { Effect } from '#sim/effects/effect.ts';
import type { WaveTemplate } from '#sim/match/rounds/wave-defs.ts';
import { holdersOf } from './effects.ts';
import { dangling, fault, type RecordKind } from './records.ts';

const enemiesOfTemplate = ({ actions }: WaveTemplate): string[] =>
  actions.flatMap((action) => ('enemy' in action ? [action.enemy] : []));

const enemiesOfEffect = (effect: Effect): readonly string[] =>
  effect.phase === 'battle' ? effect.offspring : (effect.couriers?.enemies ?? []);

const summonsOfEffect = (effect: Effect): string[] =>
  effect.phase === 'battle' ? effect.placeables.map(({ summon }) => summon.id) : [];

export function referenceFaults(content: Content): string[] {
  function check<T extends { id: string }>(
    holder: string,
    records: Iterable<T>,
    kind: RecordKind,
    idsOf: (record: T) => readonly (string | undefined)[],
  ): string[] {
    return [...records].flatMap((record) =>
      idsOf(record)
        .flatMap((id) => (id === undefined ? [] : dangling(content, kind, id)))
        .map((problem) => fault(holder, record.id, problem)),
    );
  }
  const { operators, items, strategies, tactics, bounties, waveEntries, waveTemplates, leaders } = content;
  return [
    ...check('operator', operators.values(), 'bond', ({ bonds }) => bonds),
    ...check('operator', operators.values(), 'operator', ({ standIn }) => [standIn]),
    ...check('item', items.values(), 'bond', ({ bond }) => [bond]),
    ...check('strategy', strategies.values(), 'bond', ({ bond }) => [bond]),
    ...check('tactic', tactics.values(), 'bond', ({ bonds = [] }) => bonds),
    ...check('bounty', bounties.values(), 'enemy', ({ enemy }) => [enemy]),
    ...check('wave entry', waveEntries.values(), 'enemy', (entry) => [
      entry.normal,
      entry.elite,
      entry.special,
    ]),
    ...check('wave', waveTemplates, 'enemy', enemiesOfTemplate),
    ...check('leader', leaders.values(), 'enemy', ({ id, solo, pair }) => [
      id,
      ...[solo, pair].flatMap(enemiesOfTemplate),
    ]),
    ...check('setting', [{ id: 'fundsItemId' }], 'item', () => [content.fundsItemId]),
    ...holdersOf(content).flatMap((holder) => [
      ...check(holder.kind, [holder], 'enemy', ({ effects }) => effects.flatMap(enemiesOfEffect)),
      ...check(holder.kind, [holder], 'summon', ({ effects }) => effects.flatMap(summonsOfEffect)),
    ]),
  ];
}
