// What the schemas cannot say of a client's messages. The room's tests fail on an error that is not listed here.
import type { ErrorCode, Request } from '#protocol/index.ts';

/** Each sender has all that the one before it has. */
const SENDER_ERRORS = {
  Anyone: ['BAD_MSG', 'RATE', 'BUDGET', 'ALLOWANCE', 'STORAGE', 'QUOTA', 'INTERNAL'],
  Session: [],
  Member: ['NOT_IN_ROOM'],
  Player: ['SPECTATOR'],
  Host: ['NOT_HOST'],
} satisfies Record<string, ErrorCode[]>;

type Sender = keyof typeof SENDER_ERRORS;

export interface RequestFacts {
  sender: Sender;
  when: string;
  /** Besides those of its sender. */
  errors: ErrorCode[];
  follows: string;
}

const facts = (sender: Sender, when: string, errors: ErrorCode[], follows: string): RequestFacts => ({
  sender,
  when,
  errors,
  follows,
});
const lobbyOption = (errors: ErrorCode[], follows: string): RequestFacts =>
  facts('Host', 'Lobby', ['ROOM_STARTED', ...errors], follows);
const living = (when: string, errors: ErrorCode[], follows: string): RequestFacts =>
  facts('Player', when, ['WRONG_PHASE', 'ELIMINATED', ...errors], follows);
const inPrep = (errors: ErrorCode[], follows: string): RequestFacts =>
  living('`PREP`, not ready', errors, follows);

