// The protocol's numbers and words. This file pulls in no schema, so the site can import it at no cost.
import { REFUSALS } from '#sim/match/intents.ts';
import { MODES, type Mode } from '#sim/ruleset/index.ts';

/** `hello.version` and `welcome.version`. */
export const PROTOCOL_VERSION = 1;

/** Where the site serves a release's frozen rules. */
export const frozenRulesPath = (rules: string): string => `/rules/${rules}.js`;

export const ROOM_MODES = MODES;
export type RoomMode = Mode;

/** Anyone but the host gets NOT_HOST for these. */
export const HOST_REQUESTS = [
  'room.setDifficulty',
  'room.setAiPicksLast',
  'room.setStage',
  'room.setHouse',
  'room.setPublic',
  'room.setFreeChat',
  'room.addBot',
  'room.setBotLevel',
  'room.removeBot',
  'room.kick',
  'room.removeSpectator',
  'room.setHost',
  'room.answerAsk',
  'room.seatToAi',
  'room.start',
  'room.branch',
  'room.rerollSetup',
  'room.cancelReroll',
] as const;

/** These cost the room far more than others, or could be used to guess, so they have a slower rate of their own. */
export const HEAVY_REQUESTS = [
  'hello',
  'room.create',
  'room.join',
  'room.spectate',
  'room.askSeat',
  'room.loadout',
  'room.ownership',
  'room.diy',
  'room.setStage',
  'room.branch',
  'room.replay',
  'room.history',
  'g.watch',
  'g.unitStats',
] as const;

/** The server cannot store anything for now. The socket is closed, and the room is kept. */
export const OUTAGES = ['STORAGE', 'QUOTA'] as const;
export type Outage = (typeof OUTAGES)[number];

/** The day's budget refuses: that of the whole site, or the share of one address. */
export const BUDGET_LIMITS = ['BUDGET', 'ALLOWANCE'] as const;
export type BudgetLimit = (typeof BUDGET_LIMITS)[number];

export const ERROR_CODES = [
  'BAD_MSG',
  'RATE',
  'SESSION_IN_USE',
  'NOT_IN_ROOM',
  'ROOM_NOT_FOUND',
  'WRONG_ROOM',
  'BAD_KEY',
  'ROOM_FULL',
  'ROOM_STARTED',
  'NOT_HOST',
  'NOT_READY',
  'SPECTATOR',
  'NO_PAUSES',
  'PAUSE_HELD',
  'NO_AI_SEAT',
  'ASK_LATER',
  'DAILY_FIXED',
  'DAILY_OPEN',
  'DAILY_DOWN',
  'KICKED',
  'PHRASES_ONLY',
  ...REFUSALS,
  ...BUDGET_LIMITS,
  ...OUTAGES,
  'INTERNAL',
] as const;
export type ErrorCode = (typeof ERROR_CODES)[number];

/** `unreadable` and `newer` say why this server cannot load the stored room. It is kept, and so is the seat. */
export const CLOSED_REASONS = [
  'timeout',
  'kicked',
  'empty',
  'declined',
  'noSeat',
  'unready',
  'closed',
  'blocked',
  'moved',
  'unreadable',
  'newer',
] as const;
export type ClosedReason = (typeof CLOSED_REASONS)[number];

export const CLOSE_CODES = {
  /** Follows `room.closed`, and answers a close by the client. */
  normal: 1000,
  /** The socket fell silent, or made way for a newer one at the room's cap. */
  goingAway: 1001,
  flooding: 1008,
  /** The socket was opened to another build of the server. */
  updated: 1012,
  /** Follows the error that names the outage. */
  outage: 1013,
  /** Another socket took the seat. The client must not reconnect by itself. */
  replaced: 4001,
  noHello: 4002,
} as const;

export const LIMITS = {
  frameBytes: 64 * 1024,
  messagesPerSecond: 40,
  heavy: { burst: 20, perSecond: 4 },
  stageNameLength: 24,
  /** `length` counts grapheme clusters, and `codeUnits` has room for so many of the longest emoji. */
  name: { length: 12, codeUnits: 192 },
  chat: { length: 200, codeUnits: 3200 },
  /** The combining marks that may follow one another in a name or a line of chat. */
  stackedMarks: 8,
  tokenLength: 64,
  seats: 4,
  spectators: 2,
  /** Beside the spectators' places: so many for those who ask for a seat, and as many for those who lost one. */
  extraPlaces: 3,
  /** A room keeps out so many of those whom its hosts removed last. */
  kicked: 50,
} as const;

export const MOST_SPECTATORS = LIMITS.spectators + 2 * LIMITS.extraPlaces;

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

/** What the room promises a player who is away. */
export const ABSENCE_MS = {
  /** Offline for this long, a player is not waited for: the AI plays their seat, and a lobby gets another host. */
  grace: MINUTE_MS,
  /** A lobby keeps an offline player's seat. The last human's is kept until the room expires. */
  lobbySeat: 15 * MINUTE_MS,
  /** A lobby that no player changes expires. */
  lobby: 2 * HOUR_MS,
  /** A match waits while all are away. Its seats are kept until it ends. */
  match: 7 * 24 * HOUR_MS,
  /** A result and its replay wait for a player who missed the end. */
  result: 24 * HOUR_MS,
} as const;

