// A bounty is a lasting effect that adds enemies to its owner's battles.
import { lookup, type Content } from '../../content.ts';
import type { BountyDef } from '../drafts/choice-types.ts';
import type { PlayerState, PlayerContext } from '../state.ts';
import type { BountyUnit } from './waves.ts';

export const payoutOf = ({ kind }: BountyDef): 'kill' | 'perfect' => (kind === 'drill' ? 'perfect' : 'kill');

export function takeBounty({ content, player }: PlayerContext, id: string): void {
  const expiry = { kind: 'battles' as const, left: lookup(content.bounties, id).battles };
  player.lasting.push({ source: { kind: 'bounty', id }, key: 'enemies', expiry });
}

export function bountyUnits(content: Content, player: PlayerState): BountyUnit[] {
  return heldBounties(content, player).flatMap((bounty) => {
    const coins = payoutOf(bounty) === 'kill' ? bounty.pay : 0;
    return Array.from({ length: bounty.count }, () => ({
      enemyKey: bounty.enemy,
      ...(coins > 0 && { bounty: { coins, ownerId: player.playerId } }),
    }));
  });
}

/** What a battle with no leak would pay. */
export function perfectPay({ content, player }: PlayerContext): number {
  return heldBounties(content, player).reduce(
    (pay, bounty) => pay + (payoutOf(bounty) === 'perfect' ? bounty.pay : 0),
    0,
  );
}

function heldBounties(content: Content, { lasting }: PlayerState): BountyDef[] {
  return lasting.flatMap(({ source }) =>
    source.kind === 'bounty' ? lookup(content.bounties, source.id) : [],
  );
}
