// Rooms around one directory, with the steps that the Worker takes for the site's host.
import { expect } from 'vitest';
import { overviewQuery, type Overview, type OverviewQuery } from '#protocol/admin.ts';
import type { FakeRoom } from '#test/support/fake-room.ts';
import { enter, Site } from '../daily/site.ts';
import { must, type Table } from '../table.ts';

export class HostedSite extends Site {
  constructor() {
    super();
    this.directory.env.settings.ADMIN_KEY = 'key of the tests';
  }

  overview(query: Partial<OverviewQuery> = {}): Overview {
    return this.directory.wake().overview(overviewQuery.parse(query), this.now);
  }

  /** An ordinary co-op lobby, of which the directory has heard. */
  coop([first = '', ...others]: string[], { isPublic = false } = {}): Table {
    const room = this.emptyRoom();
    const host = enter(room, first, true);
    must(host, { t: 'room.create', mode: 'coop', difficulty: 'FUNNY' });
    if (isPublic) must(host, { t: 'room.setPublic', on: true });
    const guests = others.map((name) => enter(room, name));
    for (const guest of guests) must(guest, { t: 'room.join', code: room.code });
    room.deliverTo(this.directory);
    return { room, host, players: [host, ...guests] };
  }

  tagOf(name: string): string {
    const { rooms, board } = this.overview();
    const players = [...rooms.shown, ...board.shown].flatMap((shown) => shown.players);
    return players.find((player) => player.name === name)!.tag!;
  }

  /** Returns the codes of the rooms that were ordered to send the player away. */
  block(name: string, rooms: FakeRoom[] = []): string[] {
    const answer = this.directory.wake().blockPlayer(this.tagOf(name), name, this.now);
    if ('refusal' in answer) throw new Error(answer.refusal);
    for (const room of rooms.filter(({ code }) => answer.codes.includes(code))) {
      expect(room.wake().order({ t: 'block', keyHashes: [answer.keyHash] }, room.now)).toBe(true);
      room.deliverTo(this.directory);
    }
    return answer.codes;
  }
}