/** How often a host can be asked for a seat: by one spectator, and by all together. */
export const SEAT_ASKS = { gapMs: 30_000, perWindow: 5, windowMs: 2 * MINUTE_MS } as const;

/** In co-op. A solo battle may be paused any number of times. */
export const PAUSES_PER_MATCH = 3;
/** For this long only the player who paused may go on. */
export const PAUSE_HELD_MS = MINUTE_MS;

/** What a public room's countdown is for. A `turn` is a decision that has no timer of its own. */
export const COUNTDOWN_KINDS = ['start', 'pause', 'vote', 'turn'] as const;
export type CountdownKind = (typeof COUNTDOWN_KINDS)[number];

/** How long a public room waits for a person. A pause ends after `PAUSE_HELD_MS`. */
export const PUBLIC_WAITS_MS = {
  /** From the first ready mark to the match. */
  start: MINUTE_MS,
  /** From the end of a match, at least, so that its result can be read. */
  result: 2 * MINUTE_MS,
  /** From a player's sitting down, at least. */
  newcomer: 20_000,
  vote: 20_000,
  /** From when the first player has decided. */
  turn: 2 * MINUTE_MS,
  /** Before the site offers to start with AI in the free seats. */
  aiOffer: 30_000,
} as const;
/** Each vote stops the briefing's timer, so a public match has only so many. */
export const PUBLIC_VOTES = 3;

/** Pictures, in the order of the picker. */
export const EMOTES = [
  'ahoy',
  'aye',
  'nay',
  'thanks',
  'sorry',
  'cheer',
  'ponder',
  'alarm',
  'hurry',
  'treasure',
  'squall',
  'sunk',
  'laugh',
  'love',
  'weep',
  'smug',
  'doze',
  'phew',
  'salute',
  'wait',
  'ready',
  'guard',
  'charge',
  'lookout',
  'broke',
  'save',
  'gamble',
  'pray',
  'idea',
  'lost',
  'seasick',
  'shiver',
  'toast',
  'shanty',
  'crown',
  'yield',
] as const;
export type Emote = (typeof EMOTES)[number];
export const EMOTE_COOLDOWN_MS = 1_000;

/** Sent by id, so that each reader sees them in their own language. In the order of the picker. */
export const PHRASES = [
  'hello',
  'yes',
  'no',
  'thanks',
  'sorry',
  'wait',
  'ready',
  'help',
  'holding',
  'market',
  'nice',
  'goodGame',
] as const;
export type Phrase = (typeof PHRASES)[number];

/** Chat and phrases share `lines`. */
export const TALK_RATES = {
  lines: { burst: 6, everyMs: 1_000 },
  pings: { burst: 4, everyMs: 1_000 },
} as const;

/** What a player may wish for, in game seconds per real second. The first is the default. */
export const BATTLE_SPEEDS = [2, 4, 8] as const;
export type BattleSpeed = (typeof BATTLE_SPEEDS)[number];

/** The game second at which a leader round's countdown runs out. It ends nothing. */
export const LEADER_COUNTDOWN = 240;

/** The runtime echoes exactly this text without waking the room. */
export const KEEPALIVE_FRAME = '{"t":"ka"}';
export const KEEPALIVE_EVERY_MS = 5_000;
/** After this long without an echo a client reconnects, and its seat may be claimed with `noReplace`. */
export const KEEPALIVE_TIMEOUT_MS = 15_000;

/**
 * How often the site sends `b.progress`, and never in a pause. It repeats `unchanged` figures before the room could
 * fall asleep and forget them.
 */
export const PROGRESS_EVERY_MS = { field: 1_000, unchanged: 5_000, leader: 3_000 } as const;
/** However often an authority reports, the least time between two `b.pool`. */
export const POOL_EVERY_MS = 250;

/** The messages that `m.patch` may stand for. */
export const PATCHED_VIEWS = ['room.state', 'm.public', 'm.private', 'm.field'] as const;
export type PatchedView = (typeof PATCHED_VIEWS)[number];

/** With `COMBAT=server`, the time between two `b.snap`. */
export const STREAM_EVERY_MS = 50;

export const ROOM_CODE_ALPHABET = '23456789ABCDEFGHJKLMNPQRSTUVWXYZ';
export const ROOM_CODE_LENGTH = 6;
const ROOM_CODE = new RegExp(`^[${ROOM_CODE_ALPHABET}]{${ROOM_CODE_LENGTH}}$`);

/** `GET /api/rooms` may repeat an answer for so long. */
export const ROOM_LIST_FRESH_MS = 5000;

export const QUICK_PLAY = {
  /** A place is held for so long, unless the directory sleeps or restarts first. */
  holdMs: 30_000,
  mostAvoided: 8,
  bodyBytes: 1024,
} as const;

/** The code that a player typed, trimmed and upper-cased, or null if no room can have it. */
export function parseRoomCode(input: string): string | null {
  const code = input.trim().toUpperCase();
  return ROOM_CODE.test(code) ? code : null;
}

/** A player's key: 128 random bits, made and kept by their browser. */
export const PLAYER_KEY = /^[0-9a-f]{32}$/;

/** `welcome.pass` */
export const SEAT_PASS = /^[0-9a-f]{16}$/;
