// Tells the directory how a match ended, for the win rates on the host's page.
import type { MatchKind, Outcome } from '#protocol/admin.ts';
import { hashOfKey } from '#protocol/key-hash.ts';
import type { ResultReason, ResultView } from '#sim/match/views/view-types.ts';
import { changedHouseKeys } from '#sim/ruleset/index.ts';
import type { EventContext } from '../runtime/event-context.ts';
import type { Room } from '../state.ts';

const ID_LENGTH = 10;

const OUTCOMES: Record<ResultReason, Outcome | null> = {
  victory: 'won',
  defeat: 'lost',
  eliminated: 'lost',
  abandoned: 'left',
  error: null,
};

function teamOf({ mode }: Room, { players }: ResultView): MatchKind['team'] {
  if (mode === 'solo') return 'solo';
  return players.some(({ isBot }) => isBot) ? 'withAi' : 'coop';
}

function ruleKindOf({ daily, stage, house }: Room): MatchKind['ruleKind'] {
  if (daily) return 'daily';
  return stage || changedHouseKeys(house).some((key) => key !== 'format') ? 'house' : house.format;
}

export function noteOutcome(ctx: EventContext, room: Room, result: ResultView): void {
  const outcome = OUTCOMES[result.reason];
  if (!outcome || result.practice) return;
  ctx.notices.push({
    t: 'outcome',
    id: hashOfKey(`${room.code} ${room.matchNo} ${ctx.now}`).slice(0, ID_LENGTH),
    difficulty: result.difficulty,
    team: teamOf(room, result),
    ruleKind: ruleKindOf(room),
    outcome,
  });
}
