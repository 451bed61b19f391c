// What cards and pieces are worth to the expert. A gain is a share of the team's strength.
import { lookup, type OperatorDef } from '../../content.ts';
import { isOperator, normalCopies } from '../../match/board/holdings.ts';
import { completesElite } from '../../match/board/placement.ts';
import type { Card, Piece } from '../../match/state.ts';
import { nth } from '../../nth.ts';
import { fullRoundOf } from '../../ruleset/index.ts';
import { fullRoundNow, ownedOperators, recordOf, total, type BotView } from '../bot-view.ts';
import type { Recruit } from '../team.ts';
import { bestFitting, yieldGain } from './items.ts';
import type { ExpertJudge } from './judge.ts';
import { operatorsOnSale } from './plan.ts';
import { ratingOf } from './ratings.ts';

/** Of the free pick that a merge brings. */
const PICK_GAIN = 0.04;
/** Of a missing member of its bond that waits on the bench, and of a newcomer to a bond that counts the hand. */
const BENCH_GAIN = { member: 0.035, counted: 0.01 };
/** How many shops it expects to see in a round. */
const SHOPS_PER_ROUND = { reroll: 4, usual: 2.5 };

/** Prices cards and pieces for one decision. */
export class Appraiser {
  private readonly botView: BotView;
  readonly judge: ExpertJudge;
  private readonly strength: number;
  private readonly pool: OperatorDef[];
  private readonly poolCopies: number;
  /** The members that a newcomer would most likely replace. */
  private readonly weakest: number[];
  private readonly owned: Piece[];
  private rate: number | undefined;

  constructor(botView: BotView, judge: ExpertJudge) {
    const { lineup, worthOf } = judge;
    this.botView = botView;
    this.judge = judge;
    this.owned = ownedOperators(botView);
    this.strength = worthOf(lineup);
    this.pool = operatorsOnSale(botView).filter(({ tier }) => tier <= botView.own.shop.level);
    this.poolCopies = total(this.pool, (operator) => this.copiesOf(operator));
    const without = lineup.map((_, index) => worthOf(lineup.toSpliced(index, 1)));
    this.weakest = [...lineup.keys()].sort((a, b) => (without[b] ?? 0) - (without[a] ?? 0));
  }

  /** A `rough` gain tries only the likeliest place in the team. */
  cardGain(card: Card, rough = false): number {
    const { botView, judge } = this;
    if (!isOperator(card)) return bestFitting(botView, judge, card)?.score ?? 0;
    const { id } = card;
    const { onGain } = ratingOf(botView.ratings, recordOf(botView, card));
    if (completesElite(botView.own, card, botView.content))
      return this.eliteGain(id) + yieldGain(botView, judge, onGain[1]);
    const held = this.owned.filter((piece) => piece.id === id);
    const alone = Math.max(
      this.fieldGain({ id, golden: false }, rough),
      held.length > 0 ? 0 : this.benchGain(id),
    );
    const copies = held.filter(({ golden }) => !golden).length;
    return alone + (copies > 0 ? this.pairGain(id) : 0) + yieldGain(botView, judge, onGain[0]);
  }

  /** What selling a piece of the bench would lose. */
  keepGain(piece: Piece): number {
    const { id, golden, uid } = piece;
    const twins = this.owned.filter((other) => other.id === id && other.uid !== uid);
    const isPaired = !golden && normalCopies(this.botView.own, id).length > 1;
    return (
      (isPaired ? this.pairGain(id) : 0) + (twins.length > 0 ? 0 : this.benchGain(id)) + (golden ? 0.005 : 0)
    );
  }

  /** What a fund brings if it goes into refreshing and then buying whatever beats this rate. */
  gainPerFund(): number {
    return (this.rate ??= this.refreshingRate());
  }

  private refreshingRate(): number {
    const { shopRules } = this.botView.ruleset;
    const slots = this.botView.own.shop.slots.length - 1;
    const draws = this.pool
      .map((operator) => ({
        chance: (slots * this.copiesOf(operator)) / this.poolCopies,
        gain: this.cardGain({ kind: 'chess', id: operator.id }, true),
        price: nth(shopRules.operatorPrices, operator.tier),
      }))
      .sort((a, b) => b.gain / b.price - a.gain / a.price);
    let [gain, cost] = [0, shopRules.refreshPrice];
    for (const draw of draws) {
      if (draw.gain / draw.price <= gain / cost) break;
      gain += draw.chance * draw.gain;
      cost += draw.chance * draw.price;
    }
    return gain / cost;
  }

  private copiesOf({ tier }: OperatorDef): number {
    return nth(this.botView.ruleset.stock.operatorCopies, tier);
  }

  private fieldGain(recruit: Recruit, rough = false): number {
    const lineup: readonly Recruit[] = this.judge.lineup;
    const places = rough ? this.weakest.slice(0, 1) : this.weakest;
    const teams =
      lineup.length < this.botView.own.deployCap
        ? [[...lineup, recruit]]
        : places.map((index) => lineup.with(index, recruit));
    return Math.max(0, ...teams.map((team) => this.judge.worthOf(team) / this.strength - 1));
  }

  private eliteGain(id: string): number {
    const { lineup, worthOf } = this.judge;
    const isCopy = (piece: Piece): boolean => piece.id === id && !piece.golden;
    const fielded = lineup.find(isCopy);
    if (!fielded) return PICK_GAIN + this.fieldGain({ id, golden: true });
    const promoted = lineup.map((piece) => (piece === fielded ? { ...piece, golden: true } : piece));
    return PICK_GAIN + worthOf(promoted) / this.strength - 1;
  }

  /** Of a second copy: a share of the elite that it may become. */
  private pairGain(id: string): number {
    const { match, own, plan, ruleset } = this.botView;
    const roundsLeft = fullRoundOf(ruleset, match.lastRound) - fullRoundNow(this.botView);
    const shops = (roundsLeft + 0.3) * SHOPS_PER_ROUND[plan === 'reroll' ? plan : 'usual'];
    const operator = recordOf(this.botView, { id });
    const sightings =
      Math.max(0, shops * (own.shop.slots.length - 1) * (this.copiesOf(operator) - 2)) / this.poolCopies;
    // The third copy has its own price, and earns the rest.
    return 0.6 * (sightings / (1 + sightings)) * this.eliteGain(id);
  }

  private benchGain(id: string): number {
    const { match, own, content } = this.botView;
    if (match.round > match.lastRound) return 0;
    const { bonds } = recordOf(this.botView, { id });
    const isCounted = own.bonds.some(
      ({ bondId, countsHand, count }) => countsHand && count > 0 && bonds.includes(bondId),
    );
    const { bondId } = this.judge;
    if (!bondId || !bonds.includes(bondId))
      return isCounted && match.round < match.lastRound ? BENCH_GAIN.counted : 0;
    const fielded = new Set(
      this.judge.lineup
        .filter((piece) => recordOf(this.botView, piece).bonds.includes(bondId))
        .map((piece) => piece.id),
    );
    return fielded.size < (lookup(content.bonds, bondId).tiers[1]?.count ?? 0) ? BENCH_GAIN.member : 0;
  }
}
