// Sends each player the views that an event changed. No handler has to say what it touched.
import { fieldsOf, OVERTIME } from '#sim/battle/spec.ts';
import { privateView, publicView, type RoomFacts } from '#sim/match/index.ts';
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
  type PatchedView,
  type ServerMessageOf,
} from '#protocol/index.ts';
import { openCheck } from '../lobby/practice-check.ts';
import { publishOverview } from './overview.ts';
import { ShownView, ViewUpdate } from './patches.ts';
import { publishScreen } from './shown-field.ts';
import { publishBoards } from './team-boards.ts';
import { publishTimelines, timelineKeys } from './timelines.ts';
import type { Member, Origin, Play, Room, Spectator } from '../state.ts';
import { audience, type Peer, type EventContext } from '../runtime/event-context.ts';

type Moment = Pick<EventContext, 'now' | 'env' | 'memory'>;

/** What last went out. */
export interface ShownViews {
  /** By type, and the player that it is about. */
  views: ReadonlyMap<string, ShownView>;
  /** Their keys. */
  timelines: readonly string[];
}

export const NO_VIEWS: ShownViews = { views: new Map(), timelines: [] };

type View = ServerMessageOf<PatchedView>;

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

function viewsOf(moment: Moment, room: Room): View[] {
  const { play } = room;
  if (!play) return [roomMessage(room)];
  const privates = room.seats.map(({ playerId }) => privateMessage(moment, play, playerId));
  return [roomMessage(room), publicMessage(moment, room, play), ...privates];
}

const keyOf = (view: View): string => ('playerId' in view ? `${view.t} ${view.playerId}` : view.t);

export const currentViews = (moment: Moment, room: Room): ShownViews => ({
  views: new Map(viewsOf(moment, room).map((view) => [keyOf(view), new ShownView(view)])),
  timelines: timelineKeys(moment.env, room),
});

export function publishViews(ctx: EventContext, shown: ShownViews, roomChanged: boolean): ShownViews {
  const { room, memory, now } = ctx;
  if (!room) return NO_VIEWS;
  const peers = audience(ctx);
  const isStale = roomChanged || ctx.showsProgress || peers.some(({ resync }) => resync);
  const views = new Map(roomChanged ? [] : shown.views);
  const updateOf = (view: View): ViewUpdate => {
    const update = new ViewUpdate(view, shown.views.get(keyOf(view)));
    views.set(keyOf(view), update.view);
    return update;
  };

  for (const view of isStale ? viewsOf(ctx, room) : []) {
    const update = updateOf(view);
    if (view.t === 'm.public' && update.hasChanged) memory.progressShownAt = now;
    for (const peer of peers) {
      if ((view.t !== 'm.private' || isFor(peer, view)) && update.isNewsTo(peer)) update.sendTo(peer);
    }
  }
  publishTimelines(ctx.env, room, peers, shown.timelines);
  for (const peer of peers) {
    if (roomChanged || peer.resync || peer.refocus) publishScreen(ctx, room, peer, updateOf);
    if (roomChanged || peer.resync) publishOverview(ctx, room, peer);
    if (roomChanged || peer.resync) publishBoards(ctx, room, peer);
    if (peer.resync && room.lastResult && witnessesOf(room).some((one) => isFor(peer, one))) {
      peer.before.push({ t: 'm.result', ...room.lastResult });
    }
  }
  return { views, timelines: timelineKeys(ctx.env, room) };
}

/** Those who played the last match, or watched it end. */
const witnessesOf = ({ lastResult, spectators, matchNo }: Room): { playerId: string }[] => [
  ...(lastResult?.players ?? []),
  ...spectators.filter(({ watchedNo }) => watchedNo === matchNo),
];

const isFor = ({ attachment }: Peer, { playerId }: { playerId: string }): boolean =>
  attachment.session?.playerId === playerId;
