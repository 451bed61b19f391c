// What only the room's host may ask.
import { illegalHouseKey, type House } from '#sim/ruleset/index.ts';
import { dailyDenial } from '../daily/lobby.ts';
import { deny, MATCH_RUNNING, needsMatch, type Denial } from '../runtime/denial.ts';
import { kickOut } from './kicks.ts';
import { start } from './start.ts';
import { setFreeChat, setPublic } from '../public/settings.ts';
import { freeSeats, newBot, NO_FREE_SEAT } from './membership.ts';
import { playIntent } from '../match/driver.ts';
import { branch } from './practice.ts';
import { HOST_REQUESTS, PUBLIC_VOTES, type Request, type RequestOf } from '#protocol/index.ts';
import { asChosen, stageDenial } from './stage-choice.ts';
import type { Room, Seat } from '../state.ts';
import { REROLL_GAP } from '../runtime/durations.ts';
import type { EventContext } from '../runtime/event-context.ts';
import { answerAsk } from '../seats/asks.ts';
import { unseat } from '../seats/handover.ts';

type HostRequest = RequestOf<(typeof HOST_REQUESTS)[number]>;

export const isHostRequest = (request: Request): request is HostRequest =>
  HOST_REQUESTS.some((type) => type === request.t);

export function handleHostRequest(
  ctx: EventContext,
  room: Room,
  host: Seat,
  request: HostRequest,
): Denial | null {
  if (host.playerId !== room.hostId) return deny('NOT_HOST', `Only the host may send ${request.t}.`);
  const fixed = dailyDenial(room, request);
  if (fixed) return fixed;
  switch (request.t) {
    case 'room.setHost':
      return handOver(room, request.playerId);
    case 'room.setPublic':
      return setPublic(room, request.on);
    case 'room.setFreeChat':
      return setFreeChat(room, request.on);
    case 'room.removeSpectator': {
      const spectator = room.spectators.find(({ playerId }) => playerId === request.playerId);
      return spectator ? kickOut(ctx, room, spectator) : deny('BAD_TARGET', 'No spectator has this id.');
    }
    case 'room.answerAsk':
      return room.play ? answerAsk(ctx, room, room.play, request) : needsMatch(request);
    case 'room.seatToAi':
      return room.play ? unseat(ctx, room, room.play, request.playerId) : needsMatch(request);
    case 'room.rerollSetup':
    case 'room.cancelReroll':
      return steerReroll(ctx, room, request);
  }

  if (room.play) return MATCH_RUNNING;
  switch (request.t) {
    case 'room.setDifficulty':
      if (request.difficulty !== room.difficulty) setOption(room, 'house', { ...room.house, depth: 0 });
      return setOption(room, 'difficulty', request.difficulty);
    case 'room.setAiPicksLast':
      if (room.mode === 'solo') return deny('BAD_TARGET', 'A solo room has no draft order.');
      return setOption(room, 'aiPicksLast', request.on);
    case 'room.setStage': {
      const { stage } = request;
      if (!stage) return setOption(room, 'stage', undefined);
      return (
        stageDenial(ctx.env.content, stage) ??
        setOption(room, 'stage', asChosen(stage)) ??
        setOption(room, 'house', { ...room.house, stageId: null })
      );
    }
    case 'room.setHouse':
      return setHouse(ctx, room, request.house);
    case 'room.branch':
      return branch(ctx, room, request.round);
    case 'room.addBot':
      return addBot(ctx, room, request);
    case 'room.setBotLevel':
      return setBotLevel(room, request);
    case 'room.removeBot':
      return removeBot(room, request.seat);
    case 'room.kick':
      return kick(ctx, room, request);
    case 'room.start':
      return start(ctx, room, host, request);
  }
}

/** The others agreed to the old value, so they must be ready again. A public room's countdown ends with that. */
function setOption<Name extends 'difficulty' | 'aiPicksLast' | 'stage' | 'house'>(
  room: Room,
  name: Name,
  value: Room[Name],
): null {
  if (JSON.stringify(room[name]) === JSON.stringify(value)) return null;
  room[name] = value;
  for (const seat of room.seats) if (seat.playerId !== room.hostId || room.isPublic) seat.ready = false;
  return null;
}

