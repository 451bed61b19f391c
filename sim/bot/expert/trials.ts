// The layouts that the expert tries, each chosen in the light of how the earlier ones fared.
import type { GoalSpec } from '../../battle/spec.ts';
import { lookup } from '../../content.ts';
import { BOARD, sameTile, tilesOf } from '../../grid.ts';
import type { Deployed, Piece } from '../../match/state.ts';
import { best, recordOf, type BotView } from '../bot-view.ts';
import { goalsToJudge } from '../cards.ts';
import { bitersOf, rankLayouts, teamToField } from '../layout.ts';
import type { Trial, Trials } from '../rehearsal.ts';
import { nextLanes } from '../threat.ts';
import { Site } from '../tile-scores.ts';
import { heals } from '../team.ts';
import { expertJudge } from './judge.ts';

/** Enough to prefer a tile from which a member devours its neighbour. */
const WELCOME_BITE = 2;
const SMALLEST_TEAM = 5;

export function* expertTrials(botView: BotView): Trials {
  const growing = teamToField(botView);
  const [first, ...others] = rankLayouts(botView, growing);
  if (!first) return;
  let kept = yield first;
  const biters = bitersOf(botView, growing);
  const [feasting] = biters.size > 0 ? rankLayouts(botView, growing, WELCOME_BITE) : [];
  if (feasting) kept = yield feasting;
  for (const goal of goalsToJudge(botView)) {
    const team = kept.holds && !kept.challenge ? teamFor(botView, goal) : undefined;
    const [fitted] = team ? rankLayouts(botView, team) : [];
    if (fitted) kept = yield fitted;
  }
  if (kept.holds) return;

  const [fighting] = rankLayouts(botView, teamToField(botView, 'battle'));
  // Blockers at the far ends of the lane differ most from the first try.
  for (const layout of [fighting, others.at(-1), others[others.length >> 1]]) {
    if (layout) kept = yield layout;
    if (kept.holds) return;
  }
  const moved = new Set<number>();
  while (!kept.holds) {
    const idler = idlestOf(botView, kept, moved);
    if (!idler) return;
    moved.add(idler.uid);
    kept = yield withMoved(botView, kept.layout, idler);
  }
}

/** For a challenge that asks for a smaller team, or for one without a named operator. */
function teamFor(botView: BotView, { id, amount, operatorId }: GoalSpec): Piece[] | undefined {
  if (lookup(botView.content.challenges, id).goal.bound !== 'atMost') return undefined;
  const { own } = botView;
  if (operatorId) return teamToField(botView).filter((piece) => piece.id !== operatorId);
  const isTeamSize = amount >= SMALLEST_TEAM && amount < own.deployCount;
  return isTeamSize ? teamToField({ ...botView, own: { ...own, deployCap: amount } }) : undefined;
}

/** The operator that fell furthest short of the damage that was expected of it. */
function idlestOf(
  botView: BotView,
  { layout, totals }: Trial,
  moved: ReadonlySet<number>,
): Deployed | undefined {
  const { powerOf } = expertJudge(botView, 'battle');
  const dealtBy = ({ uid }: Deployed): number => totals.find((each) => each.uid === uid)?.dealt ?? 0;
  const perPower = Math.max(...layout.map((piece) => dealtBy(piece) / (powerOf(piece) + 0.5)));
  return best(
    layout.filter((piece) => !moved.has(piece.uid) && !heals(recordOf(botView, piece))),
    (piece) => powerOf(piece) * perPower - dealtBy(piece),
  )?.option;
}

function withMoved(botView: BotView, layout: readonly Deployed[], piece: Deployed): Deployed[] {
  const site = new Site(botView, nextLanes(botView), layout[0], bitersOf(botView, layout));
  for (const other of layout) if (other !== piece) site.adopt(other);
  site.place(
    piece,
    tilesOf(BOARD).filter((tile) => !sameTile(tile, piece)),
  );
  return site.layout;
}
