import { describe, expect, test } from 'vitest';
import { crowdedScene } from '#bench/crowded-scene.ts';
import { content } from '#data/index.ts';
import { advanceBattle, createBattle, runBattle, UNSCALED, type BattleSpec } from '#sim/battle/index.ts';
import { FIELD_RECTS } from '#sim/grid.ts';
import { pendingSpecs } from '#sim/match/index.ts';
import { plainContent } from '#test/fixtures/match-content.ts';
import { Table } from '#test/sim/match/table.ts';
import { battleAt } from '#web/features/match/overview/map-battle.ts';
import { mapStateOf, terrainOf } from '#web/features/match/overview/map-model.ts';
import { mapPlanOf } from '#web/features/match/overview/map-plan.ts';
import { viewportOf } from '#web/features/match/overview/viewport.ts';
import { withOverview, type OverviewBattle } from '#web/lib/battle/overview.ts';

const told = (spec: BattleSpec, clock: Partial<OverviewBattle> = {}): OverviewBattle => ({
  ...{ spec, elapsed: 0, at: 0, speed: 2, standing: false },
  ...clock,
});

/** One operator in a corner, and one of each of these enemies at the lower gate. */
function scene(enemies: string[], more: Partial<BattleSpec> = {}): BattleSpec {
  const [player] = crowdedScene.players;
  return {
    ...crowdedScene,
    players: [{ ...player!, seat: 2, bonds: [], units: player!.units.slice(0, 1) }],
    spawns: enemies.map((enemyKey) => ({
      time: 0,
      enemyKey,
      routeIndex: 0,
      count: 1,
      interval: 0,
      mods: UNSCALED,
    })),
    ...more,
  };
}

function stateAfter(spec: BattleSpec, ticks: number) {
  const battle = createBattle(spec, content);
  advanceBattle(battle, ticks);
  const state = mapStateOf(battle.fields[0]!, terrainOf(content, spec, spec.fieldId, null));
  return { ...state, blips: state.blips.filter(({ kind }) => kind !== 'crate') };
}

function leaderSpec(): BattleSpec {
  const table = Table.inPrep({ seats: 'HHH', round: 14 });
  table.deploy('pyre-1', 9, 5, { playerId: 'p1' });
  table.runTo('FINAL_ASSAULT');
  return pendingSpecs(table.match)[0]!;
}

const flyer = [...content.enemies.values()].find(
  ({ motion, rank }) => motion === 'fly' && rank === 'normal',
)!.id;
const champion = [...content.leaders.values()].find((leader) => leader.champion)!.champion!;

describe('a map', () => {
  test('has the tiles of the board, with the goal at the bottom left and the gates on the right', () => {
    const { cols, rows, tiles } = terrainOf(content, crowdedScene, crowdedScene.fieldId, null);
    expect([cols, rows, tiles.filter(({ kind }) => kind === 'goal' || kind === 'gate')]).toEqual([
      9,
      4,
      [
        { x: 0, y: 3, kind: 'goal' },
        { x: 8, y: 3, kind: 'gate' },
        { x: 8, y: 0, kind: 'gate' },
      ],
    ]);
  });

  test('tells operators, walkers, flyers and champions apart, and lets no crowd of walkers hide the rest', () => {
    const { blips } = stateAfter(scene([champion, flyer, 'skitter']), 1);
    expect(blips.map(({ kind, x, y, seat }) => [kind, Math.floor(x), Math.floor(y), seat])).toEqual([
      ['walker', 8, 3, undefined],
      ['operator', 3, 0, 2],
      ['flyer', 8, 3, undefined],
      ['champion', 8, 3, undefined],
    ]);
  });

  test('counts the leaks, and is full when the wave is over', () => {
    const spec = scene(['skitter', 'skitter']);
    spec.players[0]!.units = [];
    expect([stateAfter(spec, 1), stateAfter(spec, Infinity)]).toMatchObject([
      { leaks: 0, progress: 0 },
      { leaks: 2, progress: 1, blips: [] },
    ]);
  });

  test('at night dims the unlit tiles, and shows any enemy on them as eyes alone', () => {
    const enemies = [champion, flyer, 'skitter'];
    const night = stateAfter(scene(enemies, { night: true }), 1);
    const isDark = (x: number, y: number): boolean => night.dark.some((tile) => tile.x === x && tile.y === y);
    expect(night.blips.map(({ kind }) => kind)).toEqual(['eyes', 'eyes', 'eyes', 'operator']);
    expect([isDark(0, 3), isDark(3, 0), isDark(8, 3)]).toEqual([false, false, true]);
    expect(stateAfter(scene(enemies), 1).dark).toEqual([]);
  });

  test("of a leader's field has both halves, or one with the units on it", () => {
    const spec = leaderSpec();
    const battle = createBattle(spec, plainContent);
    advanceBattle(battle, 1);
    const seen = ([null, 'L', 'R'] as const).map((half) => {
      const terrain = terrainOf(plainContent, spec, 'b1', half);
      const { blips } = mapStateOf(battle.fields[0]!, terrain);
      return [terrain.cols, blips.flatMap(({ kind, x, y }) => (kind === 'operator' ? [x, y] : []))];
    });
    expect(seen).toEqual([
      [17, [13.5, 3.5]],
      [9, []],
      [9, [5.5, 3.5]],
    ]);
  });
});

