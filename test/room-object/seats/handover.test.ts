import { expect, test } from 'vitest';
import { ABSENCE_MS } from '#protocol/index.ts';
import type { Phase } from '#sim/match/views/view-types.ts';
import { CODE } from '#test/support/fake-room.ts';
import { replayIn } from '#test/support/replays.ts';
import { personOf } from '#web/lib/state/person.ts';
import { scenesOf } from '#web/features/workshop/replays/viewer/outline.ts';
import { idOf, MINUTE, must, phaseOf, resume, SECOND, typesOf } from '../table.ts';
import { playTo, seatView, startedTeam, teamInPrep } from '../team.ts';
import { accept, asker, holders, placeOf, unseat, verifiedReplay } from './support.ts';

test("a newcomer keeps their token and name, and gets the AI's id, board and funds and the rest of its prep", () => {
  const team = teamInPrep({ humans: 1, bots: 1 });
  const { room, host } = team;
  room.advanceUntil(() => seatView(host, 1).ready);
  const cy = asker(team, 'Cy');
  const { token } = cy.last('welcome');
  const { playerId, board, funds, stats } = room.stored.play!.match.players[1]!;
  expect([board.length > 0, stats.gold > 0, host.last('m.public').deadline]).toEqual([true, true, 0]);

  cy.take();
  accept(team, cy);
  expect(typesOf(cy)).toEqual(['welcome', 'room.state', 'm.public', 'm.private', 'm.toast']);
  expect(cy.last('welcome')).toMatchObject({ playerId, token, name: 'Cy', resumed: true });
  expect(cy.last('m.private')).toMatchObject({ playerId, board, funds, ready: false, stats: { gold: 0 } });
  const { prepSeconds } = room.stored.play!.match.ruleset.rounds[0]!;
  expect(host.last('m.public').deadline).toBe(room.now + prepSeconds * SECOND);
  expect(seatView(host, 1)).not.toHaveProperty('level');
  must(cy, { t: 'g.sell', uid: board[0]!.uid });

  const own = cy.last('m.private');
  room.restart();
  expect(resume(room, cy).last('m.private')).toEqual(own);
});

test("an AI's turn that is under way stops as a person takes the seat", () => {
  const team = teamInPrep({ humans: 1, bots: 1 });
  const { room } = team;
  room.edit(({ play }) => (play!.match.players[1]!.funds = 90));
  room.advanceUntil(() => Boolean(room.stored.play!.botTurns[0]?.intentsSent));
  const cy = accept(team, asker(team, 'Cy'));
  const own = cy.last('m.private');
  room.advance(10 * SECOND);
  expect([cy.last('m.private'), own.ready, room.stored.play!.botTurns]).toEqual([own, false, []]);
});

test('an unseated player is told why, and their token gives neither control nor the shop, whoever sits there next', () => {
  const team = teamInPrep();
  const { room, host } = team;
  const bo = team.players[1]!;
  const seatId = idOf(bo);
  bo.take();
  unseat(team, bo);
  expect(placeOf(bo)?.lostSeat).toEqual({ seat: 1, was: 'present' });
  expect(seatView(host, 1)).toMatchObject({ playerId: seatId, name: 'AI 2', isBot: true, level: 'regular' });
  expect(host.last('m.public').deadline).toBe(0);

  const cy = accept(team, asker(team, 'Cy'));
  must(cy, { t: 'g.buy', slot: 0 });
  expect([bo.ask({ t: 'g.refresh' }), typesOf(bo).includes('m.private')]).toEqual(['SPECTATOR', false]);
  const again = resume(room, bo);
  expect([again.ask({ t: 'g.refresh' }), again.find('m.private'), cy.closeCode]).toEqual([
    'SPECTATOR',
    undefined,
    null,
  ]);
  expect([idOf(cy), idOf(again) === seatId]).toEqual([seatId, false]);
  expect(JSON.stringify(cy.frames)).not.toContain(bo.last('welcome').token);
});

test('the id by which a person is muted goes with them, and passes to neither the AI nor a newcomer', () => {
  const team = teamInPrep();
  const bo = team.players[1]!;
  const person = (playerId: string): string => personOf(team.host.last('room.state'), playerId);
  const boId = idOf(bo);
  unseat(team, bo);
  expect([person(idOf(bo)), person(boId)]).toEqual([boId, `ai:${boId}`]);
  const cy = asker(team, 'Cy');
  const cyId = idOf(cy);
  accept(team, cy);
  expect([person(idOf(bo)), person(boId)]).toEqual([boId, cyId]);

  unseat(team, cy);
  must(bo, { t: 'room.askSeat' });
  accept(team, bo);
  expect([person(idOf(bo)), person(idOf(cy))]).toEqual([boId, cyId]);
});

