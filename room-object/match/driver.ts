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
import { archiveBattles, archiveLog, originOf, startArchive } from '../storage/archive.ts';
import { chooseAuthority } from '../battles/authority.ts';
import { acceptedResult, releaseTime } from '../battles/timing.ts';
import { scheduleBots } from './bot-schedule.ts';
import { denyIntent, type Denial } from '../runtime/denial.ts';
import { noteChange } from '../lobby/closing.ts';
import { reachOfMove, traceOf } from '../sync/affected-views.ts';
import { awaitedBattle } from '../battles/progress.ts';
import type { RequestOf } from '#protocol/index.ts';
import { speedOf } from './speed.ts';
import type { Play, Room, RunningBattle } from '../state.ts';
import { forPace, forPeople } from '../runtime/durations.ts';
import {
  audience,
  broadcast,
  EVERY_VIEW,
  log,
  occupantsOf,
  randomHex,
  roomNow,
  seatOf,
  tell,
  type Turn,
} from '../runtime/event-context.ts';
import { checkLateReport, isNextChecked, SAMPLE_ONE_IN, takeReport } from '../battles/verification.ts';
import { addLateChecks } from '../battles/verify-counts.ts';
import { privateMessage, publicMessage } from '../sync/views.ts';
import { addWaitingResult, setAsideResult } from './waiting-results.ts';
import { viewersOf } from '../sync/watching.ts';

const SEED_BYTES = 16;

export function startPlay(turn: Turn, room: Room): void {
  const { content, rules, settings } = turn.env;
  const { mode, difficulty, aiPicksLast, house } = room;
  setAsideResult(turn, room);
  const matchNo = ++room.matchNo;
  const seed = settings.MATCH_SEED ?? randomHex(turn, SEED_BYTES);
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
  beginPlay(turn, room, createMatch(options, content));
}

export function beginPlay(turn: Turn, room: Room, match: MatchState): void {
  const { matchNo, round, players, practice } = match;
  const play: Play = {
    match,
    startedAt: roomNow(turn, room),
    step: null,
    dueAt: null,
    heldMs: null,
    proposedAt: 0,
    attendedAt: roomNow(turn, room),
    pause: null,
    pausesUsed: {},
    absent: [],
    botTurns: [],
    battles: [],
    page: { round, part: 0, log: [] },
    tickersSent: 0,
    sampleCursor: Number.parseInt(randomHex(turn, 1), 16) % SAMPLE_ONE_IN,
    counts: { checked: 0, mismatches: 0, rejected: 0, takeovers: 0 },
  };
  room.play = play;
  room.lastResult = null;
  delete room.lastStandings;
  log(turn, room, 'match.started', { matchNo, seats: players.length, ...(practice && { practice }) });
  startArchive(turn, room, play);
  follow(turn, room, play);
}

/** After a deploy. Battles in flight start again, so that the players see the whole of those that count. */
export function adoptRules(turn: Turn): void {
  const { room, env } = turn;
  if (!room?.play || !changeRules(room.play.match, env.rules)) return;
  room.play.battles = [];
  follow(turn, room, room.play);
}

export function playIntent(
  turn: Turn,
  room: Room,
  play: Play,
  playerId: string,
  intent: Intent,
): Denial | null {
  const { match } = play;
  const before = intent.t === 'g.move' && traceOf(match, playerId);
  const outcome = applyIntent(match, turn.env.content, playerId, intent);
  if (outcome !== 'OK') return denyIntent(intent.t, outcome);
  turn.intent = before ? reachOfMove(match, playerId, before) : EVERY_VIEW;
  follow(turn, room, play);
  return null;
}

export function abortPlay(turn: Turn): void {
  const { room } = turn;
  if (!room?.play) return;
  endWithError(room.play.match);
  follow(turn, room, room.play);
}

export function takeResult(
  turn: Turn,
  room: Room,
  play: Play,
  playerId: string,
  { battleId, result }: RequestOf<'b.result'>,
): void {
  const battle = awaitedBattle(play, battleId, playerId);
  if (!battle) return checkLateReport(turn, room, play, playerId, battleId, result);
  takeReport(turn, room, play, battle, result);
  // An honest report comes just as the clock reaches it, so it need not wait for an alarm.
  if ((releaseTime(battle) ?? Infinity) <= roomNow(turn, room)) releaseResult(turn, room, play, battle);
}

