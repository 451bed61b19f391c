import { describe, expect, test } from 'vitest';
import { sampleAt } from '#protocol/index.ts';
import { runBattle } from '#sim/battle/index.ts';
import { MAX_INTENTS, playSeat, shopFor } from '#sim/bot/index.ts';
import { advance } from '#sim/match/index.ts';
import { BRANCHES, contentWith, enemy } from '#test/fixtures/match-content.ts';
import type { FakeRoom } from '#test/support/fake-room.ts';
import { progressAt } from '#test/support/results.ts';
import { HOUR, momentOf, must, phaseOf, resume, SECOND, spectate } from '../table.ts';
import { playTo, report, seatView, startedTeam, teamInPrep, watchSeat, type Team } from '../team.ts';

const boardCounts = ({ host }: Team): number[] =>
  host.last('m.public').players.map(({ boardCount }) => boardCount);

const liveFields = ({ host }: Team): boolean[] => host.last('m.public').fields.map(({ live }) => live);

/** Gives a bot blockers, so three layouts to try, and enemies that outlast round 1's 2,700 ticks in each. */
function makeRehearsalsLong({ env }: FakeRoom): void {
  const { operators, enemies } = env.content;
  env.content = contentWith(
    {
      operators: [...operators.values()].map((operator) => ({ ...operator, branch: BRANCHES.melee })),
      enemies: [...enemies.keys()].map((id) => enemy(id, { hp: 1e12, speed: 0.01 })),
    },
    env.content,
  );
}

test('a bot picks its strategy 0.9 s into its turn', () => {
  const team = startedTeam({ humans: 1, bots: 1 });
  const { room, host } = team;
  must(host, { t: 'g.infoReady' });
  host.ask({ t: 'g.bandSkip' });
  room.advance(899);
  expect(seatView(host, 1).bandId).toBeNull();
  room.advance(1);
  expect(seatView(host, 1).status).toBe('ready');
});

test("a bot's short prep is one alarm and one snapshot, 0.9 s and 0.35 s a seat after the prep opens", () => {
  const team = teamInPrep({ humans: 1, bots: 3 });
  const { room, host } = team;
  const opened = room.now;
  for (const seat of [1, 2, 3]) {
    room.advance(opened + 900 + 350 * seat - 1 - room.now);
    const [writes, alarms, views] = [room.writes, room.alarmsFired, host.all('m.public').length];
    expect(boardCounts(team)[seat]).toBe(0);
    room.advance(1);
    expect(boardCounts(team)[seat]).toBe(2);
    // The rehearsal follows in the same call of the alarm.
    expect([room.writes - writes, room.alarmsFired - alarms, host.all('m.public').length - views]).toEqual([
      1, 1, 1,
    ]);
  }
});

test('a long prep goes on 8 intents an alarm, and ends as it would have in one piece', () => {
  const { room } = teamInPrep({ humans: 1, bots: 1 });
  room.edit((stored) => (stored.play!.match.players[1]!.funds = 60));
  const { match } = room.stored.play!;
  const intents = shopFor(match, room.env.content, match.players[1]!.playerId);
  const logged: number[] = [];
  const before = room.stored.play!.page.log.length;
  while (!room.stored.play!.botTurns[0]!.rehearsing) {
    room.fireAlarm();
    room.evict();
    logged.push(room.stored.play!.page.log.length - before);
  }
  expect(logged.filter(Boolean).slice(0, 2)).toEqual([8, 16]);
  expect(logged.at(-1)).toBe(intents);
  expect(room.stored.play!.match.players[1]).toEqual(match.players[1]);
});

test('a bot that never stops shopping ends the match, and does not wake the room for ever', () => {
  const { room, host } = teamInPrep({ humans: 1, bots: 1 });
  room.edit((stored) => (stored.play!.botTurns[0]!.intentsSent = MAX_INTENTS));
  room.advance(10 * SECOND);
  expect(host.last('m.result').reason).toBe('error');
});

