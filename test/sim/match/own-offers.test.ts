import { expect, test } from 'vitest';
import { content as shipped } from '#data/index.ts';
import { botsToPlay, playSeat } from '#sim/bot/index.ts';
import { lookup } from '#sim/content.ts';
import { waitOf } from '#sim/match/index.ts';
import { Table, type TableOptions } from './table.ts';

const SHORT: TableOptions = {
  content: shipped,
  seats: 'HHHH',
  difficulty: 'HARD',
  house: { format: 'short' },
};

function strategyDraft(options: TableOptions = {}): [Table, Record<string, string[]>] {
  const table = new Table({ ...SHORT, ...options });
  table.runTo('BAND_DRAFT');
  return [table, table.shared().draft!.offers!];
}

function contingency(family: 'bounty' | 'supply' = 'bounty'): [Table, Record<string, number[]>] {
  const table = Table.inPrep(SHORT);
  table.match.ruleset.rounds[1]!.contingency = [{ family, weight: 1 }];
  table.runTo('SP_DRAFT');
  return [table, table.shared().sp!.offers!];
}

const strategiesOf = ({ match }: Table): (string | null)[] =>
  match.players.map(({ strategyId }) => strategyId);

test('each player is offered four strategies of their own, none of a struck-out bond or a skipped round', () => {
  for (let seed = 1; seed <= 20; seed++) {
    const [table, offers] = strategyDraft({ seed });
    const offered = Object.values(offers).flat();
    expect(Object.values(offers).map(({ length }) => length)).toEqual([4, 4, 4, 4]);
    expect(new Set(offered).size).toBe(16);
    const isStruckOut = (id: string): boolean =>
      table.match.setup.disabledBonds.includes(lookup(shipped.strategies, id).bond ?? '');
    expect(offered.filter((id) => isStruckOut(id) || id === 'crew-exchange')).toEqual([]);
  }
});

test('strategies are picked in any order within one wait, which ends with the last pick', () => {
  const [table, offers] = strategyDraft();
  const wait = waitOf(table.match);
  expect(wait).toMatchObject({ kind: 'people', seconds: 30 });
  expect(table.shared().draft).toMatchObject({ turn: null, skipsLeft: { p0: 0 } });
  for (const id of ['p3', 'p0', 'p2']) table.do({ t: 'g.band', bandId: offers[id]![1]! }, id);
  expect(waitOf(table.match)).toEqual(wait);
  table.do({ t: 'g.band', bandId: offers.p1![1]! }, 'p1');
  expect(table.match.phase).toBe('BATTLE_CHECK');
  expect(strategiesOf(table)).toEqual(Object.values(offers).map((own) => own[1]));
});

test("another player's strategy, a skip and a second pick are refused", () => {
  const [table, { p0, p1 }] = strategyDraft();
  expect(table.try({ t: 'g.band', bandId: p1![0]! })).toBe('BAD_TARGET');
  expect(table.try({ t: 'g.bandFocus', bandId: p1![0]! })).toBe('BAD_TARGET');
  expect(table.try({ t: 'g.bandSkip' })).toBe('WRONG_PHASE');
  table.do({ t: 'g.band', bandId: p0![0]! });
  expect(table.try({ t: 'g.band', bandId: p0![1]! })).toBe('ALREADY');
});

test('one deadline gives everyone who has not picked their marked strategy, or else their first', () => {
  const [table, { p0, p1, p2, p3 }] = strategyDraft();
  table.do({ t: 'g.band', bandId: p0![3]! });
  table.do({ t: 'g.bandFocus', bandId: p1![2]! }, 'p1');
  table.advance();
  expect([table.match.phase, strategiesOf(table)]).toEqual([
    'BATTLE_CHECK',
    [p0![3], p1![2], p2![0], p3![0]],
  ]);
});

test('a leave gives the others no more time, and ends the draft if it was the last to wait for', () => {
  const [table, { p0, p2 }] = strategyDraft();
  const wait = waitOf(table.match);
  table.do({ t: 'g.leave' }, 'p1');
  expect([waitOf(table.match), Object.keys(table.shared().draft!.offers!)]).toEqual([
    wait,
    ['p0', 'p2', 'p3'],
  ]);
  table.do({ t: 'g.band', bandId: p0![0]! });
  table.do({ t: 'g.band', bandId: p2![0]! }, 'p2');
  table.do({ t: 'g.leave' }, 'p3');
  expect(table.match.phase).toBe('BATTLE_CHECK');
});

test.each(['novice', 'regular', 'expert'] as const)(
  'a %s takes one of its own offers in both drafts',
  (level) => {
    const [draft, strategies] = strategyDraft({ seats: 'HBHB' });
    expect(botsToPlay(draft.match, shipped, ['p2'])).toEqual(['p1', 'p2', 'p3']);
    expect(playSeat(draft.match, shipped, 'p3', { level })).toBe(1);
    expect(strategies.p3).toContain(draft.playerOf('p3').strategyId);

    const [table, cards] = contingency();
    expect(playSeat(table.match, shipped, 'p3', { level })).toBe(1);
    expect(cards.p3).toContain(table.shared().sp!.picks.p3);
    expect(botsToPlay(table.match, shipped, ['p2', 'p3'])).toEqual(['p2']);
  },
);

test('a contingency deals three different cards to each player, to be taken within one wait', () => {
  const [table, offers] = contingency();
  const { cards, turn } = table.shared().sp!;
  const wait = waitOf(table.match);
  expect([turn, wait?.seconds, offers]).toEqual([
    null,
    20,
    { p0: [0, 1, 2], p1: [3, 4, 5], p2: [6, 7, 8], p3: [9, 10, 11] },
  ]);
  expect(Object.values(offers).map((own) => new Set(own.map((idx) => cards[idx]!.id)).size)).toEqual([
    3, 3, 3, 3,
  ]);

  expect(table.try({ t: 'g.choice', idx: 3 })).toBe('BAD_TARGET');
  table.do({ t: 'g.choice', idx: 1 }, 'p3');
  expect(table.try({ t: 'g.choice', idx: 0 }, 'p3')).toBe('ALREADY');
  expect(waitOf(table.match)).toEqual(wait);
  table.advance();
  const taken = table.match.players.map(({ lasting }) =>
    lasting.filter(({ source }) => source.kind === 'bounty'),
  );
  expect([table.match.phase, taken.map(({ length }) => length)]).toEqual(['PREP', [1, 1, 1, 1]]);
  expect(taken[3]![0]!.source.id).toBe(cards[10]!.id);
});

test("nobody waits for a player whose only card a teammate's pick has sold out", () => {
  const [table] = contingency('supply');
  const draft = table.match.contingency!;
  const card = draft.cards[0]!;
  draft.cards[3] = { ...card };
  draft.offers!.p1 = [3];
  table.match.ruleset.stock.itemCopies.fill(1);
  for (const id of ['p2', 'p3']) table.do({ t: 'g.leave' }, id);
  expect([table.match.phase, table.stock(card.id)]).toEqual(['SP_DRAFT', 1]);
  table.do({ t: 'g.choice', idx: 0 });
  expect([table.match.phase, table.stock(card.id)]).toEqual(['PREP', 0]);
});
