import { describe, expect, test } from 'vitest';
import { content as shipped } from '#data/index.ts';
import { fieldsOf, type BattleSpec } from '#sim/battle/index.ts';
import { forecastSpec, type ForecastViews } from '#sim/bot/forecast/specs.ts';
import { leaderForecast, playSeat } from '#sim/bot/index.ts';
import { boardViews, hasForecast } from '#sim/match/index.ts';
import { Table, type TableOptions } from '../match/table.ts';

const LEADER_ROUND = 14;

function viewsOf(table: Table, viewerId = 'p0'): ForecastViews {
  const { match, content } = table;
  return {
    match: { ...table.shared(), ruleset: match.ruleset },
    own: viewerId === 'spectator' ? null : table.own(viewerId),
    boards: boardViews(match, content, viewerId),
  };
}

const prepOf = (round: number, options: TableOptions = {}): Table =>
  Table.inPrep({ difficulty: 'NORMAL', round, ...options });

/** One gunner, against a leader of 1,000,000 HP. */
function gunnerIn(round: number, row: number, dir: 'UP' | 'RIGHT'): Table {
  const table = prepOf(round, { house: { leaderId: 'the-dredger' } });
  table.match.ruleset.leaderHp['the-dredger']!.alone = 1_000_000;
  table.deploy('spyglass-6', row, 4, { dir });
  return table;
}

describe('the battle that is forecast', () => {
  const withoutSeeds = (spec: BattleSpec) => ({
    ...{ kind: spec.kind, round: spec.round, stageId: spec.stageId, night: spec.night },
    ...{ timeLimit: spec.timeLimit, flags: spec.flags, bossId: spec.bossId, boss: spec.boss },
    fields: fieldsOf(spec).map(({ fieldId, spawns, routes, players }) => ({
      ...{ fieldId, spawns, routes },
      players: players.map(({ playerId, side, bandId, units, summons, playerEffects, terrain }) => {
        return { playerId, side, bandId, units, summons, playerEffects, terrain };
      }),
    })),
  });

  test.each<[string, number, TableOptions]>([
    ['solo', LEADER_ROUND, { seats: 'H' }],
    ['for three at night', LEADER_ROUND, { seats: 'HHH', house: { night: true, enemyStrength: 150 } }],
    ['for four in the short format', 8, { seats: 'HHHH', house: { format: 'short' } }],
  ])(
    "has the real one's boards, enemies, HP and LP in the leader's prep, and other seeds: %s",
    (_, round, options) => {
      const table = prepOf(round, { ...options, content: shipped });
      const last = table.match.players.at(-1)!;
      for (const player of table.match.players) player.lasting = [];
      // One stays unready, so that the prep goes on.
      table.deploy([...shipped.operators.keys()][0]!, 10, 4, { playerId: last.playerId });
      for (const { playerId } of table.match.players.slice(0, -1)) playSeat(table.match, shipped, playerId);
      const views = viewsOf(table, last.playerId);
      const specs = [0, 1, 2].map((run) => forecastSpec(shipped, views, run)!);
      table.runTo('FINAL_ASSAULT');
      expect(specs.map(withoutSeeds)).toEqual([0, 1, 2].map(() => withoutSeeds(table.spec)));
      expect(new Set([table.spec, ...specs].map(({ seed }) => seed)).size).toBe(4);
    },
  );

  test('pairs the living, and merges their LP alone', () => {
    const table = prepOf(9, { seats: 'HHH' });
    table.do({ t: 'g.leave' }, 'p1');
    table.player.lp = 7;
    table.playerOf('p2').lp = 4;
    const spec = forecastSpec(table.content, viewsOf(table), 0)!;
    expect(fieldsOf(spec).map(({ players }) => players.map(({ playerId }) => playerId))).toEqual([
      ['p0', 'p2'],
    ]);
    expect([spec.round, spec.boss!.teamLp]).toEqual([LEADER_ROUND, 11]);
  });

  test('is of the hidden leader in the prep of the Hidden Core, with the LP that is left', () => {
    const table = prepOf(LEADER_ROUND);
    table.match.ruleset.hiddenCoreLayers = -1;
    table.runTo('FINAL_ASSAULT');
    table.report({}, { teamLpLeft: 5 });
    table.runTo('PREP');
    const { kind, bossId, boss } = forecastSpec(table.content, viewsOf(table), 0)!;
    expect([kind, bossId, boss!.teamLp]).toEqual(['hidden', table.match.setup.hiddenLeaderId, 5]);
  });

  test("takes a partner's board from the private view, which follows every move", () => {
    const table = prepOf(LEADER_ROUND, { seats: 'HH' });
    const { boards } = viewsOf(table);
    table.deploy('pyre-1', 10, 4, { playerId: 'p1' });
    const { players } = forecastSpec(table.content, { ...viewsOf(table), boards }, 0)!;
    expect(players[1]!.units.map(({ id }) => id)).toEqual(['pyre-1']);
  });
});

describe('the forecast', () => {
  test('begins in the middle round, and is only for a prep', () => {
    const shownIn = (round: number, house = {}): boolean => hasForecast(prepOf(round, { house }).match);
    expect([shownIn(6), shownIn(7)]).toEqual([false, true]);
    expect([shownIn(3, { format: 'short' }), shownIn(4, { format: 'short' })]).toEqual([false, true]);
    const table = prepOf(7);
    table.runTo('COMBAT');
    expect(hasForecast(table.match)).toBe(false);
  });

  test('is the share that the real fight deals, where nothing is left to chance', () => {
    const table = gunnerIn(LEADER_ROUND, 10, 'RIGHT');
    const forecast = leaderForecast(table.content, viewsOf(table));
    table.runTo('FINAL_ASSAULT');
    const dealt = Math.floor((1_000_000 - table.fight()[0]!.bossHpLeft!) / 10_000);
    expect(forecast).toEqual({ leaderId: 'the-dredger', percents: [dealt, dealt, dealt], percent: dealt });
    expect(dealt).toBe(15);
  });

  test('is 100 for a fight that is won', () => {
    const table = gunnerIn(LEADER_ROUND, 10, 'RIGHT');
    table.match.ruleset.leaderHp['the-dredger']!.alone = 5000;
    expect(leaderForecast(table.content, viewsOf(table))?.percents).toEqual([100, 100, 100]);
  });

  test('places the operators for the leader until its own prep, and then takes them where they stand', () => {
    const facingAway = (round: number): number | undefined => {
      const table = gunnerIn(round, 12, 'UP');
      return leaderForecast(table.content, viewsOf(table))?.percent;
    };
    expect([facingAway(LEADER_ROUND - 1), facingAway(LEADER_ROUND)]).toEqual([15, 0]);
  });

  test('is the same for each player and for a spectator, and absent while a board is unknown', () => {
    const table = prepOf(11, { seats: 'HH', house: { leaderId: 'the-dredger' } });
    table.match.ruleset.leaderHp['the-dredger']!.inTeam = 1_000_000;
    table.deploy('spyglass-6', 10, 4);
    table.deploy('spyglass-1', 10, 4, { playerId: 'p1' });
    const percents = ['p0', 'p1', 'spectator'].map(
      (id) => leaderForecast(table.content, viewsOf(table, id))?.percent,
    );
    expect(percents).toEqual([17, 17, 17]);
    expect(leaderForecast(table.content, { ...viewsOf(table), boards: [] })).toBeNull();
  });
});
