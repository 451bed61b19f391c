// The ways into a room, and what each says to the server.
import { RULES } from '#data/rules.generated.ts';
import { PROTOCOL_VERSION, QUICK_PLAY, type RoomMode } from '#protocol/constants.ts';
import type { ClientMessage, QuickRequest } from '#protocol/index.ts';
import { usableName } from '#protocol/player-name.ts';
import type { Difficulty } from '#sim/ruleset/index.ts';
import { keptSeatIn, type SeatTicket } from './seats.ts';
import { playerKey } from './player-key.ts';

/** `own`: this tab held the seat before. `ask`: only if no other tab has it. `take`: whoever has it. */
export type Claim = 'own' | 'ask' | 'take';

export type QuickWish = Omit<QuickRequest, 'key'>;

export type Entry =
  /** With `quickStart`, the page goes on by itself to the first round. */
  | {
      way: 'create';
      name: string;
      mode: RoomMode;
      difficulty?: Difficulty;
      daily?: true;
      key?: string;
      quickStart?: true;
    }
  | { way: 'join' | 'spectate' | 'ask'; name: string; code: string; kept?: SeatTicket; quick?: QuickWish }
  /** With `formerToken`, the seat comes from another device, and takes on the token in `seat`. */
  | { way: 'resume'; seat: SeatTicket; claim: Claim; formerToken?: string };

/** Joining or watching leads back to the place that this browser has there, if the room still keeps it. */
export function withKeptSeat(entry: Entry): Entry {
  if (!('code' in entry)) return entry;
  return { ...entry, kept: keptSeatIn(entry.code, entry.way === 'join' ? 'player' : 'spectator') };
}

const LOST_PLACE: readonly string[] = ['ROOM_FULL', 'ROOM_STARTED', 'ROOM_NOT_FOUND', 'KICKED'];

/** What to ask for next, if this refusal only means that quick play should try another room. */
export function nextWish(entry: Entry, refusal: string | null): QuickWish | null {
  if (entry.way !== 'join' || !entry.quick || !refusal || !LOST_PLACE.includes(refusal)) return null;
  const avoid = [...entry.quick.avoid, entry.code];
  return avoid.length > QUICK_PLAY.mostAvoided ? null : { ...entry.quick, avoid };
}

/** A socket with a pass can only resume, so a visit tries without one until its address `isLimited`. */
export function socketPath(entry: Entry, isLimited: boolean): string {
  if (entry.way === 'create') return '/ws';
  const { code, pass } =
    entry.way === 'resume' ? entry.seat : { code: entry.code, pass: isLimited && entry.kept?.pass };
  return `/ws?room=${code}${pass ? `&pass=${pass}` : ''}`;
}

/** With the token of a try that was cut short, a join that had in fact succeeded takes no second seat. */
export function helloFor(entry: Entry, earlierToken?: string): Extract<ClientMessage, { t: 'hello' }> {
  const hello = {
    t: 'hello',
    version: PROTOCOL_VERSION,
    rules: RULES,
    overview: true,
    playerKey: playerKey(),
  } as const;
  if ('kept' in entry && entry.kept && !earlierToken) {
    return { ...hello, name: entry.name, token: entry.kept.token, noReplace: true };
  }
  if (entry.way !== 'resume') return { ...hello, name: entry.name, token: earlierToken };
  const { name, token, claimAt } = entry.seat;
  const hints = { own: { claimAt }, ask: { noReplace: true }, take: {} };
  const tokens = entry.formerToken ? { token: entry.formerToken, newToken: token } : { token };
  return { ...hello, name: usableName(name), ...tokens, ...hints[entry.claim] };
}

/** What follows the hello. A token needs nothing more. */
export function seatRequest(entry: Entry): ClientMessage | null {
  if (entry.way === 'resume') return null;
  if (entry.way === 'ask') return { t: 'room.askSeat' };
  if (entry.way !== 'create') return { t: `room.${entry.way}`, code: entry.code };
  const { mode, difficulty, daily, key } = entry;
  return { t: 'room.create', mode, difficulty, daily, key };
}
