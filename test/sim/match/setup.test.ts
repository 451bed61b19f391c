import { describe, expect, test } from 'vitest';
import { content as shipped } from '#data/index.ts';
import { catalog, type Content } from '#sim/content.ts';
import { bond, contentWith, operator, plainContent } from '#test/fixtures/match-content.ts';
import { Table, type TableOptions } from './table.ts';

const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);

describe('bans', () => {
  /** `drawable` of each kind may be drawn, and the others never are. */
  const bondsOf = (kind: 'core' | 'addon', listed: number, drawable = listed) =>
    Array.from({ length: listed }, (_, n) =>
      bond(`${kind}-${n}`, kind, [2], { banWeight: Number(n < drawable) }),
    );

  test('an operator is banned only when all its bonds are drawn', () => {
    const content = {
      ...plainContent,
      bonds: catalog([...bondsOf('core', 8, 1), ...bondsOf('addon', 15, 1)]),
      operators: catalog([
        operator('a-b', { bonds: ['core-0', 'addon-0'] }),
        operator('a-c', { bonds: ['core-0', 'addon-1'] }),
      ]),
    };
    const table = new Table({ content, difficulty: 'NORMAL' });
    expect(table.shared()).toMatchObject({ disabledBonds: ['core-0', 'addon-0'], bannedChess: ['a-b'] });
    expect([table.stock('a-b'), table.stock('a-c')]).toEqual([0, 12]);
  });

  test.each([
    ['FUNNY', 8, 15, { off: 1, addon: 1 }],
    ['HARD', 8, 15, { core: 3, addon: 4 }],
    ['HARD', 12, 30, { core: 3, addon: 4 }],
    ['HARD', 5, 8, { core: 1, addon: 2 }],
  ] as const)('%s with %i core and %i add-on bonds disables %j', (difficulty, cores, addOns, expected) => {
    const off = bond('off-1', 'core', [3], { offIn: ['FUNNY'] });
    const bonds = catalog([off, ...bondsOf('core', cores - 1), ...bondsOf('addon', addOns)]);
    const { disabledBonds } = new Table({ content: { ...plainContent, bonds }, difficulty }).shared();
    const kinds = Object.entries(Object.groupBy(disabledBonds, (id) => id.split('-')[0]!));
    expect(Object.fromEntries(kinds.map(([kind, ids]) => [kind, ids!.length]))).toEqual(expected);
  });

  test('with the shipped bonds, every tier keeps at least three operators in the pool', () => {
    for (const seed of SEEDS) {
      const { bannedChess } = new Table({ content: shipped, difficulty: 'HARD', seed }).shared();
      const pool = [...shipped.operators.values()].filter(({ id }) => !bannedChess.includes(id));
      const sizes = [1, 2, 3, 4, 5, 6].map((tier) => pool.filter((each) => each.tier === tier).length);
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(3);
    }
  });
});

describe('waves and stage', () => {
  test('three factions get three rounds each and SPECIAL six, with early entries up to round 7', () => {
    const { setup } = new Table().match;
    const factions = setup.entryIds.map((id) => id.split('-')[0]);
    const roundsOf = (faction: string): number => factions.filter((drawn) => drawn === faction).length;
    expect([...setup.factions, 'SPECIAL'].map(roundsOf)).toEqual([3, 3, 3, 6]);
    expect(setup.entryIds.map((id) => id.endsWith('early'))).toEqual(factions.map((_, index) => index < 7));
  });

  test('a faction with no entry for a half falls back on SPECIAL, and hard entries wait for HARD', () => {
    const waveEntries = [...plainContent.waveEntries.values()].map((entry) => ({
      ...entry,
      hard: entry.faction !== 'SPECIAL' && entry.half === 'late',
    }));
    const lateEntries = (options: TableOptions): string[] =>
      new Table({ content: contentWith({ waveEntries }), ...options }).match.setup.entryIds.slice(7);
    expect(new Set(lateEntries({ difficulty: 'NORMAL' }))).toEqual(new Set(['SPECIAL-late']));
    expect(lateEntries({ difficulty: 'HARD' })).toEqual(new Table().match.setup.entryIds.slice(7));
  });

  test.each([
    ['FUNNY', ['one']],
    ['NORMAL', ['one', 'three', 'two']],
    ['ABYSS', ['three', 'two']],
  ] as const)('%s is played on the stages %j', (difficulty, expected) => {
    const stage = plainContent.stages.get('yard')!;
    const content: Content = {
      ...plainContent,
      stages: catalog(['one', 'two', 'three'].map((id) => ({ ...stage, id }))),
    };
    const drawn = new Set(SEEDS.map((seed) => new Table({ content, difficulty, seed }).shared().stageId));
    expect([...drawn].sort()).toEqual(expected);
  });
});

