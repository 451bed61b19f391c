// What a page needs of the other players, beyond the public view, to forecast the leader battle.
import type { Content } from '../../content.ts';
import { leaderRoundOf } from '../../ruleset/index.ts';
import { copyHoldings, piecesIn } from '../board/holdings.ts';
import { battleEffectsOf } from '../rounds/battles.ts';
import { living, type MatchState } from '../state.ts';
import type { MatchView, PrivateView } from './view-types.ts';

/** For anyone's eyes. */
export interface BoardView extends Pick<PrivateView, 'seat' | 'board' | 'terrain' | 'playerEffects'> {
  /** How many pieces the hand and temp hold, if there is an effect that could count them. */
  held?: number;
}

/** In each prep from the middle of a match. Earlier boards say little of the last one. */
export const hasForecast = ({
  phase,
  round,
  ruleset,
}: Pick<MatchView, 'phase' | 'round' | 'ruleset'>): boolean =>
  phase === 'PREP' && round >= leaderRoundOf(ruleset) / 2;

/** Of each living player but the viewer. */
export function boardViews(match: MatchState, content: Content, viewerId: string): BoardView[] {
  return living(match)
    .filter(({ playerId }) => playerId !== viewerId)
    .map((player) => {
      const { board, hand, temp } = copyHoldings(player);
      const playerEffects = battleEffectsOf({ match, content }, player);
      return {
        ...{ seat: player.seat, board, terrain: [...player.terrain], playerEffects },
        ...(playerEffects.length > 0 && { held: piecesIn([...hand, ...temp]).length }),
      };
    });
}
