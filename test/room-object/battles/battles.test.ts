import { describe, expect, test } from 'vitest';
import { countVerification } from '#test/support/server.ts';
import { perfectClaim } from '#test/support/results.ts';
import { RULES } from '#test/support/fake-room.ts';
import type { BattleResult } from '#sim/battle/output/result-types.ts';
import {
  coopLobby,
  fight,
  honestResult,
  HOUR,
  idOf,
  momentOf,
  must,
  phaseOf,
  reportHonestly,
  resume,
  runTo,
  SECOND,
  soloLobby,
  toPrep,
  typesOf,
  type Table,
} from '../table.ts';

const NOTHING = { checked: 0, mismatches: 0, rejected: 0, takeovers: 0 };

/** Round 1 with an empty board, through which every enemy leaks. */
function emptyBoard(variables: Record<string, string> = {}) {
  const table = toPrep(soloLobby(variables));
  const { lp } = table.host.last('m.private');
  const start = fight(table);
  const truth = honestResult(table, start);
  expect(truth.perPlayer[idOf(table.host)]?.leaked).toHaveLength(truth.total);
  return {
    ...table,
    start,
    battleId: start.battleId,
    truth,
    lp,
    lpAfterLeaks: lp - Math.min(10, truth.total),
  };
}

function settledLp(table: Table): number {
  runTo(table, 'SETTLE');
  return table.host.last('m.private').lp;
}

const isLive = ({ host }: Pick<Table, 'host'>): boolean | undefined => host.last('m.public').fields[0]?.live;

test('a battle starts with its spec, its clock and the browser as its authority', () => {
  const { room, host, start } = emptyBoard({ TIME_SCALE: '4' });
  const fieldId = `n:${idOf(host)}`;
  expect(start).toMatchObject({
    battleId: `1.1.1.${fieldId}`,
    fieldId,
    kind: 'normal',
    spec: { rules: RULES, timeLimit: 90 },
    authoritative: true,
    startAt: room.now,
    serverNow: room.now,
    elapsed: 0,
    speed: 8,
    watch: false,
    done: false,
  });
  expect(host.last('m.public').deadline).toBe(room.now + 11_250);
});

describe('VERIFY', () => {
  test.each([
    ['all', 1],
    ['off', 0],
  ])('%s: an honest result counts at once, after %i checks', (VERIFY, checked) => {
    const table = emptyBoard({ VERIFY });
    reportHonestly(table);
    expect(isLive(table)).toBe(false);
    expect(settledLp(table)).toBe(table.lpAfterLeaks);
    expect(countVerification(table.room.logs)).toEqual({ ...NOTHING, checked });
  });

  test.each([
    ['before', 0],
    ['after', SECOND],
  ])('all: a forged perfect result that comes %s the check has run gets ok and is overruled', (_, delay) => {
    const table = emptyBoard();
    const { room, host, start, battleId, truth } = table;
    room.advance(delay);
    must(host, { t: 'b.result', battleId, result: perfectClaim(start.spec, 1) });
    room.advanceUntil(() => !isLive(table));
    expect(room.now).toBe(momentOf(start, truth.time));
    expect(settledLp(table)).toBe(table.lpAfterLeaks);
    expect(countVerification(room.logs)).toEqual({ ...NOTHING, checked: 1, mismatches: 1 });
  });

  test('all: a result with only the fields that its sender cares about is still answered and overruled', () => {
    const table = emptyBoard();
    const result = { perPlayer: { [idOf(table.host)]: { perfect: true } } };
    must(table.host, { t: 'b.result', battleId: table.battleId, result });
    expect(settledLp(table)).toBe(table.lpAfterLeaks);
  });

  test('all: a battle ends on time though its authority is frozen with its socket open', () => {
    const table = emptyBoard();
    const { room, start, truth } = table;
    room.advanceUntil(() => !isLive(table));
    expect(room.now).toBe(momentOf(start, truth.time));
    expect(settledLp(table)).toBe(table.lpAfterLeaks);
    expect(countVerification(room.logs)).toEqual(NOTHING);
  });

  test('all: a report that comes after the battle has ended is compared once, and decides nothing', () => {
    const table = emptyBoard();
    const { room, host, start, battleId } = table;
    room.advanceUntil(() => !isLive(table));
    for (let sent = 0; sent < 2; sent++)
      must(host, { t: 'b.result', battleId, result: perfectClaim(start.spec, 1) });
    expect(settledLp(table)).toBe(table.lpAfterLeaks);
    expect(countVerification(room.logs)).toEqual({ ...NOTHING, checked: 1, mismatches: 1 });
  });

  test('all: an honest report that comes after the battle has ended writes nothing, and is in the totals', () => {
    const table = emptyBoard();
    const { room, host, battleId, truth } = table;
    room.advanceUntil(() => !isLive(table));
    const { writes } = room;
    must(host, { t: 'b.result', battleId, result: truth });
    expect(room.writes).toBe(writes);
    must(host, { t: 'g.leave' });
    expect(room.logged('match.ended')).toMatchObject([{ checked: 1, mismatches: 0 }]);
  });

  test('off: the room takes a battle over 15 s after its time limit if no result has come', () => {
    const table = emptyBoard({ VERIFY: 'off' });
    table.room.advance(60 * SECOND - 1);
    expect(table.room.logged('battle.takeover')).toEqual([]);
    table.room.advance(1);
    expect(table.room.logged('battle.takeover')).toMatchObject([{ cause: 'late' }]);
    expect(table.host.last('b.end').reason).toBe('takeover');
    expect(settledLp(table)).toBe(table.lpAfterLeaks);
  });

  test('off: a plausible report counts, but not before the clock reaches its time', () => {
    const table = emptyBoard({ VERIFY: 'off' });
    const { room, host, start, battleId } = table;
    must(host, { t: 'b.result', battleId, result: perfectClaim(start.spec, 20) });
    room.advance(10 * SECOND - 1);
    expect(isLive(table)).toBe(true);
    room.advance(1);
    expect(isLive(table)).toBe(false);
    expect(settledLp(table)).toBe(table.lp);
  });

  test('sample: one battle in 8 is checked, and the room’s own result of it counts', () => {
    const table = toPrep(soloLobby({ VERIFY: 'sample' }));
    const { lp } = table.host.last('m.private');
    const leaks = new Map<unknown, number>();
    for (let round = 1; round <= 8; round++) {
      const start = fight(table);
      const { battleId, spec } = start;
      leaks.set(battleId, honestResult(table, start).total);
      must(table.host, { t: 'b.result', battleId, result: perfectClaim(spec, 1) });
      runTo(table, 'PREP');
    }
    const [mismatch] = table.room.logged('battle.mismatch');
    expect(table.host.last('m.private').lp).toBe(lp - leaks.get(mismatch?.battleId)!);
    expect(countVerification(table.room.logs)).toEqual({ ...NOTHING, checked: 1, mismatches: 1 });
  });
});

