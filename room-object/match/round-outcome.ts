// What a settled round cost each seat, for `m.history`.
import type { RoundOutcome } from '#protocol/round-outcome.ts';
import { fieldsOf } from '#sim/battle/index.ts';
import type { MatchBattle } from '#sim/match/index.ts';
import { listenersOf } from '#sim/match/hooks.ts';
import { countedLeaks } from '#sim/match/rounds/battles.ts';
import { billsOf } from '#sim/match/rounds/unite.ts';
import { playerContext, type Game } from '#sim/match/state.ts';
import { uniteCost } from '#sim/ruleset/index.ts';
import type { Room } from '../state.ts';

/** Takes the match as the round's prep opened. Nothing changes LP between then and the settlement. */
export function roundOutcome({ match, content }: Game, battles: readonly MatchBattle[]): RoundOutcome {
  const unite = battles.find(({ spec }) => spec.kind === 'unite')?.result;
  const bills = unite && billsOf(content, unite);
  const own = battles.filter(({ spec }) => spec.kind !== 'unite');
  const seats = own.flatMap(({ spec, result }) =>
    fieldsOf(spec)
      .flatMap(({ players }) => players)
      .flatMap(({ seat, playerId }) => {
        const player = match.players.find((each) => each.seat === seat);
        const fought = result?.perPlayer[playerId];
        if (!player || !fought) return [];
        const { lp, deployCap: places } = player;
        if (spec.boss) return { seat, lp, places, loss: 0, stopped: 0 };
        const sent = countedLeaks(fought);
        const through = bills ? (bills.get(playerId) ?? 0) : sent;
        const { loss } = uniteCost(match.ruleset, { lp, sent, through });
        return { seat, lp, places, loss, stopped: Math.max(0, sent - through) };
      }),
  );
  const { bossHpLeft: hpLeft = null, teamLpLeft: lpLeft = null } = own[0]?.result ?? {};
  return { seats, ...(hpLeft !== null && lpLeft !== null && { leader: { hpLeft, lpLeft } }) };
}

/** After each change in a prep, since its end takes the funds away and the match keeps no count of them. */
export function noteUnspent({ seats }: Room, game: Game): void {
  const { phase, round, players } = game.match;
  if (phase !== 'PREP') return;
  for (const seat of seats) {
    const player = players.find(({ playerId }) => playerId === seat.playerId);
    const isLost =
      player?.funds && listenersOf(playerContext(game, player), ({ keepsFunds }) => keepsFunds).length === 0;
    if (isLost) (seat.unspent ??= {})[round] = player.funds;
    else delete seat.unspent?.[round];
  }
}
