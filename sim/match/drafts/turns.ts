// Who may pick in a draft, as its view tells it.
import type { Turns } from './choice-types.ts';

interface Picking extends Pick<Turns, 'turn'> {
  picks: Record<string, unknown>;
  offers?: Record<string, unknown>;
}

/** In their turn, or at any time until they have picked if each player has offers of their own. */
export const mayPick = ({ turn, picks, offers }: Picking, playerId: string): boolean =>
  offers ? playerId in offers && !(playerId in picks) : turn === playerId;
