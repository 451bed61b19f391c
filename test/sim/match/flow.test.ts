import { describe, expect, test } from 'vitest';
import { endWithError, pendingSpecs, submitResult, takeLog, waitOf } from '#sim/match/index.ts';
import { resolveRuleset, roundOf } from '#sim/ruleset/index.ts';
import { plainContent } from '#test/fixtures/match-content.ts';
import { resultOf, Table } from './table.ts';

const waiting = ({ match }: Table): unknown[] => [match.phase, waitOf(match)?.kind, waitOf(match)?.seconds];

describe('waits', () => {
  test('a timed match passes through its phases with their seconds, and each wait is a new step', () => {
    const table = new Table({ seats: 'HH' });
    const seen = [];
    const steps = new Set<number>();
    while (table.match.round < 2) {
      seen.push(waiting(table));
      steps.add(waitOf(table.match)!.step);
      if (pendingSpecs(table.match).length > 0) table.report();
      else table.advance();
    }
    expect(seen).toEqual([
      ['INFO_CHECK', 'people', 25],
      ['BAND_DRAFT', 'people', 50],
      ['BAND_DRAFT', 'people', 50],
      ['BATTLE_CHECK', 'pause', 3],
      ['ROUND_START', 'pause', 2],
      ['PREP', 'people', 65],
      ['COMBAT', 'battles', null],
      ['COMBAT', 'pause', 1.5],
      ['SETTLE', 'pause', 3],
    ]);
    expect(steps.size).toBe(seen.length);
  });

  test('with one human and three bots, prep is untimed and fixed pauses publish no deadline', () => {
    const table = Table.inPrep({ seats: 'HBBB' });
    expect(waiting(table)).toEqual(['PREP', 'people', null]);
    expect(() => table.advance()).toThrow('No deadline is due in PREP');
    table.runTo('SETTLE');
    expect(waiting(table)).toEqual(['SETTLE', 'pause', 3]);
    expect(table.shared({ deadline: 5000 }).deadline).toBe(0);
  });

  test('a timed match publishes the deadline that its host gives', () => {
    expect(Table.inPrep({ seats: 'HH' }).shared({ deadline: 5000 }).deadline).toBe(5000);
  });

  test('an intent inside a wait does not restart it', () => {
    const table = Table.inPrep({ seats: 'HH' });
    const { step } = table.match;
    table.do({ t: 'g.refresh' });
    table.do({ t: 'g.ready', ready: true });
    expect(table.match.step).toBe(step);
  });

  test('the briefing waits for every human and no bot, and refuses a stale revision', () => {
    const table = new Table({ seats: 'HBH' });
    expect(table.try({ t: 'g.infoReady', setupRevision: 1 })).toBe('BAD_TARGET');
    table.do({ t: 'g.infoReady', setupRevision: 0 });
    expect(table.match.phase).toBe('INFO_CHECK');
    table.do({ t: 'g.infoReady' }, 'p2');
    expect(table.match.phase).toBe('BAND_DRAFT');
    expect(table.try({ t: 'g.infoReady' })).toBe('WRONG_PHASE');
  });

  test('prep ends when all are ready; a ready player can only withdraw', () => {
    const table = Table.inPrep({ seats: 'HH' });
    table.do({ t: 'g.ready', ready: true });
    expect(table.try({ t: 'g.refresh' })).toBe('WRONG_PHASE');
    expect(table.try({ t: 'g.ready', ready: true })).toBe('WRONG_PHASE');
    table.do({ t: 'g.ready', ready: false });
    table.do({ t: 'g.ready', ready: true }, 'p1');
    expect(table.match.phase).toBe('PREP');
    table.do({ t: 'g.ready', ready: true });
    expect(table.match.phase).toBe('COMBAT');
    expect(table.try({ t: 'g.ready', ready: false })).toBe('WRONG_PHASE');
  });
});

