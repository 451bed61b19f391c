// Chat and quick phrases are passed on to whoever is there, and kept nowhere.
import type { RequestOf } from '#protocol/index.ts';
import type { Denial } from '../runtime/denial.ts';
import { broadcast, type EventContext, type Peer } from '../runtime/event-context.ts';
import { spendAllowance } from './allowance.ts';

export function say(
  ctx: EventContext,
  peer: Peer,
  playerId: string,
  request: RequestOf<'room.chat' | 'room.phrase'>,
): Denial | null {
  const denial = spendAllowance(ctx, peer, 'lines');
  if (denial) return denial;
  if (request.t === 'room.chat') broadcast(ctx, { t: 'm.chat', playerId, text: request.text });
  else broadcast(ctx, { t: 'm.phrase', playerId, id: request.id });
  return null;
}
