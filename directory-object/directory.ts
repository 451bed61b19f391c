// Routes each request to the part of the directory that it is for, in one transaction.
import type { Admission, BudgetReport, SocketPurpose } from '#protocol/budget.ts';
import type { DirectoryAnswer, DirectoryNotice } from '#protocol/directory.ts';
import { ADMIN_TABLES, hearForAdmin } from './admin/hearing.ts';
import { admitSocket, answerLeases, budgetReport } from './budget/leases.ts';
import { BUDGET_TABLES } from './budget/ledger.ts';
import type { DirectoryContext, DirectoryEnv, DirectoryPlatform } from './context.ts';
import { ROOM_TABLES, takeReport } from './rooms/reports.ts';

const TABLES = [...ROOM_TABLES, ...BUDGET_TABLES, ...ADMIN_TABLES];

export class Directory {
  readonly #platform: DirectoryPlatform;
  readonly #env: DirectoryEnv;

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
        if (notice.t === 'report') takeReport(ctx, notice);
        if (notice.t === 'lease') answer.leases = answerLeases(ctx, notice);
      }
      return answer;
    });
  }

  admit(subscriber: string, purpose: SocketPurpose, now: number): Admission {
    return this.#run(now, (ctx) => admitSocket(ctx, subscriber, purpose));
  }

  budget(now: number): BudgetReport | null {
    return this.#run(now, budgetReport);
  }

  #run<Result>(now: number, work: (ctx: DirectoryContext) => Result): Result {
    return this.#platform.transaction(() => work({ ...this.#platform, now, env: this.#env }));
  }
}
