import { describe, expect, test } from 'vitest';
import { content as shipped } from '#data/index.ts';
import { vetResult } from '#room/battles/plausibility.ts';
import { battleProgress, goalStatuses, resultDigest, runBattle, snapshot } from '#sim/battle/index.ts';
import { playMatch } from '#sim/bot/play.ts';
import { defineSkill } from '#sim/effects/index.ts';
import { createMatch, fielded, withGoals } from '#sim/match/index.ts';
import { dummyEnemy, dummyOperator, LINE, scenario } from '#test/fixtures/scenario.ts';
import { optionsOf } from '#test/sim/match/table.ts';

// Each kills an enemy of 100 HP with one blow, and strikes once a second.
const gunner = dummyOperator({ attack: {}, range: LINE, position: 'ranged' });
const swordsman = dummyOperator({ attack: {} });
const wall = dummyOperator({ block: 3, hp: 1000 });
const caster = dummyOperator({
  skill: defineSkill('instant', { id: 'spark', sp: [0, 2], trigger: { on: 'full' } }),
});
const [weak, tough] = [100, 500].map((hp) => dummyEnemy({ hp }));
const walker = dummyEnemy({ speed: 2 });
const biter = (atk: number) => dummyEnemy({ speed: 2, atk, attack: {}, hp: 1000 });

const SCENES = {
  // The gunner kills three, a second apart, and the swordsman one.
  volley: {
    operators: [
      { def: gunner, at: [9, 5] },
      { def: swordsman, at: [10, 5] },
      { def: caster, at: [11, 5] },
    ],
    enemies: [
      { def: weak, at: [9, 8], count: 3 },
      { def: weak, at: [10, 6], time: 5 },
    ],
  },
  // The tough one takes five blows, and the weak one comes at 2 s or at 8 s.
  overtaken: duelWith(2),
  inOrder: duelWith(8),
  queue: { operators: [{ def: wall, at: [9, 7] }], enemies: [{ def: walker, count: 2, interval: 1 }] },
  scratched: siege(20),
  mauled: siege(80),
  overrun: siege(5000),
};

function duelWith(time: number) {
  return {
    operators: [
      { def: gunner, at: [9, 5] },
      { def: swordsman, at: [10, 5] },
    ],
    enemies: [
      { def: tough, at: [9, 8] },
      { def: weak, at: [10, 6], time },
    ],
  };
}

/** The biter needs ten blows of the gunner. */
function siege(atk: number) {
  return {
    operators: [
      { def: wall, at: [9, 8] },
      { def: gunner, at: [9, 6] },
    ],
    enemies: [{ def: biter(atk) }],
  };
}

const open = (scene: keyof typeof SCENES, ...goals: object[]) =>
  scenario({ ...SCENES[scene], ends: true, timeLimit: 30, player: { goals } });

describe('a goal holds its figure against its amount', () => {
  test.each([
    ['all-standing', 'mauled', { amount: 0 }, 'completed', 0],
    ['all-standing', 'overrun', { amount: 0 }, 'failed', 2],
    ['barely-scratched', 'scratched', { amount: 0 }, 'completed', 0],
    ['barely-scratched', 'mauled', { amount: 0 }, 'failed', 1],
    ['precious-cargo', 'scratched', { amount: 0, operatorId: gunner.id }, 'completed', 0],
    ['precious-cargo', 'scratched', { amount: 0, operatorId: wall.id }, 'failed', 1],
    ['precious-cargo', 'scratched', { amount: 0, operatorId: swordsman.id }, 'failed', 1],
    ['skeleton-crew', 'volley', { amount: 3 }, 'completed', 3],
    ['skeleton-crew', 'volley', { amount: 2 }, 'failed', 3],
    ['close-ranks', 'scratched', { amount: 2 }, 'completed', 1],
    ['close-ranks', 'volley', { amount: 2 }, 'failed', 3],
    ['shore-leave', 'volley', { amount: 0, operatorId: wall.id }, 'completed', 0],
    ['shore-leave', 'volley', { amount: 0, operatorId: gunner.id }, 'failed', 1],
    ['first-to-fall', 'inOrder', { amount: 0, enemyKey: tough.id }, 'completed', 0],
    ['first-to-fall', 'overtaken', { amount: 0, enemyKey: tough.id }, 'failed', 1],
    ['first-to-fall', 'queue', { amount: 0, enemyKey: walker.id }, 'failed', 1],
    ['short-shrift', 'inOrder', { amount: 4, enemyKey: tough.id }, 'completed', 4],
    ['short-shrift', 'inOrder', { amount: 3, enemyKey: tough.id }, 'failed', 4],
    ['before-the-tide', 'volley', { amount: 6 }, 'completed', 6],
    ['before-the-tide', 'volley', { amount: 5 }, 'failed', 6],
    ['thin-the-shoal', 'inOrder', { amount: 1 }, 'completed', 1],
    ['thin-the-shoal', 'volley', { amount: 1 }, 'failed', 2],
    ['wide-berth', 'mauled', { amount: 0 }, 'completed', 0],
    ['wide-berth', 'overrun', { amount: 0 }, 'failed', 1],
    ['arms-length', 'volley', { amount: 0 }, 'completed', 0],
    ['arms-length', 'mauled', { amount: 0 }, 'failed', 1],
    ['logjam', 'queue', { amount: 2 }, 'completed', 2],
    ['logjam', 'queue', { amount: 3 }, 'failed', 2],
    ['star-turn', 'volley', { amount: 3, operatorId: gunner.id }, 'completed', 3],
    ['star-turn', 'volley', { amount: 3, operatorId: swordsman.id }, 'failed', 1],
    ['fair-shares', 'volley', { amount: 2 }, 'completed', 2],
    ['fair-shares', 'volley', { amount: 3 }, 'failed', 2],
    ['cold-steel', 'volley', { amount: 2 }, 'failed', 1],
    ['long-guns', 'volley', { amount: 2 }, 'completed', 3],
    ['one-fell-swoop', 'volley', { amount: 3 }, 'completed', 3],
    ['one-fell-swoop', 'volley', { amount: 4 }, 'failed', 3],
    ['full-chorus', 'volley', { amount: 1 }, 'completed', 1],
    ['full-chorus', 'volley', { amount: 2 }, 'failed', 1],
  ] as const)('%s in the %s scene, with %j, is %s at %i', (id, scene, terms, state, figure) => {
    expect(open(scene, { id, ...terms }).finish().perPlayer.p1.goals).toEqual([{ id, state, figure }]);
  });
});

