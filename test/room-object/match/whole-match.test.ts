import { expect, test } from 'vitest';
import { runBattle } from '#sim/battle/index.ts';
import {
  advance,
  applyIntent,
  pendingSpecs,
  resultView,
  submitResult,
  type LogEntry,
  type MatchBattle,
  type MatchState,
} from '#sim/match/index.ts';
import type { FakeRoom } from '#test/support/fake-room.ts';
import { countVerification } from '#test/support/server.ts';
import {
  coopLobby,
  idOf,
  must,
  playOut,
  resume,
  soloLobby,
  startMatch,
  toPrep,
  typesOf,
  type Table,
} from '../table.ts';

type ArchiveRow = { round: number; part: number; opening: string; log: string; battles: string };

const archiveOf = (room: FakeRoom): ArchiveRow[] => room.sql('SELECT * FROM archive ORDER BY round, part');

function finishedMatch(variables?: Record<string, string>): Table {
  const table = startMatch(soloLobby(variables));
  playOut(table);
  return table;
}

const outcomeOf = ({ host }: Table): unknown => ({ ...host.last('m.result'), durationMs: 0 });

test('an honest match has every battle checked, and no mismatch, rejection or takeover', () => {
  const { room, host } = finishedMatch();
  const counts = { checked: 9, mismatches: 0, rejected: 0, takeovers: 0 };
  expect(host.all('b.start')).toHaveLength(9);
  expect(countVerification(room.logs)).toEqual(counts);
  expect(room.logged('match.ended')).toMatchObject([counts]);
});

test('the outcome is the same whether the browser or the room runs the battles', () => {
  const table = soloLobby({ VERIFY: 'off' });
  const host = resume(table.room, table.host, { rules: 'older' });
  const byRoom = startMatch({ ...table, host, players: [host] });
  playOut(byRoom);
  expect(host.all('b.start').filter(({ authoritative }) => authoritative)).toEqual([]);
  expect(outcomeOf(finishedMatch({ VERIFY: 'off' }))).toEqual(outcomeOf(byRoom));
});

test('a result is followed by the lobby, is sent again on a resume, and goes when the next match starts', () => {
  const { room, host } = finishedMatch();
  expect(typesOf(host).slice(-4)).toEqual(['m.public', 'm.private', 'm.result', 'room.state']);
  expect(host.last('room.state')).toMatchObject({
    inMatch: false,
    seats: [{ ready: false }, null, null, null],
  });

  room.restart();
  const back = resume(room, host);
  expect(typesOf(back)).toEqual(['welcome', 'room.state', 'm.result', 'ok']);
  expect(back.last('m.result')).toEqual(host.last('m.result'));

  must(back, { t: 'room.start' });
  expect(room.sql('SELECT match_no, round FROM archive')).toEqual([{ match_no: 2, round: 0 }]);
  expect(resume(room, host).find('m.result')).toBeUndefined();
});

test('the archive replays the match from the opening of any round, and holds no token', () => {
  const { room, host } = finishedMatch();
  const { content } = room.env;
  const rows = archiveOf(room);
  expect(rows.map(({ round }) => round)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(JSON.stringify(rows)).not.toContain(host.last('welcome').token);
  const battles = rows.slice(1).flatMap((row): MatchBattle[] => JSON.parse(row.battles));
  expect(battles.map(({ spec }) => spec)).toEqual(host.all('b.start').map(({ spec }) => spec));

  for (const from of [0, 5]) {
    const match: MatchState = JSON.parse(rows[from]!.opening);
    for (const entry of rows.slice(from).flatMap((row): LogEntry[] => JSON.parse(row.log))) {
      if (entry.t === 'intent') applyIntent(match, content, entry.playerId, entry.intent);
      if (entry.t === 'deadline') advance(match, content);
      if (entry.t === 'result')
        submitResult(match, content, entry.battleId, runBattle(pendingSpecs(match)[0]!, content));
    }
    const result = host.last('m.result');
    expect({ t: 'm.result', ...resultView(match, content, result.durationMs) }).toEqual(result);
  }
});

test('a long log goes on in further archive rows, so requests cannot swell the snapshot', () => {
  const { room, host } = toPrep(soloLobby());
  for (let sent = 0; sent < 450; sent++) {
    room.advance(25);
    must(host, { t: 'g.freeze' });
  }
  const parts = archiveOf(room).filter(({ round }) => round === 1);
  expect(parts.map(({ log }) => JSON.parse(log).length)).toEqual([200, 200]);
  expect(room.stored.play!.page.log).toHaveLength(50);
});

test('a toast goes to its player alone, and a ticker to everyone', () => {
  const { room, host, players } = toPrep(coopLobby(2));
  const offer = { source: 'special' as const, label: { key: 'gift' }, tier: 1, cards: [] };
  room.edit((stored) => Object.assign(stored.play!.match.players[0]!, { funds: 10, offers: [offer] }));
  must(host, { t: 'g.levelUp' });
  for (const player of players) must(player, { t: 'g.ready', ready: true });
  expect(players.map((player) => player.all('m.toast').length)).toEqual([1, 0]);
  for (const player of players) {
    expect(player.all('m.ticker')).toMatchObject([{ id: '1.1', type: 'upgrade', playerId: idOf(host) }]);
  }
});

test('without MATCH_SEED, each match draws a seed of 128 bits', () => {
  const { room } = startMatch(soloLobby({ MATCH_SEED: '' }));
  expect(room.stored.play!.match.seed).toMatch(/^[0-9a-f]{32}$/);
});
