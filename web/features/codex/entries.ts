// Everything that the Codex lists, with the texts that a search looks through.
import { ELEMENTS, type StatusName } from '#sim/battle/index.ts';
import { isInShop, type Content, type OperatorDef } from '#sim/content.ts';
import {
  describeAll,
  describeBranch,
  describeEnemy,
  describeModule,
  describeSkill,
  describeSummon,
} from '#sim/effects/index.ts';
import { nameOf, text, type Text } from '#sim/text.ts';
import { meaningOf } from '#web/features/learn/keywords/glossary.ts';
import { itemUse } from '#web/features/match/cards/parts/names.ts';
import { describeStatus, leaningOf, STATUS_NAMES } from './status-text.ts';

export const KINDS = [
  'operator',
  'bond',
  'item',
  'strategy',
  'enemy',
  'summon',
  'status',
  'element',
] as const;
export type Kind = (typeof KINDS)[number];

type Identity = { [K in Kind]: { kind: K; id: K extends 'status' ? StatusName : string } }[Kind];

export type Entry = Identity & {
  /** Under its name in the list. */
  line: Text;
  tier?: number;
  rules(): Text[];
};

const RANKS = ['leader', 'elite', 'normal'];

function operatorRules({ branch, bonds, normal, elite }: OperatorDef): Text[] {
  return [
    ...bonds.map((id) => nameOf('bond', id)),
    ...describeBranch(branch),
    ...describeAll([...normal.trait, ...normal.talents]),
    ...normal.skills.flatMap((skill) => [nameOf('skill', skill.id), ...describeSkill(skill)]),
    ...(elite.modules ?? []).flatMap((module) => [nameOf('module', module.id), ...describeModule(module)]),
  ];
}

/** By kind; operators and items by tier, and enemies by rank. */
export function entriesOf(content: Content): Entry[] {
  const operators = [...content.operators.values()].sort(
    (a, b) => Number(isInShop(b)) - Number(isInShop(a)) || a.tier - b.tier,
  );
  const items = [...content.items.values()].sort((a, b) => a.tier - b.tier);
  const enemies = [...content.enemies.values()].sort((a, b) => RANKS.indexOf(a.rank) - RANKS.indexOf(b.rank));
  return [
    ...operators.map((operator): Entry => {
      const { id, tier, branch } = operator;
      const line = text('ui.codex.operatorLine', {
        profession: nameOf('profession', branch.profession),
        branch: nameOf('branch', branch.id),
      });
      return { kind: 'operator', id, tier, line, rules: () => operatorRules(operator) };
    }),
    ...[...content.bonds.values()].map(({ id, kind, tiers }): Entry => {
      const rules = (): Text[] => describeAll(tiers.flatMap(({ effects }) => effects));
      return { kind: 'bond', id, line: text(`ui.bond.${kind}`), rules };
    }),
    ...items.map((item): Entry => {
      const { id, tier, normal } = item;
      const line = text(`ui.card.item.${itemUse(item)}.name`);
      return { kind: 'item', id, tier, line, rules: () => describeAll(normal) };
    }),
    ...[...content.strategies.values()].map(({ id, lp, effects }): Entry => {
      const line = text('ui.codex.strategyLine', { lp });
      return { kind: 'strategy', id, line, rules: () => describeAll(effects) };
    }),
    ...enemies.map((enemy): Entry => {
      const line = text(`ui.card.rank.${enemy.rank}`);
      return { kind: 'enemy', id: enemy.id, line, rules: () => describeEnemy(enemy) };
    }),
    ...[...content.summons.values()].map((summon): Entry => {
      return {
        kind: 'summon',
        id: summon.id,
        line: text('ui.card.summon'),
        rules: () => describeSummon(summon),
      };
    }),
    ...STATUS_NAMES.map((id): Entry => {
      const line = text(`ui.codex.status.${leaningOf(id)}`);
      return { kind: 'status', id, line, rules: () => describeStatus(id) };
    }),
    ...ELEMENTS.map((id): Entry => {
      const rules = (): Text[] => meaningOf(content, { kind: 'element', id });
      return { kind: 'element', id, line: text('ui.codex.element'), rules };
    }),
  ];
}
