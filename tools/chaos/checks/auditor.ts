// Watches what a room stores and sends, and throws at the first rule that it breaks.
import { isDeepStrictEqual } from 'node:util';
import type { ServerMessage } from '#protocol/index.ts';
import type { Play, Room } from '#room/state.ts';
import { resultDigest } from '#sim/battle/index.ts';
import { privateView, type LogEntry } from '#sim/match/index.ts';
import type { Phase } from '#sim/match/views/view-types.ts';
import {
  checkEntry,
  checkNobodyWaits,
  checkSleeps,
  checkTimeLeft,
  isTimeUp,
} from '#tools/chaos/faults/absences.ts';
import { Attendance } from './attendance.ts';
import { Breach, demand } from './breach.ts';
import type { Case } from '../cases.ts';
import { isStored } from './confirmations.ts';
import { Ledger } from './ledger.ts';
import type { Link, LinkOwner } from '../faults/link.ts';
import { PauseCheck } from './pauses.ts';
import { ResultCheck } from './results.ts';
import { checkHolders, checkSeats } from './seats.ts';
import type { World } from '../world.ts';

const isAttended = (room: Room | null): boolean =>
  room?.seats.some(({ droppedAt }) => droppedAt === null) ?? false;

export class Auditor {
  /** The room in storage, as of the last commit. */
  room: Room | null = null;
  hasExisted = false;
  matchesEnded = 0;
  readonly phases = new Set<Phase>();
  readonly cases: Case[] = [];
  readonly attendance: Attendance;
  readonly #world: World;
  readonly #pauses: PauseCheck;
  readonly #results: ResultCheck;
  readonly #tokenOwners = new Map<string, LinkOwner>();
  readonly #playerIds = new Map<Link, string>();
  /** When the room found that a wait had run out. It stands while the AI finishes that prep. */
  #timeUpAt: number | null = null;
  /** The phase and the `m.private` that each socket was last sent. */
  readonly #shown = new Map<Link, { phase?: Phase; own?: ServerMessage }>();
  #hasCommitted = false;
  /** The last player went in this event. */
  #hasEmptied = false;
  #ledger: Ledger | null = null;
  #archived = { page: '', log: [] as LogEntry[] };
  #loggedInEvent: LogEntry[] = [];

  constructor(world: World) {
    this.#world = world;
    this.attendance = new Attendance(world);
    this.#pauses = new PauseCheck(world);
    this.#results = new ResultCheck(world);
  }

  get phase(): Phase {
    return this.room?.play?.match.phase ?? 'LOBBY';
  }

  /** Changes with each wait of each match. */
  get matchStep(): number {
    return this.room?.play ? this.room.play.startedAt + this.room.play.match.step : 0;
  }

  skipTo(round: number): void {
    this.#ledger?.skipTo(round);
    this.#world.edit(({ play }) => Object.assign(play?.match ?? {}, { round: round - 1 }));
    this.afterCommit();
  }

  afterCommit(): void {
    const world = this.#world;
    const { readError } = world;
    world.readError = null;
    const before = this.room;
    const hasTables = world.sql(`SELECT name FROM sqlite_master WHERE name = 'snapshot'`).length > 0;
    const room = hasTables && world.sql('SELECT id FROM snapshot').length > 0 ? world.stored : null;
    this.room = room;
    this.#hasCommitted = true;
    this.#hasEmptied ||= isAttended(before) && !isAttended(room);
    if (before) {
      checkSeats(world, before, room);
      this.#results.afterCommit(before, room);
    }
    if (before && room) {
      checkHolders(room);
      checkTimeLeft(world, before, room);
      this.#pauses.afterCommit(before, room);
    }
    this.hasExisted ||= room !== null;
    if (room) this.phases.add(this.phase);
    if (!before?.play?.hurry) this.#timeUpAt = isTimeUp(world, before) ? world.now : null;
    if (room?.play) this.#followMatch(room, room.play);
    else if (before?.play) this.#endMatch(room);
    world.readError = readError;
  }

