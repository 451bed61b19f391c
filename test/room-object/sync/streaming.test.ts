import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { serverMessage } from '#protocol/index.ts';
import { Stream } from '#room/sync/battle-frames.ts';
import { advanceBattle, createBattle, drainEvents, meterRows, snapshot } from '#sim/battle/index.ts';
import { TICKS_PER_SECOND } from '#sim/battle/spec.ts';
import type { FakeClient } from '#test/support/fake-room.ts';
import { replayIn } from '#test/support/replays.ts';
import { goldenScenes } from '#tools/golden/scenes.ts';
import { botTurn, must, resume, runTo, SECOND, soloLobby, spectate, toPrep, typesOf } from '../table.ts';
import { playTo, seatView, startedTeam, teamInPrep, watchSeat } from '../team.ts';

const SERVER = { COMBAT: 'server' };
const openingsFor = (client: FakeClient) => client.all('m.field').filter(({ prep }) => !prep);

function soloBattle() {
  const table = toPrep(soloLobby(SERVER));
  botTurn(table);
  return table;
}

test('the same seed and log give the same match with COMBAT=server and with COMBAT=client VERIFY=off', () => {
  const [server, client] = [
    { ...SERVER, TIME_SCALE: '20' },
    { VERIFY: 'off', TIME_SCALE: '20' },
  ].map((variables) => {
    const { host } = playTo(startedTeam({ humans: 3, leakers: [1], variables }), 'RESULT');
    must(host, { t: 'room.replay' });
    const { rounds, result } = replayIn(host.last('m.replay'));
    // Results come in as each field ends, or as each page reports.
    const ordered = rounds.map((round) => ({ ...round, log: round.log.filter(({ t }) => t !== 'result') }));
    return { host, outcome: { rounds: ordered, result: { ...result, durationMs: 0 } } };
  });
  expect(server!.outcome).toEqual(client!.outcome);
  expect(server!.outcome.result).toMatchObject({ victory: true, roundsPassed: 15 });
  const modeOf = ({ host }) => [
    host.last('m.public').combatMode,
    !!host.find('b.snap'),
    !!host.find('b.start'),
  ];
  expect([server, client].map(modeOf)).toEqual([
    ['server', true, false],
    ['client', false, true],
  ]);
  expect(new Set(openingsFor(server!.host).map(({ kind }) => kind))).toEqual(
    new Set(['normal', 'unite', 'boss', 'hidden']),
  );
});

test('a battle is streamed 20 times a second, and its frames are those of a run of its spec', () => {
  const table = soloBattle();
  const { room, host } = table;
  room.advance(SECOND);
  expect(host.all('b.snap').map(({ gt }) => Math.round(gt * TICKS_PER_SECOND))).toEqual(
    [...Array(21).keys()].map((frame) => frame * 3),
  );
  runTo(table, 'SETTLE');

  const [{ spec, fieldId }] = openingsFor(host);
  const battle = createBattle(spec, room.env.content, { visual: true });
  for (const { t: _, progress, stand: _stand, standCut: _cut, ...snap } of host.all('b.snap')) {
    advanceBattle(battle, Math.round(snap.gt * TICKS_PER_SECOND) - battle.tick);
    expect([snap, progress.done]).toEqual([snapshot(battle, fieldId), battle.reason !== null]);
  }
  expect(battle.reason).toBe('cleared');
  expect(host.all('b.ev').flatMap(({ ev }) => ev)).toEqual(drainEvents(battle, fieldId));
  expect(host.last('b.stats').meter).toEqual(meterRows(battle));
  expect(openingsFor(host)).toHaveLength(1);
});

test('the pulse runs only while a watched battle does, and writes nothing', () => {
  const table = toPrep(soloLobby(SERVER));
  const { room, host } = table;
  expect(room.pulse).toBeNull();
  botTurn(table);
  room.advance(SECOND);
  const { writes } = room;
  room.advance(2 * SECOND);
  expect([room.pulse !== null, room.writes]).toEqual([true, writes]);

  must(host, { t: 'g.pause', on: true });
  expect(room.pulse).toBeNull();
  must(host, { t: 'g.pause', on: false });
  expect(room.pulse).not.toBeNull();
  host.drop();
  expect(room.pulse).toBeNull();
  const back = resume(room, host);
  runTo({ room, host: back, players: [back] }, 'SETTLE');
  expect([room.pulse, back.last('b.snap').progress.done]).toEqual([null, true]);
});

test.each(['evict', 'restart'] as const)('a stream opens again where its clock stands: %s', (mishap) => {
  const { room, host } = soloBattle();
  room.advance(3 * SECOND);
  room[mishap]();
  room.advance(SECOND);
  host.take();
  const viewer = mishap === 'evict' ? host : resume(room, host);
  viewer.tell({ t: 'ping' });
  expect(
    typesOf(viewer)
      .filter((type) => type !== 'ok')
      .slice(-4),
  ).toEqual(['m.field', 'b.snap', 'b.stats', 'pong']);
  expect(viewer.last('b.snap').gt).toBe(8);
});

test('a viewer gets the field that they watch and no other, and no report is taken', () => {
  const team = teamInPrep({ leakers: [0, 1], variables: SERVER });
  const { room, host } = team;
  const spectator = spectate(team);
  playTo(team, 'COMBAT');
  const streamed = (): unknown[] => {
    room.advance(200);
    return [...new Set(spectator.take().flatMap((frame) => (frame.t === 'b.snap' ? frame.fieldId : [])))];
  };
  expect(streamed()).toEqual([seatView(host, 0).fieldId]);
  expect(watchSeat(spectator, 1)).toBe('OK');
  expect(streamed()).toEqual([seatView(host, 1).fieldId]);

  const { stored } = room;
  must(host, { t: 'b.result', battleId: openingsFor(host)[0]!.battleId, result: { perPlayer: {} } });
  expect(room.stored).toEqual(stored);
});

test('a server that restarts in the other mode takes the running battle over', () => {
  const team = playTo(teamInPrep({ humans: 1 }), 'COMBAT');
  const { room, host } = team;
  room.env.settings.COMBAT = 'server';
  room.restart();
  const back = resume(room, host);
  playTo({ room, host: back, players: [back] }, 'PREP', 2);
  expect(room.logged('battle.takeover')).toMatchObject([{ cause: 'mode' }]);
  expect([back.find('b.start'), back.last('b.snap').progress.done]).toEqual([undefined, true]);
});

test('a page can read every frame of every golden battle, with no field lost', () => {
  for (const spec of goldenScenes(content).values()) {
    const stream = new Stream({ ...spec, battleId: 'golden' }, content);
    for (let tick = 0; !stream.hasEnded; tick += 20 * TICKS_PER_SECOND) {
      stream.runTo(tick, Infinity, 0);
      for (const message of [...stream.opening(spec.fieldId, 2), ...stream.frame(spec.fieldId)]) {
        const frame = JSON.parse(JSON.stringify(message));
        expect(serverMessage.parse(frame)).toEqual(frame);
      }
    }
  }
}, 120_000);