describe('mode tables', () => {
  test('co-op NORMAL round 9 scales ATK by 1.17128 and HP by 1.65888, with 125 s of prep and 190 s of battle', () => {
    const table = Table.inPrep({ seats: 'HH', difficulty: 'NORMAL', round: 9 });
    expect(waitOf(table.match)?.seconds).toBe(125);
    table.advance();
    const [spec] = pendingSpecs(table.match);
    expect(spec).toMatchObject({ modeId: 'mode_multi_normal', timeLimit: 190 });
    expect(spec!.spawns[0]!.mods).toEqual({ atk: 1.17128, hp: 1.65888, def: 1, res: 1, speed: 1 });
  });

  test('on co-op ABYSS enemies are faster from round 3', () => {
    const abyss = { mode: 'coop', difficulty: 'ABYSS' } as const;
    expect([2, 3].map((round) => roundOf(resolveRuleset(plainContent, abyss), round).enemies.speed)).toEqual([
      1, 1.15,
    ]);
  });

  test('solo FUNNY never grows, and meets its leader in round 9', () => {
    expect(
      roundOf(resolveRuleset(plainContent, { mode: 'solo', difficulty: 'FUNNY' }), 8).enemies,
    ).toMatchObject({ atk: 0.7, hp: 0.75 });
    const table = Table.inPrep({ round: 9 });
    table.do({ t: 'g.ready', ready: true });
    expect(table.shared()).toMatchObject({
      phase: 'FINAL_ASSAULT',
      lastRound: 9,
      modeId: 'mode_single_funny',
    });
  });
});

describe('results and the log', () => {
  test('a result is taken once, and only for a battle that is waited for', () => {
    const table = Table.inPrep({ seats: 'HH' });
    table.advance();
    const specs = pendingSpecs(table.match);
    expect(specs.map(({ battleId }) => battleId)).toEqual(['7.1.1.n:p0', '7.1.2.n:p1']);
    const submit = (battleId: string): boolean =>
      submitResult(table.match, table.content, battleId, resultOf(specs[0]!));
    expect(['7.2.1.n:p0', '7.1.1.n:p0', '7.1.1.n:p0'].map(submit)).toEqual([false, true, false]);
    expect(pendingSpecs(table.match)).toEqual([specs[1]]);
  });

  test('the log holds accepted intents and deadlines in order, until the host takes it', () => {
    const { match } = Table.inPrep();
    expect(takeLog(match)).toEqual([
      { t: 'intent', playerId: 'p0', intent: { t: 'g.infoReady', setupRevision: 0 } },
      { t: 'intent', playerId: 'p0', intent: { t: 'g.band', bandId: 'roll-call' } },
      { t: 'deadline' },
      { t: 'deadline' },
    ]);
    expect(match.log).toEqual([]);
  });

  test('an error ends the match in mid-battle, and nothing more is waited for or accepted', () => {
    const table = Table.inPrep({ round: 3 });
    table.runTo('COMBAT');
    endWithError(table.match);
    expect(table.result()).toMatchObject({ reason: 'error', victory: false, roundsPassed: 2, leaders: [] });
    expect([waitOf(table.match), pendingSpecs(table.match)]).toEqual([null, []]);
    expect(table.try({ t: 'g.leave' })).toBe('WRONG_PHASE');
  });
});

describe('leaving', () => {
  test('the last human to leave abandons the match', () => {
    const table = Table.inPrep({ seats: 'HB', round: 3 });
    table.do({ t: 'g.leave' });
    expect(table.result()).toMatchObject({
      reason: 'abandoned',
      players: [{ alive: false, roundsPassed: 2 }, { alive: true }],
    });
  });

  test('a leaver is eliminated at once, and prep no longer waits for them', () => {
    const table = Table.inPrep({ seats: 'HH' });
    table.do({ t: 'g.ready', ready: true }, 'p1');
    table.do({ t: 'g.leave' });
    expect(pendingSpecs(table.match).map(({ fieldId }) => fieldId)).toEqual(['n:p1']);
    expect(table.shared().players[0]).toMatchObject({ status: 'left', alive: false, lp: 0, fieldId: null });
    expect(table.try({ t: 'g.refresh' })).toBe('ELIMINATED');
    expect(table.try({ t: 'g.leave' })).toBe('ALREADY');
  });

  test("a leaver's own battle is no longer waited for", () => {
    const table = Table.inPrep({ seats: 'HH' });
    table.advance();
    const other = pendingSpecs(table.match)[1]!;
    submitResult(table.match, table.content, other.battleId, resultOf(other));
    const { step } = table.match;
    table.do({ t: 'g.leave' });
    expect(waitOf(table.match)).toEqual({ step: step + 1, kind: 'pause', seconds: 1.5 });
  });

  test('a player who leaves while a round settles has passed it', () => {
    const table = Table.inPrep({ round: 3 });
    table.runTo('SETTLE');
    table.do({ t: 'g.leave' });
    expect(table.result().roundsPassed).toBe(3);
  });
});
