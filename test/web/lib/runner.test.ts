import { expect, test } from 'vitest';
import type { ClientMessage } from '#protocol/index.ts';
import { pendingSpecs } from '#sim/match/index.ts';
import { plainContent } from '#test/fixtures/match-content.ts';
import {
  fight,
  honestResult,
  must,
  phaseOf,
  resume,
  runTo,
  soloLobby,
  toPrep,
} from '#test/room-object/table.ts';
import { Table } from '#test/sim/match/table.ts';
import { countVerification } from '#test/support/server.ts';
import { BattleRunner } from '#web/lib/battle/runner.ts';
import type { BattleMessage } from '#web/lib/battle/source.ts';
import type { Reply } from '#web/lib/net/connection.ts';

/** A runner wired to a real room on a fake clock, as round 1's battle starts. */
function setUp(variables: Record<string, string> = {}, patches = false) {
  const table = toPrep(soloLobby(variables));
  table.players = [(table.host = resume(table.room, table.host, { patches }))];
  const { room, host } = table;
  const start = fight(table);
  const sent: ClientMessage[] = [];
  const link = { online: true };
  const runner = new BattleRunner(plainContent, room.env.rules, {
    now: () => room.now,
    tell(message) {
      if (!link.online) return;
      sent.push(message);
      host.tell(message);
    },
    async request(message) {
      if (!link.online) return 'OFFLINE';
      sent.push(message);
      return host.ask(message) as Reply;
    },
  });

  function deliver(): void {
    for (const message of host.take()) {
      if (['m.public', 'b.start', 'b.timeline', 'b.pool', 'b.end'].includes(message.t))
        runner.receive(message as BattleMessage);
    }
  }

  async function pulse(ms: number, times = 1): Promise<void> {
    for (let count = 0; count < times; count++) {
      room.advance(ms);
      deliver();
      runner.advance();
      await Promise.resolve();
    }
  }

  deliver();
  const result = honestResult(table, start);
  const results = (): ClientMessage[] => sent.filter(({ t }) => t === 'b.result');
  const realMs = Math.ceil((result.time / start.speed) * 1000);
  return { table, room, host, start, runner, link, sent, result, results, realMs, pulse, deliver };
}

test.each([
  ['1', 2],
  ['5', 10],
])('at TIME_SCALE %s a real second is %i game seconds', async (TIME_SCALE, gameSeconds) => {
  const { runner, pulse } = setUp({ TIME_SCALE });
  await pulse(250, 4);
  expect(runner.readout()?.gt).toBe(gameSeconds);
});

test('with no frame ever drawn, the result still comes within a pulse, and the room agrees with it', async () => {
  const { room, host, start, result, results, realMs, pulse } = setUp();
  await pulse(250, Math.ceil(realMs / 250));
  expect(results()).toEqual([{ t: 'b.result', battleId: start.battleId, result }]);
  room.advanceUntil(() => phaseOf(host) === 'SETTLE');
  expect(countVerification(room.logs)).toEqual({ checked: 1, mismatches: 0, rejected: 0, takeovers: 0 });
});

test('a battle that a deploy has moved to other rules is neither drawn nor reported any more', async () => {
  const { runner, start, sent, pulse } = setUp();
  await pulse(250, 5);
  expect([runner.readout()?.gt, sent.length]).toEqual([2.5, 1]);
  runner.receive({ ...start, spec: { ...start.spec, rules: 'newer' } });
  await pulse(1000, 6);
  expect([runner.readout(), runner.takeFrame(), runner.meter(), sent.length]).toEqual([null, null, [], 1]);
});

test('progress goes out after a second, then only with new figures or after 5 s, and at the end', async () => {
  const { sent, pulse } = setUp();
  await pulse(250, 40);
  const reports = sent.flatMap((message) =>
    message.t === 'b.progress' ? [[message.gt, message.resolved]] : [],
  );
  expect(reports).toEqual([
    [2.5, 0],
    [12.5, 1],
    [380 / 30, 2],
  ]);
});

test('no progress goes out for a battle whose timeline replaces it', async () => {
  const { sent, pulse, realMs } = setUp({}, true);
  await pulse(250, Math.ceil(realMs / 250));
  expect(sent.map(({ t }) => t)).toEqual(['b.result']);
});

