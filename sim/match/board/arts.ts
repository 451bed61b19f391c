// Arts, and the personal choice that one of them opens.
import { lookup, type Content } from '../../content.ts';
import { BOARD, inRect, rangeTiles } from '../../grid.ts';
import { takeBounty } from '../rounds/bounties.ts';
import { locate, locateOwned, operatorOn, refillHand, remove } from './holdings.ts';
import { fireCard } from '../hooks.ts';
import type { IntentOf, Outcome, Refusal } from '../intents.ts';
import { isArt } from './placement.ts';
import { draw, streamOf } from '../random.ts';
import type { Deployed, Holdings, PlayerContext } from '../state.ts';

type Use = Omit<IntentOf<'g.art'>, 't'>;

/** A `PrivateView` is one, so the site checks an art with the code that the server applies. */
interface Caster extends Holdings {
  artsLeft: number;
  personalChoice: object | null;
}

export const artsLeft = ({ match, player }: PlayerContext): number =>
  match.ruleset.limits.artsPerRound - player.thisRound.artsUsed;

export function artRefusal(caster: Caster, use: Use, content: Content): Refusal | null {
  const piece = locate(caster, use.itemUid)?.piece;
  if (!piece || !isArt(content, piece) || caster.artsLeft <= 0) return 'BAD_TARGET';
  if (!inRect(BOARD, use.row, use.col)) return 'BAD_TILE';
  const { art } = lookup(content.items, piece.id);
  if (art?.opensChoice && caster.personalChoice) return 'BAD_TARGET';
  return art?.needsOperator && !targetOf(caster, use, content) ? 'BAD_TARGET' : null;
}

export function useArt(ctx: PlayerContext, use: Use): Outcome {
  const { content, player } = ctx;
  const refusal = artRefusal(
    { ...player, artsLeft: artsLeft(ctx), personalChoice: player.choice },
    use,
    content,
  );
  if (refusal) return refusal;

  const { id } = locateOwned(player, use.itemUid).piece;
  const target = targetOf(player, use, content);
  remove(player, use.itemUid);
  refillHand(player);
  player.thisRound.artsUsed++;
  fireCard(ctx, { kind: 'item', id }, lookup(content.items, id).normal, 'used', target);
  return 'OK';
}

export function answerChoice(ctx: PlayerContext, { choiceId, idx }: IntentOf<'g.choice'>): Outcome {
  const { choice } = ctx.player;
  const bountyId = choice && choice.id === choiceId ? choice.bountyIds[idx] : undefined;
  if (!bountyId) return 'BAD_TARGET';
  ctx.player.choice = null;
  takeBounty(ctx, bountyId);
  return 'OK';
}

export function timeOutChoice(ctx: PlayerContext): void {
  const bountyId = draw(streamOf(ctx.match, 'drafts'), ctx.player.choice?.bountyIds ?? []);
  ctx.player.choice = null;
  if (bountyId) takeBounty(ctx, bountyId);
}

function targetOf(
  holdings: Holdings,
  { itemUid, row, col, dir = 'RIGHT' }: Use,
  content: Content,
): Deployed | undefined {
  const { art } = lookup(content.items, locateOwned(holdings, itemUid).piece.id);
  return rangeTiles({ row, col, dir }, art?.range ?? []).flatMap(
    (tile) => operatorOn(holdings, tile) ?? [],
  )[0];
}
