// Routes each request to the part of the directory that it is for, in one transaction.
import type { Overview, OverviewQuery } from '#protocol/admin.ts';
import type { Admission, BudgetReport, SocketPurpose } from '#protocol/budget.ts';
import type { DailyBoard } from '#protocol/daily-board.ts';
import type { DirectoryAnswer, DirectoryNotice, QuickChoice } from '#protocol/directory.ts';
import type { RoomList } from '#protocol/index.ts';
import type { SiteNotice } from '#protocol/site-notice.ts';
import { dropLapsedBlocks, removeBlock } from './admin/blocks.ts';
import { ADMIN_TABLES, hearForAdmin } from './admin/hearing.ts';
import { overviewOf } from './admin/overview.ts';
import { blockPlayer, removeTaggedName, type BlockAnswer } from './admin/players.ts';
import {
  announcementAfter,
  readSiteNotice,
  writeSiteNotice,
  type Announcement,
} from './admin/site-notice.ts';
import { admitSocket, answerLeases, budgetReport } from './budget/leases.ts';
import { BUDGET_TABLES, openLedger } from './budget/ledger.ts';
import type { DirectoryContext, DirectoryEnv, DirectoryPlatform } from './context.ts';
import { hearDaily } from './daily/attempts.ts';
import { boardOf, replayOf, type BoardQuery, type ReplayLookup } from './daily/boards.ts';
import { DAILY_TABLES, dropOldDays } from './daily/tables.ts';
import { Holds } from './rooms/holds.ts';
import { listRooms } from './rooms/list.ts';
import { holdPlace, noteVacant, type QuickAnswer, type QuickCall } from './rooms/quick-play.ts';
import { forgetQuiet, QUIET_TABLE, quietRooms, WAKES_PER_ALARM } from './rooms/quiet-rooms.ts';
import { takeReport } from './rooms/reports.ts';
import { ROOM_TABLE, RoomTable } from './rooms/room-table.ts';
import {
  dropExpiredTransfers,
  keepTransfer,
  takeTransfer,
  TRANSFER_TABLE,
  type SealedTransfer,
  type TransferRefusal,
} from './transfer/sealed-transfers.ts';

const TABLES = [ROOM_TABLE, QUIET_TABLE, TRANSFER_TABLE, ...BUDGET_TABLES, ...ADMIN_TABLES, ...DAILY_TABLES];

export class Directory {
  readonly #platform: DirectoryPlatform;
  readonly #env: DirectoryEnv;
  readonly #holds = new Holds();
  /** Null until the first request, and again after one has failed. */
  #rooms: RoomTable | null = null;
  /** The last room that tonight's round has woken. */
  #wokenUpTo = '';

  constructor(platform: DirectoryPlatform, env: DirectoryEnv) {
    this.#platform = platform;
    this.#env = env;
    for (const table of TABLES) platform.sql(table);
  }

  /** The notices of one event of a room. */
  hear(notices: readonly DirectoryNotice[], now: number): DirectoryAnswer {
    return this.#run(now, (ctx) => {
      const answer: DirectoryAnswer = { at: now, ...hearForAdmin(ctx, notices) };
      for (const notice of notices) {
        if (notice.t === 'lease') answer.leases = answerLeases(ctx, notice);
        if (notice.t === 'report') answer.reportVersion = takeReport(ctx, notice);
      }
      answer.daily = hearDaily(ctx, notices);
      return answer;
    });
  }

  admit(subscriber: string, purpose: SocketPurpose, now: number): Admission {
    return this.#run(now, (ctx) => admitSocket(ctx, subscriber, purpose));
  }

  budget(now: number): BudgetReport | null {
    return this.#run(now, budgetReport);
  }

  listRooms(now: number): RoomList {
    return this.#run(now, listRooms);
  }

  holdPlace(call: QuickCall, now: number): QuickAnswer {
    return this.#run(now, (ctx) => holdPlace(ctx, call));
  }

  foundVacant(code: string, now: number): QuickChoice | null {
    return this.#run(now, (ctx) => noteVacant(ctx, code));
  }

  dailyBoard(query: BoardQuery, now: number): DailyBoard | null {
    return this.#run(now, (ctx) => boardOf(ctx, query));
  }

  dailyReplay(date: string, entryId: string, now: number): ReplayLookup {
    return this.#run(now, (ctx) => replayOf(ctx, date, entryId));
  }

  keepTransfer(transfer: SealedTransfer, subscriber: string, now: number): TransferRefusal | null {
    return this.#run(now, (ctx) => keepTransfer(ctx, transfer, subscriber));
  }

  takeTransfer(id: string, now: number): string | null {
    return this.#run(now, (ctx) => takeTransfer(ctx, id));
  }

  /** Gives the time at which to call it again, if any. */
  dropExpiredTransfers(now: number): number | null {
    return this.#run(now, dropExpiredTransfers);
  }

  overview(query: OverviewQuery, now: number): Overview {
    return this.#run(now, (ctx) => overviewOf(ctx, query));
  }

  blockPlayer(tag: string, name: string, now: number): BlockAnswer {
    return this.#run(now, (ctx) => blockPlayer(ctx, tag, name));
  }

  unblockPlayer(tag: string, now: number): boolean {
    return this.#run(now, (ctx) => removeBlock(ctx, tag));
  }

  removeName(tag: string, now: number): boolean {
    return this.#run(now, (ctx) => removeTaggedName(ctx, tag));
  }

  siteNotice(now: number): SiteNotice | null {
    return this.#run(now, (ctx) => readSiteNotice(ctx));
  }

  writeSiteNotice(text: string | null, now: number): void {
    return this.#run(now, (ctx) => writeSiteNotice(ctx, text));
  }

  announcementAfter(code: string, now: number): Announcement {
    return this.#run(now, (ctx) => announcementAfter(ctx, code));
  }

  /** Drops what has run out, and wakes some quiet rooms. `nudge` tells if one is still stored. False if more are left. */
  async tidy(nudge: (code: string) => Promise<boolean>, now: number): Promise<boolean> {
    const codes = this.#run(now, (ctx) => {
      if (ctx.env.settings.DAILY_BUDGET !== 'off') openLedger(ctx);
      ctx.rooms.sweep(now);
      dropLapsedBlocks(ctx);
      dropOldDays(ctx);
      return quietRooms(ctx, this.#wokenUpTo);
    });
    for (const code of codes) {
      // One that fails is tried again the next night.
      const isStored = await nudge(code).catch(() => true);
      if (!isStored) this.#run(now, (ctx) => forgetQuiet(ctx, code));
    }
    this.#wokenUpTo = codes[WAKES_PER_ALARM - 1] ?? '';
    return this.#wokenUpTo === '';
  }

  #run<Result>(now: number, work: (ctx: DirectoryContext) => Result): Result {
    const rooms = (this.#rooms ??= new RoomTable(this.#platform));
    const ctx = { ...this.#platform, now, env: this.#env, rooms, holds: this.#holds };
    try {
      return this.#platform.transaction(() => work(ctx));
    } catch (error) {
      this.#rooms = null;
      throw error;
    }
  }
}
