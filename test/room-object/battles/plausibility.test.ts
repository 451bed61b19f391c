import { describe, expect, test } from 'vitest';
import { drainHp } from '#data/items/gear-effects.ts';
import { content as shippedContent } from '#data/index.ts';
import { vetResult } from '#room/battles/plausibility.ts';
import { offspringOf, runBattle } from '#sim/battle/index.ts';
import type { BattleResult, PlayerResult } from '#sim/battle/output/result-types.ts';
import { UNSCALED, type BattleSpec } from '#sim/battle/spec.ts';
import { lookup, type Content } from '#sim/content.ts';
import { allEnemies, every, gainLayers, on, self, spawnEnemies, strike, to } from '#sim/effects/index.ts';
import type { BattleEffect } from '#sim/effects/effect.ts';
import type { MatchBattle } from '#sim/match/index.ts';
import { contentWith, plainContent as content } from '#test/fixtures/match-content.ts';
import { dummyOperator, scenario } from '#test/fixtures/scenario.ts';
import { campaignContent } from '#test/support/campaign.ts';
import { countVerification } from '#test/support/server.ts';
import { perfectClaim } from '#test/support/results.ts';
import {
  botTurn,
  fight,
  honestResult,
  idOf,
  lobby,
  must,
  playOut,
  reportHonestly,
  resume,
  runTo,
  soloLobby,
  startMatch,
  toPrep,
} from '../table.ts';
import { playTo, teamInPrep } from '../team.ts';

/** The content, with more talents on every operator. */
function withTalents(...talents: BattleEffect[]): Content {
  const operators = [...content.operators.values()].map((operator) => ({
    ...operator,
    normal: { ...operator.normal, talents },
    elite: { ...operator.elite, talents },
  }));
  return contentWith({ operators });
}

const bondId = [...content.bonds.keys()][0]!;

/** An empty board's spec, whose player has 900 layers of a bond that is not active. */
function emptyBoardSpec(round: number): BattleSpec {
  const { spec } = fight(toPrep(soloLobby(), round));
  const bonds = [{ bondId, count: 1, active: false, tier: 0, layers: 900 }];
  return { ...spec, players: spec.players.map((player) => ({ ...player, bandId: null, bonds })) };
}

type Forgery = (result: BattleResult, own: PlayerResult) => void;

function verdictOn(spec: BattleSpec, forge: Forgery): ReturnType<typeof vetResult> {
  const claim = perfectClaim(spec, 20);
  forge(claim, Object.values(claim.perPlayer)[0]!);
  return vetResult(spec, content, claim);
}

describe('a normal battle', () => {
  const spec = emptyBoardSpec(1);
  const { enemyKey, mods } = spec.spawns[0]!;
  const scheduled = spec.spawns.reduce((total, { count }) => total + count, 0);
  const most = 4 * scheduled + 100;
  const leak = { enemyKey, mods, lpr: 1, counted: true };
  const leaking = (own: PlayerResult, ...leaked: PlayerResult['leaked']) =>
    Object.assign(own, { perfect: false, leaked });

  test.each<[string, Forgery]>([
    ['time is outside the battle', (result) => (result.time = 92)],
    ['time is outside the battle', (result) => (result.time = -1)],
    ['nothing forced this battle to end', (result) => (result.reason = 'forced')],
    ['the players are not those of the spec', (result, own) => (result.perPlayer = { stranger: own })],
    ['the players are not those of the spec', (result, own) => (result.perPlayer.stranger = own)],
    [`killed is not from 0 to ${most}`, (_, own) => (own.killed = most + 1)],
    [`resolved is not from 0 to ${scheduled}`, (result) => (result.resolved = scheduled + 1)],
    ['damageDealt is not from 0 to 9007199254740991', (_, own) => (own.damageDealt = 1e308)],
    ['coins exceed the bounties', (_, own) => (own.coins = 1)],
    ['perfect does not match the leaks', (_, own) => (own.leaked = [leak])],
    ['a leaked enemy is not in the wave', (_, own) => leaking(own, { ...leak, enemyKey: 'nobody' })],
    [
      'an unspawned enemy is not in the wave',
      (result) => result.unspawned.push({ enemyKey, sourcePlayerId: 'x' }),
    ],
    ['a leak that counts is marked as not counted', (_, own) => (own.leaked = [{ ...leak, counted: false }])],
    [
      'more of an enemy got through than the wave holds',
      (_, own) => leaking(own, ...Array(scheduled + 1).fill(leak)),
    ],
    ['layers went to a bond that the player does not have', (_, own) => (own.layerGains = { nothing: 1 })],
    [`the gain of ${bondId} is not from 0 to 64`, (_, own) => (own.layerGains = { [bondId]: 65 })],
    [
      'a unit is not on the board, or is listed twice',
      (_, own) => own.unitsEnd.push({ uid: 1, hpPct: 1, sp: 0, alive: true }),
    ],
  ])('is rejected when %s', (flaw, forge) => {
    expect(verdictOn(spec, forge)).toEqual({ flaw });
  });

  test('gains no layers past 999', () => {
    const verdict = verdictOn({ ...spec, round: 14 }, (_, own) => (own.layerGains = { [bondId]: 100 }));
    expect(verdict).toEqual({ flaw: `the gain of ${bondId} is not from 0 to 99` });
  });

  test("takes a leak's multipliers, tag and cost from the spec, whatever the report says", () => {
    const verdict = verdictOn(spec, (_, own) =>
      leaking(own, { ...leak, mods: UNSCALED, lpr: 0, tag: 'bounty' }),
    );
    expect('result' in verdict && Object.values(verdict.result.perPlayer)[0]?.leaked).toEqual([leak]);
  });

  test('accepts the leaks of a brood many times the size of the wave', () => {
    const parent = lookup(content.enemies, enemyKey);
    const child = { ...parent, id: 'child', abilities: [] };
    const breeder = { ...parent, abilities: [on(every(1), spawnEnemies(child, 6))] };
    const breeding = contentWith({ enemies: [breeder, child] });
    const result = runBattle(spec, breeding);
    expect(Object.values(result.perPlayer)[0]?.leaked.length).toBeGreaterThan(most);
    expect(vetResult(spec, breeding, result)).toEqual({ result });
  });
});