test('a frame has the events since the last, but after a gap it starts afresh with none', async () => {
  const { runner, pulse } = setUp();
  await pulse(0);
  expect(runner.takeFrame()?.meta?.fieldId).toBe(runner.readout()?.spec.fieldId);
  await pulse(600);
  const next = runner.takeFrame()!;
  expect([next.meta, next.events.map(([kind]) => kind)]).toEqual([null, ['spawn']]);
  await pulse(250, 8);
  const late = runner.takeFrame()!;
  expect(late.events).toEqual([]);
  expect(late.meta?.units.filter(({ kind }) => kind === 'enemy')).toHaveLength(2);
});

test('a battle that is far behind catches up in slices, and is not drawn meanwhile', () => {
  const { runner, start } = setUp();
  const spawns = start.spec.spawns.map((spawn) => ({ ...spawn, time: 80 }));
  runner.receive({ ...start, battleId: 'resumed', spec: { ...start.spec, spawns }, elapsed: 30 });
  runner.advance();
  expect([runner.readout()?.gt, runner.takeFrame()]).toEqual([20, null]);
  runner.advance();
  expect(runner.takeFrame()?.snapshot.gt).toBe(30);
});

test('a pause stops the battle and its reports, and it goes on from the same moment', async () => {
  const { runner, host, sent, pulse } = setUp();
  await pulse(1000, 2);
  must(host, { t: 'g.pause', on: true });
  await pulse(1000, 20);
  expect([runner.readout()?.gt, sent.length]).toEqual([4, 1]);
  must(host, { t: 'g.pause', on: false });
  await pulse(500);
  expect(runner.readout()?.gt).toBe(5);
});

test('a result that is lost with the socket is sent again, once', async () => {
  const { link, results, realMs, pulse } = setUp();
  link.online = false;
  await pulse(250, Math.ceil(realMs / 250) + 2);
  expect(results()).toHaveLength(0);
  link.online = true;
  await pulse(10, 5);
  expect(results()).toHaveLength(1);
});

test('a takeover that comes before the first step stops the reports, not the battle', async () => {
  const { runner, start, sent, result, realMs, pulse } = setUp();
  runner.receive({ t: 'b.end', battleId: start.battleId, fieldId: start.fieldId, reason: 'takeover' });
  await pulse(250, Math.ceil(realMs / 250));
  expect([sent, runner.readout()?.gt]).toEqual([[], result.time]);
});

test('a forced end that comes before the first step ends the battle there', async () => {
  const { runner, start, pulse } = setUp();
  runner.receive({ ...start, authoritative: false });
  runner.receive({ t: 'b.end', battleId: start.battleId, fieldId: start.fieldId, reason: 'forced' });
  await pulse(1000);
  expect(runner.readout()).toMatchObject({ gt: 0, done: true });
});

test('a lost result is sent again even when another battle has taken the screen', async () => {
  const { runner, start, link, result, results, realMs, pulse } = setUp();
  link.online = false;
  await pulse(250, Math.ceil(realMs / 250));
  runner.receive({ ...start, battleId: 'watched', authoritative: false, watch: true });
  link.online = true;
  await pulse(10, 3);
  expect(results()).toEqual([{ t: 'b.result', battleId: start.battleId, result }]);
});

test('the own battle runs on and is reported while another is on screen, through a pause', async () => {
  const { runner, host, start, result, results, realMs, pulse } = setUp();
  const other = { battleId: 'watched', authoritative: false, watch: true };
  runner.receive({ ...start, ...other, spec: { ...start.spec, battleId: 'watched' } });
  runner.receive({ ...start, offscreen: true });
  must(host, { t: 'g.pause', on: true });
  await pulse(realMs);
  await pulse(250);
  expect([runner.readout()?.spec.battleId, results()]).toEqual(['watched', []]);
  must(host, { t: 'g.pause', on: false });
  await pulse(250, Math.ceil(realMs / 250) + 1);
  expect(runner.readout()?.spec.battleId).toBe('watched');
  expect(results()).toEqual([{ t: 'b.result', battleId: start.battleId, result }]);
});