test('a player who gets their own seat back keeps their figures and the count of their pauses', () => {
  const team = teamInPrep();
  const { host } = team;
  const bo = team.players[1]!;
  must(bo, { t: 'g.buy', slot: 0 });
  must(bo, { t: 'g.pause', on: true });
  const own = bo.last('m.private');
  expect(host.ask({ t: 'g.pause', on: false })).toBe('PAUSE_HELD');
  unseat(team, bo);
  expect(host.last('m.public').paused).toBe(true);
  must(host, { t: 'g.pause', on: false });

  must(bo, { t: 'room.askSeat', seat: 1 });
  accept(team, bo);
  expect([bo.last('m.private'), host.last('m.public').pausesLeft?.[own.playerId]]).toEqual([own, 2]);
  unseat(team, bo);
  accept(team, asker(team, 'Cy'));
  expect(host.last('m.public').pausesLeft?.[own.playerId]).toBe(3);
});

test('a match that waits for an absent player goes on once the host gives the seat to the AI', () => {
  const team = teamInPrep();
  const { room } = team;
  const bo = team.players[1]!;
  room.restart();
  room.advance(5 * MINUTE);
  team.host = resume(room, team.host);
  expect(team.host.last('m.public').pause?.waitingFor).toEqual([idOf(bo)]);
  unseat(team, bo);
  expect(team.host.last('m.public').paused).toBe(false);

  room.advance(30 * MINUTE);
  expect(seatView(team.host, 1).ready).toBe(true);
  expect(placeOf(resume(room, bo))?.lostSeat).toEqual({ seat: 1, was: 'absent' });
});

test('a change of seat ends a vote, and a briefing that waited only for that player', () => {
  const team = startedTeam({ humans: 3 });
  const [host, bo, cy] = team.players;
  must(host!, { t: 'g.infoReady' });
  must(host!, { t: 'room.rerollSetup', setupRevision: 0 });
  unseat(team, bo!);
  expect(host!.last('m.public')).toMatchObject({ rerollVote: null, phase: 'INFO_CHECK' });
  unseat(team, cy!);
  expect(phaseOf(host!)).toBe('BAND_DRAFT');
});

test('a newcomer in the briefing is waited for, and may bring a loadout', () => {
  const team = startedTeam({ humans: 1, bots: 1 });
  const cy = accept(team, asker(team, 'Cy'));
  must(team.host, { t: 'g.infoReady' });
  const ops = { 'gunner-a': { potential: 3 } };
  must(cy, { t: 'room.loadout', entries: {}, ops });
  expect([phaseOf(cy), cy.last('m.private').ops]).toEqual(['INFO_CHECK', ops]);
});

test("an unseated authority is told to stop, and the room runs the battle; a leader's passes to the partner", () => {
  const team = playTo(teamInPrep(), 'COMBAT');
  const bo = team.players[1]!;
  const { battleId } = bo.last('b.start');
  unseat(team, bo);
  expect(bo.last('b.end')).toMatchObject({ battleId, reason: 'takeover' });
  const cy = accept(team, asker(team, 'Cy'));
  expect(cy.last('b.start')).toMatchObject({ battleId, authoritative: false, watch: false });

  const late = playTo(teamInPrep({}, 14), 'FINAL_ASSAULT');
  const [ada, partner] = late.players;
  expect([ada!.last('b.start').authoritative, partner!.last('b.start').authoritative]).toEqual([true, false]);
  must(ada!, { t: 'room.leave', toAi: true });
  expect(partner!.last('b.start').authoritative).toBe(true);
});

test("an unseated player's wish no longer slows the battles", () => {
  const team = teamInPrep();
  must(team.host, { t: 'g.speed', speed: 8 });
  unseat(team, team.players[1]!);
  expect(playTo(team, 'COMBAT').host.last('b.start').speed).toBe(8);
});

test("a leaver's board fights on only if they ask, and their socket has no hold on the seat", () => {
  const team = teamInPrep({ humans: 4 });
  const [ada, bo, cy, di] = team.players;
  must(ada!, { t: 'room.leave', toAi: true });
  must(cy!, { t: 'room.leave' });
  must(di!, { t: 'g.leave' });
  team.host = bo!;
  expect(bo!.last('room.state').hostId).toBe(idOf(bo!));
  expect(bo!.last('m.public').players.map(({ alive }) => alive)).toEqual([true, true, false, false]);

  ada!.take();
  accept(team, asker(team, 'Ed'));
  expect([ada!.ask({ t: 'g.refresh' }), typesOf(ada!)]).toEqual(['NOT_IN_ROOM', ['error']]);
  expect(resume(team.room, ada!).last('welcome').resumed).toBe(false);
});

test('the last human cannot leave the match to the AI: it ends as abandoned, with its replay', () => {
  const team = teamInPrep({ humans: 1, bots: 1 });
  const cy = asker(team, 'Cy');
  must(team.host, { t: 'room.leave', toAi: true });
  expect(replayIn(team.host.last('m.replay')).result.reason).toBe('abandoned');
  expect([cy.last('room.closed').reason, team.room.isBlank]).toEqual(['empty', true]);
});

