// What the host does about one player, whom the page knows by a tag.
import type { DirectoryContext } from '../context.ts';
import { findRanked, removeName } from '../daily/moderation.ts';
import { addBlock, tagOf } from './blocks.ts';

/** `codes` are the rooms that must send the player away. */
export type BlockAnswer = { keyHash: string; codes: string[] } | { refusal: 'unknown' | 'full' };

function keyHashOf(ctx: DirectoryContext, tag: string): string | undefined {
  const hasTag = ({ keyHash }: { keyHash?: string }): boolean =>
    keyHash !== undefined && tagOf(keyHash) === tag;
  const seated = ctx.rooms.all(ctx.now).flatMap(({ people = [] }) => people);
  return (seated.find(hasTag) ?? findRanked(ctx, hasTag))?.keyHash;
}

export function blockPlayer(ctx: DirectoryContext, tag: string, name: string): BlockAnswer {
  const keyHash = keyHashOf(ctx, tag);
  if (keyHash === undefined) return { refusal: 'unknown' };
  if (!addBlock(ctx, tag, name)) return { refusal: 'full' };
  removeName(ctx, keyHash);
  const codes = ctx.rooms
    .live(ctx.now)
    .filter(
      ({ listing, isDaily, people }) =>
        (listing || isDaily) && people?.some((one) => one.keyHash === keyHash),
    )
    .map(({ code }) => code);
  return { keyHash, codes };
}

/** False if no board has the player's name. */
export function removeTaggedName(ctx: DirectoryContext, tag: string): boolean {
  const keyHash = keyHashOf(ctx, tag);
  return keyHash !== undefined && removeName(ctx, keyHash) > 0;
}
