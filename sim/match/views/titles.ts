import { TITLES, type ResultPlayer, type Title } from './view-types.ts';

type Contender = Pick<ResultPlayer, 'playerId' | 'seat' | 'alive' | 'stats'>;

/** Higher is better, and 0 is out of the running. */
const MERITS: Record<Title, (player: Contender, victory: boolean) => number> = {
  leaderDamage: ({ stats }, victory) => (victory ? stats.bossDamage : 0),
  layers: ({ stats }) => stats.activeLayers,
  leastLpLost: ({ stats, alive }) => (alive ? 1 / (stats.lpLost + 1) : 0),
  merges: ({ stats }) => stats.merges,
  itemsEquipped: ({ stats }) => stats.itemsEquipped,
  fundsSpent: ({ stats }) => stats.gold,
};

/** By player id. The strongest claims are met first, and each player and title is matched at most once. */
export function awardTitles(players: readonly Contender[], victory: boolean): Map<string, Title> {
  const claims = TITLES.flatMap((title, order) => {
    const merits = players.map((player) => ({ player, merit: MERITS[title](player, victory) }));
    const best = Math.max(...merits.map(({ merit }) => merit));
    return merits
      .filter(({ merit }) => merit > 0)
      .map(({ player, merit }) => {
        const rank = merits.filter((other) => other.merit > merit).length;
        return { player, title, order, rank, closeness: merit / best };
      });
  });
  claims.sort(
    (a, b) =>
      a.rank - b.rank || b.closeness - a.closeness || a.order - b.order || a.player.seat - b.player.seat,
  );

  const titles = new Map<string, Title>();
  for (const { player, title } of claims) {
    if (!titles.has(player.playerId) && ![...titles.values()].includes(title))
      titles.set(player.playerId, title);
  }
  return titles;
}
