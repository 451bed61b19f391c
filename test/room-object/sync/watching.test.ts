import { describe, expect, test } from 'vitest';
import { POST } from '#test/support/campaign.ts';
import type { FakeClient } from '#test/support/fake-room.ts';
import { progressAt } from '#test/support/results.ts';
import { honestResult, idOf, must, resume, SECOND, spectate, typesOf } from '../table.ts';
import { playTo, report, seatView, startedTeam, teamInPrep, watchSeat } from '../team.ts';

const followed = (viewer: FakeClient): string | null => viewer.find('m.watch')?.playerId ?? null;

describe('in prep', () => {
  test("a teammate's board is sent when it is chosen and when it changes, and choosing writes nothing", () => {
    const { room, host, players } = teamInPrep();
    const mate = players[1]!;
    const { writes } = room;
    host.take();
    expect(watchSeat(host, 1)).toBe('OK');
    expect(host.take()).toMatchObject([
      { t: 'm.watch', playerId: idOf(mate) },
      { t: 'm.field', playerId: idOf(mate), units: [] },
      { t: 'ok' },
    ]);
    expect(room.writes).toBe(writes);

    room.evict();
    must(mate, { t: 'g.freeze' });
    expect(host.take()).toEqual([]);
    must(mate, { t: 'g.buy', slot: 0 });
    const { uid } = mate.last('m.private').hand.find(Boolean)!;
    must(mate, { t: 'g.move', uid, to: POST });
    expect(host.all('m.field').map(({ units }) => units.map(({ x, y }) => [y, x]))).toEqual([
      [],
      [[7, 9]],
      [[POST.row, POST.col]],
    ]);
  });

  test('a player goes back by naming their own seat, and is sent back when the battles start', () => {
    const team = teamInPrep();
    const { host } = team;
    watchSeat(host, 1);
    watchSeat(host, 0);
    expect(followed(host)).toBeNull();
    watchSeat(host, 1);
    playTo(team, 'COMBAT');
    expect(followed(host)).toBeNull();
    expect(host.last('b.start')).toMatchObject({
      fieldId: `n:${idOf(host)}`,
      watch: false,
      authoritative: true,
    });
  });

  test('an unknown field, or a player who is not on the field, gets BAD_TARGET', () => {
    const { host, players } = teamInPrep();
    expect(host.ask({ t: 'g.watch', fieldId: 'u' })).toBe('BAD_TARGET');
    expect(host.ask({ t: 'g.watch', fieldId: `n:${idOf(host)}`, playerId: idOf(players[1]!) })).toBe(
      'BAD_TARGET',
    );
  });

  test('there is nothing to watch before the first round', () => {
    const { host } = startedTeam();
    expect(host.ask({ t: 'g.watch', fieldId: `n:${idOf(host)}` })).toBe('WRONG_PHASE');
  });

  test('g.unitStats gives the own board as its battle will start, and writes nothing', () => {
    const team = playTo(teamInPrep(), 'PREP', 2);
    const { room, host } = team;
    const { writes } = room;
    must(host, { t: 'g.unitStats', seq: 7 });
    const [{ uid }] = host.last('m.private').board;
    expect(host.last('m.unitStats')).toMatchObject({ seq: 7, round: 2, units: [{ uid, atk: 22_000 }] });
    expect(room.writes).toBe(writes);
    playTo(team, 'COMBAT');
    expect(host.ask({ t: 'g.unitStats' })).toBe('WRONG_PHASE');
  });
});

