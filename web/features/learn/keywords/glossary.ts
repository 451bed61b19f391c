// The keywords of rules text, and what each means.
import type { ShownStats, StatusName } from '#sim/battle/index.ts';
import { lookup, type Content } from '#sim/content.ts';
import { describeAll, describeSummon, GROWN } from '#sim/effects/index.ts';
import { containsKey, nameOf, text, type Text } from '#sim/text.ts';
import { describeStatus } from '#web/features/codex/status-text.ts';

/** Stats and other words of the rules. Each language lists the spellings that its templates use. */
export const TERMS = [
  'hp',
  'atk',
  'def',
  'res',
  'aspd',
  'interval',
  'speed',
  'block',
  'weight',
  'tauntLevel',
  'dodge',
  'penetration',
  'sp',
  'dp',
  'lp',
  'physical',
  'arts',
  'true',
  'elemental',
  'buildUp',
  'barrier',
  'ward',
  'cleanse',
  'dispel',
  'layer',
] as const;
export type Term = (typeof TERMS)[number];

export const TERM_OF_STAT: Record<keyof ShownStats, Term> = {
  maxHp: 'hp',
  atk: 'atk',
  def: 'def',
  res: 'res',
  interval: 'interval',
  blockCnt: 'block',
  moveSpeed: 'speed',
};

export const NAMED_KINDS = ['element', 'bond', 'item', 'summon'] as const;

export type Keyword =
  | { kind: 'term'; id: Term }
  | { kind: 'status'; id: StatusName }
  | { kind: (typeof NAMED_KINDS)[number]; id: string }
  /** A number as it stands today. */
  | { kind: 'formula'; id: 'layers'; formula: Text };

export function titleOf({ kind, id }: Keyword): Text {
  if (kind === 'formula') return text('ui.card.formula');
  return kind === 'term' ? text(`learn.term.${id}.title`) : nameOf(kind, id);
}

/** Whatever has a record is worded from it, as on its own card. */
export function meaningOf(content: Content, keyword: Keyword): Text[] {
  const { kind, id } = keyword;
  switch (kind) {
    case 'formula':
      return [keyword.formula];
    case 'term':
      return [text(`learn.term.${id}.meaning`)];
    case 'status':
      return describeStatus(id);
    case 'element':
      return [text('learn.element.gauge'), text(`learn.element.${id}`)];
    case 'item':
      return describeAll(lookup(content.items, id).normal);
    case 'summon':
      return describeSummon(lookup(content.summons, id));
    case 'bond': {
      const { tiers, counting, harmony } = lookup(content.bonds, id);
      const rules = tiers
        .slice(0, 1)
        .flatMap(({ count, effects }) => [text('learn.bondFrom', { count }), ...describeAll(effects)]);
      return [
        ...rules,
        ...(containsKey(rules, GROWN) ? [text('ui.bond.baseValues')] : []),
        ...(counting ? [text(`ui.bond.counts.${counting}`)] : []),
        ...(harmony ? [text('ui.bond.harmony')] : []),
      ];
    }
  }
}
