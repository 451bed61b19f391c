// Sends each player the views that an event changed. No handler has to say what it touched.
import { fieldsOf, OVERTIME } from '#sim/battle/spec.ts';
import { copyHoldings } from '#sim/match/board/holdings.ts';
import { privateView, publicView, type RoomFacts } from '#sim/match/index.ts';
import { playerOf } from '#sim/match/state.ts';
import { timeAt } from '../battles/timing.ts';
import { dailyStateOf } from '../daily/lobby.ts';
import { realTime } from '../runtime/clock.ts';
import { absenceView } from '../match/pause.ts';
import { isPhrasesOnly } from '../public/settings.ts';
import { poolAfter } from '../battles/progress.ts';
import {
  BATTLE_SPEEDS,
  LEADER_COUNTDOWN,
  LIMITS,
  type RoomState,
  type ServerMessage,
  type ServerMessageOf,
} from '#protocol/index.ts';
import { openCheck } from '../lobby/practice-check.ts';
import { publishOverview } from './overview.ts';
import { publishScreen } from './shown-field.ts';
import { publishBoards } from './team-boards.ts';
import type { Member, Origin, Play, Room, Spectator } from '../state.ts';
import {
  audience,
  EVERY_VIEW,
  type Peer,
  type AffectedViews,
  type EventContext,
} from '../runtime/event-context.ts';

type Moment = Pick<EventContext, 'now' | 'env' | 'memory'>;

/** The JSON of each view as it last went out, by its type and the player or battle that it is about. */
export type ShownViews = ReadonlyMap<string, string>;

function presenceOf({ playerId, firstId, name, droppedAt }: Member): RoomState['spectators'][number] {
  return { playerId, firstId, name, connected: droppedAt === null };
}

function spectatorState(spectator: Spectator): RoomState['spectators'][number] {
  const { ask, refused, lostSeat } = spectator;
  return { ...presenceOf(spectator), ask, refused, lostSeat };
}

function seatState({ seats, bots }: Room, seat: number): RoomState['seats'][number] {
  const human = seats.find((taken) => taken.seat === seat);
  if (human) return { ...presenceOf(human), seat, isBot: false, ready: human.ready, speed: human.speed };
  const bot = bots.find((taken) => taken.seat === seat);
  return bot ? { ...bot, connected: true, isBot: true, ready: true, speed: BATTLE_SPEEDS[0] } : null;
}

function originState({ lastRound, seats }: Origin, room: Room): RoomState['origin'] {
  const present = (claimant: string | null): string | null =>
    room.seats.some(({ playerId }) => playerId === claimant) ? claimant : null;
  return {
    lastRound,
    seats: seats.map(({ playerId: _, ...place }) => ({ ...place, claimedBy: present(place.claimedBy) })),
  };
}

function roomMessage(room: Room): ServerMessageOf<'room.state'> {
  const { code, hostId, mode, difficulty, aiPicksLast, house, stage, origin, countdown, aiOfferAt } = room;
  const check = openCheck(room);
  return {
    t: 'room.state',
    code,
    hostId,
    mode,
    difficulty,
    aiPicksLast,
    house,
    ...(room.play && { ruleset: room.play.match.ruleset }),
    ...(stage && { stage }),
    ...(origin && !room.play && { origin: originState(origin, room) }),
    ...(check && { practiceCheck: { round: check.round, agreed: check.agreed } }),
    isPublic: room.isPublic ?? false,
    ...(isPhrasesOnly(room) && { phrasesOnly: true }),
    ...(countdown && { countdown: { kind: countdown.kind, at: countdown.at } }),
    ...(aiOfferAt !== undefined && { aiOfferAt }),
    ...(room.daily && { daily: dailyStateOf(room, room.daily) }),
    inMatch: room.play !== null,
    seats: Array.from({ length: LIMITS.seats }, (_, seat) => seatState(room, seat)),
    spectators: room.spectators.map(spectatorState),
  };
}

function battleFacts(
  { memory }: Moment,
  room: Room,
  play: Play,
): Partial<RoomFacts> & Pick<RoomFacts, 'progress'> {
  const progress: Record<string, RoomFacts['progress'][string]> = {};
  const facts: Partial<RoomFacts> = {};
  for (const battle of play.battles) {
    const { battleId, timeLimit, boss } = battle.spec;
    facts.deadline = realTime(room.clock, timeAt(battle, timeLimit ?? LEADER_COUNTDOWN));
    if (boss) facts.overtimeAt = realTime(room.clock, timeAt(battle, OVERTIME.after));
    const report = memory.progress.get(battleId);
    if (!report) continue;
    const { killed, total, leaks = 0, left } = report;
    const resolved = report.resolved ?? Math.min(killed, total);
    for (const { fieldId } of fieldsOf(battle.spec)) {
      progress[fieldId] = { killed, total, resolved, leaks: Math.floor(leaks), left };
    }
    if (boss) facts.pool = poolAfter(boss, report);
  }
  return { ...facts, progress };
}

