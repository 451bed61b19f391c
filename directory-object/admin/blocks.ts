// The players whom the site's host keeps out of public rooms, quick play and the boards.
import { ADMIN_LIMITS, type Block } from '#protocol/admin.ts';
import { hashOfKey } from '#protocol/key-hash.ts';
import type { DirectoryContext } from '../context.ts';

const TAG_LENGTH = 16;
const BLOCK_MS = ADMIN_LIMITS.blockDays * 24 * 60 * 60_000;

export const BLOCK_TABLE =
  'CREATE TABLE IF NOT EXISTS blocks (tag TEXT PRIMARY KEY, name TEXT, until INTEGER) WITHOUT ROWID';

export const tagOf = (keyHash: string): string => hashOfKey(`tag ${keyHash}`).slice(0, TAG_LENGTH);

export const isBlocked = ({ sql, now }: DirectoryContext, keyHash: string): boolean =>
  sql('SELECT tag FROM blocks WHERE tag = ? AND until > ?', tagOf(keyHash), now).length > 0;

/** Newest first. */
export const listBlocks = ({ sql, now }: DirectoryContext): Block[] =>
  sql<Block>('SELECT tag, name, until FROM blocks WHERE until > ? ORDER BY until DESC, tag', now);

export function dropLapsedBlocks({ sql, now }: DirectoryContext): void {
  sql('DELETE FROM blocks WHERE until <= ?', now);
}

/** False if the list is full. */
export function addBlock({ sql, now }: DirectoryContext, tag: string, name: string): boolean {
  const [others] = sql<{ count: number }>(
    'SELECT count(*) AS count FROM blocks WHERE tag != ? AND until > ?',
    tag,
    now,
  );
  if ((others?.count ?? 0) >= ADMIN_LIMITS.blocks) return false;
  sql('INSERT OR REPLACE INTO blocks VALUES (?, ?, ?)', tag, name, now + BLOCK_MS);
  return true;
}

/** False if the player was not blocked. */
export const removeBlock = ({ sql }: DirectoryContext, tag: string): boolean =>
  sql('DELETE FROM blocks WHERE tag = ? RETURNING tag', tag).length > 0;