describe('in battle', () => {
  test("a teammate's field is barred until the own result is in, and is then joined at its moment", () => {
    const team = playTo(teamInPrep({ leakers: [1] }), 'COMBAT');
    const { room, host, players } = team;
    const theirs = players[1]!.last('b.start');
    expect(watchSeat(host, 1)).toBe('WRONG_PHASE');
    report(team, host);
    const { writes } = room;
    expect(watchSeat(host, 1)).toBe('OK');
    const elapsed = ((room.now - theirs.startAt) * 2) / 1000;
    expect(host.last('b.start')).toEqual({
      ...theirs,
      authoritative: false,
      watch: true,
      serverNow: room.now,
      elapsed,
    });
    expect(room.writes).toBe(writes);
  });

  test.each(['a close', 'a replacement'])('a reload by %s comes back to the same field and moment', (how) => {
    const team = playTo(teamInPrep({ leakers: [1] }), 'COMBAT');
    const { room, host } = team;
    report(team, host);
    watchSeat(host, 1);
    if (how === 'a close') host.drop();
    const back = resume(room, host);
    expect([followed(back), back.last('b.start')]).toEqual([followed(host), host.last('b.start')]);
  });

  test("a teammate's leaks show as pending LP", () => {
    const { room, host, players } = playTo(teamInPrep({ leakers: [1] }), 'COMBAT');
    room.advance(SECOND);
    players[1]!.tell(progressAt(players[1]!.last('b.start').spec, room.env.content, 90));
    expect([0, 1].map((seat) => seatView(host, seat).pendingLp)).toEqual([undefined, 2]);
  });

  test('a unite goes to everyone, is run by its lowest helper, and shows what each leaker has left', () => {
    const team = teamInPrep({ humans: 3, leakers: [0] });
    const { room, host, players } = team;
    const spectator = spectate(team);
    playTo(team, 'UNITE');
    expect([...players, spectator].map((viewer) => viewer.last('b.start'))).toMatchObject([
      { fieldId: 'u', authoritative: false, watch: true },
      { fieldId: 'u', authoritative: true, watch: false },
      { fieldId: 'u', authoritative: false, watch: false },
      { fieldId: 'u', authoritative: false, watch: true },
    ]);
    expect(seatView(host, 0)).toMatchObject({ uniteLeft: 2, pendingLp: 2 });
    const start = host.last('b.start');
    room.advance(SECOND);
    players[1]!.tell(progressAt(start.spec, room.env.content, honestResult(team, start).time - 1));
    expect(seatView(host, 0)).toMatchObject({ uniteLeft: 1, pendingLp: 2 });
  });

  test('in a leader battle the other pair is hidden from the living, and open to a spectator', () => {
    const team = playTo(teamInPrep({ humans: 4, variables: { VERIFY: 'off' } }, 14), 'FINAL_ASSAULT');
    const { host } = team;
    const spectator = spectate(team);
    expect([watchSeat(host, 1), watchSeat(host, 2), watchSeat(spectator, 2)]).toEqual([
      'OK',
      'BAD_TARGET',
      'OK',
    ]);
    const { battleId } = host.last('b.start');
    expect(host.last('b.start')).toMatchObject({ fieldId: 'b1', authoritative: true });
    report(team, host);
    expect(spectator.last('b.pool').hp).toBe(0);
    expect(spectator.last('b.end')).toEqual({ t: 'b.end', battleId, fieldId: 'b2', reason: 'cleared' });
  });

  test('a player who passes 20, 50 or 80% of the pool gets one ticker for it, and no write', () => {
    const { room, host, players } = playTo(teamInPrep({ variables: { VERIFY: 'off' } }, 14), 'FINAL_ASSAULT');
    const { battleId, spec } = host.last('b.start');
    const { writes } = room;
    for (const percent of [0, 19, 20, 49, 85, 99]) {
      const by = { [idOf(host)]: (spec.boss!.poolMax * percent) / 100 };
      host.tell({ t: 'b.progress', battleId, gt: 1, killed: 0, total: 0, by });
    }
    expect(players[1]!.all('m.ticker').map(({ text }) => text.params?.percent)).toEqual([20, 80]);
    expect(room.writes).toBe(writes);
  });
});

describe('one who is not playing', () => {
  test('follows the last choice through every phase, and the first living seat once that player is gone', () => {
    const team = teamInPrep({ humans: 3 });
    const [first, , third] = team.players.map(idOf);
    const spectator = spectate(team);
    watchSeat(spectator, 2);
    playTo(team, 'PREP', 2);
    expect(spectator.all('b.start')).toMatchObject([{ fieldId: `n:${third}`, watch: true }]);
    expect(spectator.last('m.field').playerId).toBe(third);
    must(team.players[2]!, { t: 'g.leave' });
    expect(spectator.all('m.watch').map(({ playerId }) => playerId)).toEqual([first, third, first]);
  });

  test('after an elimination sees the own field out, and then follows a teammate and can only watch', () => {
    const team = teamInPrep({ leakers: [0, 1] });
    const { room, host, players } = team;
    room.edit((stored) => (stored.play!.match.players[0]!.lp = 1));
    playTo(team, 'SETTLE');
    expect([seatView(host, 0).alive, followed(host)]).toEqual([false, null]);
    playTo(team, 'PREP');
    expect(host.last('m.field').playerId).toBe(idOf(players[1]!));
    expect(host.ask({ t: 'g.refresh' })).toBe('ELIMINATED');
    playTo(team, 'COMBAT');
    expect(host.last('b.start')).toMatchObject({
      battleId: players[1]!.last('b.start').battleId,
      watch: true,
    });
  });
});

test('an emote reaches every player and spectator, once a second, and writes nothing', () => {
  const team = teamInPrep();
  const { room, host, players } = team;
  const viewers = [...players, spectate(team)];
  const { writes } = room;
  must(host, { t: 'g.emote', id: 'ahoy' });
  room.advance(999);
  room.evict();
  host.take();
  expect(host.ask({ t: 'g.emote', id: 'hurry' })).toBe('RATE');
  expect(typesOf(host)).toEqual(['error']);
  room.advance(1);
  must(host, { t: 'g.emote', id: 'sorry' });
  for (const viewer of viewers) {
    expect(viewer.all('m.emote')).toEqual(
      ['ahoy', 'sorry'].map((id) => ({ t: 'm.emote', playerId: idOf(host), id })),
    );
  }
  expect(room.writes).toBe(writes);
});