describe('a leader battle', () => {
  const spec = emptyBoardSpec(9);
  const { teamLp } = spec.boss!;

  test.each<[string, Forgery]>([
    ['the reason does not match the pool', (result) => (result.bossHpLeft = 1)],
    ['bossHpLeft is outside the pool', (result) => (result.bossHpLeft = -1)],
    [`teamLpLeft is not from 0 to ${teamLp}`, (result) => (result.teamLpLeft = teamLp + 1)],
    [`teamLpLeft is not from 0 to ${teamLp - 5}`, (result) => (result.time = 310)],
    ['this battle gives no layers', (_, own) => (own.layerGains = { [bondId]: 1 })],
    [
      'the battle ended with both pool and LP left',
      (result) => Object.assign(result, { reason: 'forced', bossHpLeft: 5 }),
    ],
  ])('is rejected when %s', (flaw, forge) => {
    expect(verdictOn(spec, forge)).toEqual({ flaw });
  });

  test('has its pool and LP worked out when the report leaves them out', () => {
    const verdict = verdictOn(spec, (result) =>
      Object.assign(result, { bossHpLeft: null, teamLpLeft: null }),
    );
    expect(verdict).toMatchObject({ result: { bossHpLeft: 0, teamLpLeft: teamLp } });
  });
});

test("in a unite, a leaker cannot be billed for a teammate's enemies", () => {
  const { host, players } = playTo(teamInPrep({ humans: 3, leakers: [1, 2] }), 'UNITE');
  const { spec } = host.last('b.start');
  const billing = (leakers: number[]): unknown => {
    const unspawned = leakers.map((seat) => ({
      enemyKey: spec.spawns[0]!.enemyKey,
      sourcePlayerId: idOf(players[seat]!),
    }));
    return vetResult(spec, campaignContent, { ...perfectClaim(spec, 20), unspawned });
  };
  const each = spec.spawns.length / 2;
  expect(billing([...Array(each).fill(1), ...Array(each).fill(2)])).toHaveProperty('result');
  expect(billing(Array(each + 1).fill(1))).toEqual({
    flaw: 'more of an enemy got through than the wave holds',
  });
});

/** The true result of a battle is accepted as it is, and none of these lies about it is. */
function expectOnlyTheTruth(spec: BattleSpec, result: BattleResult): void {
  expect(vetResult(spec, shippedContent, result)).toEqual({ result });
  const lies: Forgery[] = [
    (_, own) => (own.coins += 500),
    (_, own) => (own.perfect = !own.perfect),
    (_, own) => (own.layerGains = { [spec.players[0]!.bonds[0]?.bondId ?? 'nothing']: 1000 }),
    (_, own) => own.unitsEnd.push({ uid: 999_999, hpPct: 1, sp: 0, alive: true }),
    (_, own) => own.leaked.push({ enemyKey: 'nobody', mods: UNSCALED, lpr: 1, counted: false }),
    (claim) => (claim.reason = spec.boss && claim.reason !== 'cleared' ? 'cleared' : 'forced'),
  ];
  for (const forge of lies) {
    const claim = structuredClone(result);
    forge(claim, claim.perPlayer[spec.players[0]!.playerId]!);
    expect(vetResult(spec, shippedContent, claim), `${forge}`).toHaveProperty('flaw');
  }
}

