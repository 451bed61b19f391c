import type { Content } from '../../content.ts';
import type { Card, Piece, PlayerContext } from '../../match/state.ts';
import type { Text } from '../../text.ts';
import type { Described, Effect } from '../effect.ts';
import type { Source } from '../lasting.ts';

/** An effect at work: whose it is, and where it is written. */
export interface PrepScope extends PlayerContext {
  source: Source;
  /** The operator that has the trait, wears the item or is the art's target. */
  holder: Piece | null;
  /** The worn item that the effect is written on. */
  itemUid?: number;
}

/** Every effect of the player hears these. `bondsChanged` follows a gain of layers or a change of members. */
export type PlayerEvent =
  | 'income'
  | 'roundStart'
  | 'prepEnd'
  | 'battleEnd'
  | 'refresh'
  | 'levelUp'
  | 'spend'
  | 'bondsChanged'
  | 'operatorBought'
  | 'operatorGained'
  | 'operatorSold';

/** Only the piece or card that they happen to hears these. */
export type PieceEvent = 'gained' | 'sold' | 'equipped' | 'picked' | 'used';

export interface PrepEffect extends Described {
  phase: 'prep';
  on?: Partial<Record<PlayerEvent | PieceEvent, (scope: PrepScope) => void>>;
  gainsLayers?: boolean;
  /** What the operator with this trait costs, before any discount. */
  ownPrice?: number;
  /** Changes a card's price, and nothing else. Where pieces stand must not matter: rearranging them reprices nothing. */
  price?(scope: PrepScope, card: Card, price: number): number;
  /** The copies of the operator with this trait that make an elite. */
  mergeSize?: number;
  keepsFunds?: boolean;
  /** The income of the first rounds, round 1 first. */
  incomes?: readonly number[];
  /** The latest round that its text gives the number of. */
  lastRoundNamed?: number;
  /** How often an on-gain trait runs. The highest counts. */
  gainTraitRuns?(scope: PrepScope): number;
  /** True if it settled the sale of an operator in its own way, so that no funds are paid. */
  takesSale?(scope: PrepScope, sold: Piece): boolean;
  /** On an item: the operators that it cannot be given to. */
  refuses?(wearer: Piece, content: Content): boolean;
  /** As a lasting effect: the next such purchase comes elite or merged, and uses it up. */
  upgradesBuy?: Card['kind'];
  /** An effect that outlives its source once this one has started it. */
  lasting?: { key: string; effect: Effect };
  /** On a strategy: every player has its `lasting` effect while the holder lives. */
  forTeam?: boolean;
  couriers?: Couriers;
}

/** From round `from`, up to `most` walkers in each battle of the team become one of `enemies`. */
export interface Couriers {
  from: number;
  most: number;
  pay: number;
  enemies: readonly string[];
}

export interface PrepAction {
  /** A clause, such as "gain 1 fund". */
  text: Text;
  gainsLayers?: boolean;
  run(scope: PrepScope): void;
}

export const prepAction = (text: Text, run: PrepAction['run']): PrepAction => ({ text, run });
