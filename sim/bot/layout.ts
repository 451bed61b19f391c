// Where each operator should stand, and the move that brings the board nearer to that.
import { bondsWith } from '../content.ts';
import { BOARD, sameTile, tilesOf, type Tile } from '../grid.ts';
import { fielded, handIsFull, isSummon, lifted, locate, piecesIn } from '../match/board/holdings.ts';
import type { Intent } from '../match/intents.ts';
import { fitsTile, moveRefusal } from '../match/board/moves.ts';
import type { Deployed, Piece } from '../match/state.ts';
import { remembered } from '../remembered.ts';
import type { Ruleset } from '../ruleset/index.ts';
import { best, groundOf, recordOf, total, type BotView, type LayoutView } from './bot-view.ts';
import { expertJudge, type Outlook } from './expert/judge.ts';
import { habitsOf } from './style.ts';
import { Site } from './tile-scores.ts';
import { blocks, heals, judgeAgainst, powerOf, sturdinessOf } from './team.ts';
import { nextLanes, nextThreat, usualThreat, type Lane } from './threat.ts';

type Layouts = readonly Deployed[][];

/** Depends on which pieces the bot owns and never on where they are, so following it comes to an end. */
export const planLayout = (botView: BotView): Deployed[] => rankLayouts(botView)[0] ?? [];

/** The strongest first, since it gets the first choice of tiles. */
export function teamToField(botView: BotView, outlook: Outlook = 'round'): Piece[] {
  const ranked = (team: readonly Piece[], power: (piece: Piece) => number): Piece[] =>
    team.toSorted((a, b) => power(b) - power(a) || a.uid - b.uid);
  if (botView.level === 'expert') {
    const judge = expertJudge(botView, outlook);
    return ranked(judge.lineup, judge.powerOf);
  }
  const threat = (habitsOf(botView).readsWave ? nextThreat : usualThreat)(botView);
  return ranked(judgeAgainst(botView, threat).lineup, (piece) => powerOf(botView, piece, threat));
}

/** By match and seat. A prep asks for the same layouts several times: to move, to rehearse and to get ready. */
const lastRankings = remembered<Ruleset, Map<number, { of: string; layouts: Layouts }>>(() => new Map());

/** Layouts of a team, the most promising first. They are shared, so they must not be changed. */
export function rankLayouts(botView: BotView, team = teamToField(botView), biteWorth?: number): Layouts {
  const { match, own, ruleset } = botView;
  const lanes = nextLanes(botView);
  const of = JSON.stringify([team.map(lifted), lanes, match.stageId, own.terrain, biteWorth]);
  const rankings = lastRankings(ruleset);
  const last = rankings.get(own.seat);
  if (last?.of === of) return last.layouts;
  const layouts = layoutsOn(botView, lanes, team, biteWorth);
  rankings.set(own.seat, { of, layouts });
  return layouts;
}

export function layoutsOn(
  botView: LayoutView,
  lanes: readonly Lane[],
  team: Piece[],
  biteWorth?: number,
): Layouts {
  const anchor = best(
    team.filter((piece) => blocks(recordOf(botView, piece))),
    (piece) => sturdinessOf(botView, piece),
  )?.option;
  const healers = team.filter((piece) => heals(recordOf(botView, piece)));
  const fighters = team.filter((piece) => piece !== anchor && !healers.includes(piece));
  const biters = bitersOf(botView, team);

  const layoutAround = (choke: Tile | undefined): { layout: Deployed[]; score: number } => {
    const site = new Site(botView, lanes, choke, biters, biteWorth);
    if (anchor) site.place(anchor, choke && [choke]);
    for (const piece of [...fighters, ...healers]) site.place(piece);
    return site;
  };
  const chokes = anchor ? chokePoints(botView, anchor, lanes) : [];
  const plans = chokes.length > 0 ? chokes.map(layoutAround) : [layoutAround(undefined)];
  return plans.sort((a, b) => b.score - a.score).map(({ layout }) => layout);
}

/** Null once the board is as planned, or as near as the rules allow. */
export function nextMove(botView: BotView, plan: readonly Deployed[]): Intent | null {
  const { own } = botView;
  const misplaced = plan.filter(
    (goal) =>
      !own.board.some((piece) => piece.uid === goal.uid && sameTile(piece, goal) && piece.dir === goal.dir),
  );
  const [unwanted] = fielded(own).filter((piece) => !plan.some(({ uid }) => uid === piece.uid));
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
    (candidate) => !moveRefusal(own, candidate, groundOf(botView)),
  );
  return move ? { t: 'g.move', ...move } : placeSummon(botView);
}

/** The next copy from a stack, around the operators as they stand. */
function placeSummon(botView: BotView): Intent | null {
  const { own } = botView;
  const stacks = piecesIn([...own.temp, ...own.hand]).filter(isSummon);
  if (stacks.length === 0) return null;
  const site = new Site(botView, nextLanes(botView), undefined, new Set());
  for (const piece of own.board) site.adopt(piece);
  for (const stack of stacks) {
    site.place(stack);
    const placed = site.layout[own.board.length];
    if (placed)
      return {
        t: 'g.move',
        uid: stack.uid,
        to: { area: 'board', row: placed.row, col: placed.col },
        dir: placed.dir,
      };
  }
  return null;
}

/** The tiles at which a blocker would meet the most walkers. */
function chokePoints(botView: LayoutView, anchor: Piece, lanes: readonly Lane[]): Tile[] {
  const trafficAt = (tile: Tile): number =>
    total(lanes, ({ tiles, flies, huge, share }) =>
      !flies && !huge && tiles.some((other) => sameTile(other, tile)) ? share : 0,
    );
  const tiles = tilesOf(BOARD).filter((tile) => fitsTile(botView.own, anchor, tile, groundOf(botView)));
  const busiest = Math.max(...tiles.map(trafficAt));
  return tiles.filter((tile) => busiest > 0 && trafficAt(tile) > 0.95 * busiest);
}

/** The members of the team that would wound an operator in front of them. */
export function bitersOf({ content }: LayoutView, team: readonly Piece[]): Set<number> {
  const wounding = [...content.bonds.values()].filter(({ woundsFront }) => woundsFront);
  return new Set(
    wounding.flatMap(({ id: bondId, tiers: [first] }) => {
      const members = team.filter(({ id, items = [] }) => bondsWith(content, id, items).includes(bondId));
      // One short may be enough beside a guest.
      return first && members.length >= first.count - 1 ? members.map(({ uid }) => uid) : [];
    }),
  );
}
