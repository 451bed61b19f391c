import { expect, test } from 'vitest';
import { content as shipped } from '#data/index.ts';
import type { BattleResult } from '#sim/battle/index.ts';
import { nextIntent } from '#sim/bot/index.ts';
import { openingSeconds, roundSeconds, roundWaits, STANDARD_HOUSE } from '#sim/ruleset/index.ts';
import { botViewOf } from '#test/support/bot-view.ts';
import { campaignContent } from '#test/support/campaign.ts';
import type { FakeClient } from '#test/support/fake-room.ts';
import { differenceUnder, replayIn } from '#test/support/replays.ts';
import {
  fill,
  honestResult,
  idOf,
  lobby,
  MINUTE,
  momentOf,
  must,
  phaseOf,
  resume,
  SECOND,
  startMatch,
  type Table,
} from '../table.ts';
import { dutyOf, playTo, report, seatView, teamLobby, type Team, type TeamOptions } from '../team.ts';

function startShort<Kind extends Table>(table: Kind): Kind {
  must(table.host, { t: 'room.setHouse', house: { ...STANDARD_HOUSE, format: 'short' } });
  return startMatch(table);
}

const shortTeam = (options?: TeamOptions): Team => startShort(teamLobby(options));

function restart(team: Team): void {
  team.room.restart();
  team.players = team.players.map((old) => resume(team.room, old));
  team.host = team.players[0]!;
}

test('both drafts keep their offers and picks through a restart, and the replay verifies', () => {
  const team = playTo(shortTeam({ bots: 1 }), 'BAND_DRAFT');
  const { offers, turnDeadline } = team.host.last('m.public').draft!;
  const guestId = idOf(team.players[1]!);
  const bandId = offers![guestId]![0]!;
  team.room.advance(5 * SECOND);
  must(team.players[1]!, { t: 'g.band', bandId });
  const { picks } = team.host.last('m.public').draft!;
  expect(team.host.last('m.public').draft).toMatchObject({ turnDeadline, picks: { [guestId]: bandId } });
  expect(Object.keys(picks)).toHaveLength(2);
  restart(team);
  expect(team.host.last('m.public').draft).toMatchObject({ offers, picks, turn: null });

  playTo(team, 'SP_DRAFT');
  const idx = team.host.last('m.public').sp!.offers![guestId]![1]!;
  must(team.players[1]!, { t: 'g.choice', idx: 1 });
  const { cards } = team.host.last('m.public').sp!;
  restart(team);
  expect(team.host.last('m.public').sp).toMatchObject({ cards, picks: { [guestId]: idx } });

  playTo(team, 'RESULT');
  expect(team.host.last('m.result')).toMatchObject({
    victory: true,
    roundsPassed: 8,
    house: { format: 'short' },
  });
  must(team.host, { t: 'room.replay' });
  expect(differenceUnder(replayIn(team.host.last('m.replay')), campaignContent)).toBeNull();
});

test('at the deadline the caretaker takes the offer that a dropped player had marked', () => {
  const team = playTo(shortTeam(), 'BAND_DRAFT');
  const guest = team.players.pop()!;
  const bandId = team.host.last('m.public').draft!.offers![idOf(guest)]!.at(-1)!;
  must(guest, { t: 'g.bandFocus', bandId });
  guest.drop();
  expect(seatView(playTo(team, 'BATTLE_CHECK').host, 1).bandId).toBe(bandId);
});

test('the last battle of a round goes on at 8x from where it was, with its deadlines, and a unite starts at 8x', () => {
  const team = playTo(shortTeam({ humans: 3, leakers: [2], variables: { VERIFY: 'off' } }), 'COMBAT');
  const { room, host } = team;
  const last = team.players[2]!;
  const before = last.last('b.start');
  report(team, host);
  expect(last.last('b.start').speed).toBe(2);
  report(team, team.players[1]!);

  const start = last.last('b.start');
  const elapsed = (2 * (room.now - before.startAt)) / SECOND;
  expect(start).toMatchObject({ battleId: before.battleId, speed: 8, authoritative: true, done: false });
  expect(start.elapsed).toBeCloseTo(elapsed, 2);
  expect(host.last('m.public').deadline).toBe(momentOf(start, 90));
  room.evict();
  report(team, last);
  expect(host.last('m.public').fields.map(({ live }) => live)).toEqual([false, false, false]);
  expect(playTo(team, 'UNITE').host.last('b.start')).toMatchObject({ kind: 'unite', speed: 8 });
  expect(playTo(team, 'COMBAT').host.last('b.start').speed).toBe(2);
  expect(room.stored.play!.counts).toMatchObject({ mismatches: 0, rejected: 0, takeovers: 0 });
});

