// How people's matches have ended under the present rules: one row for each kind of match.
import type { MatchOutcome } from '#protocol/admin-orders.ts';
import { RULE_KINDS, TEAM_KINDS, type WinRate } from '#protocol/admin.ts';
import { DIFFICULTIES } from '#sim/ruleset/index.ts';
import type { DirectoryContext } from '../context.ts';

/** A row holds the ids of its latest matches, so that knowing a repeat takes no row for each match. */
const IDS_KEPT = 200;

export const WIN_RATE_TABLE = `CREATE TABLE IF NOT EXISTS win_rates (
  difficulty TEXT, team TEXT, ruleKind TEXT, rules TEXT, won INTEGER, lost INTEGER, "left" INTEGER, ids TEXT,
  PRIMARY KEY (difficulty, team, ruleKind)) WITHOUT ROWID`;

export function countOutcome({ sql, env }: DirectoryContext, match: MatchOutcome): void {
  const key = [match.difficulty, match.team, match.ruleKind, env.rules];
  const [row = { won: 0, lost: 0, left: 0, ids: '[]' }] = sql<{
    won: number;
    lost: number;
    left: number;
    ids: string;
  }>(
    'SELECT won, lost, "left", ids FROM win_rates WHERE difficulty = ? AND team = ? AND ruleKind = ? AND rules = ?',
    ...key,
  );
  const ids: string[] = JSON.parse(row.ids);
  if (ids.includes(match.id)) return;
  row[match.outcome]++;
  sql(
    'INSERT OR REPLACE INTO win_rates VALUES (?, ?, ?, ?, ?, ?, ?, ?)',
    ...key,
    row.won,
    row.lost,
    row.left,
    JSON.stringify([...ids, match.id].slice(-IDS_KEPT)),
  );
}

/** Easiest first. */
export function listWinRates({ sql, env }: DirectoryContext): WinRate[] {
  return sql<WinRate>(
    'SELECT difficulty, team, ruleKind, won, lost, "left" FROM win_rates WHERE rules = ?',
    env.rules,
  ).sort(
    (a, b) =>
      DIFFICULTIES.indexOf(a.difficulty) - DIFFICULTIES.indexOf(b.difficulty) ||
      TEAM_KINDS.indexOf(a.team) - TEAM_KINDS.indexOf(b.team) ||
      RULE_KINDS.indexOf(a.ruleKind) - RULE_KINDS.indexOf(b.ruleKind),
  );
}