test('a leak fails a limit that the board has kept', () => {
  const { perfect, goals } = open('queue', { id: 'skeleton-crew', amount: 5 }).finish().perPlayer.p1;
  expect([perfect, goals]).toEqual([false, [{ id: 'skeleton-crew', state: 'failed', figure: 1 }]]);
});

test('a goal runs and marks its targets until it is decided', () => {
  const { battle, seconds, enemies, operators } = open(
    'inOrder',
    { id: 'first-to-fall', amount: 0, enemyKey: tough.id },
    { id: 'star-turn', amount: 2, operatorId: gunner.id },
    { id: 'skeleton-crew', amount: 1 },
  );
  const states = () => goalStatuses(battle, 'p1').map(({ state }) => state);
  seconds(1);
  expect(states()).toEqual(['running', 'running', 'failed']);
  expect(snapshot(battle, 'f1').targets).toEqual([operators[0].id, enemies[0].id]);
  seconds(5);
  expect(states()).toEqual(['completed', 'running', 'failed']);
  expect(battleProgress(battle).goals).toEqual({ p1: goalStatuses(battle, 'p1') });
  seconds(30);
  expect(states()).toEqual(['completed', 'failed', 'failed']);
  expect(snapshot(battle, 'f1').targets).toBeUndefined();
});

test.each([
  ['cold-steel', { amount: 400 }, 500],
  ['precious-cargo', { amount: 0, operatorId: 'sibyl' }, 0],
])('a claim to have met %s is rejected if the rest of the result refutes it', (id, terms, figure) => {
  const { spec, content, finish } = open('volley', { id, ...terms });
  const honest = finish();
  const forged = {
    ...honest,
    perPlayer: { p1: { ...honest.perPlayer.p1, goals: [{ id, state: 'completed', figure }] } },
  };
  expect([vetResult(spec, content, honest).flaw, vetResult(spec, content, forged).flaw]).toEqual([
    undefined,
    'a goal does not match the battle',
  ]);
});

describe('a reported verdict', () => {
  const { spec, content, finish } = open(
    'volley',
    { id: 'fair-shares', amount: 3 },
    { id: 'one-fell-swoop', amount: 4 },
  );
  const honest = finish();
  const [shares, swoop] = honest.perPlayer.p1.goals;
  const claiming = (goals?: object[]) => ({
    ...honest,
    perPlayer: { p1: { ...honest.perPlayer.p1, goals } },
  });

  test.each([
    ['is left out', undefined, 'the goals are not those of the spec'],
    ['names another goal', [swoop, shares], 'the goals are not those of the spec'],
    [
      'does not follow from its figure',
      [shares, { ...swoop, state: 'completed' }],
      'a goal does not match the battle',
    ],
    ['is still running', [shares, { ...swoop, state: 'running' }], 'a goal does not match the battle'],
    [
      'contradicts the kills',
      [{ ...shares, state: 'completed', figure: 3 }, swoop],
      'a goal does not match the battle',
    ],
  ])('is rejected if it %s', (_, goals, flaw) => {
    expect(vetResult(spec, content, claiming(goals))).toEqual({ flaw });
  });

  test('that only a second run can refute changes the digest', () => {
    const forged = claiming([shares, { ...swoop, state: 'completed', figure: 4 }]);
    expect(resultDigest(forged)).not.toBe(resultDigest(honest));
  });
});

test('in a whole match every challenge can be offered, changes no battle, and gives a plausible result', () => {
  const match = createMatch(optionsOf({ difficulty: 'NORMAL', seats: 'B' }), shipped);
  const fitted = new Set<string>();
  for (let round = 2; round <= 7; round++) {
    playMatch(match, shipped, () => match.round === round && match.phase === 'SETTLE');
    const { spec, result } = match.battles[0]!;
    const operators = fielded(match.players[0]!);
    const occasion = { content: shipped, round, spawns: spec.spawns, operators, roll: () => 0 };
    const goals = [...shipped.challenges.values()].flatMap(({ id, terms, rounds: [first, last] }) => {
      const fit = round >= first && round <= last && terms(occasion);
      return fit ? { id, ...fit } : [];
    });
    for (const { id } of goals) fitted.add(id);
    const challenged = withGoals(spec, 'p0', goals);
    const watched = runBattle(challenged, shipped);
    const { goals: verdicts, ...rest } = watched.perPlayer.p0!;
    expect(verdicts!.map(({ id }) => id)).toEqual(goals.map(({ id }) => id));
    expect({ ...watched, perPlayer: { p0: rest } }).toStrictEqual(result);
    expect(vetResult(challenged, shipped, watched)).toEqual({ result: watched });
  }
  expect(fitted).toEqual(new Set(shipped.challenges.keys()));
});