export const REQUESTS: Record<Request['t'], RequestFacts> = {
  ka: facts('Anyone', 'Every 5 s', [], '`ka`. Sent as exactly `{"t":"ka"}`, it does not wake the room.'),
  hello: facts(
    'Anyone',
    'Within 10 s of opening',
    ['SESSION_IN_USE'],
    '`welcome`, and after a resume every view. The [name](playing.md#names) is cleaned, and may get a number on entering the room. A `version` other than 1 gets `BAD_MSG`. A [`playerKey`](privacy.md) is 32 lower-case hex digits.',
  ),
  ping: facts('Anyone', 'Always', [], '`pong`'),
  'room.create': facts(
    'Session',
    'On `/ws` with no code',
    ['WRONG_ROOM', 'BAD_KEY'],
    '`room.state`, with the sender as host in seat 0. It needs a `difficulty`, or `daily` for the [daily challenge](daily.md#for-programs).',
  ),
  'room.join': facts(
    'Session',
    'Lobby',
    ['WRONG_ROOM', 'ROOM_NOT_FOUND', 'KICKED', 'ROOM_STARTED', 'ROOM_FULL'],
    '`room.state`, with the sender in the lowest free seat. A spectator may send it too.',
  ),
  'room.spectate': facts(
    'Session',
    'Co-op, lobby or match',
    ['WRONG_ROOM', 'ROOM_NOT_FOUND', 'KICKED', 'ALREADY', 'ROOM_FULL'],
    '`room.state`, and the public views of a running match',
  ),
  'room.leave': facts(
    'Member',
    'Always',
    [],
    'The place is freed. In a match the player is eliminated, or with `toAi` [the AI plays on](#seats-that-change-hands).',
  ),
  'room.askSeat': facts(
    'Session',
    'Match, with no seat',
    ['ROOM_NOT_FOUND', 'KICKED', 'WRONG_PHASE', 'ALREADY', 'NO_AI_SEAT', 'ASK_LATER', 'DAILY_FIXED'],
    "`room.state`, with the sender as a spectator who [asks](#seats-that-change-hands) for that AI's seat, or for any",
  ),
  'room.cancelAsk': facts('Member', 'Always', [], "The sender's request for a seat ends, if there is one"),
  'room.answerAsk': facts(
    'Host',
    'Match',
    ['WRONG_PHASE', 'BAD_TARGET', 'NOT_READY'],
    'That spectator gets the seat, which takes a connection, or is declined',
  ),
  'room.seatToAi': facts(
    'Host',
    'Match',
    ['WRONG_PHASE', 'BAD_TARGET', 'ELIMINATED', 'DAILY_FIXED'],
    'The AI holds that seat, and its player is a spectator',
  ),
  'room.ready': facts('Player', 'Lobby', ['ROOM_STARTED'], '`room.state`'),
  'room.loadout': facts(
    'Player',
    'Lobby, `INFO_CHECK`',
    ['WRONG_PHASE', 'BAD_TARGET'],
    'It replaces the last one. See [Loadouts](#loadouts).',
  ),
  'room.ownership': facts('Player', 'Lobby', ['ROOM_STARTED'], 'The next match fields their stand-ins'),
  'room.diy': facts('Player', 'Lobby', ['ROOM_STARTED'], 'The next match has these custom slots'),
  'room.setDifficulty': lobbyOption(
    ['DAILY_FIXED'],
    "A change sets `house.depth` to 0, and clears the others' ready marks",
  ),
  'room.setAiPicksLast': lobbyOption(
    ['BAD_TARGET', 'DAILY_FIXED'],
    "Co-op only, and on in a new room. A change clears the others' ready marks.",
  ),
  'room.setStage': lobbyOption(
    ['BAD_TARGET', 'DAILY_FIXED'],
    'Matches are played on this [custom stage](stages.md), or with null on a drawn one. The others must be ready again.',
  ),
  'room.setHouse': lobbyOption(
    ['DAILY_FIXED'],
    "Sets the [house rules](playing.md#house-rules); an absent key takes its default. A `stageId` replaces a custom stage. A [`depth`](playing.md#depth) that the difficulty lacks gets `BAD_MSG`. A change clears the others' ready marks.",
  ),
  'room.replay': facts(
    'Member',
    'Lobby, after a match; also with a [missed result](#missed-results)',
    ['ROOM_STARTED', 'WRONG_PHASE', 'BAD_TARGET', 'DAILY_OPEN'],
    '`m.replay`, if the sender played the match',
  ),
  'room.history': facts('Member', 'Match, or the lobby after it', ['WRONG_PHASE'], '`m.history`'),
  'room.claimSeat': facts(
    'Player',
    'Lobby, after a match',
    ['ROOM_STARTED', 'WRONG_PHASE', 'BAD_TARGET', 'ALREADY'],
    'The sender plays this seat of `origin` in a practice match. Null gives the claim up.',
  ),
  'room.agreePractice': facts(
    'Player',
    'Lobby, after a match',
    ['ROOM_STARTED', 'WRONG_PHASE', 'BAD_TARGET'],
    'The host opens `practiceCheck` for a round, and a guest agrees to that round. Null ends the check. `room.branch` does not need one.',
  ),
  'room.branch': facts(
    'Host',
    'Lobby, after a match',
    ['ROOM_STARTED', 'WRONG_PHASE', 'BAD_TARGET', 'ROOM_FULL', 'ALREADY'],
    "A [practice match](replays.md#practice) starts in that round's `PREP`",
  ),
  'room.addBot': lobbyOption(
    ['ROOM_FULL', 'BAD_TARGET'],
    'A bot takes `seat`, or else the lowest free one. Its [level](playing.md#ai-players) is `regular` unless given.',
  ),
  'room.setBotLevel': lobbyOption(['BAD_TARGET'], 'The bot in `seat` plays at this level'),
  'room.removeBot': lobbyOption(['BAD_TARGET'], '`room.state`'),
  'room.kick': lobbyOption(
    ['BAD_TARGET'],
    '`room.closed` to that player, whose token and key get `KICKED` from then on',
  ),
  'room.removeSpectator': facts(
    'Host',
    'Always',
    ['BAD_TARGET'],
    '`room.closed` to that spectator, who stays out as after `room.kick`',
  ),
  'room.setPublic': facts(
    'Host',
    'Always, in co-op',
    ['BAD_TARGET', 'DAILY_FIXED'],
    'The room is listed, and the [rules of a public room](playing.md#public-rooms) apply. Chat is phrases only.',
  ),
  'room.setFreeChat': facts(
    'Host',
    'In a public room',
    ['BAD_TARGET'],
    '`room.chat` is allowed, or no longer',
  ),
  'room.setHost': facts('Host', 'Always', ['BAD_TARGET'], 'That connected human is the host'),
  'room.start': lobbyOption(
    ['NOT_READY', 'ALREADY', 'DAILY_DOWN'],
    '`room.state`, `m.public` and `m.private`. `fillWithAi` first puts bots in the free seats. In a public room there is no `NOT_READY`: the host is marked ready, and the match starts once all are, or as `countdown` ends.',
  ),
  'room.rerollSetup': facts(
    'Host',
    '`INFO_CHECK`, no vote, 300 ms after the last',
    ['WRONG_PHASE', 'NOT_READY', 'BAD_TARGET', 'ROUND_LIMIT', 'DAILY_FIXED'],
    'A vote opens and the timer stops. With one human the setup is drawn again at once.',
  ),
  'room.cancelReroll': facts('Host', 'During a vote', ['WRONG_PHASE', 'BAD_TARGET'], 'The timer goes on'),
  'g.rerollVote': living(
    'During a vote',
    ['BAD_TARGET', 'ALREADY'],
    'A no, a drop or a leave ends the vote. The last yes draws a new setup.',
  ),
  'g.infoReady': living(
    '`INFO_CHECK`, no vote',
    ['BAD_TARGET'],
    'The draft starts once every human has confirmed',
  ),
  'g.band': living(
    '`BAND_DRAFT`, own turn, or any time if `draft.offers` is set',
    ['NOT_YOUR_TURN', 'ALREADY', 'BAD_TARGET'],
    "The next turn. With `draft.offers`, only the player's own may be picked.",
  ),
  'g.bandSkip': living(
    '`BAND_DRAFT`, own turn, co-op in the full format',
    ['NOT_YOUR_TURN', 'ALREADY', 'BAD_TARGET'],
    'The player picks last',
  ),
  'g.bandFocus': living(
    '`BAND_DRAFT`',
    ['ALREADY', 'BAD_TARGET'],
    'A time-out takes this strategy if it is free',
  ),
  'g.buy': inPrep(
    ['BAD_TARGET', 'SOLD_OUT', 'NO_FUNDS', 'HAND_FULL'],
    'The card goes to the hand, or completes a merge',
  ),
  'g.refresh': inPrep(['NO_FUNDS'], 'New cards in every slot'),
  'g.challenge': inPrep(
    ['BAD_TARGET'],
    'That offer is the challenge for the coming battle, or none if `id` is null',
  ),
  'g.freeze': inPrep([], 'The freeze is turned on or off'),
  'g.levelUp': inPrep(['MAX_LEVEL', 'NO_FUNDS'], 'The next shop level, and `m.ticker`'),
  'g.sell': inPrep(['BAD_TARGET', 'HAND_FULL'], 'Funds, and the worn items go to the hand'),
  'g.move': inPrep(
    ['BAD_TARGET', 'BAD_TILE', 'BOARD_FULL', 'HAND_FULL'],
    'The piece moves, swaps or turns. A summon stack gives one copy.',
  ),
  'g.arrange': inPrep(
    ['BAD_TARGET', 'BAD_TILE', 'BOARD_FULL', 'HAND_FULL', 'ALREADY'],
    'The board holds just these operators and summons, and the rest go to the hand. Then each piece in `hand` moves to its slot. All of it happens, or none.',
  ),
  'g.equip': inPrep(
    ['BAD_TARGET', 'HAND_FULL', 'SOLD_OUT'],
    'A third item destroys `replaceUid`, or else the oldest',
  ),
  'g.art': inPrep(['BAD_TARGET', 'BAD_TILE'], 'The art is used up. It may open `personalChoice`.'),
  'g.destroy': inPrep(['BAD_TARGET'], 'The loose item is gone'),
  'g.reward': inPrep(['BAD_TARGET', 'SOLD_OUT', 'HAND_FULL'], 'The offered card goes to the hand'),
  'g.choice': living(
    '`SP_DRAFT`, own turn, or any time if `sp.offers` is set; with `choiceId`, `PREP`',
    ['NOT_YOUR_TURN', 'ALREADY', 'SOLD_OUT', 'BAD_TARGET'],
    "The card takes effect. With `sp.offers`, `idx` is a place in the player's own list there.",
  ),
  'g.offer': living(
    '`PREP`',
    ['BAD_TARGET', 'NOT_TRADABLE', 'ALREADY', 'BAD_PRICE', 'ROUND_LIMIT'],
    'The hand piece is in `m.public.market`. See [The market](market.md).',
  ),
  'g.take': inPrep(
    ['OFFER_GONE', 'BAD_TARGET', 'ROUND_LIMIT', 'NO_FUNDS', 'HAND_FULL'],
    'The piece goes to the hand, or completes a merge. The seller gets the price less tax.',
  ),
  'g.withdraw': living('`PREP`', ['OFFER_GONE', 'BAD_TARGET'], "The sender's offer ends"),
  'g.declare': living(
    'Match',
    ['BAD_TARGET', 'ROUND_LIMIT'],
    "The sender's `declared` in `m.public`, in place of the last",
  ),
  'g.ready': living('`PREP`', ['BAD_TARGET', 'TEMP_NOT_EMPTY'], '`b.start` once every living seat is ready'),
  'g.autoplay': living('Match', [], 'The bot plays the seat until it is turned off'),
  'g.leave': facts(
    'Member',
    'Match',
    ['WRONG_PHASE'],
    'As `room.leave`. If that ends the match, `m.result` and `m.replay` come first.',
  ),
  'g.pause': living(
    'Co-op match or solo battle; `on: false` in any match',
    ['NO_PAUSES', 'PAUSE_HELD'],
    '`m.public.paused`. Every clock stops. See [Pauses](#pauses).',
  ),
  'g.speed': facts('Player', 'Always', [], '`room.state`. With one human, `b.start` again at the new speed.'),
  'g.emote': facts('Player', 'Match, once a second', ['WRONG_PHASE'], '`m.emote` to everyone'),
  'room.chat': facts(
    'Member',
    'Always, within the [limits](limits.md#a-socket)',
    ['PHRASES_ONLY'],
    '`m.chat` to everyone, the sender included',
  ),
  'room.phrase': facts('Member', 'As `room.chat`, whose rate it shares', [], '`m.phrase` to everyone'),
  'g.ping': facts(
    'Player',
    'From round 1',
    ['WRONG_PHASE', 'BAD_TARGET'],
    "`m.ping` to everyone. A tile is one of its owner's board, and a card one that is on offer to the sender.",
  ),
  'g.watch': facts(
    'Member',
    'From round 1; see [Watching](#watching)',
    ['WRONG_PHASE', 'BAD_TARGET'],
    '`m.watch`, then `m.field` or `b.start`',
  ),
  'g.unitStats': living('`ROUND_START`, `SP_DRAFT`, `PREP`', [], '`m.unitStats`'),
  'b.progress': facts(
    'Member',
    "As a battle's authority; else ignored",
    [],
    '`m.public`, and `b.pool` in a leader round, whose authority is replaced after 12 s without one. With no `rid` it never gets an error.',
  ),
  'b.result': facts(
    'Member',
    "As a battle's authority; else ignored",
    [],
    'The field ends when its clock reaches the result, or `b.end` takes it away',
  ),
};

export function errorsOf(type: Request['t']): ErrorCode[] {
  const { sender, errors } = REQUESTS[type];
  const senders = Object.keys(SENDER_ERRORS) as Sender[];
  return [...senders.slice(0, senders.indexOf(sender) + 1).flatMap((one) => SENDER_ERRORS[one]), ...errors];
}
