// Where each operator should stand, and the move that brings the board nearer to that.
import { BOARD, DIRS, rangeTiles, sameTile, tilesOf, type Placement, type Tile } from '../grid.ts';
import { handIsFull, locate } from '../match/holdings.ts';
import type { Intent } from '../match/intents.ts';
import { canStandOn, moveRefusal } from '../match/placement.ts';
import type { Deployed, Piece } from '../match/state.ts';
import { tileIndex } from '../stage.ts';
import { best, groundOf, recordOf, total, type Outlook } from './outlook.ts';
import { blocks, heals, judgeAgainst, powerOf } from './team.ts';
import { nextLanes, nextThreat, type Lane } from './threat.ts';

/** By `tileIndex`: the share of the wave that passes a tile, or that will queue there. */
type Heat = Map<number, number>;

/** Blocked enemies stand still, so the tile before a blocker sees this many times more of them. */
const QUEUE_HEAT = 5;
/** For each tile that enemies walk before the fight starts: a late fight may run out of time. */
const DELAY_COST = 0.8;
const FACINGS = ['RIGHT', ...DIRS.filter((dir) => dir !== 'RIGHT')] as const;

/** Depends on which pieces the bot owns and never on where they are, so following it comes to an end. */
export const planLayout = (outlook: Outlook): Deployed[] => rankLayouts(outlook)[0] ?? [];

/** Layouts of the best team, the most promising first. */
export function rankLayouts(outlook: Outlook): Deployed[][] {
  const threat = nextThreat(outlook);
  const lanes = nextLanes(outlook);
  const team = judgeAgainst(outlook, threat).lineup.toSorted(
    (a, b) => powerOf(outlook, b, threat) - powerOf(outlook, a, threat) || a.uid - b.uid,
  );
  const anchor = best(
    team.filter((piece) => blocks(recordOf(outlook, piece))),
    (piece) => sturdinessOf(outlook, piece),
  )?.option;
  const healers = team.filter((piece) => heals(recordOf(outlook, piece)));
  const fighters = team.filter((piece) => piece !== anchor && !healers.includes(piece));

  const layoutAround = (choke: Tile | undefined): { layout: Deployed[]; score: number } => {
    const site = new Site(outlook, lanes, choke);
    if (anchor) site.place(anchor, choke);
    for (const piece of [...fighters, ...healers]) site.place(piece);
    return site;
  };
  const chokes = anchor ? chokePoints(outlook, anchor, lanes) : [];
  const plans = chokes.length > 0 ? chokes.map(layoutAround) : [layoutAround(undefined)];
  return plans.sort((a, b) => b.score - a.score).map(({ layout }) => layout);
}

/** Null once the board is as planned, or as near as the rules allow. */
export function nextMove(outlook: Outlook, plan: readonly Deployed[]): Intent | null {
  const { own } = outlook;
  const misplaced = plan.filter(
    (goal) =>
      !own.board.some((piece) => piece.uid === goal.uid && sameTile(piece, goal) && piece.dir === goal.dir),
  );
  const [unwanted] = own.board.filter((piece) => !plan.some(({ uid }) => uid === piece.uid));
  const waiting = misplaced.map(({ uid }) => locate(own, uid)).find((location) => location?.area === 'hand');
  const moves = misplaced.map(({ uid, row, col, dir }) => ({
    uid,
    to: { area: 'board' as const, row, col },
    dir,
  }));
  // With no room to withdraw it, an unwanted operator trades places with a wanted one.
  const idx = handIsFull(own) && waiting?.area === 'hand' ? waiting.index : own.hand.lastIndexOf(null);
  const withdrawals = unwanted ? [{ uid: unwanted.uid, to: { area: 'hand' as const, idx } }] : [];
  const move = [...moves, ...withdrawals].find(
    (candidate) => !moveRefusal(own, candidate, groundOf(outlook)),
  );
  return move ? { t: 'g.move', ...move } : null;
}

function sturdinessOf(outlook: Outlook, piece: Piece): number {
  const { hp, def, block } = recordOf(outlook, piece)[piece.golden ? 'elite' : 'normal'].stats;
  return (hp + 5 * def) * (2 + block);
}

/** The tiles at which a blocker would meet the most walkers. */
function chokePoints(outlook: Outlook, anchor: Piece, lanes: readonly Lane[]): Tile[] {
  const trafficAt = (tile: Tile): number =>
    total(lanes, ({ tiles, flies, share }) =>
      !flies && tiles.some((other) => sameTile(other, tile)) ? share : 0,
    );
  const tiles = tilesOf(BOARD).filter((tile) => canStandOn(groundOf(outlook), anchor.id, tile));
  const busiest = Math.max(...tiles.map(trafficAt));
  return tiles.filter((tile) => busiest > 0 && trafficAt(tile) > 0.95 * busiest);
}

/** A layout that grows one operator at a time, each on the best tile that is left. */
class Site {
  readonly layout: Deployed[] = [];
  score = 0;
  private readonly outlook: Outlook;
  private readonly ground: Heat = new Map();
  private readonly air: Heat = new Map();
  /** Walkers that reach a tile before any blocker, and walkers that reach it only past one. */
  private readonly exposed: Heat = new Map();
  private readonly sheltered: Heat = new Map();

  constructor(outlook: Outlook, lanes: readonly Lane[], choke: Tile | undefined) {
    this.outlook = outlook;
    for (const { tiles, flies, share } of lanes) {
      const stop = flies || !choke ? -1 : tiles.findIndex((tile) => sameTile(tile, choke));
      this.score -= share * Math.max(0, stop) * DELAY_COST;
      tiles.forEach((tile, index) => {
        const passed = stop >= 0 && index > stop;
        const queues = stop >= 0 && index === stop - 1;
        warm(flies ? this.air : this.ground, tile, share * (queues ? QUEUE_HEAT : passed ? 0.5 : 1));
        if (!flies) warm(passed ? this.sheltered : this.exposed, tile, share);
      });
    }
  }

  place(piece: Piece, only?: Tile): void {
    const ground = groundOf(this.outlook);
    const tiles = (only ? [only] : tilesOf(BOARD)).filter(
      (tile) => !this.layout.some((taken) => sameTile(taken, tile)) && canStandOn(ground, piece.id, tile),
    );
    const places = tiles.flatMap(({ row, col }) => FACINGS.map((dir): Placement => ({ row, col, dir })));
    const choice = best(places, (place) => this.worthOf(piece, place));
    if (!choice) return;
    this.layout.push({ ...piece, ...choice.option });
    this.score += choice.score;
  }

  private worthOf(piece: Piece, place: Placement): number {
    const operator = recordOf(this.outlook, piece);
    const { range, attack } = operator.branch;
    const reached = rangeTiles(place, range);
    const exposure = heatAt(this.exposed, place);
    if (!attack || heals(operator)) {
      const covered = this.layout.filter((ally) => reached.some((tile) => sameTile(tile, ally)));
      return total(covered, (ally) => 0.5 + 3 * heatAt(this.exposed, ally)) - 6 * exposure;
    }
    const targets = total(
      reached,
      (tile) => heatAt(this.ground, tile) + (attack.antiAir ? heatAt(this.air, tile) : 0),
    );
    return blocks(operator) ? targets + 3 * heatAt(this.sheltered, place) : targets - 6 * exposure;
  }
}

const heatAt = (heat: Heat, { row, col }: Tile): number => heat.get(tileIndex(row, col)) ?? 0;

function warm(heat: Heat, tile: Tile, amount: number): void {
  heat.set(tileIndex(tile.row, tile.col), heatAt(heat, tile) + amount);
}