test('the own battle comes back on screen as far as it has run, and is drawn afresh', async () => {
  const { runner, start, pulse } = setUp();
  await pulse(0);
  runner.takeFrame();
  runner.receive({ ...start, battleId: 'watched', authoritative: false, watch: true });
  await pulse(500);
  runner.receive(start);
  expect(runner.readout()?.gt).toBe(1);
  runner.advance();
  expect(runner.takeFrame()?.meta?.fieldId).toBe(start.fieldId);
});

test('a replica reports nothing until it is promoted, and then reports the same battle', async () => {
  const { runner, start, sent, result, results, realMs, pulse } = setUp();
  runner.receive({ ...start, authoritative: false });
  await pulse(250, Math.ceil(realMs / 250));
  expect(sent).toEqual([]);
  runner.receive(start);
  await pulse(10);
  expect(results()).toEqual([{ t: 'b.result', battleId: start.battleId, result }]);
});

test('a new speed takes the running battle on from the same moment', async () => {
  const { runner, host, pulse } = setUp();
  await pulse(1000);
  must(host, { t: 'g.speed', speed: 8 });
  await pulse(500);
  expect(runner.readout()).toMatchObject({ gt: 6, speed: 8 });
});

/** A runner that shows a leader battle of three players, on a clock that stands still. */
function watchLeader(elapsed: number) {
  const table = Table.inPrep({ seats: 'HHH', round: 14 });
  table.deploy('pyre-1', 9, 5, { playerId: 'p2' });
  table.runTo('FINAL_ASSAULT');
  const spec = pendingSpecs(table.match)[0]!;
  const { battleId, kind } = spec;
  const times = { startAt: 0, serverNow: 0, elapsed, speed: 2 };
  const start = {
    t: 'b.start',
    battleId,
    kind,
    spec,
    ...times,
    authoritative: false,
    watch: true,
    done: false,
  } as const;
  const runner = new BattleRunner(plainContent, spec.rules, {
    now: () => 0,
    tell() {},
    request: async () => 'OK',
  });
  runner.receive({ ...start, fieldId: 'b1' });
  return { runner, start, boss: spec.boss! };
}

test("the other half of a leader's battle is drawn afresh, with no step run again", () => {
  const { runner, start } = watchLeader(4);
  runner.advance();
  const owners = () => runner.takeFrame()?.meta?.units.flatMap(({ ownerId }) => ownerId ?? []);
  expect(owners()).toEqual([]);
  runner.receive({ ...start, fieldId: 'b2' });
  expect(runner.readout()).toMatchObject({ fieldId: 'b2', gt: 4 });
  runner.advance();
  expect(owners()).toEqual(['p2']);
});

test("the leader's bar shows the server's pool while the battle catches up, and then its own", () => {
  const { runner, boss } = watchLeader(1);
  const pool = { hp: 500, max: boss.poolMax, teamLp: 7 };
  runner.receive({ t: 'b.pool', ...pool, acked: {} });
  expect(runner.readout()?.leader).toEqual(pool);
  runner.advance();
  expect(runner.readout()?.leader).toEqual({ hp: boss.poolHp, max: boss.poolMax, teamLp: boss.teamLp });
});

test("a leader's battle that is ended while it loads shows the server's last pool", () => {
  const { runner, start, boss } = watchLeader(100);
  const pool = { hp: 500, max: boss.poolMax, teamLp: 0 };
  runner.receive({ t: 'b.pool', ...pool, acked: {} });
  runner.receive({ t: 'b.end', battleId: start.battleId, fieldId: 'b1', reason: 'forced' });
  runner.advance();
  expect(runner.readout()).toMatchObject({ done: true, leader: pool });
});

test('the field stays through settlement, and goes with the next round', async () => {
  const { table, runner, realMs, pulse, deliver } = setUp();
  await pulse(250, Math.ceil(realMs / 250));
  runTo(table, 'SETTLE');
  deliver();
  expect(runner.readout()?.done).toBe(true);
  runTo(table, 'ROUND_START');
  deliver();
  expect(runner.readout()).toBeNull();
});

test('the first frame holds the opening, unless it comes more than a second late', async () => {
  const kindsAfter = async (ms: number) => {
    const { runner, pulse } = setUp();
    await pulse(ms);
    return runner.takeFrame()?.events.map(([kind]) => kind);
  };
  expect(await kindsAfter(100)).toContain('deploy');
  expect(await kindsAfter(1100)).toEqual([]);
});
