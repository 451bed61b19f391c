// Sends each player the views that an event changed. No handler has to say what it touched.
import { fieldsOf, OVERTIME } from '#sim/battle/spec.ts';
import { privateView, privateViewKey, publicView, type RoomFacts } from '#sim/match/index.ts';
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
import { patchBattles } from './battle-patches.ts';
import { publishOverview } from './overview.ts';
import { ShownView, ViewUpdate } from './patches.ts';
import { publishScreen, type BoardMessage } from './shown-field.ts';
import { publishBoards } from './team-boards.ts';
import { publishTimelines, timelineKeys } from './timelines.ts';
import type { Member, Origin, Play, Room, Spectator } from '../state.ts';
import { audience, type Peer, type EventContext } from '../runtime/event-context.ts';

type Moment = Pick<EventContext, 'now' | 'env' | 'memory'>;

/** What last went out. */
export interface ShownViews {
  /** By the name of each one's source. */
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

/** `playerId` is whom the view is about. */
const nameOf = (type: PatchedView, playerId = ''): string => type + playerId;

interface ViewSource {
  name: string;
  /** Whose eyes it is for, unless everyone's. */
  playerId?: string;
  /** While this stays the same, so does the view. */
  basis: string | null;
  build(): View;
}

function sourcesOf(moment: Moment, room: Room): ViewSource[] {
  const { play } = room;
  const state = roomMessage(room);
  // Most of it is the ruleset, which is fixed for a match.
  const basis = JSON.stringify({ ...state, ruleset: play?.match.matchNo });
  const ofRoom = { name: state.t, basis, build: () => state };
  if (!play) return [ofRoom];
  return [
    ofRoom,
    { name: 'm.public', basis: null, build: () => publicMessage(moment, room, play) },
    ...room.seats.map(({ playerId }) => ({
      name: nameOf('m.private', playerId),
      playerId,
      basis: privateViewKey(play.match, moment.env.content, playerId),
      build: () => privateMessage(moment, play, playerId),
    })),
  ];
}

export const currentViews = (moment: Moment, room: Room): ShownViews => ({
  views: new Map(
    sourcesOf(moment, room).map(({ name, basis, build }) => [name, new ShownView(build(), basis)]),
  ),
  timelines: timelineKeys(moment.env, room),
});

export function publishViews(ctx: EventContext, shown: ShownViews, roomChanged: boolean): ShownViews {
  const { room, memory, now } = ctx;
  if (!room) return NO_VIEWS;
  const peers = audience(ctx);
  const isStale = roomChanged || ctx.showsProgress || peers.some(({ resync }) => resync);
  const views = new Map(roomChanged ? [] : shown.views);
  const updateOf = ({ name, basis, build }: ViewSource): ViewUpdate => {
    const last = shown.views.get(name);
    const view = basis !== null && basis === last?.basis ? last : new ShownView(build(), basis);
    views.set(name, view);
    return new ViewUpdate(view, last, now);
  };
  const boardUpdateOf = (board: BoardMessage): ViewUpdate =>
    updateOf({ name: nameOf(board.t, board.playerId), basis: null, build: () => board });

  for (const peer of peers) patchLastViews(peer, shown, now);
  for (const source of isStale ? sourcesOf(ctx, room) : []) {
    const { name, playerId } = source;
    const update = updateOf(source);
    if (name === 'm.public' && update.hasChanged) memory.progressShownAt = now;
    for (const peer of peers) {
      if ((playerId === undefined || isFor(peer, { playerId })) && update.isNewsTo(peer)) update.sendTo(peer);
    }
  }
  publishTimelines(ctx.env, room, peers, shown.timelines);
  for (const peer of peers) {
    if (roomChanged || peer.resync || peer.refocus) publishScreen(ctx, room, peer, boardUpdateOf);
    if (roomChanged || peer.resync) publishOverview(ctx, room, peer);
    patchBattles(peer, views.get('m.public'));
    if (peer.resync && room.lastResult && witnessesOf(room).some((one) => isFor(peer, one))) {
      peer.before.push({ t: 'm.result', ...room.lastResult });
    }
  }
  publishBoards(ctx, room, peers);
  return { views, timelines: timelineKeys(ctx.env, room) };
}

/** A match's last views are queued as it ends, ahead of its result. */
function patchLastViews(peer: Peer, { views }: ShownViews, now: number): void {
  peer.before = peer.before.map((message) => {
    if (typeof message === 'string' || (message.t !== 'm.public' && message.t !== 'm.private'))
      return message;
    const last = views.get(nameOf(message.t, 'playerId' in message ? message.playerId : undefined));
    return new ViewUpdate(new ShownView(message, null), last, now).frameFor(peer);
  });
}

/** Those who played the last match, or watched it end. */
const witnessesOf = ({ lastResult, spectators, matchNo }: Room): { playerId: string }[] => [
  ...(lastResult?.players ?? []),
  ...spectators.filter(({ watchedNo }) => watchedNo === matchNo),
];

const isFor = ({ attachment }: Peer, { playerId }: { playerId: string }): boolean =>
  attachment.session?.playerId === playerId;
