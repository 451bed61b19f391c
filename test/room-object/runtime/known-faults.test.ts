// The server's side of the faults that this kind of game is known for, each in a co-op room.
// Those of AI seats are in bots.test.ts, and those of very strong boards in plausibility.test.ts.
import { describe, expect, test } from 'vitest';
import { runBattle } from '#sim/battle/index.ts';
import { OVERTIME } from '#sim/battle/spec.ts';
import { countVerification } from '#test/support/server.ts';
import { honestResult, HOUR, idOf, MINUTE, must, resume, SECOND, spectate, typesOf } from '../table.ts';
import { playTo, report, startedTeam, teamInPrep, type Team } from '../team.ts';

test('a takeover that comes while the battle loads follows its b.start, and names the same battle', () => {
  const { room, host } = playTo(teamInPrep(), 'COMBAT');
  const page = resume(room, host, { rules: 'older' });
  const { battleId, fieldId } = host.last('b.start');
  expect(page.frames.filter(({ t }) => t === 'b.start' || t === 'b.end')).toMatchObject([
    { t: 'b.start', battleId, authoritative: false },
    { t: 'b.end', battleId, fieldId, reason: 'takeover' },
  ]);
});

test('a page that loads after a leader battle has ended is told where it ended', () => {
  const team = playTo(teamInPrep({}, 14), 'FINAL_ASSAULT');
  const start = team.players[1]!.last('b.start');
  report(team, team.host);
  const { battleId } = start;
  expect(resume(team.room, team.players[1]!).last('b.start')).toMatchObject({
    battleId,
    done: true,
    elapsed: honestResult(team, start).time,
  });
});

test('when two tabs claim one seat, one holds it, the other is told, and the teammates see no drop', () => {
  const { room, host, players } = playTo(teamInPrep(), 'COMBAT');
  players[1]!.take();
  const first = resume(room, host, { claimAt: 1000 });
  const second = resume(room, host, { claimAt: 2000 });
  expect([host.closeCode, first.closeCode]).toEqual([4001, null]);
  expect(second.frames).toMatchObject([{ t: 'error', code: 'SESSION_IN_USE' }]);
  expect(first.last('b.start').authoritative).toBe(true);
  expect(players[1]!.take()).toEqual([]);
});

test('after a restart in any phase of a match, play resumes with every confirmed action', () => {
  const team = startedTeam({ humans: 3, bots: 1, leakers: [2] });
  const { room } = team;
  const phases = [
    'BAND_DRAFT',
    'PREP',
    'COMBAT',
    'UNITE',
    'SETTLE',
    'SP_DRAFT',
    'FINAL_ASSAULT',
    'HIDDEN_CORE',
  ] as const;
  for (const phase of phases) {
    const before = playTo(team, phase).players.map((player) => player.last('m.private'));
    room.restart();
    team.players = team.players.map((player) => resume(room, player));
    team.host = team.players[0]!;
    expect(
      team.players.map((player) => player.last('m.private')),
      phase,
    ).toEqual(before);
  }
  expect(playTo(team, 'RESULT').host.last('m.result')).toMatchObject({ victory: true, roundsPassed: 15 });
});

test('after a deploy, a page with older rules is shown the new ones and keeps its seat', () => {
  const team = teamInPrep();
  const { room, host } = team;
  room.env.rules = 'newer';
  room.restart();
  team.players = [resume(room, host), resume(room, team.players[1]!, { rules: 'newer' })];
  team.host = team.players[0]!;
  expect(team.host.last('welcome')).toMatchObject({ resumed: true, playerId: idOf(host), rules: 'newer' });
  playTo(team, 'COMBAT');
  expect(team.players.map((player) => player.last('b.start').authoritative)).toEqual([false, true]);
});