describe.each(['all', 'off'])('a takeover under VERIFY=%s', (VERIFY) => {
  const causes = ({ room }: Table): unknown[] => room.logged('battle.takeover').map(({ cause }) => cause);

  test('follows an implausible result, and a later report no longer counts', () => {
    const table = emptyBoard({ VERIFY });
    const { room, host, start, battleId } = table;
    const result: BattleResult = { ...perfectClaim(start.spec, 1), killed: 1e9 };
    must(host, { t: 'b.result', battleId, result });
    expect(host.last('b.end')).toEqual({ t: 'b.end', battleId, fieldId: start.fieldId, reason: 'takeover' });
    must(host, { t: 'b.result', battleId, result: perfectClaim(start.spec, 1) });
    expect(settledLp(table)).toBe(table.lpAfterLeaks);
    expect(countVerification(room.logs)).toEqual({ ...NOTHING, rejected: 1, takeovers: 1 });
  });

  test('follows a drop: the player comes back to the same moment, and the result keeps to the clock', () => {
    const table = emptyBoard({ VERIFY });
    const { room, host, start, truth } = table;
    room.advance(SECOND);
    host.drop();
    room.advance(2 * SECOND);
    const back = { ...table, host: resume(room, host) };
    expect(back.host.last('b.start')).toEqual({
      ...start,
      authoritative: false,
      elapsed: 6,
      serverNow: room.now,
    });
    room.advanceUntil(() => !isLive(back));
    expect(room.now).toBe(momentOf(start, truth.time));
    expect(settledLp(back)).toBe(table.lpAfterLeaks);
    expect(causes(table)).toEqual(['gone']);
  });

  test('is not needed when the browser drops after its report', () => {
    const table = emptyBoard({ VERIFY });
    must(table.host, { t: 'b.result', battleId: table.battleId, result: table.truth });
    table.host.drop();
    expect(settledLp({ ...table, host: resume(table.room, table.host) })).toBe(table.lpAfterLeaks);
    expect(causes(table)).toEqual([]);
  });
});

test('a socket that replaces the authority keeps the battle, unless its page has other rules', () => {
  const { room, host } = emptyBoard();
  expect(resume(room, host).last('b.start').authoritative).toBe(true);
  expect(resume(room, host, { rules: 'older' }).last('b.start').authoritative).toBe(false);
  expect(room.logged('battle.takeover')).toMatchObject([{ cause: 'rules' }]);
});

test.each([
  ['older', false],
  [undefined, true],
])('a page whose hello has rules %s starts a battle with authoritative %s', (rules, authoritative) => {
  const table = toPrep(soloLobby({ VERIFY: 'off' }));
  const page = resume(table.room, table.host, { rules });
  expect(fight({ ...table, host: page, players: [page] }).authoritative).toBe(authoritative);
  expect(countVerification(table.room.logs)).toEqual(NOTHING);
});

test('after a deploy with other rules, the room starts the battle in flight again under them, and the next one is the new page’s', () => {
  const table = emptyBoard();
  const { room } = table;
  room.advance(SECOND);
  room.env.rules = 'newer';
  room.restart();
  const host = resume(room, table.host, { rules: 'newer' });
  const reloaded = { room, host, players: [host] };
  expect(host.last('b.start')).toMatchObject({ authoritative: false, elapsed: 0, spec: { rules: 'newer' } });
  runTo(reloaded, 'PREP');
  expect(fight(reloaded)).toMatchObject({ authoritative: true, spec: { rules: 'newer' } });
});

