// Drives a match: gives it intents, deadlines and results, and sets up whatever it waits for next.
import type { BattleSpec } from '#sim/battle/spec.ts';
import {
  applyIntent,
  changeRules,
  createMatch,
  endWithError,
  pendingSpecs,
  resultView,
  submitResult,
  takeNotices,
  waitOf,
} from '#sim/match/index.ts';
import type { Intent } from '#sim/match/intents.ts';
import type { MatchState } from '#sim/match/state.ts';
import type { ResultView } from '#sim/match/views/view-types.ts';
import { standingsOf } from '#sim/replay/records.ts';
import { noteOutcome } from '../admin/outcome.ts';
import { archiveBattles, archiveLog, originOf, startArchive } from '../storage/archive.ts';
import { chooseAuthority } from '../battles/authority.ts';
import { acceptedResult, releaseTime } from '../battles/timing.ts';
import { endAttempt, withDailyScore } from '../daily/score.ts';
import { comesTooLate, scheduleBots } from './bot-schedule.ts';
import { denyIntent, type Denial } from '../runtime/denial.ts';
import { noteChange } from '../lobby/closing.ts';
import { awaitedBattle } from '../battles/progress.ts';
import type { RequestOf } from '#protocol/index.ts';
import { speedOf, speedUpBattles } from './speed.ts';
import { noteMove } from '../public/idle.ts';
import { endLapsedAsks } from '../seats/asks.ts';
import type { Play, Room, RunningBattle } from '../state.ts';
import { forPace, forPeople } from '../runtime/durations.ts';
import {
  audience,
  broadcast,
  log,
  occupantsOf,
  randomHex,
  roomNow,
  seatOf,
  tell,
  type EventContext,
} from '../runtime/event-context.ts';
import { checkLateReport, isNextChecked, SAMPLE_ONE_IN, takeReport } from '../battles/verification.ts';
import { addLateChecks } from '../battles/verify-counts.ts';
import { privateMessage, publicMessage } from '../sync/views.ts';
import { noteUnspent } from './round-outcome.ts';
import { addWaitingResult, releaseUnseated, setAsideResult } from './waiting-results.ts';
import { viewersOf } from '../sync/watching.ts';

const SEED_BYTES = 16;

export function startPlay(ctx: EventContext, room: Room, dailySeed?: string): void {
  const { content, rules, settings } = ctx.env;
  const { mode, difficulty, aiPicksLast, house } = room;
  setAsideResult(ctx, room);
  const matchNo = ++room.matchNo;
  const seed = dailySeed ?? settings.MATCH_SEED ?? randomHex(ctx, SEED_BYTES);
  const seats = occupantsOf(room).map((occupant) => ({
    ...occupant,
    loadouts: room.seats.find(({ playerId }) => playerId === occupant.playerId)?.loadouts,
  }));
  const options = {
    seed,
    matchNo,
    mode,
    difficulty,
    rules,
    seats,
    aiPicksLast,
    house,
    stageId: room.stage?.id,
  };
  delete room.origin;
  beginPlay(ctx, room, createMatch(options, content));
}

export function beginPlay(ctx: EventContext, room: Room, match: MatchState): void {
  const { matchNo, round, players, practice } = match;
  const play: Play = {
    match,
    startedAt: roomNow(ctx, room),
    step: null,
    dueAt: null,
    heldMs: null,
    proposedAt: 0,
    attendedAt: roomNow(ctx, room),
    pause: null,
    pausesUsed: {},
    absent: [],
    botTurns: [],
    battles: [],
    page: { round, part: 0, log: [] },
    tickersSent: 0,
    sampleCursor: Number.parseInt(randomHex(ctx, 1), 16) % SAMPLE_ONE_IN,
    counts: { checked: 0, mismatches: 0, rejected: 0, takeovers: 0 },
  };
  room.play = play;
  room.lastResult = null;
  delete room.lastStandings;
  for (const seat of room.seats) delete seat.unspent;
  log(ctx, room, 'match.started', { matchNo, seats: players.length, ...(practice && { practice }) });
  startArchive(ctx, room, play);
  afterMatchChange(ctx, room, play);
}

/** After a deploy. Battles in flight start again, so that the players see the whole of those that count. */
export function adoptRules(ctx: EventContext): void {
  const { room, env } = ctx;
  if (!room?.play || !changeRules(room.play.match, env.rules)) return;
  room.play.battles = [];
  if (room.daily?.attempt) room.daily.attempt.unranked ??= 'rulesChanged';
  afterMatchChange(ctx, room, room.play);
}

export function playIntent(
  ctx: EventContext,
  room: Room,
  play: Play,
  playerId: string,
  intent: Intent,
): Denial | null {
  if (comesTooLate(play, playerId, intent)) return denyIntent(intent.t, 'WRONG_PHASE');
  const { match } = play;
  const logged = match.log.length;
  const outcome = applyIntent(match, ctx.env.content, playerId, intent);
  if (outcome !== 'OK') return denyIntent(intent.t, outcome);
  // What is not logged has changed nothing.
  if (match.log.length === logged) return null;
  noteMove(room, playerId);
  ctx.tookIntent = true;
  afterMatchChange(ctx, room, play);
  return null;
}

export function abortPlay(ctx: EventContext): void {
  const { room } = ctx;
  if (!room?.play) return;
  endWithError(room.play.match);
  afterMatchChange(ctx, room, room.play);
}

