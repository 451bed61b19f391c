import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { falsified } from '#test/support/results.ts';
import { startServer, type TestServer } from '#test/support/server.ts';
import type { WireClient } from '#test/support/wire-client.ts';
import { must, resume } from './player.ts';
import {
  gather,
  hasEnded,
  honestly,
  honestReport,
  outcomeOf,
  playUntil,
  type Conduct,
  type Start,
  type WireTeam,
} from './team.ts';

let server: TestServer;

beforeAll(async () => {
  const variables = { TIME_SCALE: '25', WAIT_SCALE: '0.1', MATCH_SEED: '1', ADDRESS_LIMIT: 'off' };
  server = await startServer(variables, inject('campaignBuildDir'));
});
afterAll(() => server.stop());

const FAULTS = ['drops', 'goes silent', 'lies', 'reports twice'] as const;
type Fault = (typeof FAULTS)[number];

const CONDUCTS: Record<Fault, Conduct> = {
  async drops({ url, players }, seat) {
    const player = players[seat]!;
    player.close();
    await player.closed();
    players[seat] = await resume(url, player);
  },
  'goes silent': async () => {},
  async lies({ players }, seat, start) {
    const report = honestReport(start);
    const truth = report.result;
    // Only a lie that is caught at once passes a leader battle on to the next seat.
    const result = start.spec.boss ? { ...truth, teamLpLeft: 9999 } : falsified(start.spec, truth);
    await must(players[seat]!, { ...report, result });
  },
  async 'reports twice'(team, seat, start) {
    await honestly(team, seat, start);
    const report = honestReport(start);
    await must(team.players[seat]!, { ...report, result: falsified(start.spec, report.result) });
  },
};

const LEADER_FAULTS: Fault[] = ['drops', 'lies', 'reports twice'];

/** Every seat has each fault in rounds 1-4, the unite's authority in rounds 5-8, and three seats at the leader. */
function faultOf(seat: number, { kind, round }: Start['spec']): Fault | undefined {
  if (kind === 'normal') return round <= 4 ? FAULTS[(seat + round) % 4] : undefined;
  if (kind === 'unite') return FAULTS[round - 5];
  return kind === 'boss' ? LEADER_FAULTS[seat] : undefined;
}

const TRACES: Record<Fault, string[]> = {
  drops: ['battle.takeover gone'],
  'goes silent': [],
  lies: ['battle.checked', 'battle.mismatch'],
  'reports twice': ['battle.checked'],
};

const opensLeaderPrep = (host: WireClient): boolean =>
  host.last('m.public').phase === 'PREP' && host.last('m.public').round === 14;

function traceOf({ code }: WireTeam, battleId: string): string[] {
  return server.logs
    .filter((line) => line.room === code && line.battleId === battleId)
    .map(({ event, cause }) => (event === 'battle.takeover' ? `${event} ${cause}` : event));
}

test('a match in which each authority in turn drops, goes silent, lies and reports twice ends as an honest one does', async () => {
  const committed: { fault: Fault; seat: number; start: Start }[] = [];
  const faultily: Conduct = async (team, seat, start) => {
    const fault = faultOf(seat, start.spec);
    if (fault) committed.push({ fault, seat, start });
    await (fault ? CONDUCTS[fault] : honestly)(team, seat, start);
    if (start.kind === 'boss' && fault === 'reports twice')
      await must(team.players[0]!, { t: 'g.pause', on: false });
  };
  const [honest, faulty] = await Promise.all(
    [honestly, faultily].map(async (conduct) => {
      const team = await gather(server.url, 4, { leakers: [3] });
      await must(team.players[0]!, { t: 'room.start' });
      await playUntil(team, opensLeaderPrep, conduct);
      // The room would end the leader battle on time, before three authorities had had it.
      if (conduct === faultily) await must(team.players[0]!, { t: 'g.pause', on: true });
      await playUntil(team, hasEnded, conduct);
      return team;
    }),
  );

  expect(honest!.players[0]!.last('m.result')).toMatchObject({ victory: true, roundsPassed: 15 });
  expect(outcomeOf(faulty!.players[0]!)).toEqual(outcomeOf(honest!.players[0]!));
  expect(committed).toHaveLength(16 + 4 + 3);

  await expect.poll(() => server.logs.filter(({ event }) => event === 'match.ended')).toHaveLength(2);
  const [leader, ordinary] = [true, false].map((boss) =>
    committed.filter(({ start }) => (start.kind === 'boss') === boss),
  );
  expect(traceOf(faulty!, leader![0]!.start.battleId)).toEqual([
    'battle.takeover gone',
    'battle.rejected',
    'battle.takeover rejected',
    'battle.checked',
  ]);
  // At this TIME_SCALE a stalled machine can make any fault come too late, but not every one of a kind.
  for (const fault of FAULTS) {
    const traces = ordinary!
      .filter((one) => one.fault === fault)
      .map(({ start }) => traceOf(faulty!, start.battleId));
    expect(traces, fault).toContainEqual(TRACES[fault]);
    for (const trace of traces) expect([TRACES[fault], TRACES['goes silent']], fault).toContainEqual(trace);
  }
  expect(server.logs.filter(({ event }) => event.endsWith('.failed'))).toEqual([]);
}, 300_000);
