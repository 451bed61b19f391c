// Records what teams can deal to each leader, so that pools are read from a table and not found by trial.
import { content } from '#data/index.ts';
import { runBattle } from '#sim/battle/index.ts';
import { playMatch, playSeat, total, type BotStyle } from '#sim/bot/index.ts';
import { advance, living, pendingSpecs, type MatchState } from '#sim/match/index.ts';
import { leaderPool, leaderRoundOf, resolveRuleset } from '#sim/ruleset/index.ts';
import { botMatch, styleOf, type MatchOrder } from './simulate.ts';

/** For each living player, by leader id. */
export type LeaderDamage = Record<string, number>;

interface PoolTable {
  played: number;
  reached: number;
  /** `dealtBy[75]` is the damage that 75% of the teams that got there reach. */
  leaders: { id: string; pool: number; dealtBy: Record<number, number> }[];
}

/** Room to deal more than today's pool. Far more would keep a leader out of the phases that its HP starts. */
const HEADROOM = 3;
const SHARES = [90, 75, 50, 25, 10];

/** Null for a team that fell before the last round. */
export default function leaderDamage(order: MatchOrder): LeaderDamage | null {
  const match = botMatch(order);
  const style = styleOf(order);
  playMatch(
    match,
    content,
    style,
    () => match.phase === 'PREP' && match.round === leaderRoundOf(match.ruleset),
  );
  if (match.phase !== 'PREP') return null;
  return Object.fromEntries(
    [...content.leaders.keys()].map((id) => [id, damageTo(id, structuredClone(match), style)]),
  );
}

function damageTo(leaderId: string, match: MatchState, style: BotStyle): number {
  match.setup.leaderId = leaderId;
  const team = living(match);
  for (const { playerId } of team) playSeat(match, content, playerId, style);
  if (match.phase === 'PREP') advance(match, content);
  const dealt = total(pendingSpecs(match), ({ boss, ...spec }) => {
    const pool = (boss?.poolMax ?? 0) * HEADROOM;
    const result = runBattle({ ...spec, boss: boss && { ...boss, poolHp: pool, poolMax: pool } }, content);
    return pool - (result.bossHpLeft ?? 0);
  });
  return Math.round(dealt / team.length);
}

export function poolTable(
  teams: readonly (LeaderDamage | null)[],
  order: Omit<MatchOrder, 'seed'>,
): PoolTable {
  const reached = teams.filter((team) => team !== null);
  const ruleset = resolveRuleset(content, order);
  const leaders = [...content.leaders.keys()].map((id) => {
    const rising = reached.map((team) => team[id] ?? 0).sort((a, b) => a - b);
    const dealtBy = (share: number): number => rising[Math.floor((rising.length * (100 - share)) / 100)] ?? 0;
    return {
      id,
      pool: leaderPool(ruleset, id, order.seats) / order.seats,
      dealtBy: Object.fromEntries(SHARES.map((share) => [share, dealtBy(share)])),
    };
  });
  return { played: teams.length, reached: reached.length, leaders };
}

export function formatPools({ played, reached, leaders }: PoolTable): string {
  const row = (name: string, cells: (string | number | undefined)[]): string =>
    name.padEnd(18) + cells.map((cell) => String(cell).padStart(10)).join('');
  return [
    `${reached} of ${played} teams reached the leader. Damage per player, up to ${HEADROOM} times the pool, by the share of them that dealt it:`,
    row('', ['pool', ...SHARES.map((share) => `${share}%`)]),
    ...leaders.map(({ id, pool, dealtBy }) => row(id, [pool, ...SHARES.map((share) => dealtBy[share])])),
  ].join('\n');
}
