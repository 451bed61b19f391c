// The pages of how-to-play. Their pictures are cast from the content, and their figures come from the rules.
import { isInShop, type Content } from '#sim/content.ts';
import { COPIES_PER_ELITE, COPIES_PER_MERGED_ITEM, ITEM_SLOTS } from '#sim/match/index.ts';
import { roundOf, usualRuleset } from '#sim/ruleset/index.ts';
import { nameOf, text, type Text } from '#sim/text.ts';
import type { IconName } from '#web/lib/icons/names.ts';

export type Token =
  | { kind: 'icon'; name: IconName; figure?: number }
  | { kind: 'chess' | 'item' | 'figure'; id: string; tier?: number; golden?: boolean }
  | { kind: 'bond'; id: string };

export interface Group {
  tokens: Token[];
  label: Text;
  /** The sign that stands before it. */
  after?: '→' | '+';
}

export interface Page {
  id: string;
  icon: IconName;
  topics: string[];
  picture: Group[] | { operatorId: string; enemyId: string } | 'keys';
}

const ROUNDS_SHOWN = [1, 2, 3, 6, 9];
const LANE_ENEMIES = 2;

const label = (name: string, params?: Record<string, number>): Text =>
  text(`learn.manual.label.${name}`, params);
const icon = (name: IconName, figure?: number): Token[] => [{ kind: 'icon', name, figure }];
const cards = (
  kind: 'chess' | 'item',
  records: readonly { id: string; tier: number }[],
  golden = false,
): Token[] => records.map(({ id, tier }) => ({ kind, id, tier, golden }));
const figures = (records: readonly { id: string }[]): Token[] =>
  records.map(({ id }) => ({ kind: 'figure', id }));
const copies = <T>(record: T, length: number): T[] => Array.from({ length }, () => record);
const inSteps = (groups: Group[]): Group[] =>
  groups.map((group, index) => (index > 0 ? { after: '→', ...group } : group));

function first<T>(records: Iterable<T>, fits: (record: T) => boolean = () => true): T {
  const found = [...records].find(fits);
  if (!found) throw new Error('The content has nothing to draw on a page of how-to-play');
  return found;
}

export function pagesOf(content: Content): Page[] {
  const operators = [...content.operators.values()].filter(isInShop).sort((a, b) => a.tier - b.tier);
  const recruit = first(operators);
  const shooter = operators.find(({ branch }) => branch.profession === 'sniper') ?? recruit;
  const bond = first(content.bonds.values(), ({ kind }) => kind === 'core');
  const members = operators.filter(({ bonds }) => bonds.includes(bond.id)).slice(0, first(bond.tiers).count);
  const item = first(
    content.items.values(),
    ({ merged, consumable, art }) => !!merged && !consumable && !art,
  );
  const walkers = [...content.enemies.values()].filter(
    ({ rank, motion }) => rank === 'normal' && motion !== 'fly',
  );
  const leaders = [...content.leaders.values()];
  const leaks = figures(walkers.slice(0, LANE_ENEMIES));

  return [
    {
      id: 'round',
      icon: 'lp',
      topics: ['goal', 'pace'],
      picture: inSteps([
        { tokens: icon('funds'), label: label('income') },
        { tokens: cards('chess', [recruit]), label: label('prep') },
        { tokens: leaks, label: label('battle') },
        { tokens: icon('lp'), label: label('settlement') },
      ]),
    },
    {
      id: 'funds',
      icon: 'funds',
      topics: ['shop', 'income'],
      picture: inSteps(
        ROUNDS_SHOWN.map((round) => ({
          tokens: icon('funds', roundOf(usualRuleset(content), round).income),
          label: label('round', { round }),
        })),
      ),
    },
    {
      id: 'merging',
      icon: 'upgrade',
      topics: ['merge'],
      picture: inSteps([
        { tokens: cards('chess', copies(recruit, COPIES_PER_ELITE)), label: nameOf('operator', recruit.id) },
        { tokens: cards('chess', [recruit], true), label: label('elite') },
        {
          tokens: cards('chess', [first(operators, ({ tier }) => tier > recruit.tier)]),
          label: label('freePick'),
          after: '+',
        },
      ]),
    },
    {
      id: 'placing',
      icon: 'place',
      topics: ['place', 'ground', 'night'],
      picture: { operatorId: shooter.id, enemyId: first(walkers).id },
    },
    {
      id: 'bonds',
      icon: 'bonds',
      topics: ['bonds', 'struck'],
      picture: inSteps([
        { tokens: cards('chess', members), label: nameOf('bond', bond.id) },
        { tokens: [{ kind: 'bond', id: bond.id }], label: label('active') },
        { tokens: icon('upgrade'), label: label('layers'), after: '+' },
      ]),
    },
    {
      id: 'items',
      icon: 'crate',
      topics: ['items', 'consumables'],
      picture: inSteps([
        { tokens: cards('item', copies(item, COPIES_PER_MERGED_ITEM)), label: nameOf('item', item.id) },
        { tokens: cards('item', [item], true), label: label('merged') },
        { tokens: cards('chess', [recruit]), label: label('wears', { slots: ITEM_SLOTS }) },
      ]),
    },
    {
      id: 'contingency',
      icon: 'card',
      topics: ['contingency', 'challenges'],
      picture: [
        { tokens: cards('item', [item]), label: label('item') },
        { tokens: icon('card'), label: label('tactic') },
        { tokens: figures(walkers.slice(-1)), label: label('bounty') },
      ],
    },
    {
      id: 'unite',
      icon: 'help',
      topics: ['team', 'unite', 'watch'],
      picture: inSteps([
        { tokens: leaks, label: label('leaks') },
        { tokens: cards('chess', operators.slice(1, 3)), label: label('helpers') },
        { tokens: icon('lp'), label: label('saved') },
      ]),
    },
    {
      id: 'leaders',
      icon: 'leader',
      topics: ['leader', 'champions', 'stagger'],
      picture: inSteps([
        { tokens: cards('chess', operators.slice(-2), true), label: label('pair') },
        { tokens: figures([first(leaders, ({ hidden }) => !hidden)]), label: label('leader') },
        { tokens: icon('abyss'), label: label('hidden') },
      ]),
    },
    {
      id: 'breaks',
      icon: 'pause',
      topics: ['pause', 'away', 'offline'],
      picture: inSteps([
        { tokens: icon('offline'), label: label('offline') },
        { tokens: icon('bot'), label: label('standIn') },
        { tokens: icon('play'), label: label('back') },
      ]),
    },
    { id: 'controls', icon: 'settings', topics: ['pointer'], picture: 'keys' },
  ];
}
