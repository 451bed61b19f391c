import type { MatchState } from './state.ts';

/** Fills in what a match lacks if it was stored before co-op, when all were solo FUNNY. */
export function upgradeMatch(match: MatchState): void {
  const leadersFought = match.battles.flatMap(({ spec: { bossId }, result }) =>
    bossId && result ? { bossId, defeated: (result.bossHpLeft ?? 1) < 1 } : [],
  );
  const teamLp = match.battles[0]?.result?.teamLpLeft ?? null;
  fillIn(match, { vote: null, lastVoteId: 0, contingency: null, uniteResult: null, teamLp, leadersFought });
  fillIn(match.setup, { hiddenLeaderId: null });
  for (const player of match.players) {
    fillIn(player, { autoplay: false, terrain: [], choice: null });
    fillIn(player.thisRound, { refreshes: 0, artsUsed: 0 });
    for (const entry of player.lasting) fillIn(entry, { expiry: { kind: 'never' } });
  }
}

function fillIn<T extends object>(stored: T, defaults: NoInfer<Partial<T>>): void {
  Object.assign(stored, { ...defaults, ...stored });
}
