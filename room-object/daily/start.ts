// Starting an attempt. Only the directory has the seed, so `room.start` is answered once the directory has.
import { endOf } from '#protocol/daily-board.ts';
import type { AttemptAnswer } from '#protocol/daily-notices.ts';
import { noteChange } from '../lobby/closing.ts';
import { awaitedGuests, fillWithBots } from '../lobby/start.ts';
import { startPlay } from '../match/driver.ts';
import { deny, MATCH_RUNNING, type Denial } from '../runtime/denial.ts';
import { DAILY_START_WAIT } from '../runtime/durations.ts';
import { openPeers, peerOf, seatOf, type EventContext, type Peer } from '../runtime/event-context.ts';
import { replyTo, type Inbound } from '../runtime/inbound.ts';
import type { Room } from '../state.ts';
import { isClaimOpen, sendClaim, sendRelease } from './claims.ts';
import { adoptSetup, keyHashOf } from './lobby.ts';
import type { Daily } from './state.ts';

const NO_ANSWER = deny(
  'DAILY_DOWN',
  "The directory, which keeps the day's seed, did not answer. No attempt is spent, so start again.",
);
const CHANGED = deny(
  'NOT_READY',
  'The seats changed, or a player was no longer ready, as the match was starting.',
);

export function claimAttempt(ctx: EventContext, room: Room, daily: Daily, fillWithAi = false): Denial | null {
  const host = peerOf(ctx, room.hostId);
  if (!host) throw new Error('The host who asked has no socket');
  if (openPeers(ctx).some(({ attachment }) => attachment.pendingStart)) {
    return deny('ALREADY', 'The match is already starting.');
  }
  // On the socket, since the answer is owed to that alone.
  host.attachment.pendingStart = { giveUpAt: ctx.now + DAILY_START_WAIT, fillWithAi };
  // The answer then settles the last score too, so that only one ever waits.
  if (daily.post) ctx.notices.push(daily.post.notice);
  sendClaim(ctx, daily, room.seats.map(keyHashOf));
  return null;
}

/** For a request that was not refused. True if its answer is to come later. */
export function holdReply({ attachment: { pendingStart } }: Peer, inbound: Inbound): boolean {
  if (!pendingStart || !('request' in inbound) || inbound.request.t !== 'room.start') return false;
  pendingStart.rid = inbound.rid;
  return true;
}

function answerStart(peer: Peer, denial: Denial | null): void {
  const reply = replyTo({ rid: peer.attachment.pendingStart?.rid, silent: false }, denial);
  if (reply) peer.after.push(reply);
  delete peer.attachment.pendingStart;
}

export const giveUpStart = (peer: Peer): void => answerStart(peer, NO_ANSWER);

export function startAttempt(ctx: EventContext, room: Room, daily: Daily, answer: AttemptAnswer): void {
  const { seed, keyHashes, spent, tryNo } = answer;
  if (seed === undefined || !isClaimOpen(daily, tryNo)) return;
  const asker = openPeers(ctx).find(({ attachment }) => attachment.pendingStart);
  if (!asker) return sendRelease(ctx, daily);
  const host = seatOf(room, asker);
  const isAsClaimed =
    room.seats.map(keyHashOf).join() === keyHashes.join() && awaitedGuests(room).length === 0;
  if (room.play || host?.playerId !== room.hostId || !isAsClaimed) {
    sendRelease(ctx, daily);
    return answerStart(asker, room.play ? MATCH_RUNNING : CHANGED);
  }

  delete daily.claim;
  daily.begunBy = [...new Set([...daily.begunBy, ...keyHashes])];
  host.ready = true;
  if (asker.attachment.pendingStart?.fillWithAi) fillWithBots(ctx, room);
  const isRepeat = spent.length > 0 || room.seats.some((seat) => seat.hasPlayedDaily);
  daily.attempt = {
    players: room.seats.map((seat) => ({ name: seat.name, keyHash: keyHashOf(seat) })),
    ...(isRepeat && { unranked: 'repeat' }),
  };
  adoptSetup(ctx, room, daily);
  startPlay(ctx, room, seed);
  // Only now, so that the last match's replay was set aside if its own day is over.
  daily.replayAt = endOf(daily.date);
  noteChange(ctx, room);
  answerStart(asker, null);
}