describe('an honest result', () => {
  test('is rebuilt unchanged whichever enemy leaks, stays or dies, and none breeds one that it does not declare', () => {
    const reaper = dummyOperator({
      hp: 1e9,
      block: 2,
      effects: [on(every(35), to(allEnemies, strike(1e7, 'true', 40)))],
    });
    for (const { id } of shippedContent.enemies.values()) {
      const bounty = { coins: 2, ownerId: 'p1' };
      const scene = scenario({
        ...{ timeLimit: 60, ends: true },
        operators: [{ def: reaper, at: [9, 8] }],
        enemies: [
          { def: id, count: 2, interval: 40, tag: 'bounty', bounty },
          { def: id, at: [12, 4], bounty },
          { def: id, time: 99 },
        ],
      });
      const result = scene.finish();
      const declared = [id, ...offspringOf(shippedContent, id)];
      expect(
        scene.enemies.map(({ defId }) => defId).filter((met) => !declared.includes(met)),
        id,
      ).toEqual([]);
      expect(vetResult(scene.spec, scene.content, result), id).toEqual({ result });
    }
  });

  test('is accepted with more than the usual allowance of layers in an inactive bond', () => {
    const falls = on(every(1), to(self, drainHp(1e6)));
    const def = dummyOperator({ bonds: ['leviathan'], redeploy: 1, cost: 0, effects: [falls] });
    const strategy = [...shippedContent.strategies.values()].find(
      ({ bond, effects }) => bond === 'leviathan' && effects.some((effect) => effect.gainsLayers),
    );
    const scene = scenario({
      timeLimit: 140,
      strategy: strategy.id,
      bonds: { leviathan: { tier: 0 } },
      operators: [{ def, at: [9, 5] }],
    });
    const result = scene.finish();
    expect(result.perPlayer.p1.layerGains).toEqual({ leviathan: 70 });
    expect(vetResult(scene.spec, scene.content, result)).toEqual({ result });
    const without = { ...scene.spec, players: [{ ...scene.spec.players[0], bandId: null }] };
    expect(vetResult(without, scene.content, result)).toEqual({
      flaw: 'the gain of leviathan is not from 0 to 64',
    });
  });

  test.each(['a', 'b', 'c'])(
    'is rebuilt unchanged in every battle of the shipped content with seed %s',
    (MATCH_SEED) => {
      const table = startMatch(soloLobby({ MATCH_SEED, VERIFY: 'off' }, shippedContent));
      playOut(table);
      for (const start of table.host.all('b.start')) {
        const result = honestResult(table, start);
        expect(vetResult(start.spec, shippedContent, result)).toStrictEqual({ result });
        expectOnlyTheTruth(start.spec, result);
      }
    },
  );

  test.each(['NORMAL', 'ABYSS'] as const)(
    'is rebuilt unchanged in a co-op %s match of the shipped content',
    (difficulty) => {
      const table = lobby({ mode: 'coop', difficulty }, { VERIFY: 'off' }, shippedContent);
      const { room, host } = table;
      for (let bots = 0; bots < 3; bots++) must(host, { t: 'room.addBot' });
      must(startMatch(table).host, { t: 'g.autoplay', on: true });
      // A page with other rules is never an authority, so no battle waits for a report.
      const page = resume(room, host, { rules: 'older' });
      while (!page.find('m.result')) room.fireAlarm();
      expect(room.logs.filter(({ event }) => event.endsWith('.failed'))).toEqual([]);

      const rows = room.sql<{ battles: string }>('SELECT battles FROM archive WHERE round > 0');
      expect(rows).toHaveLength(page.last('m.public').round);
      for (const { spec, result } of rows.flatMap((row): MatchBattle[] => JSON.parse(row.battles))) {
        expectOnlyTheTruth(spec, result!);
      }
    },
  );

  test('is accepted with 999 layers gained in one battle', () => {
    const table = toPrep(soloLobby({ VERIFY: 'off' }, withTalents(on(every(0.1), gainLayers('own', 50)))), 8);
    table.room.edit((stored) => (stored.play!.match.players[0]!.funds = 40));
    table.host.ask({ t: 'g.refresh' });
    botTurn(table);
    reportHonestly(table);
    runTo(table, 'SETTLE');
    expect(table.host.last('m.private').bonds[0]).toMatchObject({ active: true, layers: 999 });
    expect(countVerification(table.room.logs).rejected).toBe(0);
  });

  test('is accepted when it kills the leader within 3 seconds', () => {
    const table = toPrep(soloLobby({}, withTalents(on(every(0.1), to(allEnemies, strike(2000, 'true'))))), 9);
    botTurn(table);
    expect(reportHonestly(table).time).toBeLessThan(3);
    runTo(table, 'RESULT');
    expect(table.host.last('m.result').reason).toBe('victory');
    expect(countVerification(table.room.logs)).toEqual({
      checked: 1,
      mismatches: 0,
      rejected: 0,
      takeovers: 0,
    });
  });
});
