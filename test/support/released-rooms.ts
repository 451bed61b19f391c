// Rooms as releases stored them, opened by this build.
import { globSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { content } from '#data/index.ts';
import { RULES } from '#data/rules.generated.ts';
import { nextIntent } from '#sim/bot/index.ts';
import { must, startMatch, type Table } from '#test/room-object/table.ts';
import { listReleases } from '#cli/releases.ts';
import { restoreRoom } from '#tools/release/room-dump.ts';
import { FakeRoom, type FakeClient } from './fake-room.ts';
import { botViewOf } from './bot-view.ts';

const MOST_EVENTS = 5000;

export const samplesOf = (part: 'rooms' | 'replays' | 'files') =>
  listReleases().flatMap((release) =>
    globSync(join(release.folder, part, '*'))
      .sort()
      .map((path) => ({ ...release, path, name: basename(path).split('.')[0]! })),
  );

export function openSample(path: string): Table {
  const room = new FakeRoom(content, { MATCH_SEED: 'after-the-upgrade' });
  room.env.rules = RULES;
  const players = restoreRoom(room, readFileSync(path)).map((token) => {
    const client = room.connect();
    must(client, { t: 'hello', name: 'Again', token, rules: RULES });
    return client;
  });
  return { room, players, host: players[0]! };
}

function act(player: FakeClient): boolean {
  const [match, own] = [player.last('m.public'), player.last('m.private')];
  if (match.paused) return player.ask({ t: 'g.pause', on: false }) === 'OK';
  const intent = own.alive && !match.players[own.seat]!.autoplay && nextIntent(botViewOf(player, content));
  if (intent) must(player, intent);
  return Boolean(intent);
}

/** A room that has never had a match starts one. */
export function playToEnd(table: Table): void {
  const { room, host, players } = table;
  if (!host.find('m.public') && !host.find('m.result')) startMatch(table);
  for (let events = 0; host.last('room.state').inMatch && events < MOST_EVENTS; events++) {
    if (players.some(act)) room.now += 100;
    else room.fireAlarm();
  }
}