describe('whose map shows what', () => {
  const planOf = (spec: BattleSpec, playerId: string, onScreen: boolean, rules = spec.rules) => {
    const plan = mapPlanOf([told(spec)], rules, { playerId, onScreen });
    return plan && [plan.fieldId, plan.half];
  };

  test('the player on screen has the whole field, and each other their own half', () => {
    const spec = leaderSpec();
    expect([planOf(spec, 'p0', true), planOf(spec, 'p1', false), planOf(spec, 'p2', false)]).toEqual([
      ['b1', null],
      ['b1', 'R'],
      ['b2', 'L'],
    ]);
  });

  test('one who does not help in a unite has a map only on their own screen', () => {
    const spec = scene([], { kind: 'unite', fieldId: 'u', rect: FIELD_RECTS.unite });
    expect([planOf(spec, 'leaker', true), planOf(spec, 'leaker', false)]).toEqual([['u', null], null]);
  });

  test('a page with other rules has no maps', () => {
    expect(planOf(crowdedScene, 'bench', false, 'older')).toBeNull();
  });
});

describe("a map's battle", () => {
  test('follows the clock through a pause and a change of speed', () => {
    const spec = { ...crowdedScene };
    const { battleId } = spec;
    let battles: OverviewBattle[] = [];
    function tickAt(
      now: number,
      clock?: { elapsed: number; speed: number; paused: boolean; serverNow: number },
    ) {
      if (clock) {
        const battle = { battleId, ...clock, done: false, ...(battles.length === 0 && { spec }) };
        battles = withOverview(battles, { t: 'b.overview', ...clock, battles: [battle] });
      }
      return battleAt(battles[0]!, content, now)?.tick;
    }
    expect([
      tickAt(1000, { elapsed: 0, speed: 2, paused: false, serverNow: 0 }),
      tickAt(9000, { elapsed: 3, speed: 2, paused: true, serverNow: 1500 }),
      tickAt(9500, { elapsed: 3, speed: 8, paused: false, serverNow: 9000 }),
      tickAt(10_000),
    ]).toEqual([60, 90, 210, 330]);
  });

  test('that has ended early runs to its end 300 ticks at a time, and is not shown on the way', () => {
    const spec = { ...crowdedScene, timeLimit: 25 };
    const battle = told(spec, { elapsed: runBattle(spec, content).time, standing: true });
    expect([1, 2, 3, 4].map(() => battleAt(battle, content, 0)?.tick)).toEqual([
      undefined,
      undefined,
      750,
      750,
    ]);
  });
});

test('the viewport is the part of the field that is on screen, and there is none when all of it is', () => {
  const terrain = terrainOf(content, crowdedScene, crowdedScene.fieldId, null);
  const screen = { width: 800, height: 400 };
  const boardWith = (tile: number) => ({
    fieldPointAt: ({ x, y }: { x: number; y: number }) => ({ x: 1.5 + x / tile, y: 12.5 - y / tile }),
  });
  expect([viewportOf(boardWith(200), terrain, screen), viewportOf(boardWith(80), terrain, screen)]).toEqual([
    { left: 0, top: 0, right: 4, bottom: 2 },
    null,
  ]);
});