export function publicMessage(moment: Moment, room: Room, play: Play): ServerMessageOf<'m.public'> {
  const absence = absenceView(moment, room, play);
  const view = publicView(play.match, moment.env.content, {
    serverNow: moment.now,
    deadline: play.dueAt === null ? 0 : realTime(room.clock, play.dueAt),
    paused: absence.pause !== undefined,
    combatMode: moment.env.settings.COMBAT,
    connected: room.seats.filter(({ droppedAt }) => droppedAt === null).map(({ playerId }) => playerId),
    ...battleFacts(moment, room, play),
  });
  return { t: 'm.public', ...view, ...absence };
}

export function privateMessage({ env }: Moment, play: Play, playerId: string): ServerMessageOf<'m.private'> {
  return { t: 'm.private', ...privateView(play.match, env.content, playerId) };
}

/** Of the battles that the room itself has run for want of an authority. */
function timelines({ clock }: Room, { battles }: Play): ServerMessageOf<'b.timeline'>[] {
  return battles
    .filter(({ authority, computed }) => authority === null && computed)
    .map(({ spec: { battleId, fieldId }, startAt, speed, samples }) => {
      return { t: 'b.timeline', battleId, fieldId, startAt: realTime(clock, startAt), speed, samples };
    });
}

function viewsOf(moment: Moment, room: Room, onlyFor: string | null = null): ServerMessage[] {
  const { play } = room;
  if (!play) return [roomMessage(room)];
  const playerIds = onlyFor ? [onlyFor] : room.seats.map(({ playerId }) => playerId);
  const privates = playerIds.map((playerId) => privateMessage(moment, play, playerId));
  return [roomMessage(room), publicMessage(moment, room, play), ...privates, ...timelines(room, play)];
}

function affectedViewsOf(
  ctx: EventContext,
  room: Room,
  { onlyFor, onlyLayout }: AffectedViews,
  shown: ShownViews,
): ServerMessage[] {
  const last = onlyFor && onlyLayout && shown.get(privateKey(onlyFor));
  if (!last || !room.play) return viewsOf(ctx, room, onlyFor);
  const view: ServerMessageOf<'m.private'> = JSON.parse(last);
  return [{ ...view, ...copyHoldings(playerOf(room.play.match, onlyFor)) }];
}

const privateKey = (playerId: string): string => `m.private ${playerId}`;

function keyOf(view: ServerMessage): string {
  if (view.t === 'm.private') return privateKey(view.playerId);
  return view.t === 'b.timeline' ? `${view.t} ${view.battleId}` : view.t;
}

/** Without the time, which always changes, and the ruleset, which is long and never does. */
const serialiseViews = (views: ServerMessage[]): ShownViews =>
  new Map(
    views.map((view) => [keyOf(view), JSON.stringify({ ...view, serverNow: undefined, ruleset: undefined })]),
  );

export const currentViews = (moment: Moment, room: Room): ShownViews => serialiseViews(viewsOf(moment, room));

export function publishViews(ctx: EventContext, shown: ShownViews, roomChanged: boolean): ShownViews {
  const { room, memory, now } = ctx;
  if (!room) return new Map();
  const peers = audience(ctx);
  const isStale = roomChanged || ctx.showsProgress || peers.some(({ resync }) => resync);
  const affected = ctx.intent ?? EVERY_VIEW;
  const views = isStale ? affectedViewsOf(ctx, room, affected, shown) : [];
  const current =
    isStale && !affected.onlyFor ? serialiseViews(views) : new Map([...shown, ...serialiseViews(views)]);
  const hasChanged = (key: string): boolean => current.get(key) !== shown.get(key);
  if (hasChanged('m.public')) memory.progressShownAt = now;

  for (const view of views) {
    const key = keyOf(view);
    const readers = peers.filter(
      (peer) => (peer.resync || hasChanged(key)) && (view.t !== 'm.private' || isFor(peer, view)),
    );
    if (readers.length === 0) continue;
    const frame =
      'serverNow' in view || 'ruleset' in view ? JSON.stringify(view) : (current.get(key) ?? view);
    for (const peer of readers) peer.before.push(frame);
  }
  for (const peer of peers) {
    if (roomChanged || peer.resync || peer.refocus) publishScreen(ctx, room, peer);
    if (roomChanged || peer.resync) publishOverview(ctx, room, peer);
    if (roomChanged || peer.resync) publishBoards(ctx, room, peer);
    if (peer.resync && room.lastResult && witnessesOf(room).some((one) => isFor(peer, one))) {
      peer.before.push({ t: 'm.result', ...room.lastResult });
    }
  }
  return current;
}

/** Those who played the last match, or watched it end. */
const witnessesOf = ({ lastResult, spectators, matchNo }: Room): { playerId: string }[] => [
  ...(lastResult?.players ?? []),
  ...spectators.filter(({ watchedNo }) => watchedNo === matchNo),
];

const isFor = ({ attachment }: Peer, { playerId }: { playerId: string }): boolean =>
  attachment.session?.playerId === playerId;
