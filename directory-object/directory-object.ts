// The Durable Object that knows the rooms: it hands each call, with the time, to a `Directory`.
import { DurableObject } from 'cloudflare:workers';
import { content as shippedContent } from '#data/index.ts';
import { RULES } from '#data/rules.generated.ts';
import type { Overview, OverviewQuery } from '#protocol/admin.ts';
import { budgetDayOf, resetTimeOf, type Admission, type SocketPurpose } from '#protocol/budget.ts';
import type { DailyBoard } from '#protocol/daily-board.ts';
import type { DirectoryAnswer, DirectoryNotice, QuickChoice } from '#protocol/directory.ts';
import type { RoomList } from '#protocol/index.ts';
import type { SiteNotice } from '#protocol/site-notice.ts';
import { TRANSFER } from '#protocol/transfer.ts';
import { readVariables, settingsSchema } from '#protocol/variables.ts';
import type { Content } from '#sim/content.ts';
import type { BlockAnswer } from './admin/players.ts';
import type { Announcement } from './admin/site-notice.ts';
import type { DirectoryPlatform, SqlValue } from './context.ts';
import type { BoardQuery, ReplayLookup } from './daily/boards.ts';
import { Directory } from './directory.ts';
import type { QuickAnswer, QuickCall } from './rooms/quick-play.ts';
import type { SealedTransfer, TransferRefusal } from './transfer/sealed-transfers.ts';

/** Just after the quotas have started again, which is when an outage ends. */
const tidyTimeAfter = (now: number): number => resetTimeOf(now) + 60_000;
const TIDIED_ON = 'tidiedOn';
const NEXT_BATCH_MS = 1000;
/** An alarm this overdue has been given up. */
const LOST_ALARM_MS = 3_600_000;

interface DirectoryBindings {
  ROOM: { getByName(name: string): { nudge(): Promise<boolean> } };
}

const platformOf = ({ storage }: DurableObjectState): DirectoryPlatform => ({
  sql: <Row extends Record<string, SqlValue>>(query: string, ...params: SqlValue[]) =>
    storage.sql.exec<Row>(query, ...params).toArray(),
  transaction: (writes) => storage.transactionSync(writes),
  log: (line) => console.log(JSON.stringify(line)),
});

export class DirectoryObject extends DurableObject<DirectoryBindings> {
  readonly #directory: Directory;

  constructor(ctx: DurableObjectState, env: DirectoryBindings, content: Content = shippedContent) {
    super(ctx, env);
    this.#directory = new Directory(platformOf(ctx), {
      content,
      rules: RULES,
      settings: readVariables(settingsSchema, env),
      randomBytes: (length) => crypto.getRandomValues(new Uint8Array(length)),
    });
    this.#keepAlarmSet().catch((error: unknown) =>
      console.log(JSON.stringify({ event: 'storage.failed', error: String(error) })),
    );
  }

  async #keepAlarmSet(): Promise<void> {
    const { storage } = this.ctx;
    const armedAt = await storage.getAlarm();
    if (armedAt === null || Date.now() - armedAt > LOST_ALARM_MS)
      await storage.setAlarm(tidyTimeAfter(Date.now()));
  }

  override async alarm(): Promise<void> {
    const nextExpiry = this.#directory.dropExpiredTransfers(Date.now()) ?? Infinity;
    await this.ctx.storage.setAlarm(Math.min(nextExpiry, await this.#tidyOnceADay()));
  }

  /** Gives the time at which to go on. */
  async #tidyOnceADay(): Promise<number> {
    const { kv } = this.ctx.storage;
    const now = Date.now();
    if (kv.get(TIDIED_ON) !== budgetDayOf(now)) {
      const isDone = await this.#directory.tidy((code) => this.env.ROOM.getByName(code).nudge(), now);
      if (!isDone) return Date.now() + NEXT_BATCH_MS;
      kv.put(TIDIED_ON, budgetDayOf(now));
    }
    return tidyTimeAfter(now);
  }

  admit(subscriber: string, purpose: SocketPurpose): Admission {
    return this.#directory.admit(subscriber, purpose, Date.now());
  }

  dailyBoard(query: BoardQuery): DailyBoard | null {
    return this.#directory.dailyBoard(query, Date.now());
  }

  dailyReplay(date: string, entryId: string): ReplayLookup {
    return this.#directory.dailyReplay(date, entryId, Date.now());
  }

  async keepTransfer(transfer: SealedTransfer, subscriber: string): Promise<TransferRefusal | null> {
    const { storage } = this.ctx;
    const now = Date.now();
    const refusal = this.#directory.keepTransfer(transfer, subscriber, now);
    const armedAt = (await storage.getAlarm()) ?? now;
    // An alarm that is overdue may be lost.
    const ringsInTime = armedAt > now && armedAt <= now + TRANSFER.lifeMs;
    if (!refusal && !ringsInTime) await storage.setAlarm(now + TRANSFER.lifeMs);
    return refusal;
  }

  takeTransfer(id: string): string | null {
    return this.#directory.takeTransfer(id, Date.now());
  }

  hear(notices: DirectoryNotice[]): DirectoryAnswer {
    return this.#directory.hear(notices, Date.now());
  }

  listRooms(): RoomList {
    return this.#directory.listRooms(Date.now());
  }

  holdPlace(call: QuickCall): QuickAnswer {
    return this.#directory.holdPlace(call, Date.now());
  }

  foundVacant(code: string): QuickChoice | null {
    return this.#directory.foundVacant(code, Date.now());
  }

  overview(query: OverviewQuery): Overview {
    return this.#directory.overview(query, Date.now());
  }

  blockPlayer(tag: string, name: string): BlockAnswer {
    return this.#directory.blockPlayer(tag, name, Date.now());
  }

  unblockPlayer(tag: string): boolean {
    return this.#directory.unblockPlayer(tag, Date.now());
  }

  removeName(tag: string): boolean {
    return this.#directory.removeName(tag, Date.now());
  }

  siteNotice(): SiteNotice | null {
    return this.#directory.siteNotice(Date.now());
  }

  writeSiteNotice(text: string | null): void {
    return this.#directory.writeSiteNotice(text, Date.now());
  }

  announcementAfter(code: string): Announcement {
    return this.#directory.announcementAfter(code, Date.now());
  }
}
