// How a player's round is going, from the freshest source: the battle on this page, a timeline, or the view.
import { sampleAt, type Timeline } from '#protocol/timeline.ts';
import type { BattleProgress } from '#sim/battle/index.ts';
import type { FieldView, MatchView, PublicPlayer } from '#sim/match/index.ts';
import { lpCost, uniteCost } from '#sim/ruleset/index.ts';

type Figures = Pick<BattleProgress, 'total' | 'resolved' | 'leaks' | 'left'>;

export interface Sources {
  match: MatchView;
  onScreen: (Figures & { fieldId: string }) | null;
  timelines: Readonly<Record<string, Timeline>>;
  now: number;
}

export interface LiveFigures {
  /** Of the player's own battle, while it runs. */
  progress: { resolved: number; total: number } | null;
  pendingLp: number;
  /** In a unite, how many of the player's leaks still stand. */
  uniteLeft: number | null;
}

export function liveFigures(player: PublicPlayer, sources: Sources): LiveFigures {
  const { phase, fields, unite, ruleset } = sources.match;
  const settled = { progress: null, pendingLp: player.pendingLp ?? 0, uniteLeft: null };
  if (phase === 'UNITE' && unite?.leakers.includes(player.playerId)) {
    const field = fields.find(({ kind }) => kind === 'unite');
    const uniteLeft =
      (field && freshFigures(field, sources)?.left?.[player.playerId]) ?? player.uniteLeft ?? 0;
    const { loss } = uniteCost(ruleset, { lp: player.lp, sent: player.uniteSent ?? 0, through: uniteLeft });
    return { progress: null, pendingLp: loss, uniteLeft };
  }
  const field = fields.find(({ fieldId }) => fieldId === player.fieldId);
  if (phase !== 'COMBAT' || !field?.live) return settled;
  const fresh = freshFigures(field, sources);
  if (fresh) {
    const { resolved, total, leaks } = fresh;
    return { ...settled, progress: { resolved, total }, pendingLp: lpCost(ruleset, leaks) };
  }
  const told = field.progress;
  return {
    ...settled,
    progress: told ? { resolved: told.resolved ?? told.killed, total: told.total } : null,
  };
}

function freshFigures({ fieldId }: FieldView, { onScreen, timelines, now }: Sources): Figures | null {
  if (onScreen?.fieldId === fieldId) return onScreen;
  const timeline = timelines[fieldId];
  const sample = timeline && sampleAt(timeline, now);
  if (!sample) return null;
  const [, , total, resolved, leaks, left] = sample;
  return { total, resolved, leaks, left };
}
