import { content } from '#data/index.ts';
import type { GoalStatus } from '#sim/battle/index.ts';
import { challengeCard, type ChallengeCard, type PrivateView } from '#sim/match/index.ts';
import type { Readout } from '#web/lib/battle/source.ts';
import { t } from '#web/lib/text/wording.ts';

/** A taken challenge. It has no status before its battle. */
export interface ShownChallenge {
  card: ChallengeCard;
  status?: GoalStatus;
}

/** That of the battle on screen. A field with a challenge has one player. */
export function challengeInBattle({ spec, goals }: Readout): ShownChallenge | null {
  const [player] = spec.players;
  const [goal] = player?.goals ?? [];
  const card = goal && challengeCard(content, goal);
  return player && card ? { card, status: goals?.[player.playerId]?.[0] } : null;
}

export function takenChallenge({ challenges }: PrivateView): ShownChallenge | null {
  const card = challenges?.offers.find(({ goal }) => goal.id === challenges.taken);
  return card ? { card, status: challenges?.outcome } : null;
}

export const wordState = ({ card: { goal }, status }: ShownChallenge): string =>
  status?.state === 'running' && goal.amount > 0
    ? `${status.figure}/${goal.amount}`
    : t(`ui.challenge.state.${status?.state ?? 'taken'}`);
