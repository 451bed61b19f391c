// Chat and quick phrases are passed on to whoever is there, and kept nowhere.
import type { RequestOf } from '#protocol/index.ts';
import { isPhrasesOnly } from '../public/settings.ts';
import { deny, type Denial } from '../runtime/denial.ts';
import { broadcast, type EventContext, type Peer } from '../runtime/event-context.ts';
import { spendAllowance } from './allowance.ts';

export function say(
  ctx: EventContext,
  peer: Peer,
  playerId: string,
  request: RequestOf<'room.chat' | 'room.phrase'>,
): Denial | null {
  if (request.t === 'room.chat' && ctx.room && isPhrasesOnly(ctx.room)) {
    return deny('PHRASES_ONLY', 'A public room takes only room.phrase until its host opens free chat.');
  }
  const denial = spendAllowance(ctx, peer, 'lines');
  if (denial) return denial;
  if (request.t === 'room.chat') broadcast(ctx, { t: 'm.chat', playerId, text: request.text });
  else broadcast(ctx, { t: 'm.phrase', playerId, id: request.id });
  return null;
}