test("while AI seats think, a human's request does none of their work and is answered between their slices", () => {
  const team = teamInPrep({ humans: 1, bots: 3 });
  const { room, host } = team;
  makeRehearsalsLong(room);
  room.now += 2 * SECOND;
  must(host, { t: 'g.freeze' });
  expect(boardCounts(team)).toEqual([0, 0, 0, 0]);

  const boards: number[][] = [];
  let slices = 0;
  for (; room.stored.play!.botTurns.length > 0; slices++) {
    room.fireAlarm();
    boards.push(boardCounts(team));
    must(host, { t: 'g.freeze' });
  }
  expect(boards.slice(0, 3)).toEqual([
    [0, 2, 0, 0],
    [0, 2, 2, 0],
    [0, 2, 2, 2],
  ]);
  expect(slices).toBe(3 + Math.ceil((3 * 3 * 2700) / 1500));
  expect(host.last('m.public').players.map(({ ready }) => ready)).toEqual([false, true, true, true]);
});

describe('a deadline that passes before the bots have had their turns', () => {
  /** No alarm has rung since the prep opened, and a request is the first to find the time up. */
  function lateTeam(funds?: number): Team {
    const team = teamInPrep({ bots: 2 });
    if (funds) team.room.edit(({ play }) => play!.match.players.forEach((player) => (player.funds = funds)));
    team.room.now = team.host.last('m.public').deadline;
    must(team.host, { t: 'ping' });
    return team;
  }

  test('costs the request none of their work, and leaves no AI board half placed', () => {
    const team = lateTeam();
    expect([phaseOf(team.host), boardCounts(team)]).toEqual(['PREP', [0, 0, 0, 0]]);
    team.room.advance(SECOND);
    expect([phaseOf(team.host), boardCounts(team)]).toEqual(['COMBAT', [0, 0, 2, 2]]);
  });

  test('is met one seat and 8 intents an alarm, through evictions, with the boards of one piece', () => {
    const { room, host } = lateTeam(60);
    const { match } = room.stored.play!;
    const bots = match.players.slice(2).map(({ playerId }) => playerId);
    const intents = bots.map((playerId) => playSeat(match, room.env.content, playerId));
    advance(match, room.env.content);

    const slices: string[][] = [];
    while (phaseOf(host) === 'PREP') {
      const before = room.stored.play!.page.log.length;
      room.evict();
      room.fireAlarm();
      slices.push(room.stored.play!.page.log.slice(before).flatMap((entry) => entry.playerId ?? []));
    }
    expect(slices.slice(0, 2)).toEqual([Array(8).fill(bots[0]), Array(8).fill(bots[0])]);
    expect(slices.filter((slice) => new Set(slice).size > 1)).toEqual([]);
    expect(slices.flat()).toEqual(bots.flatMap((playerId, index) => Array(intents[index]).fill(playerId)));
    expect(room.stored.play!.match.players).toEqual(match.players);
  });

  test('gives a human no more time between the slices, though one may still leave the seat to the AI', () => {
    const { room, host } = lateTeam(60);
    room.fireAlarm();
    expect([host.ask({ t: 'g.refresh' }), phaseOf(host)]).toEqual(['WRONG_PHASE', 'PREP']);
    must(host, { t: 'g.autoplay', on: true });
    room.advance(SECOND);
    expect([phaseOf(host), seatView(host, 0).boardCount]).toEqual(['COMBAT', 0]);
  });

  test('ends the match if a bot never stops shopping', () => {
    const { room, host } = lateTeam(60);
    room.edit(({ play }) => (play!.hurry!.shopping.intentsSent = MAX_INTENTS));
    room.advance(10 * SECOND);
    expect(host.last('m.result').reason).toBe('error');
  });
});

test('an eviction in mid-rehearsal starts it again, and the bot fields the same board', () => {
  const boards = [false, true].map((evicts) => {
    const { room } = teamInPrep({ humans: 1, bots: 1 });
    makeRehearsalsLong(room);
    room.advanceUntil(() => room.stored.play!.botTurns[0]!.rehearsing);
    room.fireAlarm();
    expect(room.stored.play!.botTurns).toHaveLength(1);
    if (evicts) room.evict();
    room.advance(SECOND);
    return room.stored.play!.match.players[1];
  });
  expect(boards[1]).toEqual({ ...boards[0], ready: true });
});

