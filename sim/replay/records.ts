// The parts of a replay, read off a match's state.
import { resultDigest } from '../battle/index.ts';
import { isCustomStage } from '../custom-stage.ts';
import { activeLayers } from '../match/board/bonds.ts';
import { fielded } from '../match/board/holdings.ts';
import { currentBonds } from '../match/board/layers.ts';
import { boardValueOf } from '../match/shop/shop.ts';
import {
  identityOf,
  isAlive,
  playerContext,
  type Game,
  type MatchBattle,
  type MatchOptions,
} from '../match/state.ts';
import type { MatchState } from '../match/state.ts';
import { houseLabel } from '../ruleset/index.ts';
import type { ReplayBattle, Standing } from './replay.ts';

/** Of a match that has just been created. */
export function optionsOf(match: MatchState): MatchOptions {
  const { seed, matchNo, mode, difficulty, rules, aiPicksLast, players, setup } = match;
  return {
    ...{ seed, matchNo, mode, difficulty, rules, aiPicksLast },
    ...(isCustomStage(setup.stageId) && { stageId: setup.stageId }),
    ...houseLabel(match.ruleset.house),
    seats: players.map((player) => ({ ...identityOf(player), loadouts: player.loadouts })),
  };
}

export const withDigest = ({ spec, result }: MatchBattle): ReplayBattle => ({
  spec,
  result,
  digest: result && resultDigest(result),
});

export function standingsOf(game: Game): Standing[] {
  return game.match.players.map((player) => ({
    seat: player.seat,
    lp: player.lp,
    boardValue: boardValueOf(game.content, game.match.ruleset, fielded(player)),
    layers: isAlive(player) ? activeLayers(currentBonds(playerContext(game, player))) : 0,
  }));
}
