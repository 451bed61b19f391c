// Tells each socket whom it follows, and sends the board or battle that goes with it when that changes.
import { scoutView, type MatchBattle } from '#sim/match/index.ts';
import { playersOf, standingOf } from '../battles/timing.ts';
import type { ServerMessageOf } from '#protocol/index.ts';
import { speedOf } from '../match/speed.ts';
import type { Play, Room, RunningBattle } from '../state.ts';
import type { Peer, EventContext } from '../runtime/event-context.ts';
import type { ViewUpdate } from './patches.ts';
import { focusOf, type Focus } from './watching.ts';

export type BoardMessage = Extract<ServerMessageOf<'m.field'>, { prep: true }>;

export const fieldKey = (battleId: string, fieldId: string): string => `${battleId} ${fieldId}`;

export function publishScreen(
  ctx: EventContext,
  room: Room,
  peer: Peer,
  updateOf: (board: BoardMessage) => ViewUpdate,
): void {
  const { play } = room;
  const { attachment, resync, refocus } = peer;
  // The choice was made on an earlier socket, and this one cannot run two battles.
  if (play && !attachment.overview && dutyOffscreen(play, peer)) attachment.watch = null;
  const focus = play && focusOf(play.match, peer);
  const following = focus?.following ?? null;
  if (following !== attachment.shown.following) peer.before.push({ t: 'm.watch', playerId: following });
  if (focus?.field && ctx.env.settings.COMBAT === 'server') {
    // The stream opens for whoever has not been shown its field.
    attachment.shown = { following, field: resync || refocus ? null : attachment.shown.field };
    return;
  }

  const message = focus && fieldMessage(ctx, room, play, peer, focus);
  const isNew = (field: string): boolean => resync || refocus || field !== attachment.shown.field;
  let field: string | null = null;
  if (message?.t === 'b.start') {
    field = fieldKey(message.battleId, message.fieldId);
    if (isNew(field)) peer.before.push(message);
  } else if (message) {
    const update = updateOf(message);
    field = update.view.digest;
    if (isNew(field)) update.sendTo(peer);
  }
  attachment.shown = { following, field };

  const duty = play && (resync || refocus) && dutyOffscreen(play, peer);
  if (duty) {
    const own = { spec: duty.spec, fieldId: duty.spec.fieldId, result: null };
    peer.before.push({ ...startMessage(ctx, room, play, peer, own), offscreen: true });
  }
}

/** The battle that the viewer has yet to report, while they are shown another. */
function dutyOffscreen({ match, battles }: Play, peer: Peer): RunningBattle | undefined {
  const viewerId = peer.attachment.session?.playerId;
  const duty = battles.find(({ authority, report }) => authority === viewerId && !report);
  return duty && duty.spec.battleId !== focusOf(match, peer).field?.spec.battleId ? duty : undefined;
}

function fieldMessage(
  ctx: EventContext,
  room: Room,
  play: Play,
  peer: Peer,
  focus: Focus,
): ServerMessageOf<'b.start'> | BoardMessage | null {
  if (focus.field) return startMessage(ctx, room, play, peer, focus.field);
  const view = focus.following && scoutView(play.match, ctx.env.content, focus.following);
  return view ? { t: 'm.field', ...view } : null;
}

/** Of any of the round's battles, running or ended. */
export function fieldClock(
  ctx: EventContext,
  room: Room,
  play: Play,
  { spec, result }: MatchBattle,
): ReturnType<typeof standingOf> {
  const running = play.battles.find((battle) => battle.spec.battleId === spec.battleId);
  return running
    ? standingOf(ctx, room, running)
    : { elapsed: result?.time ?? 0, speed: speedOf(ctx, room, play), done: true };
}

function startMessage(
  ctx: EventContext,
  room: Room,
  play: Play,
  { attachment }: Peer,
  { spec, fieldId, result }: NonNullable<Focus['field']>,
): ServerMessageOf<'b.start'> {
  const { battleId, kind } = spec;
  const viewerId = attachment.session?.playerId ?? '';
  const running = play.battles.find((battle) => battle.spec.battleId === battleId);
  const standing = fieldClock(ctx, room, play, { spec, result });
  return {
    t: 'b.start',
    battleId,
    fieldId,
    kind,
    spec,
    authoritative: running?.authority === viewerId,
    startAt: ctx.now - Math.round((standing.elapsed / standing.speed) * 1000),
    serverNow: ctx.now,
    watch: !playersOf(spec).includes(viewerId),
    ...standing,
  };
}
