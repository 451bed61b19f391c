import { expect, test } from 'vitest';
import { defeat } from '#sim/battle/units/removal.ts';
import { drainEvents, fieldMeta, snapshot } from '#sim/battle/index.ts';
import { dummyEnemy, dummyOperator, scenario } from '#test/fixtures/scenario.ts';
import { Table } from '#test/sim/match/table.ts';
import { BattleCues, type Cue } from '#web/lib/audio/battle-cues.ts';
import type { EffectName } from '#web/lib/audio/effects.ts';
import { countdownCue, prepCues } from '#web/lib/audio/prep-cues.ts';
import { soundSettings } from '#web/lib/audio/sound-settings.ts';
import { Voices } from '#web/lib/audio/voices.ts';

test('settings that were saved without sound get music 0.6 and effects 0.8', () => {
  expect(soundSettings.parse({ nickname: 'Ada' })).toEqual({ music: 0.6, effects: 0.8, muted: false });
});

test('the leak alarm sounds at most once in 1.5 s', () => {
  const voices = new Voices();
  expect([0, 0.1, 1.49, 1.5, 2.9, 3].filter((now) => voices.admit('leak', now))).toEqual([0, 1.5, 3]);
});

test('the din of battle stops at 7 voices and signals at 12, until some have ended', () => {
  const voices = new Voices();
  const admitted = (names: EffectName[], now: number) => names.filter((name) => voices.admit(name, now));
  expect(admitted(['buy', 'sell', 'place', 'merge', 'ready', 'physical', 'arts', 'kill'], 0)).toHaveLength(7);
  expect(admitted(['skill', 'leak', 'refusal', 'equip', 'freeze', 'refresh', 'victory'], 0)).toEqual([
    'leak',
    'refusal',
    'equip',
    'freeze',
    'refresh',
  ]);
  expect(admitted(['kill', 'victory'], 1)).toEqual(['kill', 'victory']);
});

test('the countdown ticks from 10 s, more sharply from 3 s, and not at 0 or when untimed', () => {
  expect([11, 10, 4, 3, 1, 0, null].map(countdownCue)).toEqual([
    null,
    'countdown',
    'countdown',
    'lastSeconds',
    'lastSeconds',
    null,
    null,
  ]);
});

test('each deed of a prep has one sound', () => {
  const table = Table.inPrep();
  table.player.funds = 50;
  const heard = (deed: () => unknown): EffectName[] => {
    const before = table.own();
    deed();
    return prepCues(before, table.own());
  };
  const { id } = table.player.shop.slots[0]!;
  expect(heard(() => table.do({ t: 'g.buy', slot: 0 }))).toEqual(['buy']);
  const { uid } = table.player.hand.find((piece) => piece !== null)!;
  expect(heard(() => table.do({ t: 'g.move', uid, to: { area: 'board', row: 9, col: 5 } }))).toEqual([
    'place',
  ]);
  expect(heard(() => table.do({ t: 'g.refresh' }))).toEqual(['refresh']);
  expect(heard(() => table.do({ t: 'g.freeze' }))).toEqual(['freeze']);
  expect(heard(() => table.do({ t: 'g.levelUp' }))).toEqual(['levelUp']);
  table.give(id);
  expect(heard(() => table.buy(id))).toEqual(['merge']);
  expect(heard(() => table.do({ t: 'g.sell', uid: table.player.board[0]!.uid }))).toEqual(['sell']);
  expect(heard(() => table.try({ t: 'g.sell', uid: 999 }))).toEqual([]);
  expect(heard(() => table.do({ t: 'g.ready', ready: true }))).toEqual(['ready']);
});

test('a bond sounds as it reaches a tier, and not as it loses one', () => {
  const table = Table.inPrep();
  const [bond] = table.content.bonds.values();
  const members = [...table.content.operators.values()].filter(({ bonds }) => bonds.includes(bond!.id));
  const before = table.own();
  members.slice(0, bond!.tiers[0]!.count).forEach(({ id }, index) => table.deploy(id, 9, 4 + index));
  expect([prepCues(before, table.own()), prepCues(table.own(), before)]).toEqual([
    ['place', 'bondTier'],
    ['place'],
  ]);
});

test('a battle sounds its hits by type, kills, leaks and leader, each from where it happens', () => {
  const leader = dummyEnemy();
  const scene = scenario({
    operators: [{ def: dummyOperator({ attack: { type: 'arts' } }), at: [10, 9] }],
    enemies: [
      { def: dummyEnemy({ hp: 100 }), at: [10, 10], time: 0.5 },
      { def: dummyEnemy({ speed: 2 }), at: [9, 3], time: 2 },
      { def: leader, at: [12, 5], time: 5 },
    ],
  });
  const cues = new BattleCues(leader.id);
  const heard: Cue[] = [];
  for (let tick = 0; tick < 200; tick++) {
    const meta = tick === 0 ? fieldMeta(scene.battle, 'f1') : null;
    if (tick === 190) defeat(scene.enemies[2], null);
    scene.run(1);
    heard.push(
      ...cues.of({
        meta,
        snapshot: snapshot(scene.battle, 'f1'),
        events: drainEvents(scene.battle, 'f1'),
        speed: 2,
      }),
    );
  }
  expect(heard.map(([name, pan]) => `${name} ${pan.toFixed(1)}`)).toEqual([
    'arts 0.7',
    'kill 0.7',
    'leak -0.4',
    'leaderArrives 0.0',
    'leaderFalls 0.0',
  ]);
});