test.each([
  ['the full format', () => startMatch(teamLobby({ leakers: [0] })), 2],
  ['a lone human', () => shortTeam({ humans: 1, bots: 1, leakers: [0] }), 2],
] as const)('nothing changes the speed of %s', (_, start, speed) => {
  const team = start();
  for (const player of team.players) must(player, { t: 'g.speed', speed });
  playTo(team, 'SETTLE', 1, team.players.toReversed());
  const starts = team.players.flatMap((player) => player.all('b.start'));
  expect([...new Set(starts.map((each) => each.speed))]).toEqual([speed]);
});

test('four humans who use every timer finish within 25 minutes, wait under 3, and take as long as the simulation says', () => {
  const table = startShort(
    fill(lobby({ mode: 'coop', difficulty: 'NORMAL' }, { VERIFY: 'off' }, shipped), 4),
  );
  const { room, host, players } = table;
  const { ruleset } = botViewOf(host, shipped);
  const results = new Map<string, BattleResult>();
  const waitedMs = players.map(() => 0);

  function shop(player: FakeClient): void {
    for (;;) {
      const intent = nextIntent(botViewOf(player, shipped));
      if (!intent || intent.t === 'g.ready') return;
      must(player, intent);
      room.advance(25);
    }
  }
  function reportIfDue(player: FakeClient): void {
    const start = dutyOf(table, player);
    if (!start) return;
    const { battleId } = start;
    const result = results.get(battleId) ?? honestResult(table, start);
    results.set(battleId, result);
    if (room.now >= momentOf(start, result.time)) must(player, { t: 'b.result', battleId, result });
    else player.tell({ t: 'b.progress', battleId, gt: 0, killed: 0, total: result.total });
  }

  const STEP_MS = 500;
  for (let shopped = 0; phaseOf(host) !== 'RESULT'; room.advance(STEP_MS)) {
    const { phase, round } = host.last('m.public');
    if (phase === 'PREP' && round > shopped) {
      shopped = round;
      players.forEach(shop);
    }
    if (host.last('m.public').fields.some(({ live }) => live)) players.forEach(reportIfDue);
    const now = host.last('m.public');
    for (const { seat, status, alive } of now.players) {
      const othersFight = now.fields.some(({ live }) => live) && status !== 'combat';
      if (alive && othersFight) waitedMs[seat]! += STEP_MS;
    }
  }

  must(host, { t: 'room.replay' });
  const { rounds } = replayIn(host.last('m.replay'));
  const fought = rounds.slice(1).map(({ battles }, index) => {
    const times = battles.map(({ spec }) => results.get(spec.battleId)!);
    return [ruleset, ruleset.rounds[index]!, 4, times] as const;
  });
  const seconds = fought.reduce((sum, round) => sum + roundSeconds(...round), openingSeconds(ruleset, 4));
  const waits = players.map((_, seat) => fought.reduce((sum, round) => sum + roundWaits(...round)[seat]!, 0));
  const { durationMs } = host.last('m.result');
  expect(fought).toHaveLength(8);
  expect(durationMs).toBeLessThan(25 * MINUTE);
  expect(Math.max(...waitedMs)).toBeLessThan(3 * MINUTE);
  // Each report, of at most two in a row in each round, comes up to a step late.
  const slackMs = 2 * fought.length * STEP_MS;
  expect(Math.abs(durationMs - seconds * SECOND)).toBeLessThan(slackMs);
  expect(Math.abs(Math.max(...waitedMs) - Math.max(...waits) * SECOND)).toBeLessThan(slackMs);
}, 240_000);
