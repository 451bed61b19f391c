// One room's whole life, from its first caller until the last player has left.
import { LIMITS, type ClientMessage } from '#protocol/index.ts';
import { CODE } from '#test/support/fake-room.ts';
import { Human, SITE_HELLO, USUAL_HABITS } from '../room/human.ts';
import { playUntil, viewOf } from '../room/table.ts';
import { QUICK_CALL, type Call } from './calls.ts';
import { newDirectory, RecordedRoom } from './recorded-room.ts';

/** Noon, so that no match crosses into another day. */
export const START = Date.UTC(2030, 0, 1, 12);
/** Between two arrivals, or two departures: long enough for the directory to sleep. */
const GAP_MS = 11_000;

export interface Kind {
  way: 'quick' | 'private' | 'daily';
  humans: number;
}

export interface Life {
  /** From its start. */
  calls: { at: number; call: Call }[];
  ms: number;
  /** Written by the directory, and by the room on hearing from it. */
  rows: number;
  rounds: number;
}

function entryOf({ way }: Kind, seat: number, code: string): ClientMessage {
  if (way === 'quick' || seat > 0) return { t: 'room.join', code };
  return { t: 'room.create', mode: 'coop', difficulty: 'NORMAL', daily: way === 'daily' };
}

function arrive(room: RecordedRoom, kind: Kind, seat: number): Human {
  room.ask({ t: 'board' });
  if (kind.way === 'quick' && seat > 0) room.ask({ t: 'quick' });
  const entry = entryOf(kind, seat, room.code);
  const socket = room.admit(seat, entry.t === 'room.create' ? 'create' : 'enter');
  socket.ask({ ...SITE_HELLO, playerKey: String(seat).repeat(32) });
  socket.ask(entry);
  room.advance(GAP_MS);
  return new Human(room, socket, USUAL_HABITS);
}

export function recordLife(kind: Kind): Life {
  const directory = newDirectory();
  // What the first call of a day writes is no match's cost.
  directory.wake().budget(START);
  directory.wake().dailyBoard({}, START);
  const rowsBefore = directory.rowsWritten;
  const place = kind.way === 'quick' ? directory.wake().holdPlace(QUICK_CALL, START) : { code: CODE };
  if ('refusal' in place) throw new Error(`Quick play refused: ${place.refusal}`);
  const room = new RecordedRoom(directory, place.code, START);
  if (kind.way === 'quick') room.note({ t: 'quick' });

  const host = arrive(room, kind, 0);
  const guests = Array.from({ length: kind.humans - 1 }, (_, index) => arrive(room, kind, index + 1));
  for (let seat = kind.humans; seat < LIMITS.seats; seat++) host.socket.ask({ t: 'room.addBot' });
  for (const { socket } of guests) socket.ask({ t: 'room.ready', ready: true });
  host.socket.ask({ t: 'room.start' });
  const table = playUntil({ room, humans: [host, ...guests] }, ({ phase }) => phase === 'RESULT');
  const { reason } = host.socket.last('m.result');
  if (reason !== 'victory' && reason !== 'defeat') throw new Error(`The match ended as "${reason}"`);
  for (const { socket } of table.humans) {
    room.advance(GAP_MS);
    socket.ask({ t: 'room.leave' });
  }
  return {
    calls: room.calls.map(({ at, call }) => ({ at: at - START, call })),
    ms: room.now - START + 1,
    rows: directory.rowsWritten - rowsBefore + room.answerRows,
    rounds: viewOf(table).round,
  };
}
