import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import type { Intent } from '#sim/match/intents.ts';
import { Table } from '#test/sim/match/table.ts';
import { allSpots } from '#web/lib/input/pieces.ts';
import { nextLesson, type Lesson, type Situation, type Topic } from '#web/features/learn/guide/lessons.ts';
import { refusalOf } from '#web/features/match/prep-rules.ts';
import { throwOnMissingText } from '#web/lib/text/translator.ts';
import { word } from '#web/lib/text/wording.ts';

throwOnMissingText();

function lessonAt(table: Table, rest: Partial<Situation> = {}): Lesson | null {
  const own = table.own();
  const offerShown = own.shop.rewardOffer !== null;
  return nextLesson({
    content: table.content,
    match: table.shared(),
    own,
    wheelOpen: false,
    offerShown,
    read: [],
    ...rest,
  });
}

function said(table: Table, rest?: Partial<Situation>): [string, Lesson['target']] | null {
  const lesson = lessonAt(table, rest);
  return lesson && [word(lesson.text), lesson.target];
}

const step = (table: Table, rest?: Partial<Situation>): [string | undefined, Lesson['target']] => {
  const lesson = lessonAt(table, rest);
  return [lesson?.text.key.split('.').at(-1), lesson?.target];
};

function withShop(round: number, ...ids: string[]): Table {
  const table = Table.inPrep({ round });
  table.player.shop.slots = ids.map((id) => ({ kind: 'chess', id, sold: false, frozen: false }));
  return table;
}

test('round 1 leads from the shop to the hand, the wheel, the last funds and Ready', () => {
  const table = withShop(1, 'pyre-1', 'rime-1');
  const place = (col: number): void =>
    table.do({ t: 'g.move', uid: table.player.hand.find(Boolean)!.uid, to: { area: 'board', row: 9, col } });
  expect(step(table)).toEqual(['buy', { what: 'card', index: 0 }]);
  table.do({ t: 'g.buy', slot: 0 });
  expect(step(table)).toEqual(['place', { what: 'pad', index: table.player.hand.findIndex(Boolean) }]);
  expect(step(table, { wheelOpen: true })).toEqual(['face', undefined]);
  place(5);
  expect(said(table)).toEqual([
    'You have 2 funds, and lose what you do not spend. Hire another operator.',
    { what: 'card', index: 1 },
  ]);
  table.do({ t: 'g.buy', slot: 1 });
  place(6);
  expect(step(table)).toEqual(['ready', { what: 'ready' }]);
  table.runTo('COMBAT');
  expect([step(table)[0], lessonAt(table, { read: ['fighting'] })]).toEqual(['fighting', null]);
});

test('a player who has spent everything on refreshes is sent on, not asked to buy', () => {
  const table = Table.inPrep();
  while (table.player.funds > 1) table.do({ t: 'g.refresh' });
  expect(step(table)).toEqual(['broke', { what: 'ready' }]);
});

test('round 2 teaches merging with no copy in the shop, with a second, with the third, and with its free pick', () => {
  const table = withShop(2, 'rime-1');
  table.deploy('pyre-1', 9, 5);
  expect(step(table)).toEqual(['mergeLater', undefined]);
  expect(step(table, { read: ['merging'] })[0]).toBe('spend');
  table.show('pyre-1');
  expect(step(table)).toEqual(['mergeCopy', { what: 'card', index: 0 }]);
  table.give('pyre-1');
  expect(step(table)).toEqual(['mergeNow', { what: 'card', index: 0 }]);
  table.do({ t: 'g.buy', slot: 0 });
  expect(step(table)).toEqual(['pick', { what: 'offer', index: 0 }]);
  table.do({ t: 'g.reward', idx: 0 });
  expect(step(table)).toEqual(['merged', undefined]);
});

test('round 3 teaches the bond that is nearest to active, and a second copy is no new member', () => {
  const table = withShop(3, 'spyglass-1');
  table.deploy('pyre-1', 9, 5);
  table.deploy('spyglass-1', 10, 5);
  expect(said(table)).toEqual([
    'Spyglass has 1 of the 2 different members that activate it. Tap it to see the others.',
    { what: 'bond', id: 'spyglass' },
  ]);
  table.show('spyglass-2');
  expect(step(table)).toEqual(['bondHire', { what: 'card', index: 0 }]);
  table.do({ t: 'g.buy', slot: 0 });
  const index = table.player.hand.findIndex(Boolean);
  expect(step(table)).toEqual(['bondPlace', { what: 'pad', index }]);
  table.do({ t: 'g.move', uid: table.player.hand[index]!.uid, to: { area: 'board', row: 10, col: 6 } });
  expect(step(table)).toEqual(['bondActive', { what: 'bond', id: 'spyglass' }]);
});

test('the guide is silent for a ready player, and from round 4', () => {
  const table = Table.inPrep({ seats: 'HH' });
  table.do({ t: 'g.ready', ready: true });
  expect([lessonAt(table), lessonAt(Table.inPrep({ round: 4 }))]).toEqual([null, null]);
});

/** What a player does who follows the arrow. */
function obey(table: Table, { target }: Lesson): Intent {
  const own = table.own();
  if (target?.what === 'card') return { t: 'g.buy', slot: target.index };
  if (target?.what === 'offer') return { t: 'g.reward', idx: target.index };
  if (target?.what !== 'pad') return { t: 'g.ready', ready: true };
  const ground = { content, stageId: table.shared().stageId, terrain: own.terrain };
  return allSpots(own)
    .filter(
      (to) => to.area === 'board' && !own.board.some(({ row, col }) => row === to.row && col === to.col),
    )
    .map((to): Intent => ({ t: 'g.move', uid: own.hand[target.index]!.uid, to }))
    .find((move) => refusalOf(own, move, ground) === null)!;
}

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'with the shops of seed %i, every step can be done and every topic comes up',
  (seed) => {
    const table = Table.inPrep({ content, seed });
    const read: Topic[] = [];
    const taught = new Set<Topic>();
    for (let steps = 0; steps < 60 && table.match.round <= 3; steps++) {
      const lesson = lessonAt(table, { read });
      if (!lesson) {
        table.nextPrep();
        continue;
      }
      word(lesson.text);
      taught.add(lesson.topic);
      if (lesson.toRead && lesson.target?.what !== 'card' && lesson.target?.what !== 'pad')
        read.push(lesson.topic);
      else table.do(obey(table, lesson));
      if (table.match.phase === 'PREP' && table.player.ready) table.runTo('COMBAT');
    }
    expect([table.match.round, [...taught].sort()]).toEqual([
      4,
      ['bonds', 'buying', 'farewell', 'fighting', 'merging', 'placing'],
    ]);
  },
);
