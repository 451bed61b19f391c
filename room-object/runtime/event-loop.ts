// Takes a room through each event: load, catch up, apply, commit, send. It holds no rule of the game.
import { Alarm } from './alarm.ts';
import { buildOf, newAttachment, type SocketTerms } from './attachment.ts';
import { nextDeadlines, runDeadlines } from './deadlines.ts';
import { deny } from './denial.ts';
import { noteChange, turnAway } from '../lobby/closing.ts';
import { isHeavy, parseFrame, replyTo, type Inbound } from './inbound.ts';
import { nextJobAt, runJobs } from './jobs.ts';
import { loadRoom, UNREADABLE, withoutRoom, type Loaded, type RoomProblem } from '../storage/load.ts';
import { freeSeats, isOpen } from '../lobby/membership.ts';
import { guardStorage, outageOf, StorageFailure } from '../storage/outage.ts';
import { abortPlay, adoptRules } from '../match/driver.ts';
import type { Platform, Socket } from './platform.ts';
import { reviewPresence, type LostSocket } from '../lobby/presence.ts';
import { CLOSE_CODES, LIMITS, type RoomInfo } from '#protocol/index.ts';
import type { DirectoryAnswer, QuickChoice } from '#protocol/directory.ts';
import { holdReply } from '../daily/start.ts';
import { applyAnswer } from '../directory/answers.ts';
import type { HostOrder } from '#protocol/admin-orders.ts';
import { noteArrivals, publicKeyHashes } from '../admin/blocks.ts';
import { obey } from '../admin/orders.ts';
import { reportRoom } from '../directory/reports.ts';
import { minus, ofEach, plus } from '#protocol/budget.ts';
import { passOf } from '#protocol/key-hash.ts';
import { emptyBooks, newMeter } from '../budget/books.ts';
import { ALARM, carryBalances, chargeEvent, MESSAGE, ROWS } from '../budget/charges.ts';
import { budgetDenial } from '../budget/halts.ts';
import { renewDay, reviewLeases } from '../budget/leases.ts';
import { holdStart, nextReleaseAt } from '../budget/starts.ts';
import { aiSeatsOf } from '../seats/ai-seats.ts';
import { admit } from './rate.ts';
import { handleRequest } from './requests.ts';
import { nextSilenceCheckAt, nextSweepAt, sweepSockets } from '../lobby/sessions.ts';
import { SNAPSHOT_FORMAT } from '../storage/snapshot-format.ts';
import { deliverAll, hangUp, hangUpOtherBuilds, heardAt, peersOf, send } from './sockets.ts';
import {
  createTables,
  NO_FAILURES,
  readArchive,
  readKeptResult,
  writeArchive,
  writeFailures,
  writeSnapshot,
} from '../storage/tables.ts';
import { streamBattles } from '../sync/streaming.ts';
import { RETRY_DELAY, UNREADABLE_KEPT } from './durations.ts';
import { membersOf, seatOf, type Peer, type RoomEnv, type EventContext } from './event-context.ts';
import { publishViews } from '../sync/views.ts';

/** A deadline or job that fails this often ends the match. */
const MAX_FAILURES = 3;

const OVER_RATE = {
  tooFast: deny('RATE', `A socket may send ${LIMITS.messagesPerSecond} messages a second.`),
  tooHeavy: deny('RATE', `A socket may send ${LIMITS.heavy.perSecond} heavy requests a second.`),
};
const FAILED = deny('INTERNAL', 'The server failed on this request. Nothing has changed.');

interface CatchUp {
  /** Returns whether it got anywhere, which forgives earlier failures. */
  runDue?: (ctx: EventContext) => boolean;
  parted?: LostSocket;
}

export class RoomEventLoop {
  readonly #platform: Platform;
  readonly #env: RoomEnv;
  /** Null until the first event, and again after any failure. */
  #loaded: Loaded | null = null;
  readonly #alarm: Alarm;
  readonly #books = emptyBooks();
  /** The last alarm met an outage, so its retry is no sign of a crash. */
  #awaitsRetry = false;

