// A match's state as earlier builds wrote it: in a room's snapshot or archive, or handed on by frozen rules.
import type { Content } from '../../content.ts';
import { resolveRuleset, type Ruleset } from '../../ruleset/index.ts';
import { allPieces, wornBy } from '../board/holdings.ts';
import { nothingDeclared } from '../market/conditions.ts';
import { moveItemCounts } from '../shop/item-counts.ts';
import type { MatchState, PlayerState } from '../state.ts';

/** An item's count went by its wearer's uid, and by a key that ended in its form's number. The old names stay. */
function countByItem(player: PlayerState): void {
  const stored = [player, player.thisRound].map((keeper) => [keeper, keeper.counters] as const);
  player.counters = Object.fromEntries(
    Object.entries(player.counters).map(([name, count]) => [
      name.replace(/^(item:.+)-\d+(:\d+)$/, '$1$2'),
      count,
    ]),
  );
  for (const wearer of allPieces(player)) {
    for (const { id, uid } of wornBy(wearer)) moveItemCounts(player, id, wearer.uid, uid);
  }
  for (const [keeper, counters] of stored) keeper.counters = { ...counters, ...keeper.counters };
}

/** A team of the first format was built against enemies of about half this strength. */
function halveEnemies({ rounds, leaderHp }: Ruleset): void {
  for (const { enemies } of rounds) Object.assign(enemies, { hp: enemies.hp / 2, atk: enemies.atk / 2 });
  for (const hp of Object.values(leaderHp)) Object.assign(hp, { alone: hp.alone / 2, inTeam: hp.inTeam / 2 });
}

/** Each takes the state from one format to the next. The first format had no number. */
const MIGRATIONS: ((match: MatchState, content: Content) => void)[] = [
  (match, content) => {
    match.ruleset = resolveRuleset(content, match);
    halveEnemies(match.ruleset);
    for (const round of match.ruleset.rounds) Object.assign(round, { challenges: 0, champion: null });
    match.ruleset.limits.uniteShare = 0;
    match.players.forEach(countByItem);
    match.ruleset.market = null;
    match.lastOfferId = 0;
    for (const player of match.players)
      Object.assign(player, { listings: [], paidFor: {}, declared: nothingDeclared() });
    match.uniteResult &&= { ...match.uniteResult, charges: {}, saved: {} };
  },
];

export const MATCH_FORMAT = MIGRATIONS.length + 1;

/** In place. */
export function migrateMatch(
  stored: Omit<MatchState, 'format'> & { format?: number },
  content: Content,
): MatchState {
  const pending = MIGRATIONS.slice((stored.format ?? 1) - 1);
  const match = Object.assign(stored, { format: MATCH_FORMAT });
  for (const migrate of pending) migrate(match, content);
  return match;
}