test('once the bots are ready, an untimed prep neither wakes nor writes', () => {
  const { room, host } = teamInPrep({ humans: 1, bots: 3 });
  room.advance(5 * SECOND);
  const { writes, alarmsFired } = room;
  room.advance(HOUR);
  expect([phaseOf(host), room.writes, room.alarmsFired]).toEqual(['PREP', writes, alarmsFired]);
});

test('bots wait while no human is connected', () => {
  const team = teamInPrep({ humans: 1, bots: 1 });
  const { room, host } = team;
  host.drop();
  room.advance(HOUR);
  const back = resume(room, host);
  expect(seatView(back, 1).boardCount).toBe(0);
  room.advance(1250);
  expect(seatView(back, 1).boardCount).toBe(2);
});

describe('autoplay', () => {
  test("plays a human's seat until it is turned off, and leaves the battles to the browser", () => {
    const team = teamInPrep({ humans: 1 });
    const { room, host } = team;
    must(host, { t: 'g.autoplay', on: true });
    room.advanceUntil(() => phaseOf(host) === 'COMBAT');
    expect(seatView(host, 0)).toMatchObject({ autoplay: true, boardCount: 2 });
    expect(host.last('b.start').authoritative).toBe(true);
    playTo(team, 'PREP');
    must(host, { t: 'g.autoplay', on: false });
    const own = host.last('m.private');
    room.advance(HOUR);
    expect(host.last('m.private')).toEqual(own);
  });

  test('goes on after its human has dropped', () => {
    const { room, host, players } = teamInPrep();
    must(players[1]!, { t: 'g.autoplay', on: true });
    players[1]!.drop();
    room.advance(2 * SECOND);
    expect(seatView(host, 1)).toMatchObject({ connected: false, ready: true, boardCount: 2 });
  });
});

describe("a bot's field", () => {
  /** The human's battle is short, and the bot's lasts a minute. */
  function longBotBattle(): Team {
    const team = teamInPrep({ humans: 1, bots: 1 });
    playTo(team, 'COMBAT').room.edit(({ play }) => {
      for (const { spec } of [play!.battles[1]!, play!.match.battles[1]!]) spec.spawns[0]!.time = 60;
      Object.assign(play!.battles[1]!, { computed: null });
    });
    team.room.fireAlarm();
    return team;
  }

  test('has its progress sent once, as a timeline that agrees with the battle at every second', () => {
    const team = teamInPrep({ humans: 1, bots: 1 });
    const { room, host } = team;
    const spectator = spectate(team);
    watchSeat(spectator, 1);
    playTo(team, 'COMBAT').room.advance(SECOND);
    const { spec, startAt } = spectator.last('b.start');
    const [timeline, ...others] = host.all('b.timeline');
    expect([timeline?.battleId, others]).toEqual([spec.battleId, []]);
    for (let gt = 0; gt <= runBattle(spec, room.env.content).time + 1; gt++) {
      const [, killed, total, resolved, leaks] = sampleAt(timeline!, startAt + gt * 500)!;
      expect(progressAt(spec, room.env.content, gt)).toMatchObject({ killed, total, resolved, leaks });
    }
    expect(resume(room, host).last('b.timeline')).toEqual(timeline);
  });

  test('ends at once when the humans are done and nobody is watching it', () => {
    const team = longBotBattle();
    const start = team.host.last('b.start');
    team.room.advance(momentOf(start, runBattle(start.spec, team.room.env.content).time) - 1 - team.room.now);
    expect(liveFields(team)).toEqual([true, true]);
    team.room.advance(1);
    expect(liveFields(team)).toEqual([false, false]);
  });

  test('keeps to its clock while somebody watches it', () => {
    const team = longBotBattle();
    const spectator = spectate(team);
    watchSeat(spectator, 1);
    const start = spectator.last('b.start');
    report(team, team.host);
    team.room.advanceUntil(() => !liveFields(team)[1]);
    expect(team.room.now).toBe(momentOf(start, runBattle(start.spec, team.room.env.content).time));
  });

  test('ends when its last viewer looks away', () => {
    const team = longBotBattle();
    const spectator = spectate(team);
    watchSeat(spectator, 1);
    report(team, team.host);
    team.room.advance(SECOND);
    expect(liveFields(team)).toEqual([false, true]);
    watchSeat(spectator, 0);
    team.room.advance(1);
    expect(liveFields(team)).toEqual([false, false]);
  });
});