  constructor(platform: Platform, env: RoomEnv) {
    this.#platform = guardStorage(platform);
    this.#env = env;
    this.#alarm = new Alarm(this.#platform, (failure) => this.#suspend(failure));
    hangUpOtherBuilds(platform, buildOf(env.rules));
  }

  /** Tells the host of the alarm that is already set, before any event. */
  foundAlarm(time: number | null): void {
    this.#alarm.armedAt = time;
  }

  /** Whether the code can be given to a new room. */
  isVacant(now: number): boolean {
    const awaitsCreator = this.#platform.sockets().some((socket) => socket.deserializeAttachment()?.minted);
    return !this.#load(now).row && !awaitsCreator;
  }

  info(now: number): RoomInfo | RoomProblem | null {
    const outage = this.#unlessOutage(() => this.#catchUp(now));
    if (outage) throw outage;
    const { room, problem } = this.#load(now);
    if (problem) return { problem, message: UNREADABLE[problem] };
    if (!isOpen(room)) return null;
    const { code, mode, difficulty, play } = room;
    const aiSeats = aiSeatsOf(room).length;
    const seatsFree = freeSeats(room).length;
    return { code, mode, difficulty, seatsFree, inMatch: play !== null, ...(aiSeats > 0 && { aiSeats }) };
  }

