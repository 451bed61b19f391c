// Finds a caller a public lobby. A new one is only an entry with no players, until its first joiner opens it.
import type { QuickChoice, RoomReport } from '#protocol/directory.ts';
import type { BudgetLimit, QuickPlace } from '#protocol/index.ts';
import { mintCode } from '#protocol/room-code.ts';
import { MAX_SEATS, STANDARD_HOUSE } from '#sim/ruleset/index.ts';
import { isBlocked } from '../admin/blocks.ts';
import { chargeCaller, newMatchLimit } from '../budget/leases.ts';
import type { DirectoryContext } from '../context.ts';

/** A room that has reported since a socket found its code vacant was opened meanwhile. */
const CROSSING_MS = 10_000;

/** An unopened lobby's entry, and its deletion. */
const LOBBY_ROWS = 2;

export interface QuickCall extends QuickChoice {
  avoid: string[];
  /** Whether the caller may create a room on this server. */
  mayCreate: boolean;
  /** Null if addresses are not limited. */
  address: string | null;
  keyHash?: string;
  /** The address again, for the day's budget, which counts it either way. */
  payer: string;
}

export type QuickAnswer = QuickPlace | { refusal: 'needsKey' | 'lapsed' | 'blocked' | BudgetLimit };

function suits(
  { code, difficulty, players, isAttended, isDaily, listing }: RoomReport,
  call: QuickCall,
): boolean {
  const isSameKind = difficulty === call.difficulty && listing?.house.format === call.format && !isDaily;
  return isSameKind && (players === 0 ? call.mayCreate : isAttended) && !call.avoid.includes(code);
}

/** The lobby nearest to full, so that teams form one after another. Of equals, the one known longest. */
function bestLobby({ rooms, holds, now }: DirectoryContext, call: QuickCall): string | undefined {
  const [best] = rooms
    .all(now)
    .filter((report) => suits(report, call))
    .map(({ code, players, listing }) => {
      const held = holds.count(code, now);
      return { code, people: players + held, free: (listing?.seatsFree ?? 0) - held };
    })
    .filter(({ free }) => free > 0)
    .sort((a, b) => b.people - a.people);
  return best?.code;
}

function reserveLobby(ctx: DirectoryContext, { difficulty, format, payer }: QuickCall): string {
  const { rooms, env, now } = ctx;
  chargeCaller(ctx, payer, LOBBY_ROWS);
  let code: string;
  do code = mintCode(env.randomBytes);
  while (rooms.get(code, now));
  const listing = {
    house: { ...STANDARD_HOUSE, format },
    seatsFree: MAX_SEATS.coop,
    aiSeats: 0,
    canWatch: false,
  };
  const empty = { players: 0, isAttended: false, inMatch: false, isDaily: false };
  rooms.put({ t: 'report', code, version: 0, mode: 'coop', difficulty, ...empty, listing }, now);
  return code;
}

export function holdPlace(ctx: DirectoryContext, call: QuickCall): QuickAnswer {
  const { holds, now } = ctx;
  if (call.keyHash !== undefined && isBlocked(ctx, call.keyHash)) return { refusal: 'blocked' };
  if (call.address !== null && holds.isBarred(call.address, now)) return { refusal: 'lapsed' };
  const limit = newMatchLimit(ctx, call.payer);
  if (limit) return { refusal: limit };
  const code = bestLobby(ctx, call) ?? (call.mayCreate ? reserveLobby(ctx, call) : undefined);
  if (code === undefined) return { refusal: 'needsKey' };
  holds.add(code, call.address, now);
  return { code };
}

/** A socket has found no room at this code. Returns the lobby that its `room.join` may open there, if any. */
export function noteVacant({ rooms, holds, now }: DirectoryContext, code: string): QuickChoice | null {
  const entry = rooms.get(code, now);
  if (!entry) return null;
  const { report, heardAt } = entry;
  if (report.players === 0) {
    return report.listing && { difficulty: report.difficulty, format: report.listing.house.format };
  }
  // The report of its closing was lost.
  if (now - heardAt >= CROSSING_MS) {
    holds.release(code, Infinity, now);
    rooms.put({ ...report, players: 0, listing: null }, now);
  }
  return null;
}
