// A player's strategy and lasting effects, with what is left of each.
import { lookup, type Content, type StrategyDef } from '../../content.ts';
import { describeAll, type Effect } from '../../effects/effect.ts';
import { lastingEffect, type Expiry, type Source } from '../../effects/lasting.ts';
import { remembered } from '../../remembered.ts';
import { text, type Text } from '../../text.ts';
import { describeBounty, paragraph } from './choice-views.ts';
import { nameOfSource } from '../notices.ts';
import type { PlayerContext } from '../state.ts';
import type { EffectView } from './view-types.ts';

const ICON_KINDS: Record<Source['kind'], EffectView['iconKind']> = {
  strategy: 'band',
  bond: 'team',
  operator: 'garrison',
  item: 'item',
  tactic: 'choice',
  bounty: 'bounty',
  challenge: 'challenge',
};

const NEVER: Expiry = { kind: 'never' };

const describeEffect = remembered((effect: Effect) => effect.describe({}));
const describeStrategy = remembered(({ effects }: StrategyDef) => paragraph(describeAll(effects)));

export function effectViews({ match, content, player }: PlayerContext): EffectView[] {
  const { strategyId, lasting: entries } = player;
  const { round } = match;
  const view = (source: Source, id: string, desc: Text, expiry: Expiry): EffectView => ({
    id,
    name: nameOfSource(content, source),
    desc,
    iconKind: ICON_KINDS[source.kind],
    iconId: iconIdOf(content, source),
    expiry: { ...expiry },
    ...counterOf(expiry, round),
  });
  const lasting = entries.flatMap((entry, index) => {
    const { source, key, expiry } = entry;
    const effect = lastingEffect(content, entry);
    const desc =
      source.kind === 'bounty'
        ? describeBounty(lookup(content.bounties, source.id))
        : effect && describeEffect(effect);
    const twins = entries
      .slice(0, index)
      .filter((other) => other.source.id === source.id && other.key === key).length;
    return desc ? view(source, `${source.id}:${key}${twins > 0 ? `:${twins}` : ''}`, desc, expiry) : [];
  });
  if (!strategyId) return lasting;
  const desc = describeStrategy(lookup(content.strategies, strategyId));
  return [view({ kind: 'strategy', id: strategyId }, strategyId, desc, NEVER), ...lasting];
}

function iconIdOf(content: Content, { kind, id }: Source): string {
  if (kind === 'tactic') return lookup(content.tactics, id).series;
  return kind === 'bounty' ? lookup(content.bounties, id).enemy : id;
}

function counterOf(expiry: Expiry, round: number): Pick<EffectView, 'counter' | 'counterText'> {
  if (expiry.kind === 'never') return {};
  const counter = expiry.kind === 'round' ? expiry.round - round : expiry.left;
  return { counter, counterText: text(`match.left.${expiry.kind}`, { count: counter }) };
}