  knowsPass(pass: string, now: number): boolean {
    return membersOf(this.#load(now).room).some(({ token }) => passOf(token) === pass);
  }

  /** Sets the alarm again if it was lost. Returns whether anything is still stored. */
  nudge(now: number): boolean {
    this.info(now);
    return this.#load(now).row !== null;
  }

  open(
    socket: Socket,
    code: string,
    minted: boolean,
    now: number,
    mayOpen?: QuickChoice,
    { admission, onlyPass }: SocketTerms = {},
  ): void {
    const attachment = newAttachment(buildOf(this.#env.rules), code, minted, now);
    if (admission) attachment.meter = newMeter(admission, now);
    if (onlyPass) attachment.onlyPass = onlyPass;
    socket.serializeAttachment({ ...attachment, ...(mayOpen && !this.#loaded?.row && { mayOpen }) });
    this.#unlessOutage(() => this.#catchUp(now));
  }

  close(socket: Socket, now: number): void {
    this.#letGo(socket, CLOSE_CODES.normal, '', now);
  }

  message(socket: Socket, frame: string | ArrayBuffer, now: number): void {
    const attachment = socket.deserializeAttachment();
    if (!attachment) return;
    const inbound = parseFrame(frame);
    if (attachment.meter) attachment.meter.balance = minus(attachment.meter.balance, MESSAGE);
    const admission = admit(attachment.buckets, now - attachment.lastMessageAt, isHeavy(inbound));
    if (admission === 'flooding') return this.#letGo(socket, CLOSE_CODES.flooding, 'Too many messages', now);
    socket.serializeAttachment({ ...attachment, lastMessageAt: now });

    if (admission !== 'admitted') return send(socket, replyTo(inbound, OVER_RATE[admission]));
    this.#serve(socket, inbound, now);
  }

  #serve(socket: Socket, inbound: Inbound, now: number): void {
    try {
      if (now >= (this.#load(now).quietUntil ?? now)) this.#catchUp(now);
      this.#turn(now, (ctx, peers) => {
        const peer = peers.get(socket);
        if (peer) this.#apply(ctx, peer, inbound);
      });
    } catch (error) {
      if (error instanceof StorageFailure) return this.#suspend(error, socket, inbound.rid);
      this.#logFailure('request.failed', error);
      send(socket, replyTo(inbound, FAILED));
    }
  }

  #releaseStarts(now: number): void {
    if (now < this.#books.news.dueAt) return;
    for (const socket of this.#platform.sockets()) {
      const attachment = socket.deserializeAttachment();
      if (!attachment?.heldStart) continue;
      const { heldStart, ...rest } = attachment;
      socket.serializeAttachment(rest);
      this.#serve(socket, heldStart.inbound, now);
    }
  }

  /** A retry follows an outage, or a try that ended in a way that no code could catch. */
  alarm(now: number, isRetry: boolean): void {
    if (!this.#alarm.isRingingOn) this.#books.unpaid = plus(this.#books.unpaid, ALARM);
    const crashed = isRetry && !this.#awaitsRetry;
    const outage = this.#unlessOutage(() => this.#alarm.ring(() => this.#ring(now, crashed)));
    this.#awaitsRetry = outage !== null;
    // No alarm can be set, so only the runtime's retries can bring this one back.
    if (outage) throw outage;
    this.#releaseStarts(now);
  }

  /** Resolves once the alarm's event is over. It throws if no next alarm could be set, so that this one is retried. */
  async alarmSettled(): Promise<void> {
    const failure = await this.#alarm.settled();
    if (!failure) return;
    this.#awaitsRetry = true;
    throw failure;
  }

  /** Sends the next frames of the battles that are streamed. */
  pulse(now: number): void {
    try {
      this.#unlessOutage(() => this.#turn(now, (ctx) => void (ctx.isPulse = true)));
    } catch (error) {
      this.#logFailure('stream.failed', error);
    }
  }

  /** The directory has answered the notices of an earlier event. */
  answered(answer: DirectoryAnswer, now: number): void {
    try {
      this.#unlessOutage(() => this.#turn(now, (ctx) => applyAnswer(ctx, answer)));
    } catch (error) {
      this.#logFailure('answer.failed', error);
    }
    this.#releaseStarts(now);
  }

  /** From the site's host. False if there is no room to take it. */
  order(order: HostOrder, now: number): boolean {
    const outage = this.#unlessOutage(() => this.#catchUp(now));
    if (outage) throw outage;
    const { room } = this.#load(now);
    if (room) this.#turn(now, (ctx) => obey(ctx, room, order));
    return room !== null;
  }

  #ring(now: number, crashed: boolean): void {
    const { room, row } = this.#load(now);
    // The runtime's own count includes outages. Ours is stored first, since the work may crash again.
    if (crashed && room && row) return this.#countFailure(now, row.failures.count + 1);
    const runDue = (ctx: EventContext): boolean => {
      const ranBefore = runDeadlines(ctx);
      const endedJob = runJobs(ctx);
      const ranAfter = runDeadlines(ctx);
      // A job may crash in a later slice, so only its end counts. With no work left, nothing can fail again.
      const isIdle = !ctx.room || nextJobAt(ctx, ctx.room) > now;
      return ranBefore || endedJob || ranAfter || isIdle;
    };
    this.#catchUp(now, { runDue });
  }

  #unlessOutage(work: () => void): StorageFailure | null {
    try {
      work();
      return null;
    } catch (error) {
      if (!(error instanceof StorageFailure)) throw error;
      this.#suspend(error);
      return error;
    }
  }

  /** Tells everyone why, and sends them away to try again. The room waits as it was last stored. */
  #suspend(failure: StorageFailure, asker?: Socket, rid?: number): void {
    this.#loaded = this.#alarm.armedAt = null;
    this.#logFailure('storage.failed', failure);
    for (const socket of peersOf(this.#platform).keys()) {
      send(socket, replyTo({ rid: socket === asker ? rid : undefined, silent: false }, outageOf(failure)));
      hangUp(socket, CLOSE_CODES.outage, 'Storage failed');
    }
  }

  #letGo(socket: Socket, code: number, reason: string, now: number): void {
    const attachment = socket.deserializeAttachment();
    const parted = attachment && { attachment, heardAt: heardAt(this.#platform, socket, attachment) };
    hangUp(socket, code, reason);
    if (parted) this.#unlessOutage(() => this.#catchUp(now, { parted }));
  }

  #apply(ctx: EventContext, peer: Peer, inbound: Inbound): void {
    const { problem, row } = this.#load(ctx.now);
    if (problem) {
      const reply = replyTo(inbound, deny('INTERNAL', UNREADABLE[problem]));
      turnAway(peer, problem);
      if (reply) peer.after.push(reply);
      return;
    }
    const wasSeated = seatOf(ctx.room, peer) !== undefined;
    const step = ctx.room?.play?.step ?? null;
    ctx.sender = peer;
    const denial =
      'denial' in inbound
        ? inbound.denial
        : (budgetDenial(ctx, peer, inbound.request) ??
          holdStart(ctx, peer, inbound) ??
          handleRequest(ctx, peer, inbound.request));
    if (denial === 'held') return;
    // Presence is reviewed later, so merely coming back does not keep a room alive. Nor does a spectator.
    const { room } = ctx;
    const hasChanged = (): boolean => ctx.tookIntent || JSON.stringify(room) !== row?.json;
    if (!denial && room && (wasSeated || seatOf(room, peer)) && hasChanged()) {
      noteChange(ctx, room);
      if (peer.attachment.meter) peer.attachment.meter.lastMove = { step, at: ctx.now };
    }
    if (!denial && holdReply(peer, inbound)) return;
    const reply = replyTo(inbound, denial);
    if (reply) peer.after.push(reply);
  }

  #catchUp(now: number, { runDue = runDeadlines, parted }: CatchUp = {}): void {
    const loaded = this.#load(now);
    const { count, retryAt } = loaded.row?.failures ?? NO_FAILURES;
    const givesUp = count >= MAX_FAILURES && loaded.room !== null;
    try {
      this.#turn(
        now,
        (ctx) => {
          sweepSockets(ctx);
          adoptRules(ctx);
          if (givesUp) {
            abortPlay(ctx);
            loaded.forgiven = true;
          }
          reviewPresence(ctx, parted);
          if ((givesUp || now >= retryAt) && runDue(ctx)) loaded.forgiven = true;
        },
        parted,
      );
    } catch (error) {
      if (error instanceof StorageFailure) throw error;
      this.#logFailure('deadline.failed', error);
      if (givesUp) this.#shelve(now);
      else this.#countFailure(now, count + 1);
    }
  }

  #countFailure(now: number, count: number): void {
    const retryAt = now + RETRY_DELAY;
    this.#platform.transaction(() => {
      writeFailures(this.#platform, { count, retryAt });
      if (count < MAX_FAILURES) this.#alarm.arm(retryAt, now);
    });
    this.#loaded = null;
    if (count >= MAX_FAILURES) this.#catchUp(now);
  }

