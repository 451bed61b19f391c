import type { Card, Piece, Seat } from '../../match/state.ts';
import type { Text } from '../../text.ts';
import type { Described, Effect } from '../effect.ts';
import type { Source } from '../lasting.ts';

/** An effect at work: whose it is, and where it is written. */
export interface PrepScope extends Seat {
  source: Source;
  /** The operator that has the trait, wears the item or is the art's target. */
  holder: Piece | null;
}

/** Every effect of the player hears these. `bondsChanged` follows a gain of layers or a change of members. */
export type PlayerEvent =
  'income' | 'roundStart' | 'prepEnd' | 'refresh' | 'levelUp' | 'spend' | 'bondsChanged';

/** Only the piece or card that they happen to hears these. */
export type PieceEvent = 'gained' | 'sold' | 'equipped' | 'picked' | 'used';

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
  /** As a lasting effect: the next such purchase comes elite or merged, and uses it up. */
  upgradesBuy?: Card['kind'];
  /** An effect that outlives its source once this one has started it. */
  lasting?: { key: string; effect: Effect };
}

export interface PrepAction {
  /** A clause, such as "gain 1 fund". */
  text: Text;
  run(scope: PrepScope): void;
}