const PHASES: Phase[] = [
  ...(['INFO_CHECK', 'BAND_DRAFT', 'BATTLE_CHECK', 'ROUND_START', 'PREP', 'COMBAT', 'UNITE'] as const),
  ...(['SETTLE', 'SP_DRAFT', 'FINAL_ASSAULT', 'HIDDEN_CORE'] as const),
];

test('a seat may change hands both ways in every phase, and the replay verifies', () => {
  const team = startedTeam({ leakers: [0] });
  for (const [index, phase] of PHASES.entries()) {
    playTo(team, phase);
    // The bound on requests has a test of its own.
    team.room.edit(({ play }) => delete play!.askedAt);
    unseat(team, team.players[1]!);
    expect(holders(team), phase).toEqual(['Ada', 'AI 2 (bot)']);
    accept(team, asker(team, `P${index}`));
    expect(holders(team), phase).toEqual(['Ada', `P${index}`]);
  }
  const { rounds, result } = verifiedReplay(team);
  expect(rounds.flatMap(({ log }) => log.filter(({ t }) => t === 'seat'))).toHaveLength(22);
  expect([result.reason, result.players[1]!.earlier!.length]).toEqual(['victory', 8]);
  expect(team.room.stored.spectators.map(({ name }) => name)).toEqual(['P7', 'P8', 'P9']);
});

test('the result and the viewer name each holder, and the room and a practice match seat the last', () => {
  const team = playTo(startedTeam({ difficulty: 'FUNNY', bots: 1 }), 'PREP', 2);
  const { room, host } = team;
  const bo = team.players[1]!;
  unseat(team, bo);
  const cy = accept(playTo(team, 'PREP', 3), asker(team, 'Cy', 2));
  const spentByAi = room.stored.play!.match.players[2]!.stats.gold;
  const replay = verifiedReplay(team);

  expect(replay.result.players.map(({ name, earlier }) => [name, earlier])).toEqual([
    ['Ada', undefined],
    ['AI 2', [{ name: 'Guest', isBot: false, untilRound: 2 }]],
    ['Cy', [{ name: 'AI 3', isBot: true, untilRound: 3 }]],
  ]);
  expect([spentByAi > 0, replay.result.players[2]!.stats.gold]).toEqual([true, 0]);
  const names = scenesOf(replay).map((scenes) =>
    scenes.slice(0, 3).map(({ defenders }) => defenders[0]!.name),
  );
  expect(names.slice(0, 3)).toEqual([
    ['Ada', 'Guest', 'AI 3'],
    ['Ada', 'AI 2', 'AI 3'],
    ['Ada', 'AI 2', 'Cy'],
  ]);
  must(cy, { t: 'room.replay' });
  expect([bo, cy].map((client) => replayIn(client.last('m.replay')))).toEqual([replay, replay]);
  expect(host.last('room.state').seats.map((seat) => seat?.name)).toEqual(['Ada', 'AI 2', 'Cy', undefined]);

  // Round 1 knows Cy's id as an AI's.
  must(cy, { t: 'room.claimSeat', seat: 1 });
  must(host, { t: 'room.branch', round: 1 });
  expect(holders(team)).toEqual(['Ada', 'Cy', 'AI 3 (bot)']);
  must(bo, { t: 'room.askSeat' });
  accept(team, bo);
  expect(host.last('room.state').seats.map((seat) => seat?.name)).toEqual(['Ada', 'AI 2', 'Cy', 'Guest']);
  expect(verifiedReplay(team).result.players.map(({ name }) => name)).toEqual(['Ada', 'Cy', 'Guest']);
});

test('the result and replay wait for a player who was unseated while away, who may then join again', () => {
  const team = playTo(startedTeam({ difficulty: 'FUNNY' }), 'PREP');
  const { room } = team;
  const bo = team.players[1]!;
  bo.drop();
  unseat(team, bo);
  const replay = verifiedReplay(team);
  room.advance(ABSENCE_MS.result - MINUTE);

  const back = resume(room, bo);
  expect([back.last('m.result'), replayIn(back.last('m.replay'))]).toEqual([
    { t: 'm.result', ...replay.result },
    replay,
  ]);
  must(back, { t: 'room.join', code: CODE });
  expect(back.last('room.state').seats.map((seat) => seat?.name)).toEqual([
    'Ada',
    'AI 2',
    'Guest',
    undefined,
  ]);
});

test("an earlier match's result follows an unseated player to their new id, and their token leads to no seat", () => {
  const team = playTo(startedTeam({ difficulty: 'FUNNY' }), 'RESULT');
  const { room } = team;
  const bo = team.players[1]!;
  const { waitingResults, lastResult } = room.stored;
  bo.drop();
  must(team.host, { t: 'room.branch', round: 1 });
  expect(waitingResults).toHaveLength(1);
  unseat(team, bo);
  const cy = accept(team, asker(team, 'Cy'));

  const back = resume(room, bo);
  expect(back.last('m.result').players[1]).toEqual({ ...lastResult!.players[1], playerId: idOf(back) });
  expect([idOf(back) === idOf(cy), cy.find('m.result'), cy.closeCode]).toEqual([false, undefined, null]);
});
