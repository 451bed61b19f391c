// Tells each socket whom it follows, and sends the board or battle that goes with it when that changes.
import { digestOf } from '#sim/digest.ts';
import { scoutView } from '#sim/match/index.ts';
import { playersOf, standingOf } from './battles.ts';
import type { ServerMessage, ServerMessageOf } from './protocol/index.ts';
import { speedOf } from './speed.ts';
import type { Play, Room } from './state.ts';
import type { Peer, Turn } from './turn.ts';
import { focusOf, type Focus } from './watching.ts';

export function publishScreen(turn: Turn, room: Room, peer: Peer): void {
  const { play } = room;
  const { attachment, resync, refocus } = peer;
  const focus = play && focusOf(play.match, peer);
  const following = focus?.following ?? null;
  const message = focus && fieldMessage(turn, room, play, peer, focus);
  const field =
    message && (message.t === 'b.start' ? `${message.battleId} ${message.fieldId}` : digestOf(message));

  if (following !== attachment.shown.following) peer.before.push({ t: 'm.watch', playerId: following });
  if (message && (resync || refocus || field !== attachment.shown.field)) peer.before.push(message);
  attachment.shown = { following, field };
}

function fieldMessage(turn: Turn, room: Room, play: Play, peer: Peer, focus: Focus): ServerMessage | null {
  if (focus.field) return startMessage(turn, room, play, peer, focus.field);
  const view = focus.following && scoutView(play.match, turn.env.content, focus.following);
  return view ? { t: 'm.field', ...view } : null;
}

function startMessage(
  turn: Turn,
  room: Room,
  play: Play,
  { attachment }: Peer,
  { spec, fieldId, result }: NonNullable<Focus['field']>,
): ServerMessageOf<'b.start'> {
  const { battleId, kind } = spec;
  const viewerId = attachment.session?.playerId ?? '';
  const running = play.battles.find((battle) => battle.spec.battleId === battleId);
  const standing = running
    ? standingOf(turn, room, running)
    : { elapsed: result?.time ?? 0, speed: speedOf(turn, room, play), done: true };
  return {
    t: 'b.start',
    battleId,
    fieldId,
    kind,
    spec,
    authoritative: running?.authority === viewerId,
    startAt: turn.now - Math.round((standing.elapsed / standing.speed) * 1000),
    serverNow: turn.now,
    watch: !playersOf(spec).includes(viewerId),
    ...standing,
  };
}
