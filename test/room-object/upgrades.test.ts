// Rooms as earlier builds stored them. A failure here calls for a migration, never for new fixtures.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { SNAPSHOT_FORMAT } from '#room/store.ts';
import { nextIntent } from '#sim/bot/index.ts';
import { PHASES, type Phase } from '#sim/match/view-types.ts';
import { FakeRoom, RULES, type FakeClient } from '#test/support/fake-room.ts';
import { restoreRoom, STORED_ROOMS } from '#tools/stored-rooms/dump.ts';
import { must, startMatch, type Table } from './table.ts';

const FORMATS = Array.from({ length: SNAPSHOT_FORMAT }, (_, index) => `format-${index + 1}`);
const BATTLE_PHASES: Phase[] = ['COMBAT', 'UNITE', 'FINAL_ASSAULT', 'HIDDEN_CORE'];
const MOST_EVENTS = 2000;

function load(format: string, phase: Phase): Table {
  const room = new FakeRoom(content, { MATCH_SEED: 'after-the-upgrade' });
  const tokens = restoreRoom(room, readFileSync(new URL(`${format}/${phase}.json.gz`, STORED_ROOMS)));
  const players = tokens.map((token) => {
    const client = room.connect();
    must(client, { t: 'hello', name: 'Again', token, rules: RULES });
    return client;
  });
  return { room, players, host: players[0]! };
}

/** It drafts, and in prep only freezes the shop, so that the match is soon lost. Returns whether it acted. */
function act(player: FakeClient): boolean {
  const [match, own] = [player.last('m.public'), player.last('m.private')];
  if (match.phase !== 'PREP') {
    const intent = nextIntent(match, own, content);
    if (intent) must(player, intent);
    return intent !== null;
  }
  if (!own.alive || own.ready) return false;
  must(player, { t: 'g.freeze' });
  return player.ask({ t: 'g.ready', ready: true }) === 'OK';
}

test.each(FORMATS)('%s has a stored room for each phase', (format) => {
  expect(readdirSync(new URL(format, STORED_ROOMS)).sort()).toEqual(
    PHASES.map((phase) => `${phase}.json.gz`).sort(),
  );
});

test.each(FORMATS.flatMap((format) => PHASES.map((phase) => [format, phase] as const)))(
  'a room of %s, stored in %s, gives back its seats and plays to the end',
  (format, phase) => {
    const table = load(format, phase);
    const { room, host, players } = table;
    expect(players.map((player) => player.last('welcome'))).toMatchObject([
      { resumed: true, name: 'Ada' },
      { resumed: true, name: 'Bo' },
    ]);
    expect(host.find('m.result') ? 'RESULT' : (host.find('m.public')?.phase ?? 'LOBBY')).toBe(phase);
    if (BATTLE_PHASES.includes(phase)) {
      expect(players.map((player) => player.last('b.start').authoritative)).toEqual([false, false]);
      const { battles } = room.stored.play!;
      expect(new Set(battles.map(({ authority, spec }) => `${authority} ${spec.rules}`))).toEqual(
        new Set(['null an-earlier-build']),
      );
    }

    if (!host.last('room.state').inMatch) startMatch(table);
    for (let events = 0; host.last('room.state').inMatch && events < MOST_EVENTS; events++) {
      if (players.some(act)) room.now += 100;
      else room.fireAlarm();
    }
    expect(room.logged('match.ended')).toMatchObject([
      { reason: expect.stringMatching(/^(victory|defeat|eliminated)$/) },
    ]);
    expect(room.logs.filter((line) => 'error' in line)).toEqual([]);
    for (const player of players) must(player, { t: 'room.leave' });
    expect(room.isBlank).toBe(true);
  },
);
