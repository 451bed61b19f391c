// What the schemas cannot say of the server's messages.
import type { ServerMessage } from '#protocol/index.ts';

export const PUSHES: Record<ServerMessage['t'], [to: string, when: string, meaning: string]> = {
  ka: ['Sender', 'After `ka`', 'The link is alive'],
  welcome: [
    'Sender',
    'After `hello`, and when a [change of seat](#seats-that-change-hands) changes `playerId`',
    'Keep `token` with `code`, and reconnect to `/ws?room=CODE&pass=PASS`',
  ],
  pong: ['Sender', 'After `ping`', "`c` as it was sent, and the server's time `s`"],
  ok: ['Sender', 'After a request with a `rid`', 'The request is stored'],
  error: [
    'Sender',
    'After a refused request',
    "Nothing has changed. `msg` is English, `detail` is the path of a bad field, and `retryAt` is when a limit ends. With no `rid`, `BUDGET` and `ALLOWANCE` say that a room's first match was called off or that the seat is [halted](limits.md#the-days-budget).",
  ],
  'room.state': [
    'Members',
    'On a change',
    "The lobby. A seat's `speed` is the battle speed that its player asks for.",
  ],
  'room.closed': [
    'Member',
    'Before close code 1000',
    "The place is gone. `closed` and `blocked` are the doing of the site's host, and `unready` is a public match that started without this player. With `unreadable` or `newer` it is kept, but this server cannot load the room.",
  ],
  'site.notice': [
    'Members',
    "When the site's host posts or clears it, and again as the room changes",
    'Plain text for all players. One with the same `postedAt` is the same notice, and `null` clears it.',
  ],
  'm.public': [
    'Members',
    'On a change; for progress alone, at most once a second',
    'All that everyone may see. `deadline` is 0 when nothing counts down.',
  ],
  'm.private': ['Its player', 'On a change', 'Funds, shop and pieces'],
  'm.field': [
    'Follower',
    "Before the round's battles, on a change; with `COMBAT=server`, also in place of `b.start`",
    "The followed player's board, bench and effects. With `prep: false`, a battle's units: its stream follows.",
  ],
  'm.patch': [
    'Members who sent `hello.patches`',
    'In place of a view that the socket holds',
    'What has changed in it. See [Patches](#patches).',
  ],
  'm.unitStats': ['Sender', 'After `g.unitStats`', 'The deployed operators as their next battle starts'],
  'b.patch': [
    'Members who sent `hello.patches` and `hello.overview`',
    'In place of a `b.start`, or of a `b.overview` with specs',
    'That message, made from those that the socket holds. See [Patches](#patches).',
  ],
  'm.boards': [
    'Members',
    'From the middle round on: as a prep opens, when a Ready changes, and after `welcome` in a prep',
    "The other living players' boards that differ from those last sent, for the [forecast](architecture.md#the-forecast). An entry with no `board` keeps that seat's last.",
  ],
  'm.watch': [
    'Member',
    'On a change',
    'Whom this socket follows. It is null, the own board, after every `welcome`.',
  ],
  'm.emote': ['Members', 'After `g.emote`', "A picture beside the sender's portrait"],
  'm.chat': [
    'Members',
    'After `room.chat`, and never again',
    'Plain text, trimmed. Control characters have become spaces, and bidi controls are gone.',
  ],
  'm.phrase': ['Members', 'After `room.phrase`', "A quick phrase, to word in the reader's language"],
  'm.ping': ['Members', 'After `g.ping`', "What a player points at. A stand-in's `id` is its own."],
  'm.toast': ['Its player; members, of a change of seat', 'As it happens', 'Something that no view shows'],
  'm.ticker': ['Members', 'As it happens', 'News of a player. Show the highest `priority` first.'],
  'm.result': [
    'Members',
    'As the match ends; again on a resume, to those who played it or watched it end',
    '`room.state` follows: the room is a lobby again',
  ],
  'm.replay': [
    'Sender',
    'After `room.replay`, a leave that ends the match, or a missed `m.result`',
    'The [replay file](replays.md#the-file), gzipped, in base64',
  ],
  'm.history': [
    'Sender',
    'After `room.history`',
    "That round's finished battles and its standings. A round that is still in `COMBAT`, or has not got so far, has none. A settled round has an `outcome`: each seat's `lp` and `places` as the prep opened, the `loss` that its leaks came to, and what the unite `stopped`. `unspent` is the sender's own funds that the prep's end took.",
  ],
  'b.start': [
    'Viewers',
    'When the field to show, its speed or its authority changes',
    'Run `spec` up to game second `elapsed` and show `fieldId`. Report only if `authoritative`. A known `battleId` is the same battle.',
  ],
  'b.overview': [
    'Members who sent `hello.overview`',
    'When battles start or are cleared away, and when one pauses, changes speed or ends ahead of its clock',
    'All the battles that are being fought, for display. See [Overview](#overview).',
  ],
  'b.ev': ['Viewers', 'With `COMBAT=server`, just before a `b.snap`', 'What has happened since the last one'],
  'b.snap': [
    'Viewers',
    'With `COMBAT=server`, 20 times a second while the battle runs',
    'The field at game second `gt`. See [Streams](#streams).',
  ],
  'b.stats': [
    'Viewers',
    'With `COMBAT=server`, once a second and at the end',
    "Each unit's live stats, and the meter",
  ],
  'b.timeline': [
    'Members',
    'Once the room has run a battle that has no authority. For others, see [Patches](#patches).',
    'Its progress, as `[gt, killed, total, resolved, leaks, left?]`, to be read against the clock',
  ],
  'b.pool': [
    'Viewers',
    'In a leader round, at most 4 times a second',
    "The leader's HP and the team's LP, for display",
  ],
  'b.end': [
    'Authority or viewers',
    "On a takeover, or after a leader round's result",
    'After `takeover`, stop reporting and keep showing',
  ],
};
