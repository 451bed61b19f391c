// A failure here calls for a migration, never for new samples.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { RULES } from '#data/rules.generated.ts';
import { unpack } from '#room/storage/packing.ts';
import { PHASES } from '#sim/match/views/view-types.ts';
import { rulesOf } from '#sim/replay/replay.ts';
import { must } from '#test/room-object/table.ts';
import { openSample, playToEnd, samplesOf } from '#test/support/released-rooms.ts';
import { replayIn } from '#test/support/replays.ts';
import { judge } from '#cli/verify.ts';

function storedIn(path: string) {
  const { tables } = JSON.parse(gunzipSync(readFileSync(path)).toString());
  return JSON.parse(unpack(tables.find(({ name }) => name === 'snapshot').rows[0].room));
}

test('0.1.0 has a room in each phase, a practice and a custom stage', () => {
  const names = samplesOf('rooms').flatMap(({ version, name }) => (version === '0.1.0' ? name : []));
  const others = ['custom-stage-paused', 'practice', 'practice-finished', 'results-held'];
  expect(names.sort()).toEqual([...PHASES, ...others].sort());
});

test.each(samplesOf('rooms'))(
  'the room $name of $version opens whole, plays to its end, and gives a replay that verifies',
  async ({ path, rules }) => {
    const { seats, play, lastResult } = storedIn(path);
    const table = openSample(path);
    const { room, host, players } = table;
    expect(players.map((player) => player.last('welcome'))).toMatchObject(
      seats.map(({ playerId, name }) => ({ resumed: true, playerId, name })),
    );
    expect(room.stored.seats.map(({ loadouts }) => loadouts)).toEqual(seats.map(({ loadouts }) => loadouts));
    if (lastResult) expect(host.last('m.result')).toMatchObject(lastResult);
    if (play) {
      const { phase, round, setup, players: before } = play.match;
      expect(host.last('m.public')).toMatchObject({ phase, round });
      expect(room.stored.play!.match).toMatchObject({ setup, players: before, rules: RULES });
    }

    playToEnd(table);
    expect(host.last('m.result').reason).toMatch(/^(victory|defeat|eliminated)$/);
    expect(room.logs.filter((line) => 'error' in line)).toEqual([]);
    must(host, { t: 'room.replay' });
    const replay = replayIn(host.last('m.replay'));
    expect(rulesOf(replay)).toEqual([...new Set(play || lastResult ? [rules, RULES] : [RULES])]);
    expect(await judge(replay)).toMatchObject({ outcome: 'agrees' });
  },
);

test.each(samplesOf('rooms').filter(({ name }) => name === 'RESULT'))(
  'a match of $version can be practised, and the practice’s replay verifies',
  async ({ path }) => {
    const table = openSample(path);
    must(table.host, { t: 'room.branch', round: 13 });
    playToEnd(table);
    must(table.host, { t: 'room.replay' });
    const replay = replayIn(table.host.last('m.replay'));
    expect([replay.result.practice, (await judge(replay)).outcome]).toEqual([true, 'agrees']);
  },
);