test('a duplicate, stale or foreign report gets ok and changes nothing', () => {
  const table = toPrep(coopLobby(2, { VERIFY: 'off' }));
  const { room, host, players } = table;
  const { battleId, spec } = fight(table);
  must(host, { t: 'b.result', battleId, result: perfectClaim(spec, 30) });
  const { stored, writes } = room;
  const other = players[1]!.last('b.start');
  host.take();
  must(host, { t: 'b.result', battleId, result: perfectClaim(spec, 1) });
  must(host, { t: 'b.result', battleId: '0.1.1.b1', result: perfectClaim(spec, 1) });
  must(host, { t: 'b.result', battleId: other.battleId, result: perfectClaim(other.spec, 1) });
  must(host, { t: 'b.progress', battleId: other.battleId, gt: 1, killed: 1, total: 1 });
  expect(typesOf(host)).toEqual(['ok', 'ok', 'ok', 'ok']);
  expect([room.stored, room.writes]).toEqual([stored, writes]);
});

test('progress writes nothing, and goes out in m.public at most once a second', () => {
  const { room, host, battleId } = emptyBoard({ VERIFY: 'off' });
  const { writes } = room;
  host.take();
  for (let leaks = 1; leaks <= 8; leaks++) {
    room.advance(250);
    host.tell({ t: 'b.progress', battleId, gt: leaks / 2, killed: 0, total: 9, resolved: leaks, leaks });
  }
  expect(host.take()).toMatchObject(
    [4, 8].map((leaks) => ({
      fields: [{ progress: { killed: 0, resolved: leaks, total: 9, done: false } }],
      players: [{ pendingLp: leaks }],
    })),
  );
  expect(room.writes).toBe(writes);
});

test('jobs share 1,500 ticks a slice, and only the last slice writes: the results, and the next alarm', () => {
  const table = toPrep(coopLobby(4), 8);
  const { room, players } = table;
  fight(table);
  const ticks = players.map((player) => Math.round(honestResult(table, player.last('b.start')).time * 30));
  const slices = Math.ceil(ticks.reduce((sum, each) => sum + each) / 1500);
  expect(slices).toBeGreaterThan(1);
  const writes = room.writes;
  for (let slice = 1; slice <= slices; slice++) {
    room.fireAlarm();
    const computed = room.stored.play!.battles.filter((battle) => battle.computed).length;
    expect([computed, room.writes - writes, room.isRingingOn]).toEqual(
      slice < slices ? [0, 0, true] : [4, 2, false],
    );
  }
});

describe('a solo pause', () => {
  test('stops the field’s clock and the authority’s deadline, and the room sleeps through it', () => {
    const table = emptyBoard({ VERIFY: 'off' });
    const { room, host, start } = table;
    room.advance(3 * SECOND);
    must(host, { t: 'g.pause', on: true });
    room.advance(HOUR);
    expect(room.alarm).toBe(room.stored.expiry.at);
    const back = resume(room, host);
    expect(back.last('m.public').paused).toBe(true);
    expect(back.last('b.start')).toMatchObject({ elapsed: 6, authoritative: true });

    must(back, { t: 'g.pause', on: false });
    expect(back.last('m.public')).toMatchObject({
      paused: false,
      deadline: start.startAt + 45 * SECOND + HOUR,
    });
    room.advance(57 * SECOND - 1);
    expect(back.find('b.end')).toBeUndefined();
    room.advance(1);
    expect(back.last('b.end').reason).toBe('takeover');
  });

  test('outlasts a reload', () => {
    const { room, host } = emptyBoard();
    must(host, { t: 'g.pause', on: true });
    room.advance(HOUR);
    host.drop();
    room.advance(SECOND);
    const back = resume(room, host);
    expect([back.last('m.public').paused, back.last('b.start').elapsed]).toEqual([true, 0]);
  });

  test('ends with its battle', () => {
    const table = emptyBoard({ VERIFY: 'off' });
    const { room, host, start, battleId, truth } = table;
    room.advance(momentOf(start, truth.time) - room.now);
    must(host, { t: 'g.pause', on: true });
    must(host, { t: 'b.result', battleId, result: truth });
    expect(host.last('m.public').paused).toBe(false);
    room.advance(1500);
    expect(phaseOf(host)).toBe('SETTLE');
  });

  test('may be taken any number of times, but only in a battle', () => {
    const table = toPrep(soloLobby());
    expect(table.host.ask({ t: 'g.pause', on: true })).toBe('WRONG_PHASE');
    must(table.host, { t: 'g.pause', on: false });
    fight(table);
    for (let pauses = 0; pauses < 5; pauses++)
      for (const on of [true, false]) must(table.host, { t: 'g.pause', on });
    expect(table.host.last('m.public').pausesLeft).toBeUndefined();
  });
});
