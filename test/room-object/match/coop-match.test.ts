import { describe, expect, test } from 'vitest';
import type { LogEntry } from '#sim/match/index.ts';
import { CAMPAIGN_LP } from '#test/support/campaign.ts';
import { countVerification } from '#test/support/server.ts';
import { idOf, must, resume, spectate, startMatch } from '../table.ts';
import { playTo, seatView, teamLobby, watchSeat, type Team } from '../team.ts';

const FOUR = { humans: 4, leakers: [3] };

function outcomeOf({ room, host }: Team): unknown {
  const pages = room.sql<{ log: string; battles: string }>('SELECT log, battles FROM archive');
  const log = pages.flatMap((page): LogEntry[] => JSON.parse(page.log)).filter(({ t }) => t !== 'result');
  return {
    result: { ...host.last('m.result'), durationMs: 0 },
    log,
    battles: pages.map(({ battles }) => JSON.parse(battles)),
  };
}

describe('with VERIFY=off, the same seed and log give the same outcome', () => {
  const lobby = (): Team => teamLobby({ ...FOUR, variables: { VERIFY: 'off' } });
  const byBrowsers = playTo(startMatch(lobby()), 'RESULT');

  test('in a match that has unites and both leader rounds, all of them run by browsers', () => {
    const { room, host } = byBrowsers;
    const kinds = Object.groupBy(host.all('b.start'), ({ kind }) => kind);
    expect(Object.entries(kinds).map(([kind, starts]) => [kind, starts.length])).toEqual([
      ['normal', 13],
      ['unite', 8],
      ['boss', 1],
      ['hidden', 1],
    ]);
    expect(host.last('m.result')).toMatchObject({ victory: true, roundsPassed: 15 });
    expect(host.all('b.timeline')).toEqual([]);
    expect(countVerification(room.logs)).toEqual({ checked: 0, mismatches: 0, rejected: 0, takeovers: 0 });
  });

  test.each([[[0, 1, 2, 3]], [[0, 2]]])('when the room runs the battles of seats %j', (seats) => {
    const team = lobby();
    team.players = team.players.map((player, seat) =>
      seats.includes(seat) ? resume(team.room, player, { rules: 'older' }) : player,
    );
    team.host = team.players[0]!;
    playTo(startMatch(team), 'RESULT');
    expect(team.host.all('b.start').filter(({ authoritative }) => authoritative)).toEqual([]);
    expect(outcomeOf(team)).toEqual(outcomeOf(byBrowsers));
  });

  test.each([[[3, 2, 1, 0]], [[2, 0, 3, 1]], [[1, 3, 0, 2]]])(
    'when reports arrive in the order %j',
    (order) => {
      const team = startMatch(lobby());
      playTo(
        team,
        'RESULT',
        undefined,
        order.map((seat) => team.players[seat]!),
      );
      const [page] = team.room.sql<{ log: string }>('SELECT log FROM archive WHERE round = 1');
      const results = (JSON.parse(page!.log) as LogEntry[]).flatMap((entry) =>
        entry.t === 'result' ? entry.battleId : [],
      );
      expect(results.slice(0, 4).map((battleId) => Number(battleId.split('.')[2]) - 1)).toEqual(order);
      expect(outcomeOf(team)).toEqual(outcomeOf(byBrowsers));
    },
  );
});

describe('two humans, two bots and a spectator', () => {
  const team = teamLobby({ bots: 2, leakers: [1] });
  const { room, host, players } = team;
  const spectator = spectate(team);
  const everyone = [...players, spectator];
  playTo(startMatch(team), 'PREP');
  const { seed } = room.stored.play!.match;
  watchSeat(spectator, 1);
  watchSeat(host, 1);
  playTo(team, 'RESULT');

  test('play to the end with every report checked, and no mismatch, rejection, takeover or failure', () => {
    const reports = players.flatMap(({ sent }) => sent.filter(({ t }) => t === 'b.result'));
    expect(room.logged('match.ended')).toMatchObject([
      { reason: 'victory', checked: reports.length, mismatches: 0, rejected: 0, takeovers: 0 },
    ]);
    expect(room.logs.filter(({ event }) => event.endsWith('.failed'))).toEqual([]);
    expect(spectator.last('m.result')).toEqual(host.last('m.result'));
  });

  test("are never sent the seed, or another's token, m.private, toast or shop", () => {
    const secrets = [seed, ...everyone.map((client) => client.last('welcome').token)];
    for (const client of everyone) {
      const traffic = JSON.stringify(client.frames);
      expect(secrets.filter((secret) => traffic.includes(secret))).toEqual([client.last('welcome').token]);
      const shared = client.frames.filter(
        (frame) => frame.t !== 'm.private' || frame.playerId !== idOf(client),
      );
      expect(JSON.stringify(shared)).not.toMatch(/"m\.private"|"(funds|shop|personalChoice)":/);
    }
    expect([...spectator.all('m.private'), ...spectator.all('m.toast')]).toEqual([]);
  });

  test('return to the same room, and play another match in it', () => {
    expect(host.last('room.state')).toMatchObject({
      inMatch: false,
      seats: [{ ready: false }, { ready: false }, { isBot: true }, { isBot: true }],
      spectators: [{ playerId: idOf(spectator) }],
    });
    expect(host.ask({ t: 'room.start' })).toBe('NOT_READY');
    must(host, { t: 'room.setDifficulty', difficulty: 'ABYSS' });
    playTo(startMatch(team), 'COMBAT');
    expect(seatView(host, 0).lp).toBe(CAMPAIGN_LP);
    // The spectator's choice of seat 1 ended with the first match.
    expect(spectator.last('b.start')).toMatchObject({
      battleId: `2.1.1.n:${idOf(host)}`,
      spec: { modeId: 'mode_multi_abyss' },
    });
  });
});
