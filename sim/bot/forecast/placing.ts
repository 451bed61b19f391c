// A board that is laid out for a wave may not even reach the leader, and its player will lay it out anew.
import { fielded, isSummon } from '../../match/board/holdings.ts';
import type { Deployed } from '../../match/state.ts';
import type { LayoutView } from '../bot-view.ts';
import { layoutsOn } from '../layout.ts';
import { nextLanes } from '../threat.ts';
import { Site } from '../tile-scores.ts';

/** The same pieces, in one of the bot's layouts against `own.nextEnemies`: from its first at 0 to its last at 1. */
export function placedAnew(view: LayoutView, rank: number): Deployed[] {
  const { own } = view;
  // The strongest gets the first choice of tiles.
  const team = fielded(own).sort(
    (a, b) => b.tier - a.tier || Number(b.golden) - Number(a.golden) || a.uid - b.uid,
  );
  const lanes = nextLanes(view);
  const layouts = layoutsOn(view, lanes, team);
  const layout = layouts[Math.floor(rank * (layouts.length - 1))] ?? [];
  const site = new Site(view, lanes, undefined, new Set());
  for (const operator of layout) site.adopt(operator);
  for (const summon of own.board.filter(isSummon).sort((a, b) => a.uid - b.uid)) site.place(summon);
  return site.layout;
}