export function releaseResult(turn: Turn, room: Room, play: Play, battle: RunningBattle): void {
  const { spec } = battle;
  const { battleId } = spec;
  const result = acceptedResult(battle);
  if (!result || !submitResult(play.match, turn.env.content, battleId, result)) {
    throw new Error(`Battle ${battleId} has no result that the match waits for`);
  }
  if (battle.authority !== null && !battle.report) turn.memory.unreported.set(battle.authority, battle);
  for (const { peer, fieldId } of spec.boss ? viewersOf(turn, play, battleId) : []) {
    peer.after.push({ t: 'b.end', battleId, fieldId, reason: result.reason });
  }
  follow(turn, room, play);
}

/** Runs after every change to the match. */
export function follow(turn: Turn, room: Room, play: Play): void {
  sendNotices(turn, play);
  addLateChecks(turn, play);
  followBattles(turn, room, play);
  archiveLog(turn, play);
  followWait(turn, room, play);
  scheduleBots(turn, room, play);
  const result = resultView(play.match, turn.env.content, roomNow(turn, room) - play.startedAt);
  if (result) returnToLobby(turn, room, play, result);
}

function sendNotices(turn: Turn, play: Play): void {
  for (const notice of takeNotices(play.match)) {
    if (notice.t === 'm.toast')
      tell(turn, notice.playerId, { t: 'm.toast', kind: notice.kind, text: notice.text });
    else broadcast(turn, { ...notice, id: `${play.match.matchNo}.${++play.tickersSent}` });
  }
}

function followBattles(turn: Turn, room: Room, play: Play): void {
  const before = play.battles;
  play.battles = pendingSpecs(play.match).map(
    (spec) =>
      before.find((battle) => battle.spec.battleId === spec.battleId) ?? startBattle(turn, room, play, spec),
  );
  for (const { spec } of before.filter((battle) => !play.battles.includes(battle))) {
    turn.memory.jobs.delete(spec.battleId);
    turn.memory.progress.delete(spec.battleId);
  }
  if (before.length > 0 && play.battles.length === 0) {
    if (room.mode === 'solo' && play.pause?.by) play.pause = null;
    archiveBattles(turn, play);
  }
}

function startBattle(turn: Turn, room: Room, play: Play, spec: BattleSpec): RunningBattle {
  const now = roomNow(turn, room);
  const battle: RunningBattle = {
    spec,
    startAt: now,
    speed: speedOf(turn, room, play),
    authority: null,
    authoritySince: now,
    demoted: [],
    isChecked: isNextChecked(turn, play),
    report: null,
    computed: null,
    samples: [],
  };
  battle.authority = chooseAuthority(turn, room, battle);
  return battle;
}

function followWait(turn: Turn, room: Room, play: Play): void {
  const wait = waitOf(play.match);
  const now = roomNow(turn, room);
  if (wait?.step !== play.step) {
    const scale = wait?.kind === 'people' ? forPeople : forPace;
    play.step = wait?.step ?? null;
    play.dueAt = wait?.seconds ? now + scale(turn.env.settings, wait.seconds * 1000) : null;
    play.heldMs = null;
  }
  const isHeld = wait?.kind === 'people' && wait.held;
  if (isHeld && play.dueAt !== null) Object.assign(play, { heldMs: play.dueAt - now, dueAt: null });
  if (!isHeld && play.heldMs !== null) Object.assign(play, { dueAt: now + play.heldMs, heldMs: null });
}

function returnToLobby(turn: Turn, room: Room, play: Play, result: ResultView): void {
  const finalView = publicMessage(turn, room, play);
  for (const peer of audience(turn)) {
    const seat = seatOf(room, peer);
    const own = seat ? [privateMessage(turn, play, seat.playerId)] : [];
    peer.before.push(finalView, ...own, { t: 'm.result', ...result });
  }
  for (const seat of room.seats) seat.ready = false;
  // The lobby's windows start now.
  room.attendedSince &&= turn.now;
  room.play = null;
  room.lastResult = result;
  room.endedAt = turn.now;
  room.lastStandings = standingsOf({ match: play.match, content: turn.env.content });
  if (!play.match.practice) room.origin = originOf(play);
  addWaitingResult(turn, room);
  noteChange(turn, room);
  log(turn, room, 'match.ended', { matchNo: room.matchNo, reason: result.reason, ...play.counts });
}
