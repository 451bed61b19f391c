// A co-op match of the shipped content in a metered room.
import { content } from '#data/index.ts';
import { RULES } from '#data/rules.generated.ts';
import { LIMITS } from '#protocol/index.ts';
import { digestOf } from '#sim/digest.ts';
import type { PublicView } from '#sim/match/views/view-types.ts';
import { usualRuleset, type BotLevel } from '#sim/ruleset/index.ts';
import { CODE } from '#test/support/fake-room.ts';
import { Human, SITE_HELLO, type Habits } from './human.ts';
import { MeteredRoom } from './metered-room.ts';

export const LAST_ROUND = 14;

export interface Table {
  room: MeteredRoom;
  humans: [Human, ...Human[]];
}

/** Bots take the seats that are left. */
export function startTable(
  humanSeats: number,
  seed: number,
  habits: Habits = { thinkMs: 500 },
  level?: BotLevel,
  variables: Record<string, string> = {},
): Table {
  const room = new MeteredRoom(content, { ...variables, MATCH_SEED: String(seed) });
  room.env.rules = RULES;
  const arrive = (): Human => {
    const socket = room.open();
    socket.ask({ ...SITE_HELLO, patches: !habits.wholeViews });
    return new Human(room, socket, habits);
  };
  const host = arrive();
  host.socket.ask({ t: 'room.create', mode: 'coop', difficulty: 'NORMAL' });
  const guests = Array.from({ length: humanSeats - 1 }, arrive);
  for (const { socket } of guests) {
    socket.ask({ t: 'room.join', code: CODE });
    socket.ask({ t: 'room.ready', ready: true });
  }
  for (let seat = humanSeats; seat < LIMITS.seats; seat++) host.socket.ask({ t: 'room.addBot', level });
  host.socket.ask({ t: 'room.start' });
  return { room, humans: [host, ...guests] };
}

export const viewOf = ({ humans: [host] }: Table): PublicView => host.socket.last('m.public');

/** Plays until `stops`, which is asked after every event. */
export function playUntil(table: Table, stops: (view: PublicView) => boolean): Table {
  const { room, humans } = table;
  while (!stops(viewOf(table))) {
    const { phase, round } = viewOf(table);
    if (phase === 'RESULT') throw new Error(`The match ended too soon, in round ${round}`);
    for (const human of humans) human.notice();
    const next = humans.reduce((first, human) => (human.dueAt < first.dueAt ? human : first));
    if ((room.alarm ?? Infinity) <= next.dueAt) room.fireAlarm();
    else {
      while (room.pulse !== null && room.pulse <= next.dueAt) room.firePulse();
      room.now = next.dueAt;
      next.act();
    }
    if (phase !== 'ROUND_START' && viewOf(table).phase === 'ROUND_START') keepAlive(table);
  }
  return table;
}

export const playToPrep = (table: Table, round: number): Table =>
  playUntil(table, (view) => view.phase === 'PREP' && view.round === round);

/** Returns a digest of the result. Refuses a match in which anything went wrong, or that was cut short. */
export function playToEnd(table: Table): string {
  playUntil(table, ({ phase }) => phase === 'RESULT');
  const { round, players } = viewOf(table);
  const ending: Record<string, unknown> = table.room.logged('match.ended')[0] ?? {};
  const { reason, mismatches, rejected, takeovers } = ending;
  if (round < LAST_ROUND || reason === 'error' || mismatches || rejected || takeovers) {
    const outcome = JSON.stringify({ round, reason, mismatches, rejected, takeovers });
    throw new Error(`The match did not run its course: ${outcome}`);
  }
  return digestOf([table.humans[0].socket.last('m.result'), players]);
}

/** Tops up LP behind the room's back and off the meter, so that all four seats play every round. */
function keepAlive(table: Table): void {
  const { room } = table;
  const { maxLpLoss } = usualRuleset(table.room.env.content).limits;
  if (viewOf(table).players.every(({ lp }) => lp > maxLpLoss)) return;
  room.edit(({ play }) => {
    for (const player of play?.match.players ?? []) player.lp = Math.max(player.lp, maxLpLoss + 1);
  });
}
