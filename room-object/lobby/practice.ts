// Practice matches: the room's last real match, played on from one of its preps.
import { branchMatch, changeRules, migrateMatch, type MatchState } from '#sim/match/index.ts';
import { isAlive, type Branch, type PlayerState } from '#sim/match/state.ts';
import { deny, MATCH_RUNNING, type Denial } from '../runtime/denial.ts';
import { newBot } from './membership.ts';
import { beginPlay } from '../match/driver.ts';
import { NO_MATCH_YET } from '../match/replays.ts';
import type { Origin, Room, Seat } from '../state.ts';
import type { EventContext } from '../runtime/event-context.ts';
import { setAsideResult } from '../match/waiting-results.ts';

export function claimSeat(room: Room, { playerId }: Seat, wanted: number | null): Denial | null {
  const { play, origin, seats } = room;
  if (play) return MATCH_RUNNING;
  if (!origin) return NO_MATCH_YET;
  const target = origin.seats.find(({ seat }) => seat === wanted);
  if (wanted !== null && !target) return deny('BAD_TARGET', `The match had no seat ${wanted}.`);
  if (seats.some((other) => other.playerId === target?.claimedBy && other.playerId !== playerId)) {
    return deny('ALREADY', `Another player has claimed seat ${wanted}.`);
  }
  for (const place of origin.seats) if (place.claimedBy === playerId) place.claimedBy = null;
  if (target) target.claimedBy = playerId;
  return null;
}

export function branch(ctx: EventContext, room: Room, round: number): Denial | null {
  const { origin } = room;
  if (!origin) return NO_MATCH_YET;
  const [row] = round > 0 ? ctx.readArchive({ matchNo: origin.matchNo, from: round, most: 1 }) : [];
  if (!row?.opening) return deny('BAD_TARGET', `The match had no prep in round ${round}.`);
  if (room.seats.length > origin.seats.length) {
    return deny('ROOM_FULL', `The match had seats for ${origin.seats.length}, and more players are here.`);
  }
  const match = migrateMatch(JSON.parse(row.opening), ctx.env.content);
  changeRules(match, ctx.env.rules);
  delete origin.check;
  setAsideResult(ctx, room);
  branchMatch(match, { t: 'branch', matchNo: ++room.matchNo, seats: seating(ctx, room, origin, match) });
  beginPlay(ctx, room, match);
  return null;
}

/** A claim holds if its seat is still in the fight. The other players get the free seats, living ones first. */
function seating(ctx: EventContext, room: Room, origin: Origin, { players }: MatchState): Branch['seats'] {
  const claimantOf = ({ seat }: PlayerState): Seat | undefined =>
    room.seats.find(({ playerId }) =>
      origin.seats.some((place) => place.seat === seat && place.claimedBy === playerId),
    );
  const living = players.filter(isAlive);
  const takers = new Map(living.map((player) => [player, claimantOf(player)]));
  const waiting = room.seats.filter((human) => ![...takers.values()].includes(human));
  for (const player of [...living, ...players.filter((each) => !isAlive(each))]) {
    if (!takers.get(player)) takers.set(player, waiting.shift());
  }
  return players.map((player) => {
    const human = takers.get(player);
    const { seat } = player;
    if (human) return { playerId: human.playerId, seat, name: human.name, isBot: false };
    // A bot that is still in the lobby plays at the level shown there.
    const inLobby = room.bots.find((bot) => bot.playerId === player.playerId);
    // Any other gets a new id, since a person may have taken its seat, and so its id, later in the match.
    const fresh = newBot(ctx, seat);
    const { playerId, name, level } =
      inLobby ?? (player.isBot ? { ...player, playerId: fresh.playerId } : fresh);
    return { playerId, seat, name, isBot: true, ...(level && { level }) };
  });
}
