// Sends each player the views that an event changed. No handler has to say what it touched.
import { OVERTIME } from '#sim/battle/spec.ts';
import { privateView, publicView, type HostFacts } from '#sim/match/index.ts';
import { currentStart, timeAt } from './battles.ts';
import { realTime } from './clock.ts';
import { poolAfter } from './progress.ts';
import { LIMITS, type ServerMessage, type ServerMessageOf } from './protocol/index.ts';
import type { Play, Room } from './state.ts';
import { peerOf, type Turn } from './turn.ts';

/** The game second at which a leader round's countdown runs out. It ends nothing. */
const LEADER_COUNTDOWN = 240;

type Moment = Pick<Turn, 'now' | 'env' | 'memory'>;

/** The JSON of each view as it last went out, by its type and, for a private one, its player. */
export type ShownViews = ReadonlyMap<string, string>;

function roomMessage({ code, hostId, mode, difficulty, seats, play }: Room): ServerMessageOf<'room.state'> {
  const shown = seats.map(({ seat, playerId, name, ready, droppedAt }) => {
    return { seat, playerId, name, isBot: false, ready, connected: droppedAt === null };
  });
  return {
    t: 'room.state',
    code,
    hostId,
    mode,
    difficulty,
    aiPicksLast: false,
    inMatch: play !== null,
    seats: Array.from(
      { length: LIMITS.seats },
      (_, place) => shown.find(({ seat }) => seat === place) ?? null,
    ),
    spectators: [],
  };
}

function battleFacts(
  { memory }: Moment,
  room: Room,
  play: Play,
): Partial<HostFacts> & Pick<HostFacts, 'progress'> {
  const progress: Record<string, HostFacts['progress'][string]> = {};
  const facts: Partial<HostFacts> = {};
  for (const battle of play.battles) {
    const { battleId, fieldId, timeLimit, boss } = battle.spec;
    facts.deadline = realTime(room.clock, timeAt(battle, timeLimit ?? LEADER_COUNTDOWN));
    if (boss) facts.overtimeAt = realTime(room.clock, timeAt(battle, OVERTIME.after));
    const report = memory.progress.get(battleId);
    if (!report) continue;
    const { killed, total, resolved, leaks = 0 } = report;
    progress[fieldId] = {
      killed,
      total,
      resolved: resolved ?? Math.min(killed, total),
      leaks: Math.floor(leaks),
    };
    if (boss) facts.pool = poolAfter(boss, report);
  }
  return { ...facts, progress };
}

export function publicMessage(moment: Moment, room: Room, play: Play): ServerMessageOf<'m.public'> {
  const view = publicView(play.match, moment.env.content, {
    serverNow: moment.now,
    deadline: play.dueAt === null ? 0 : realTime(room.clock, play.dueAt),
    paused: play.paused,
    connected: room.seats.filter(({ droppedAt }) => droppedAt === null).map(({ playerId }) => playerId),
    ...battleFacts(moment, room, play),
  });
  return { t: 'm.public', ...view };
}

export function privateMessage({ env }: Moment, play: Play, playerId: string): ServerMessageOf<'m.private'> {
  return { t: 'm.private', ...privateView(play.match, env.content, playerId) };
}

function viewsOf(moment: Moment, room: Room): ServerMessage[] {
  const { play } = room;
  if (!play) return [roomMessage(room)];
  const privates = room.seats.map(({ playerId }) => privateMessage(moment, play, playerId));
  return [roomMessage(room), publicMessage(moment, room, play), ...privates];
}

const keyOf = (view: ServerMessage): string =>
  view.t === 'm.private' ? `${view.t} ${view.playerId}` : view.t;

const asShown = (views: ServerMessage[]): ShownViews =>
  new Map(views.map((view) => [keyOf(view), JSON.stringify({ ...view, serverNow: undefined })]));

export const currentViews = (moment: Moment, room: Room): ShownViews => asShown(viewsOf(moment, room));

/** What a returning player needs besides the views. */
function catchUpMessage(turn: Turn, room: Room, playerId: string): ServerMessage | null {
  const { play, lastResult } = room;
  if (play) return currentStart(turn, room, play, playerId);
  const tookPart = lastResult?.players.some((player) => player.playerId === playerId);
  return lastResult && tookPart ? { t: 'm.result', ...lastResult } : null;
}

export function publishViews(turn: Turn, shown: ShownViews, roomChanged: boolean): ShownViews {
  const { room, memory, now } = turn;
  if (!room) return new Map();
  if (!roomChanged && !turn.showsProgress && !turn.peers.some(({ resync }) => resync)) return shown;

  const views = viewsOf(turn, room);
  const current = asShown(views);
  const hasChanged = (key: string): boolean => current.get(key) !== shown.get(key);
  if (hasChanged('m.public')) memory.progressShownAt = now;
  for (const { playerId } of room.seats) {
    const peer = peerOf(turn, playerId);
    if (!peer) continue;
    const own = views.filter((view) => view.t !== 'm.private' || view.playerId === playerId);
    peer.before.push(...own.filter((view) => peer.resync || hasChanged(keyOf(view))));
    const extra = peer.resync && catchUpMessage(turn, room, playerId);
    if (extra) peer.before.push(extra);
  }
  return current;
}