  beforeEvent(): void {
    if (this.room) checkNobodyWaits(this.#world, this.room);
  }

  afterEvent(): void {
    const world = this.#world;
    this.#loggedInEvent = [];
    for (const { event, error } of world.logs.splice(0)) {
      // This also brings out a breach that was thrown inside the room, which catches and logs it.
      if (error !== undefined && !(event === 'storage.failed' && this.#isInjected(String(error))))
        throw new Breach(`${event}: ${String(error)}`);
    }
    if (this.room)
      demand(world.alarm !== null || world.lostAlarm, 'a stored room has an alarm that will end it');
    else demand(world.alarm === null, 'an object with no room has no alarm');
    if (this.#hasCommitted) for (const link of world.links) this.#checkShown(link);
    if (this.room && this.#hasEmptied && !world.writeError) checkSleeps(world, this.room);
    this.#results.afterEvent(this.room);
    this.#hasCommitted = this.#hasEmptied = false;
  }

  onSend(link: Link, frame: string, message: ServerMessage): void {
    if (message.t === 'welcome') {
      if (!this.#tokenOwners.has(message.token)) this.#tokenOwners.set(message.token, link.owner);
      this.#playerIds.set(link, message.playerId);
      this.attendance.welcome(message.playerId, message.token, link);
    }
    if (link.handling?.t === 'hello') this.#results.onGreeting(link.handling.token, message);
    if (message.t === 'm.replay') {
      const isOpen = this.room?.play?.match.matchNo === message.matchNo;
      demand(!isOpen, 'no secret is sent to the wrong socket', "an open match's replay");
    }
    const playerId = this.#playerIds.get(link) ?? '';
    this.#checkSecrets(
      link,
      frame,
      message.t === 'm.private' ? message.playerId === playerId : !frame.includes('"slots"'),
    );
    if (message.t === 'm.public') this.#shown.set(link, { ...this.#shown.get(link), phase: message.phase });
    if (message.t === 'm.private') this.#shown.set(link, { ...this.#shown.get(link), own: message });
    if (message.t !== 'ok') return;
    this.#world.line.check.noteRequest(playerId);
    const request = link.handling;
    demand(request?.rid === message.rid, 'an ok goes to the socket that asked');
    demand(
      isStored(request, playerId, this.room, this.#loggedInEvent),
      'every confirmed action is stored',
      request.t,
    );
  }

  #isInjected(error: string): boolean {
    const { writeError } = this.#world;
    return writeError !== null && error.includes(writeError);
  }

  #checkSecrets({ owner }: Link, frame: string, keepsToOwnShop: boolean): void {
    const rule = 'no secret is sent to the wrong socket';
    demand(keepsToOwnShop, rule, "another's shop");
    demand(!frame.includes(String(this.#world.env.settings.MATCH_SEED)), rule, 'the seed');
    for (const [token, holder] of this.#tokenOwners) {
      demand(holder === owner || !frame.includes(token), rule, "another's token");
    }
  }

  #checkShown(link: Link): void {
    const match = this.room?.play?.match;
    const playerId = link.deserializeAttachment()?.session?.playerId;
    const player = match?.players.find((one) => one.playerId === playerId && !one.left);
    // The skip to a later round happens in BATTLE_CHECK, behind the room's back.
    if (!match || !player || match.phase === 'BATTLE_CHECK') return;
    const { phase, own } = this.#shown.get(link) ?? {};
    const view = { t: 'm.private', ...privateView(match, this.#world.env.content, player.playerId) };
    demand(
      phase === match.phase && isDeepStrictEqual(own, JSON.parse(JSON.stringify(view))),
      'a player has been sent what is stored',
    );
  }

  #followMatch(room: Room, { match, page }: Play): void {
    const world = this.#world;
    const log = [...this.#archivedLog(`${match.matchNo} ${page.round} ${page.part}`), ...page.log];
    this.#ledger ??= new Ledger(match, log, (rules) => world.contentOf(rules));
    const entries = this.#ledger.newEntries(log);
    this.#loggedInEvent.push(...entries);
    if (entries.some((entry) => entry.t === 'intent' && entry.intent.t === 'g.take'))
      this.cases.push('traded');
    this.#ledger.follow(match, entries, (entry, before) =>
      checkEntry(world, room, this.#timeUpAt, entry, before),
    );
    if (world.plan.verify !== 'all' || !entries.some(({ t }) => t === 'result')) return;
    for (const { spec, result } of match.battles) {
      demand(!result || resultDigest(result) === resultDigest(world.truthOf(spec)), 'a lie never counts');
    }
  }

  #endMatch(room: Room | null): void {
    this.matchesEnded++;
    if (room) {
      demand(room.lastResult !== null && room.lastResult.reason !== 'error', 'a match ends by the rules');
      this.phases.add('RESULT');
      this.#loggedInEvent.push(...(this.#ledger?.newEntries(this.#archivedLog('ended')) ?? []));
    }
    this.#ledger = null;
  }

  /** The archive's log changes only when the page does. */
  #archivedLog(page: string): LogEntry[] {
    if (page !== this.#archived.page) {
      const rows = this.#world.sql<{ log: string }>(
        'SELECT log FROM archive WHERE log IS NOT NULL ORDER BY round, part',
      );
      this.#archived = { page, log: rows.flatMap(({ log }): LogEntry[] => JSON.parse(log)) };
    }
    return this.#archived.log;
  }
}
