import { describe, expect, test } from 'vitest';
import type { FakeClient } from '#test/support/fake-room.ts';
import { honestResult, idOf, momentOf, must, resume, SECOND, spectate, typesOf } from '../table.ts';
import { playTo, report, teamInPrep, watchSeat, type Team, type TeamOptions } from '../team.ts';

/** The host's page asks for the overview, and the others' clients do not. */
function teamWithOverview(options?: TeamOptions, round?: number): Team {
  const team = teamInPrep(options, round);
  const host = resume(team.room, team.host, { overview: true });
  return { ...team, host, players: team.players.with(0, host) };
}

const clocks = (viewer: FakeClient) =>
  viewer.last('b.overview').battles.map(({ elapsed, speed, done }) => [elapsed, speed, done]);
const starts = (viewer: FakeClient) =>
  viewer
    .take()
    .flatMap((message) =>
      message.t === 'b.start' ? [[message.fieldId, message.authoritative, message.offscreen]] : [],
    );

describe('b.overview', () => {
  test('has the spec of every battle once, and goes only to a client that asked', () => {
    const team = playTo(teamWithOverview(), 'COMBAT');
    const { host, players } = team;
    const specs = players.map((player) => player.last('b.start').spec);
    playTo(team, 'PREP');
    // Each ends on its clock, as the page's own run of it does.
    expect(host.all('b.overview').map(({ battles }) => battles.map(({ spec }) => spec))).toEqual([specs, []]);
    expect([players[1]!.all('b.overview'), players[1]!.all('b.start').length]).toEqual([[], 1]);
  });

  test("holds no seed of the match, and nothing of a player's shop, hand or funds", () => {
    const { room, host } = playTo(teamWithOverview(), 'COMBAT');
    const told = JSON.stringify(host.last('b.overview'));
    expect(told).not.toContain(room.stored.play!.match.seed);
    expect(told.match(/"(shop|hand|temp|funds|token)"/g)).toBeNull();
  });

  test('costs no write and no alarm', () => {
    const costOf = (overview: boolean): number[] => {
      const team = teamInPrep({ bots: 2, variables: { MATCH_SEED: '1', VERIFY: 'all' } });
      const host = resume(team.room, team.host, { overview });
      const { room } = playTo({ ...team, host, players: team.players.with(0, host) }, 'COMBAT');
      const { writes, now } = room;
      for (const player of [host, team.players[1]!]) report(team, player);
      let alarms = 0;
      for (; room.stored.play!.match.round === 1; alarms++) room.fireAlarm();
      return [room.writes - writes, alarms, room.now - now];
    };
    expect(costOf(true)).toEqual(costOf(false));
  });

  test('is not sent again after a wake, and is sent whole after a reload', () => {
    const { room, host, players } = playTo(teamWithOverview({ leakers: [0, 1] }), 'COMBAT');
    const specs = host.last('b.overview').battles.map(({ spec }) => spec);
    room.advance(SECOND);
    room.evict();
    host.take();
    must(players[1]!, { t: 'g.speed', speed: 4 });
    expect(typesOf(host)).toEqual(['room.state']);
    const back = resume(room, host, { overview: true });
    const elapsed = ((room.now - back.last('b.start').startAt) * 2) / SECOND;
    expect(back.last('b.overview').battles).toMatchObject(specs.map((spec) => ({ spec, elapsed })));
  });

  test('follows a pause and a change of speed', () => {
    const { room, host } = playTo(teamWithOverview({ humans: 1, bots: 1, leakers: [0] }), 'COMBAT');
    room.advance(host.last('b.start').startAt + SECOND - room.now);
    must(host, { t: 'g.pause', on: true });
    expect([host.last('b.overview').paused, clocks(host)[1]]).toEqual([true, [2, 2, false]]);
    room.advance(5 * SECOND);
    must(host, { t: 'g.pause', on: false });
    expect([host.last('b.overview').paused, clocks(host)[1]]).toEqual([false, [2, 2, false]]);
    must(host, { t: 'g.speed', speed: 8 });
    expect(clocks(host)).toEqual([
      [2, 8, false],
      [2, 8, false],
    ]);
  });

  test("does not keep a bots' field going, and tells where it ended", () => {
    const team = teamWithOverview({ humans: 1, bots: 1 });
    const { room, host } = playTo(team, 'COMBAT');
    const spectator = resume(room, spectate(team), { overview: true });
    const [, bots] = spectator.last('b.overview').battles;
    const { time } = honestResult(team, { ...host.last('b.start'), spec: bots!.spec! });
    // On its own clock it would now last for minutes.
    room.edit((stored) => (stored.play!.battles[1]!.speed = 0.01));
    report(team, host);
    room.advance(0);
    expect(clocks(spectator)[1]).toEqual([time, 2, true]);
  });

  test('has only the unite once that begins', () => {
    const { host } = playTo(teamWithOverview({ leakers: [0] }), 'UNITE');
    expect(host.last('b.overview').battles.map(({ spec }) => spec)).toEqual([host.last('b.start').spec]);
  });

  test('is sent with COMBAT=server too, where a teammate is then streamed during the own battle', () => {
    const { host, players } = playTo(teamWithOverview({ variables: { COMBAT: 'server' } }), 'COMBAT');
    const fieldIds = players.map((player) => `n:${idOf(player)}`);
    expect(host.last('b.overview').battles.map(({ spec }) => spec?.fieldId)).toEqual(fieldIds);
    expect(watchSeat(host, 1)).toBe('OK');
    expect([host.last('m.field').fieldId, host.all('b.start')]).toEqual([fieldIds[1], []]);
  });
});

describe('a client with the overview', () => {
  test('watches a teammate during its own battle, which it still reports, and that writes nothing', () => {
    const team = playTo(teamWithOverview(), 'COMBAT');
    const { room, host, players } = team;
    const own = host.last('b.start');
    const { writes } = room;
    host.take();
    expect(watchSeat(host, 1)).toBe('OK');
    expect(starts(host)).toEqual([
      [`n:${idOf(players[1]!)}`, false, undefined],
      [own.fieldId, true, true],
    ]);
    expect(room.writes).toBe(writes);

    const result = honestResult(team, own);
    room.advance(momentOf(own, result.time) - room.now);
    must(host, { t: 'b.result', battleId: own.battleId, result });
    const { match, counts } = room.stored.play!;
    expect([match.battles[0]!.result, counts.takeovers, counts.mismatches]).toEqual([result, 0, 0]);
  });

  test('is told of its own battle after a reload, and a client without it is shown that battle instead', () => {
    const { room, host, players } = playTo(teamWithOverview(), 'COMBAT');
    const [own, theirs] = players.map((player) => `n:${idOf(player)}`);
    watchSeat(host, 1);
    const back = resume(room, host, { overview: true });
    expect(starts(back)).toEqual([
      [theirs, false, undefined],
      [own, true, true],
    ]);
    expect(starts(resume(room, back))).toEqual([[own, true, undefined]]);
  });

  test("may watch the other pair of a leader battle, and stays that battle's authority", () => {
    const { host } = playTo(teamWithOverview({ humans: 4 }, 14), 'FINAL_ASSAULT');
    host.take();
    expect([watchSeat(host, 2), starts(host)]).toEqual(['OK', [['b2', true, undefined]]]);
  });
});
