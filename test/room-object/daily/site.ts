// Rooms of the daily challenge around one directory, on one fake clock.
import { createHash } from 'node:crypto';
import { expect } from 'vitest';
import type { BoardQuery } from '#directory/daily/boards.ts';
import type { DailyBoard } from '#protocol/daily-board.ts';
import type { RoomMode } from '#protocol/index.ts';
import type { Content } from '#sim/content.ts';
import { steadyContent } from '#test/browser/support/steady-content.ts';
import { FakeDirectory } from '#test/support/fake-directory.ts';
import { FakeRoom, type FakeClient } from '#test/support/fake-room.ts';
import { must, type Table } from '../table.ts';

export const DATE = '2030-01-01';
export const MIDNIGHT = Date.UTC(2030, 0, 2);

/** A name always has the same key. */
export const keyOf = (name: string): string => createHash('md5').update(name).digest('hex');

export function enter(room: FakeRoom, name: string, minted = false): FakeClient {
  const client = room.connect({ minted });
  must(client, { t: 'hello', name, rules: room.env.rules, playerKey: keyOf(name) });
  return client;
}

interface LobbyOptions {
  mode?: RoomMode;
  rules?: string;
  variables?: Record<string, string>;
}

export class Site {
  now = Date.UTC(2030, 0, 1, 12);
  readonly directory: FakeDirectory;
  readonly #content: Content;
  #roomsMade = 0;

  constructor(content: Content = steadyContent) {
    this.#content = content;
    this.directory = new FakeDirectory(content);
  }

  emptyRoom({ rules, variables }: LobbyOptions = {}): FakeRoom {
    const room = new FakeRoom(this.#content, variables, `DAYRM${'23456789'[this.#roomsMade++]}`);
    room.now = this.now;
    if (rules) room.env.rules = rules;
    return room;
  }

  /** With every guest ready, and the directory heard from. */
  lobby([first = '', ...others]: string[], options: LobbyOptions = {}): Table {
    const room = this.emptyRoom(options);
    const host = enter(room, first, true);
    must(host, {
      t: 'room.create',
      mode: options.mode ?? (others.length > 0 ? 'coop' : 'solo'),
      daily: true,
    });
    const guests = others.map((name) => enter(room, name));
    for (const guest of guests) {
      must(guest, { t: 'room.join', code: room.code });
      must(guest, { t: 'room.ready', ready: true });
    }
    room.deliverTo(this.directory);
    return { room, host, players: [host, ...guests] };
  }

  start(table: Table): Table {
    const { room, host } = table;
    host.tell({ t: 'room.start', rid: 1000 + host.sent.length });
    const rid = Number(host.sent.at(-1)!.rid);
    room.deliverTo(this.directory);
    expect(host.answerTo(rid)).toBe('OK');
    return table;
  }

  /** To the end, and the score posted. With `rounds`, all leave once they have passed so many. */
  played(names: string[], { rounds, ...options }: LobbyOptions & { rounds?: number } = {}): Table {
    const table = this.start(this.lobby(names, options));
    autoplay(table, rounds);
    if (rounds !== undefined) for (const player of table.players) must(player, { t: 'g.leave' });
    table.room.deliverTo(this.directory);
    this.now = table.room.now;
    return table;
  }

  board(query: BoardQuery = {}): DailyBoard {
    return this.directory.wake().dailyBoard(query, this.now)!;
  }

  /** Each entry's mode, rank, names and score. */
  ranks(query?: BoardQuery): string[] {
    return this.board(query).board.map(({ mode, rank, names, score }) => `${mode} ${rank} ${names} ${score}`);
  }
}

/** The AI plays every seat, until so many rounds are passed or the match ends. The directory hears none of it. */
export function autoplay({ room, host, players }: Table, rounds = Infinity): void {
  for (const player of players) must(player, { t: 'g.autoplay', on: true });
  while (host.last('room.state').inMatch && host.last('m.public').round <= rounds) room.fireAlarm();
}
