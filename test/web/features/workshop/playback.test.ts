import * as fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { advanceBattle, createBattle, runBattle, snapshot, unitStats } from '#sim/battle/index.ts';
import { listen } from '#sim/battle/tick/hooks.ts';
import { defineSkill } from '#sim/effects/index.ts';
import { ownRules } from '#sim/replay/own-rules.ts';
import { dummyEnemy, dummyOperator, scenario } from '#test/fixtures/scenario.ts';
import { clockOf } from '#web/features/workshop/playback/clock.ts';
import { thinned } from '#web/features/workshop/playback/marks.ts';
import { Playback } from '#web/features/workshop/playback/playback.svelte.ts';

/** Nothing compiles the runes here, so they hold plain values. Each look at the clock costs `ms`. */
function clockCosts(ms: number) {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += ms));
}
beforeEach(() => {
  const plain = (value) => value;
  vi.stubGlobal('$state', Object.assign(plain, { raw: plain }));
  clockCosts(0);
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

function playbackOf({ spec, content }, fieldId = 'f1') {
  const playback = new Playback(ownRules(content), spec, fieldId);
  playback.advance(0);
  return playback;
}

function arrive(playback: Playback) {
  while (playback.tick !== playback.target) playback.advance(0);
}

const stateOf = (battle, fieldId) => [snapshot(battle, fieldId), unitStats(battle, fieldId)];

const skirmish = (row: number) => ({
  operators: ['pennant', 'hawser', 'tinder'].map((def, index) => ({ def, at: [9, 4 + index] })),
  enemies: [
    { def: 'sand-grub', count: 12, interval: 2, at: [row, 10], end: { row, col: 2 }, mods: { hp: 3 } },
  ],
});
const normalRound = () => scenario({ ends: true, ...skirmish(9) });
const leaderRound = () =>
  scenario({
    kind: 'boss',
    boss: { poolHp: 1000, poolMax: 1000, teamLp: 30 },
    ...skirmish(2),
    linked: { ...skirmish(2), id: 'p2' },
  });

test.each([
  ['a normal field', normalRound, 'f1', 0],
  ['a normal field on a slow device', normalRound, 'f1', 1],
  ['the second leader field', leaderRound, 'f2', 0.1],
])('on %s, any seeks and steps give the state of playing straight through', async (_, round, fieldId, ms) => {
  const { spec, content } = round();
  const straight = createBattle(spec, content);
  const states = [stateOf(straight, fieldId)];
  while (states.length <= 700 && advanceBattle(straight, 1)) states.push(stateOf(straight, fieldId));
  expect(new Set(states.map(([{ units }]) => JSON.stringify(units))).size).toBeGreaterThan(600);

  clockCosts(ms);
  const playback = playbackOf({ spec, content }, fieldId);
  const move = fc.tuple(fc.integer({ min: 1, max: 699 }), fc.constantFrom(-1, 0, 1), fc.boolean());
  await fc.assert(
    fc.property(move, ([tick, step, interrupted]) => {
      if (interrupted) playback.seek(tick >> 1);
      playback.seek(tick);
      playback.step(step);
      arrive(playback);
      expect(stateOf(playback.battle.battle, fieldId)).toEqual(states[tick + step]);
    }),
    { numRuns: 30, seed: 1 },
  );
});

test.each([
  [0.5, 15],
  [1, 30],
  [16, 480],
] as const)('at %d× a real second is %i ticks, whatever the frame rate', (speed, ticks) => {
  const reached = [4, 64].map((frames) => {
    const playback = playbackOf(normalRound());
    playback.speed = speed;
    playback.play();
    for (let frame = 0; frame < frames; frame++) playback.advance(1 / frames);
    return playback.tick;
  });
  expect(reached).toEqual([ticks, ticks]);
});

test('it stops at the end with the result of the engine, and Play then starts again', () => {
  const round = normalRound();
  const result = runBattle(round.spec, round.content);
  const playback = playbackOf(round);
  expect([playback.result, playback.totalTicks]).toEqual([result, Math.round(result.time * 30)]);
  playback.seek(playback.totalTicks - 1);
  playback.play();
  playback.advance(0.5);
  expect([playback.tick, playback.playing]).toEqual([playback.totalTicks, false]);
  playback.play();
  expect([playback.tick, playback.playing]).toEqual([0, true]);
  playback.step(-1);
  expect([playback.tick, playback.playing]).toEqual([0, false]);
});

test('a step on keeps the picture, and a leap or a step back starts it afresh', () => {
  const playback = playbackOf(normalRound());
  playback.takeFrame();
  const afresh = [1, 30, 31, -1, 0].map((ticks) => {
    playback.step(ticks);
    return playback.takeFrame()!.meta !== null;
  });
  expect(afresh).toEqual([false, false, true, true, false]);
});

test('marks are the casts, the knock-outs and the leaks, each at the first tick that shows it', () => {
  const skill = defineSkill('duration', {
    id: 'test',
    manual: false,
    sp: [0, 10],
    seconds: 5,
    trigger: { on: 'full' },
  });
  const caster = dummyOperator({ skill });
  const frail = dummyOperator({ hp: 1, skill: defineSkill('passive', { id: 'test' }) });
  const brute = dummyEnemy({ speed: 1, attack: {} });
  const round = scenario({
    timeLimit: 30,
    operators: [
      { def: caster, at: [12, 3] },
      { def: frail, at: [9, 5] },
    ],
    enemies: [{ def: brute }],
  });
  const playback = playbackOf(round);
  expect(playback.marks).toEqual([
    { kind: 'knockOut', tick: 259, defId: frail.id },
    { kind: 'skill', tick: 300, defId: caster.id },
    { kind: 'leak', tick: 491, defId: brute.id },
    { kind: 'skill', tick: 749, defId: caster.id },
  ]);

  const downAndLeaksAt = (tick) => {
    playback.seek(tick);
    return [playback.takeFrame()!.snapshot.down?.length ?? 0, playback.readout()!.leaks];
  };
  expect([491, 490, 259, 258].map(downAndLeaksAt).join(' ')).toBe('1,1 1,0 1,0 0,0');
});

test('marks that would overlap are thinned by kind, so that a leak never gives way to a skill', () => {
  const marks = [
    { kind: 'skill', tick: 1 },
    { kind: 'skill', tick: 9 },
    { kind: 'leak', tick: 9 },
    { kind: 'skill', tick: 10 },
  ];
  expect(thinned(marks, 100, 10)).toEqual([marks[0], marks[2], marks[3]]);
});

test('an hour of 1,000 enemies is run a slice at a time, ahead and on the way to a seek', () => {
  const { spec, content } = scenario({ timeLimit: 3600, enemies: [{ def: dummyEnemy(), count: 1000 }] });
  clockCosts(1);
  const playback = new Playback(ownRules(content), spec, 'f1');
  const progress = () => [playback.totalTicks, playback.tick];
  expect(progress()).toEqual([0, 0]);
  playback.seek(Infinity);
  expect(progress()).toEqual([12, 12]);
  playback.advance(0);
  expect([...progress(), playback.target, playback.result]).toEqual([24, 24, 108_000, null]);
});

test.each([
  ['an operator', (spec) => (spec.players[0].units[0].id = 'gone')],
  ['an enemy', (spec) => (spec.spawns[0].enemyKey = 'gone')],
  ['a stage', (spec) => (spec.stageId = 'gone')],
])('a spec with %s that this build lacks is a message, and the controls do nothing', (_, spoil) => {
  const round = normalRound();
  spoil(round.spec);
  const playback = playbackOf(round);
  playback.play();
  playback.seek(100);
  playback.advance(0.1);
  expect(playback.failure).toEqual({ key: 'ui.playback.lacks', params: { id: 'gone' } });
  expect([playback.playing, playback.tick, playback.takeFrame(), playback.readout()]).toEqual([
    false,
    0,
    null,
    null,
  ]);
});

test('an operator with a skill that it does not have fights without one', () => {
  const round = normalRound();
  round.spec.players[0].units[0].skillIndex = 9;
  const { failure, result, battle } = playbackOf(round);
  expect([failure, result, battle!.battle.fields[0].allies[0].skill]).toEqual([
    null,
    runBattle(round.spec, round.content),
    null,
  ]);
});

test('a battle that throws midway is a message, and plays up to its last whole tick', () => {
  const fault = {
    phase: 'battle',
    placeables: [],
    install: ({ field }) =>
      listen(field, field.hooks, 'tick', () => {
        if (field.tick === 50) throw new Error('Broken');
      }),
  };
  const playback = playbackOf(
    scenario({ operators: [{ def: dummyOperator({ effects: [fault] }), at: [9, 5] }] }),
  );
  playback.seek(Infinity);
  expect(playback.failure).toEqual({ key: 'ui.playback.failed', params: { cause: 'Broken' } });
  expect([playback.tick, playback.totalTicks, playback.result]).toEqual([50, 50, null]);
});

test('the clock shows a single step, and carries into minutes', () => {
  expect([0, 1, 1799, 1800, 108_000].map(clockOf)).toEqual([
    '0:00.00',
    '0:00.03',
    '0:59.96',
    '1:00.00',
    '60:00.00',
  ]);
});