export function takeResult(
  ctx: EventContext,
  room: Room,
  play: Play,
  playerId: string,
  { battleId, result }: RequestOf<'b.result'>,
): void {
  const battle = awaitedBattle(play, battleId, playerId);
  if (!battle) return checkLateReport(ctx, room, play, playerId, battleId, result);
  takeReport(ctx, room, play, battle, result);
  // An honest report comes just as the clock reaches it, so it need not wait for an alarm.
  if ((releaseTime(battle) ?? Infinity) <= roomNow(ctx, room)) releaseResult(ctx, room, play, battle);
}

export function releaseResult(ctx: EventContext, room: Room, play: Play, battle: RunningBattle): void {
  const { spec } = battle;
  const { battleId } = spec;
  const result = acceptedResult(battle);
  if (!result || !submitResult(play.match, ctx.env.content, battleId, result)) {
    throw new Error(`Battle ${battleId} has no result that the match waits for`);
  }
  if (battle.authority !== null && !battle.report) ctx.memory.unreported.set(battle.authority, battle);
  for (const { peer, fieldId } of spec.boss ? viewersOf(ctx, play, battleId) : []) {
    peer.after.push({ t: 'b.end', battleId, fieldId, reason: result.reason });
  }
  afterMatchChange(ctx, room, play);
}

/** Runs after every change to the match. */
export function afterMatchChange(ctx: EventContext, room: Room, play: Play): void {
  sendNotices(ctx, play);
  addLateChecks(ctx, play);
  followBattles(ctx, room, play);
  archiveLog(ctx, play);
  noteUnspent(room, { match: play.match, content: ctx.env.content });
  followWait(ctx, room, play);
  scheduleBots(ctx, room, play);
  endLapsedAsks(ctx, room);
  const result = resultView(play.match, ctx.env.content, roomNow(ctx, room) - play.startedAt);
  if (result) returnToLobby(ctx, room, play, withDailyScore(ctx, room, result));
}

function sendNotices(ctx: EventContext, play: Play): void {
  for (const notice of takeNotices(play.match)) {
    if (notice.t === 'm.toast')
      tell(ctx, notice.playerId, { t: 'm.toast', kind: notice.kind, text: notice.text });
    else broadcast(ctx, { ...notice, id: `${play.match.matchNo}.${++play.tickersSent}` });
  }
}

function followBattles(ctx: EventContext, room: Room, play: Play): void {
  const before = play.battles;
  play.battles = pendingSpecs(play.match).map(
    (spec) =>
      before.find((battle) => battle.spec.battleId === spec.battleId) ?? startBattle(ctx, room, play, spec),
  );
  speedUpBattles(ctx, room, play);
  for (const { spec } of before.filter((battle) => !play.battles.includes(battle))) {
    ctx.memory.jobs.delete(spec.battleId);
    ctx.memory.progress.delete(spec.battleId);
  }
  if (before.length > 0 && play.battles.length === 0) {
    if (room.mode === 'solo' && play.pause?.by) play.pause = null;
    archiveBattles(ctx, play);
  }
}

function startBattle(ctx: EventContext, room: Room, play: Play, spec: BattleSpec): RunningBattle {
  const now = roomNow(ctx, room);
  const battle: RunningBattle = {
    spec,
    startAt: now,
    speed: speedOf(ctx, room, play),
    authority: null,
    authoritySince: now,
    demoted: [],
    isChecked: room.daily?.attempt !== undefined || isNextChecked(ctx, play),
    report: null,
    computed: null,
    samples: [],
  };
  battle.authority = chooseAuthority(ctx, room, battle);
  return battle;
}

function followWait(ctx: EventContext, room: Room, play: Play): void {
  const wait = waitOf(play.match);
  const now = roomNow(ctx, room);
  if (wait?.step !== play.step) {
    const scale = wait?.kind === 'people' ? forPeople : forPace;
    play.step = wait?.step ?? null;
    play.dueAt = wait?.seconds ? now + scale(ctx.env.settings, wait.seconds * 1000) : null;
    play.heldMs = null;
  }
  const isHeld = wait?.kind === 'people' && wait.held;
  if (isHeld && play.dueAt !== null) Object.assign(play, { heldMs: play.dueAt - now, dueAt: null });
  if (!isHeld && play.heldMs !== null) Object.assign(play, { dueAt: now + play.heldMs, heldMs: null });
}

function returnToLobby(ctx: EventContext, room: Room, play: Play, result: ResultView): void {
  const finalView = publicMessage(ctx, room, play);
  for (const peer of audience(ctx)) {
    const seat = seatOf(room, peer);
    const own = seat ? [privateMessage(ctx, play, seat.playerId)] : [];
    peer.before.push(finalView, ...own, { t: 'm.result', ...result });
  }
  for (const seat of room.seats) seat.ready = false;
  // One who lost their seat is owed the result as a player.
  for (const spectator of room.spectators) if (!spectator.lostSeat) spectator.watchedNo = room.matchNo;
  // The lobby's windows start now.
  room.attendedSince &&= ctx.now;
  room.play = null;
  room.lastResult = result;
  room.endedAt = ctx.now;
  room.lastStandings = standingsOf({ match: play.match, content: ctx.env.content });
  if (!play.match.practice)
    room.origin = { ...originOf(play), ...(room.stage && { stageName: room.stage.name }) };
  noteOutcome(ctx, room, result);
  endAttempt(ctx, room, play);
  addWaitingResult(ctx, room);
  releaseUnseated(ctx, room);
  noteChange(ctx, room);
  log(ctx, room, 'match.ended', { matchNo: room.matchNo, reason: result.reason, ...play.counts });
}
