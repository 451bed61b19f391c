// Storage that fails is no fault of a match. It is told apart from faults of the code, and waited out.
import { deny, type Denial } from '../runtime/denial.ts';
import type { Platform } from '../runtime/platform.ts';

const STORAGE_FAILED = 'Storage failed';
/** Cloudflare gives a spent quota or a reached cap no error code, only these words. */
const QUOTA_SPENT = /free tier/i;
const CAP_REACHED = /spending cap/i;

export class StorageFailure extends Error {
  constructor(cause: unknown) {
    super(`${STORAGE_FAILED}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
  }
}

/** What players are told, if the error is an outage. It goes by the words, since no class crosses to the Worker. */
export function outageOf({ message }: Error): Denial | null {
  if (QUOTA_SPENT.test(message)) {
    return deny('QUOTA', "The server has spent the day's free quota. Rooms go on after 00:00 UTC.");
  }
  if (CAP_REACHED.test(message)) {
    return deny(
      'QUOTA',
      'The server has reached its spending cap. Rooms go on when its owner raises the cap, or the billing period ends.',
    );
  }
  return message.includes(STORAGE_FAILED)
    ? deny('STORAGE', 'The server cannot use its storage. Rooms go on when it can.')
    : null;
}

function attempt<Result>(operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    throw new StorageFailure(error);
  }
}

/** The same platform, but whatever its storage throws is a `StorageFailure`. */
export function guardStorage(platform: Platform): Platform {
  return {
    sql: (query, ...params) => attempt(() => platform.sql(query, ...params)),
    transaction(writes) {
      let inWrites = false;
      try {
        platform.transaction(() => {
          inWrites = true;
          writes();
          inWrites = false;
        });
      } catch (error) {
        throw inWrites ? error : new StorageFailure(error);
      }
    },
    setAlarm: (time) => attempt(() => platform.setAlarm(time)),
    ringOn: (time) => platform.ringOn(time),
    deleteAll: () => attempt(() => platform.deleteAll()),
    setPulse: (on) => platform.setPulse(on),
    sockets: () => platform.sockets(),
    keptAliveAt: (socket) => platform.keptAliveAt(socket),
    tellDirectory: (notices) => platform.tellDirectory(notices),
    log: (line) => platform.log(line),
  };
}