const HOUSE_FAULTS = {
  stageId: 'no stage has this id',
  leaderId: 'no leader of the Final Assault has this id',
  depth: "the room's difficulty does not go this deep",
};

function setHouse({ env }: EventContext, room: Room, house: House): Denial | null {
  const key = illegalHouseKey(env.content, room.difficulty, house);
  if (key) {
    const detail = `house.${key}`;
    return {
      code: 'BAD_MSG',
      msg: `room.setHouse has a bad field "${detail}": ${HOUSE_FAULTS[key]}.`,
      detail,
    };
  }
  if (house.stageId !== null) setOption(room, 'stage', undefined);
  return setOption(room, 'house', house);
}

function addBot(
  ctx: EventContext,
  room: Room,
  { seat: wanted, level }: RequestOf<'room.addBot'>,
): Denial | null {
  const free = freeSeats(room);
  const [lowest] = free;
  if (lowest === undefined) return NO_FREE_SEAT;
  const seat = wanted ?? lowest;
  if (!free.includes(seat)) return deny('BAD_TARGET', `Seat ${seat} is taken.`);
  room.bots.push(newBot(ctx, seat, level));
  return null;
}

const noBotAt = (seat: number): Denial => deny('BAD_TARGET', `Seat ${seat} holds no bot.`);

function setBotLevel(room: Room, { seat, level }: RequestOf<'room.setBotLevel'>): Denial | null {
  const bot = room.bots.find((each) => each.seat === seat);
  if (!bot) return noBotAt(seat);
  bot.level = level;
  return null;
}

function removeBot(room: Room, seat: number): Denial | null {
  if (!room.bots.some((bot) => bot.seat === seat)) return noBotAt(seat);
  room.bots = room.bots.filter((bot) => bot.seat !== seat);
  return null;
}

function kick(ctx: EventContext, room: Room, { seat, playerId }: RequestOf<'room.kick'>): Denial | null {
  if (playerId === room.hostId) return deny('BAD_TARGET', 'The host leaves with room.leave.');
  const guest = room.seats.find((other) => other.seat === seat && other.playerId === playerId);
  return guest ? kickOut(ctx, room, guest) : deny('BAD_TARGET', `Seat ${seat} is not held by that human.`);
}

function handOver(room: Room, playerId: string): Denial | null {
  if (!room.seats.some((seat) => seat.playerId === playerId && seat.droppedAt === null)) {
    return deny('BAD_TARGET', 'Only a connected human player can be the host.');
  }
  room.hostId = playerId;
  return null;
}

function steerReroll(
  ctx: EventContext,
  room: Room,
  request: RequestOf<'room.rerollSetup' | 'room.cancelReroll'>,
): Denial | null {
  const { play, hostId } = room;
  if (play?.match.phase !== 'INFO_CHECK') return deny('WRONG_PHASE', `${request.t} needs the briefing.`);
  if (request.t === 'room.cancelReroll') return playIntent(ctx, room, play, hostId, request);
  if (room.seats.some(({ droppedAt }) => droppedAt !== null)) {
    return deny('NOT_READY', 'A vote needs every player to be connected.');
  }
  if (ctx.now - play.proposedAt < REROLL_GAP) {
    return deny('RATE', `Rerolls may be proposed once in ${REROLL_GAP} ms.`);
  }
  const { publicVotes = 0 } = play;
  if (room.isPublic && room.seats.length > 1 && publicVotes >= PUBLIC_VOTES) {
    return deny('ROUND_LIMIT', `A public match has at most ${PUBLIC_VOTES} votes.`);
  }
  const denial = playIntent(ctx, room, play, hostId, request);
  if (denial) return denial;
  play.proposedAt = ctx.now;
  if (room.isPublic && play.match.vote) play.publicVotes = publicVotes + 1;
  return null;
}
