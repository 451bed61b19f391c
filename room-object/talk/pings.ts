// A ping points at something that is really there. It is no intent: the match never hears of it.
import type { Pinged, PingTarget } from '#protocol/pings.ts';
import type { Content } from '#sim/content.ts';
import { BOARD, inRect } from '#sim/grid.ts';
import { bodyIdOf, locate, privateView, type MatchState, type PlayerState } from '#sim/match/index.ts';
import { deny, type Denial } from '../runtime/denial.ts';
import { broadcast, type EventContext, type Peer } from '../runtime/event-context.ts';
import type { Play } from '../state.ts';
import { spendAllowance } from './allowance.ts';

const MISSING: Record<PingTarget['what'], string> = {
  tile: "no tile of a player's board",
  card: "no card that is on offer in the sender's shop",
  piece: 'no piece that its owner holds',
  bond: 'no bond',
  enemy: 'no enemy',
};

const playerIn = ({ players }: MatchState, id: string): PlayerState | undefined =>
  players.find(({ playerId }) => playerId === id);

function find(match: MatchState, content: Content, senderId: string, target: PingTarget): Pinged | null {
  switch (target.what) {
    case 'tile':
      return playerIn(match, target.ownerId) && inRect(BOARD, target.row, target.col) ? target : null;
    case 'card': {
      const { shop } = privateView(match, content, senderId);
      const card = [...shop.slots, ...(shop.rewardOffer?.slots ?? [])].find(
        (each) => each?.kind === target.kind && each.id === target.id && !each.sold,
      );
      return card ? { ...target, id: bodyIdOf(card) } : null;
    }
    case 'piece': {
      const owner = playerIn(match, target.ownerId);
      const piece = owner && locate(owner, target.uid)?.piece;
      return piece ? { ...target, kind: piece.kind, id: bodyIdOf(piece) } : null;
    }
    case 'bond':
      return content.bonds.has(target.id) ? target : null;
    case 'enemy':
      return content.enemies.has(target.id) ? target : null;
  }
}

export function ping(
  ctx: EventContext,
  { match }: Play,
  peer: Peer,
  playerId: string,
  target: PingTarget,
): Denial | null {
  if (match.round === 0) return deny('WRONG_PHASE', 'There is nothing to ping before the first round.');
  const found = find(match, ctx.env.content, playerId, target);
  if (!found) return deny('BAD_TARGET', `g.ping names ${MISSING[target.what]}.`);
  const denial = spendAllowance(ctx, peer, 'pings');
  if (!denial) broadcast(ctx, { t: 'm.ping', playerId, target: found });
  return denial;
}
