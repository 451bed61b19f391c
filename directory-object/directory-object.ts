// The Durable Object that knows the rooms: it hands each call, with the time, to a `Directory`.
import { DurableObject } from 'cloudflare:workers';
import { content as shippedContent } from '#data/index.ts';
import { RULES } from '#data/rules.generated.ts';
import type { Overview, OverviewQuery } from '#protocol/admin.ts';
import type { Admission, SocketPurpose } from '#protocol/budget.ts';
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

const platformOf = ({ storage }: DurableObjectState): DirectoryPlatform => ({
  sql: <Row extends Record<string, SqlValue>>(query: string, ...params: SqlValue[]) =>
    storage.sql.exec<Row>(query, ...params).toArray(),
  transaction: (writes) => storage.transactionSync(writes),
  log: (line) => console.log(JSON.stringify(line)),
});

export class DirectoryObject extends DurableObject<object> {
  readonly #directory: Directory;

  constructor(ctx: DurableObjectState, env: object, content: Content = shippedContent) {
    super(ctx, env);
    this.#directory = new Directory(platformOf(ctx), {
      content,
      rules: RULES,
      settings: readVariables(settingsSchema, env),
      randomBytes: (length) => crypto.getRandomValues(new Uint8Array(length)),
    });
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
    // An alarm that is set rings before this one expires. One that is overdue may be lost.
    if (!refusal && ((await storage.getAlarm()) ?? now) <= now) await storage.setAlarm(now + TRANSFER.lifeMs);
    return refusal;
  }

  takeTransfer(id: string): string | null {
    return this.#directory.takeTransfer(id, Date.now());
  }

  override async alarm(): Promise<void> {
    const next = this.#directory.dropExpiredTransfers(Date.now());
    if (next !== null) await this.ctx.storage.setAlarm(next);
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