describe('strategy draft', () => {
  function draft(seats: string, aiPicksLast = false): Table {
    const table = new Table({ seats, aiPicksLast });
    table.runTo('BAND_DRAFT');
    table.match.draftOrder.sort();
    return table;
  }

  test('a strategy gives its LP, and only the picker may take one that is free', () => {
    const table = draft('HH');
    expect(table.try({ t: 'g.band', bandId: 'thick-walls' }, 'p1')).toBe('NOT_YOUR_TURN');
    expect(table.try({ t: 'g.band', bandId: 'unheard-of' })).toBe('BAD_TARGET');
    table.do({ t: 'g.band', bandId: 'thick-walls' });
    expect(table.player.lp).toBe(45);
    expect(table.try({ t: 'g.band', bandId: 'roll-call' })).toBe('ALREADY');
    expect(table.try({ t: 'g.band', bandId: 'thick-walls' }, 'p1')).toBe('BAD_TARGET');
    expect(table.shared({ deadline: 900 }).draft).toEqual({
      order: ['p0', 'p1'],
      turn: 'p1',
      picks: { p0: 'thick-walls' },
      skipsLeft: { p0: 1, p1: 1 },
      turnDeadline: 900,
      turnSeconds: 50,
      untimed: false,
    });
  });

  test('a skip goes last, or behind the last waiting human when bots pick last', () => {
    const plain = draft('HHBH');
    plain.do({ t: 'g.bandSkip' });
    expect(plain.match.draftOrder).toEqual(['p1', 'p2', 'p3', 'p0']);

    const botsLast = draft('HHHB', true);
    botsLast.do({ t: 'g.bandSkip' });
    expect(botsLast.match.draftOrder).toEqual(['p1', 'p2', 'p0', 'p3']);
  });

  test('bots that pick last keep their shuffled order behind the humans', () => {
    for (const seed of SEEDS.slice(0, 8)) {
      const [mixed, sorted] = [false, true].map((aiPicksLast) => {
        const table = new Table({ seats: 'BHBH', seed, aiPicksLast });
        table.runTo('BAND_DRAFT');
        return table.match.draftOrder;
      });
      const isHuman = (id: string): boolean => id === 'p1' || id === 'p3';
      expect(sorted).toEqual([...mixed!.filter(isHuman), ...mixed!.filter((id) => !isHuman(id))]);
    }
  });

  test('a player skips once and in turn; the last picker and a solo player cannot', () => {
    const table = draft('HH');
    expect(table.try({ t: 'g.bandSkip' }, 'p1')).toBe('NOT_YOUR_TURN');
    table.do({ t: 'g.bandSkip' });
    expect(table.try({ t: 'g.bandSkip' })).toBe('ALREADY');

    const last = draft('HH');
    last.do({ t: 'g.band', bandId: 'roll-call' });
    expect(last.try({ t: 'g.bandSkip' }, 'p1')).toBe('BAD_TARGET');
    expect(draft('H').try({ t: 'g.bandSkip' })).toBe('WRONG_PHASE');
  });

  test('a time-out takes the focus if it is free, else the default, else the first free strategy', () => {
    const table = draft('HHH');
    expect(table.try({ t: 'g.bandFocus', bandId: 'unheard-of' })).toBe('BAD_TARGET');
    for (const playerId of ['p0', 'p1', 'p2']) table.do({ t: 'g.bandFocus', bandId: 'ice-toll' }, playerId);
    table.do({ t: 'g.bandFocus', bandId: null }, 'p2');
    table.advance();
    expect(table.try({ t: 'g.bandFocus' })).toBe('ALREADY');
    table.runTo('BATTLE_CHECK');
    expect(table.match.players.map(({ strategyId }) => strategyId)).toEqual([
      'ice-toll',
      'roll-call',
      'thick-walls',
    ]);
    expect(table.try({ t: 'g.bandFocus' })).toBe('WRONG_PHASE');
  });

  test("when the picker leaves, the next turn starts and the leaver's focus takes nothing", () => {
    const table = draft('HH');
    table.do({ t: 'g.bandFocus', bandId: 'ice-toll' });
    const { step } = table.match;
    table.do({ t: 'g.leave' });
    expect(table.match.step).toBe(step + 1);
    table.do({ t: 'g.band', bandId: 'ice-toll' }, 'p1');
    expect(table.match.phase).toBe('BATTLE_CHECK');
  });
});
