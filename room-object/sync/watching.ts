// Whose board each viewer is shown. A viewer's choice lives on the socket, so making one writes nothing.
import { fieldPlans, watchBar, type MatchBattle, type MatchState } from '#sim/match/index.ts';
import { isAlive } from '#sim/match/state.ts';
import { fieldIdOf, playersOf } from '../battles/timing.ts';
import { deny, type Denial } from '../runtime/denial.ts';
import type { RequestOf } from '#protocol/index.ts';
import type { Play } from '../state.ts';
import { audience, type Peer, type EventContext } from '../runtime/event-context.ts';

export interface Focus {
  /** Null for the viewer's own board. */
  following: string | null;
  /** Null until the round's battles begin. */
  field: (MatchBattle & { fieldId: string }) | null;
}

/** A living player's choice lasts for one of these: a prep, its battles or its unite. */
const sceneOf = ({ round, battles }: MatchState): string => `${round} ${battles.at(-1)?.spec.kind ?? 'prep'}`;

/** By seat. One who has just been eliminated stays in sight until the next round. */
function inSight({ players, battles }: MatchState): string[] {
  const fought = battles.flatMap(({ spec }) => playersOf(spec));
  return players
    .filter((player) => isAlive(player) || (!player.left && fought.includes(player.playerId)))
    .map(({ playerId }) => playerId);
}

function followedBy(match: MatchState, viewerId: string, { watch }: Peer['attachment']): string | null {
  const players = inSight(match);
  const choice = watch?.matchNo === match.matchNo && players.includes(watch.playerId) ? watch : null;
  if (!players.includes(viewerId)) return choice?.playerId ?? players[0] ?? null;
  return choice?.scene === sceneOf(match) && choice.playerId !== viewerId ? choice.playerId : null;
}

export function focusOf(match: MatchState, { attachment }: Peer): Focus {
  const viewerId = attachment.session?.playerId ?? '';
  const following = followedBy(match, viewerId, attachment);
  const subject = following ?? viewerId;
  const battle = match.battles.findLast(
    ({ spec }) => spec.kind === 'unite' || playersOf(spec).includes(subject),
  );
  return { following, field: battle ? { ...battle, fieldId: fieldIdOf(battle.spec, subject) } : null };
}

/** Everyone who is shown the battle, and on which of its fields. */
export function viewersOf(
  ctx: EventContext,
  { match }: Play,
  battleId: string,
): { peer: Peer; fieldId: string }[] {
  return audience(ctx).flatMap((peer) => {
    const { field } = focusOf(match, peer);
    return field?.spec.battleId === battleId ? { peer, fieldId: field.fieldId } : [];
  });
}

export function watch(
  play: Play,
  peer: Peer,
  viewerId: string,
  request: RequestOf<'g.watch'>,
): Denial | null {
  const { match } = play;
  if (match.round === 0) return deny('WRONG_PHASE', 'There is no board to watch before the first round.');
  const playerId = targetOf(match, viewerId, request);
  if (playerId === undefined) return deny('BAD_TARGET', 'No such player is on that field.');
  const isFree = playerId === viewerId || peer.attachment.overview !== null;
  const denial = isFree ? null : barFrom(play, viewerId, playerId);
  if (denial) return denial;
  peer.attachment.watch = { playerId, matchNo: match.matchNo, scene: sceneOf(match) };
  peer.refocus = true;
  return null;
}

function targetOf(
  match: MatchState,
  viewerId: string,
  { fieldId, playerId }: RequestOf<'g.watch'>,
): string | undefined {
  const players = inSight(match);
  if (playerId === viewerId && players.includes(viewerId)) return viewerId;
  const plan = fieldPlans(match).find((field) => field.fieldId === fieldId);
  if (!plan) return undefined;
  // The leakers have a part in a unite too.
  const onField = plan.kind === 'unite' ? [...plan.playerIds, ...players] : plan.playerIds;
  const choices = onField.filter((id) => players.includes(id));
  if (playerId !== undefined) return choices.find((id) => id === playerId);
  return choices.includes(viewerId) ? viewerId : choices[0];
}

/** For a client that runs one battle at a time. */
function barFrom({ match, battles }: Play, viewerId: string, playerId: string): Denial | null {
  const { spec } = match.battles.findLast((own) => playersOf(own.spec).includes(viewerId)) ?? {};
  if (!spec || !inSight(match).includes(viewerId)) return null;
  const players = playersOf(spec).filter((id) => fieldIdOf(spec, id) === fieldIdOf(spec, viewerId));
  const live = battles.some((running) => running.spec.battleId === spec.battleId && !running.report);
  const bar = watchBar({ kind: spec.kind, players, live }, playerId);
  if (bar === 'otherPair') return deny('BAD_TARGET', 'The other pair is hidden in a leader battle.');
  return bar && deny('WRONG_PHASE', 'Your own battle is still running.');
}
