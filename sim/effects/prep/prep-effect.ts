import type { Card, Piece, Seat, Source } from '../../match/state.ts';
import type { Text } from '../../text.ts';
import type { Described } from '../effect.ts';

/** An effect at work: whose it is, and where it is written. */
export interface PrepScope extends Seat {
  source: Source;
  /** The operator that has the trait or wears the item. */
  holder: Piece | null;
}

/** Every effect of the player hears these. `bondsChanged` follows a gain of layers or a change of members. */
export type PlayerEvent =
  'income' | 'roundStart' | 'prepEnd' | 'refresh' | 'levelUp' | 'spend' | 'bondsChanged';

/** Only the piece that they happen to hears these. */
export type PieceEvent = 'gained' | 'sold' | 'equipped';

export interface PrepEffect extends Described {
  phase: 'prep';
  on?: Partial<Record<PlayerEvent | PieceEvent, (scope: PrepScope) => void>>;
  /** What the operator with this trait costs, before any discount. */
  ownPrice?: number;
  /** Changes a card's price, and nothing else. */
  price?(scope: PrepScope, card: Card, price: number): number;
  /** The copies of the operator with this trait that make an elite. */
  mergeSize?: number;
  keepsFunds?: boolean;
  /** An effect that outlives its source once this one has started it. */
  lasting?: { key: string; effect: PrepEffect };
}

export interface PrepAction {
  /** A clause, such as "gain 1 fund". */
  text: Text;
  run(scope: PrepScope): void;
}