  /** A room that cannot even end its match is left as it is, like one that cannot be read. */
  #shelve(now: number): void {
    this.#loaded = { ...this.#load(now), room: null, problem: 'unreadable' };
    this.#turn(now, (ctx) => ctx.peers.forEach((peer) => turnAway(peer, 'unreadable')));
  }

  #load(now: number): Loaded {
    return (this.#loaded ??= loadRoom(this.#platform, this.#env, now));
  }

  /** Runs `work`, commits it and only then sends. If anything throws, memory is dropped and nothing is sent. */
  #turn(now: number, work: (ctx: EventContext, peers: Map<Socket, Peer>) => void, parted?: LostSocket): void {
    const loaded = this.#load(now);
    const armedBefore = this.#alarm.armedAt;
    const peers = peersOf(this.#platform);
    const { room, memory } = loaded;
    const ctx: EventContext = {
      now,
      env: this.#env,
      memory,
      books: this.#books,
      prepaid: ofEach(0),
      room,
      showsProgress: false,
      peers: [...peers.values()],
      readArchive: (query) => readArchive(this.#platform, query, ctx.archive),
      readKeptResult: (matchNo) => readKeptResult(this.#platform, matchNo),
      archive: [],
      notices: [],
      logs: [],
    };
    try {
      const keyHashes = publicKeyHashes(room);
      renewDay(ctx, parted);
      work(ctx, peers);
      reviewLeases(ctx, room, parted);
      reviewPresence(ctx);
      noteArrivals(ctx, keyHashes);
      reportRoom(ctx, room);
      const json = this.#serialise(ctx, loaded);
      loaded.shown = publishViews(ctx, loaded.shown, json !== loaded.row?.json);
      this.#platform.setPulse(streamBattles(ctx));
      if (loaded.problem) this.#keepUnreadable(loaded, now);
      else chargeEvent(ctx, this.#commit(loaded, ctx, json));
    } catch (error) {
      this.#loaded = null;
      this.#alarm.armedAt = armedBefore;
      this.#platform.setPulse(false);
      throw error;
    }
    for (const line of ctx.logs) this.#platform.log(line);
    deliverAll(peers, ctx.sender);
    if (ctx.notices.length > 0) this.#platform.tellDirectory(ctx.notices);
  }

  /** What the sockets have counted goes into a snapshot only if that is written anyway. */
  #serialise(ctx: EventContext, { row }: Loaded): string | null {
    const { room, tookIntent } = ctx;
    if (!room) return null;
    const json = tookIntent ? null : JSON.stringify(room);
    if (json !== null && (json === row?.json || !room.leases)) return json;
    carryBalances(ctx);
    return JSON.stringify(room);
  }

  /** Returns the rows that it is to be charged. */
  #commit(loaded: Loaded, ctx: EventContext, json: string | null): number {
    const { room, now } = ctx;
    const { row } = loaded;
    if (!room || json === null) {
      if (row) this.#deleteAll();
      return 0;
    }

    const failures = loaded.forgiven || !row ? NO_FAILURES : row.failures;
    const next = { format: SNAPSHOT_FORMAT, json, expiresAt: room.expiry.at, failures };
    const { deadlineAt, alarmAt } = nextDeadlines(ctx, room);
    const due = Math.min(nextJobAt(ctx, room), nextSilenceCheckAt(ctx, room), nextReleaseAt(ctx), alarmAt);
    const hasChanged = json !== row?.json;
    const { armedAt } = this.#alarm;
    this.#platform.transaction(() => {
      if (!row) createTables(this.#platform);
      if (hasChanged || failures.count !== row?.failures.count) writeSnapshot(this.#platform, next);
      for (const write of ctx.archive) writeArchive(this.#platform, write);
      this.#alarm.arm(Math.max(due, failures.retryAt), now, hasChanged);
    });
    const quietUntil = failures.count > 0 ? now : Math.min(deadlineAt, nextSweepAt(ctx));
    Object.assign(loaded, { room, row: next, forgiven: false, quietUntil });
    return (
      (row ? 0 : ROWS.tables) +
      (hasChanged ? ROWS.snapshot : 0) +
      ctx.archive.length * ROWS.archive +
      (this.#alarm.armedAt === armedAt || this.#alarm.isRingingOn ? 0 : ROWS.alarm)
    );
  }

  #keepUnreadable({ row }: Loaded, now: number): void {
    const deleteAt = (row?.expiresAt ?? now) + UNREADABLE_KEPT;
    if (now >= deleteAt) this.#deleteAll();
    else this.#alarm.arm(deleteAt, now);
  }

  #deleteAll(): void {
    this.#platform.deleteAll();
    // The runtime may finish deleting only after this event, so a load could bring the room back.
    this.#loaded = withoutRoom();
    this.#alarm.armedAt = null;
  }

  #logFailure(event: string, error: unknown): void {
    this.#platform.log({ event, error: error instanceof Error ? error.stack : String(error) });
  }
}