test('a match that cannot go on after a restore ends with a stated reason, and frees its seats', () => {
  const team = playTo(teamInPrep({ bots: 1 }), 'COMBAT');
  const { room, host, players } = team;
  const spectator = spectate(team);
  room.edit(({ play }) =>
    Object.assign(play!.battles[2]!, {
      computed: null,
      spec: { ...play!.battles[2]!.spec, stageId: 'removed' },
    }),
  );
  room.fireAlarm();
  room.advance(4 * SECOND);
  for (const viewer of [...players, spectator]) expect(viewer.last('m.result').reason).toBe('error');
  must(players[1]!, { t: 'room.ready', ready: true });
  must(host, { t: 'room.start' });
});

describe('when everyone has left, the room deletes its data and never wakes again', () => {
  test.each<[string, (team: Team) => void]>([
    [
      'at once, if they abandon',
      ({ players }) => players.forEach((player) => must(player, { t: 'g.leave' })),
    ],
    [
      'after 7 days, if they drop',
      ({ room, players }) => {
        for (const player of players) player.drop();
        room.advance(7 * 24 * HOUR - MINUTE);
        expect(room.stored.seats).toHaveLength(2);
        room.advance(MINUTE);
      },
    ],
  ])('%s', (_, leave) => {
    const team = playTo(teamInPrep({ bots: 2 }), 'COMBAT');
    const spectator = spectate(team);
    const alarms = team.room.alarmsFired;
    leave(team);
    expect([team.room.isBlank, typesOf(spectator).at(-1)]).toEqual([true, 'room.closed']);
    expect(team.room.alarmsFired - alarms).toBeLessThan(10);
  });
});

describe('when leader HP and team LP reach 0 almost together, game order decides and not host speed', () => {
  /** Overtime empties the team's one LP at this game second. */
  const LAST_SECOND = OVERTIME.after + OVERTIME.secondsPerLp;
  const TICK = 1 / 30;

  /** Both leaders come late, so that the last blow lands `ticks` after the last LP is gone. */
  function closeFight(ticks: number, variables: Record<string, string>): Team {
    const team = playTo(teamInPrep({ humans: 4, variables }, 14), 'FINAL_ASSAULT');
    const { room, host } = team;
    const specAt = (time: number) => {
      const spec = structuredClone(host.last('b.start').spec);
      for (const spawn of [...spec.spawns, ...spec.linked!.spawns]) spawn.time = time;
      return { ...spec, boss: { ...spec.boss!, teamLp: 1 } };
    };
    const fightSeconds = runBattle(specAt(100), room.env.content).time - 100;
    const spec = specAt(LAST_SECOND - fightSeconds + (ticks - 0.5) * TICK);
    room.edit(({ play }) => {
      play!.match.battles[0]!.spec = spec;
      Object.assign(play!.battles[0]!, { spec, computed: null });
    });
    team.host = team.players[0] = resume(room, host);
    return team;
  }

  test.each([
    [0, 'cleared'],
    [1, 'forced'],
  ])(
    'a last blow %i ticks after the last LP ends it as %s, whoever runs it and however fast',
    (ticks, reason) => {
      const hosts: [Record<string, string>, (team: Team) => void][] = [
        [
          { VERIFY: 'off' },
          (team) =>
            must(team.host, {
              t: 'b.result',
              battleId: team.host.last('b.start').battleId,
              result: honestResult(team, team.host.last('b.start')),
            }),
        ],
        [
          { VERIFY: 'all', TIME_SCALE: '4' },
          ({ players }) => players.slice(1).forEach((player) => player.drop()),
        ],
      ];
      for (const [variables, run] of hosts) {
        const team = closeFight(ticks, variables);
        run(team);
        const verdicts = () => team.host.all('b.end').filter((end) => end.reason !== 'takeover');
        team.room.advanceUntil(() => verdicts().length > 0);
        expect(verdicts()).toMatchObject([{ reason }]);
        expect(team.host.last('m.public').teamLp).toBe(0);
        expect(countVerification(team.room.logs).rejected).toBe(0);
      }
    },
  );
});
