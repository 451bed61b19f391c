import type { GoalSpec } from '../../battle/spec.ts';
import type { Content } from '../../content.ts';
import { nameOf, text } from '../../text.ts';
import { battleResultOf } from '../rounds/battles.ts';
import type { PlayerContext } from '../state.ts';
import { paragraph } from './choice-views.ts';
import type { ChallengeCard, PrivateView } from './view-types.ts';

/** Undefined for one that the content no longer has. */
export function challengeCard(content: Content, spec: GoalSpec): ChallengeCard | undefined {
  const challenge = content.challenges.get(spec.id);
  if (!challenge) return undefined;
  const { goal, reward, stake } = challenge;
  return {
    goal: { ...spec },
    name: nameOf('challenge', spec.id),
    desc: paragraph([goal.describe(spec), ...(goal.noLeak ? [text('challenge.noLeak')] : [])]),
    reward: reward.describe({}),
    stake: stake.describe({}),
  };
}

export function challengesView({ match, content, player }: PlayerContext): Pick<PrivateView, 'challenges'> {
  const { challenges } = player.thisRound;
  if (!challenges || player.out) return {};
  const [outcome] = battleResultOf(match, player)?.goals ?? [];
  return {
    challenges: {
      offers: challenges.offers.flatMap((offer) => challengeCard(content, offer) ?? []),
      taken: challenges.taken,
      ...(outcome && { outcome: { ...outcome } }),
    },
  };
}
