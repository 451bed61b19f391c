// What the migration adds to 0.1.0's rooms. That each opens whole and plays on is shown in test/releases/.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { RULES } from '#data/rules.generated.ts';
import { FakeRoom, type FakeClient } from '#test/support/fake-room.ts';
import { restoreRoom } from '#tools/release/room-dump.ts';
import { DAY, HOUR, idOf, must } from '../table.ts';

function stored(name: string): { room: FakeRoom; enter: (seat: number) => FakeClient } {
  const room = new FakeRoom(content);
  room.env.rules = RULES;
  const tokens = restoreRoom(room, readFileSync(`releases/0.1.0/rooms/${name}.json.gz`));
  const enter = (seat: number): FakeClient => {
    const client = room.connect();
    must(client, { t: 'hello', name: 'Again', token: tokens[seat], rules: RULES });
    return client;
  };
  return { room, enter };
}

test('a prep of format 1 waits for days, with the time that it had, and is then stored in format 3', () => {
  const { room, enter } = stored('PREP');
  const { play, clock } = room.stored;
  const timeLeft = play!.dueAt! + clock.lagMs - room.now;
  room.advance(6 * DAY);
  const [host] = [enter(0), enter(1)];
  expect(host.last('m.public')).toMatchObject({
    phase: 'PREP',
    paused: false,
    deadline: room.now + timeLeft,
    pausesLeft: { [idOf(host)]: 3 },
  });
  expect(room.sql('SELECT format FROM snapshot')).toEqual([{ format: 3 }]);
});

test('a lobby of format 1 keeps its draft order, has no depth, and its bot is a regular', () => {
  const { aiPicksLast, house, seats } = stored('LOBBY').enter(0).last('room.state');
  expect([aiPicksLast, house.depth, seats[2]?.level]).toEqual([false, 0, 'regular']);
});

test('a solo pause of format 1 is still its player’s', () => {
  const host = stored('custom-stage-paused').enter(0);
  expect(host.last('m.public')).toMatchObject({ paused: true, pause: { by: idOf(host) } });
});

test('a result of format 1 waits for a player who has lost their seat', () => {
  const { room, enter } = stored('RESULT');
  const { lastResult } = room.stored;
  enter(0);
  room.advance(23 * HOUR);
  expect(enter(1).frames).toMatchObject([
    { resumed: false, missedResults: 1 },
    { t: 'm.result', ...lastResult },
    { t: 'm.replay' },
    { t: 'ok' },
  ]);
});
