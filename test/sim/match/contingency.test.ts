import { describe, expect, test } from 'vitest';
import { content as shipped } from '#data/index.ts';
import { rulesetContent } from '#data/rulesets.ts';
import { dealContingency, dealFamily } from '#sim/match/drafts/dealing.ts';
import { waitOf } from '#sim/match/index.ts';
import { streamOf } from '#sim/match/random.ts';
import { Table, type TableOptions } from './table.ts';

/** Round 3's draft, in seat order, of six Cutlasses or what `ids` says. */
function drafting(options: TableOptions = { seats: 'HHH' }, ids = new Array(6).fill('cutlass')): Table {
  const table = Table.inPrep({ round: 2, ...options });
  table.runTo('SP_DRAFT');
  table.match.contingency!.order.sort();
  table.match.contingency!.cards = ids.map((id) => ({ kind: 'item', id }));
  return table;
}

describe('the draft', () => {
  test('the living take one free card each in turn, with 30 s for the first and 16 s for the others', () => {
    const table = drafting();
    const seconds = ['p0', 'p1', 'p2'].map((playerId, idx) => {
      const { sp, players } = table.shared();
      expect([sp!.turn, players[idx]!.status]).toEqual([playerId, 'deciding']);
      table.do({ t: 'g.choice', idx }, playerId);
      return sp!.turnSeconds;
    });
    expect([seconds, table.match.phase, table.owned(), table.player.funds]).toEqual([
      [30, 16, 16],
      'PREP',
      ['cutlass'],
      6,
    ]);
    expect(table.shared()).not.toHaveProperty('sp');
  });

  test('a pick out of turn, a second pick, a taken card, a missing card and shopping are refused', () => {
    const table = drafting();
    table.do({ t: 'g.choice', idx: 2 });
    expect([
      table.try({ t: 'g.choice', idx: 0 }, 'p2'),
      table.try({ t: 'g.choice', idx: 0 }),
      table.try({ t: 'g.choice', idx: 2 }, 'p1'),
      table.try({ t: 'g.choice', idx: 6 }, 'p1'),
      table.try({ t: 'g.choice', idx: 0, choiceId: 'old' }, 'p1'),
      table.try({ t: 'g.buy', slot: 0 }, 'p1'),
    ]).toEqual(['NOT_YOUR_TURN', 'ALREADY', 'SOLD_OUT', 'BAD_TARGET', 'WRONG_PHASE', 'WRONG_PHASE']);
    table.runTo('PREP');
    expect(table.try({ t: 'g.choice', idx: 0 })).toBe('WRONG_PHASE');
  });

  test('an item out of stock is sold out, a time-out takes a card that is not, and with none left prep opens', () => {
    const table = drafting({ seats: 'HHH' }, ['cutlass', 'sextant', 'cutlass']);
    for (const playerId of ['p1', 'p2']) table.give('cutlass', { golden: true, playerId });
    expect(table.shared().sp!.cards.map((card) => 'soldOut' in card)).toEqual([true, false, true]);
    expect(table.try({ t: 'g.choice', idx: 0 })).toBe('SOLD_OUT');
    table.advance();
    expect([table.owned(), table.match.phase]).toEqual([['sextant'], 'PREP']);
  });

  test('when the picker leaves, the next turn starts afresh', () => {
    const table = drafting();
    const { step } = table.match;
    table.do({ t: 'g.leave' });
    expect([table.shared().sp!.turn, table.match.step]).toEqual(['p1', step + 1]);
  });

  test('one human with three bots sees 6 cards untimed and may pick first; a solo player sees 3', () => {
    const team = Table.inPrep({ seats: 'BBHB', round: 2, aiPicksLast: true });
    team.runTo('SP_DRAFT');
    expect(team.shared({ deadline: 9 }).sp).toMatchObject({
      cards: { length: 6 },
      turn: 'p2',
      turnDeadline: 0,
      untimed: true,
    });
    expect(waitOf(team.match)!.seconds).toBeNull();
    const solo = Table.inPrep({ difficulty: 'NORMAL' });
    solo.runTo('SP_DRAFT');
    expect([solo.match.round, solo.shared().sp!.family, solo.shared().sp!.cards.length]).toEqual([
      6,
      'supply',
      3,
    ]);
  });
});

describe('the deal', () => {
  function tableIn(round: number, options: TableOptions = {}): Table {
    const table = new Table({ content: shipped, seats: 'HH', difficulty: 'HARD', ...options });
    table.match.round = round;
    return table;
  }
  const deals = (table: Table, family, times = 60): string[][] =>
    Array.from({ length: times }, () =>
      dealFamily(table, streamOf(table.match, 'drafts'), family).map(({ id }) => id),
    );
  const bountiesOf = (ids: string[]) => ids.map((id) => shipped.bounties.get(id)!);
  const tierOf = (id: string): number => shipped.items.get(id)!.tier;

  test.each([
    ['solo', 'FUNNY', []],
    ['solo', 'NORMAL', [6, 9]],
    ['solo', 'HARD', [3, 9, 11]],
    ['solo', 'ABYSS', [3, 9, 11]],
    ['coop', 'FUNNY', [3, 9]],
    ['coop', 'NORMAL', [3, 6, 9]],
    ['coop', 'HARD', [3, 9, 11]],
    ['coop', 'ABYSS', [3, 9, 11]],
  ] as const)('%s %s has contingencies in rounds %j', (mode, difficulty, rounds) => {
    const all = Array.from({ length: 15 }, (_, index) => index + 1);
    expect(
      all.filter(
        (round) =>
          Object.keys(rulesetContent.rulesets[mode][difficulty].rounds[round - 1]?.contingency ?? {}).length >
          0,
      ),
    ).toEqual(rounds);
  });

  test('co-op NORMAL draws bounties, supplies, tactics and the vault at 50:25:15:10', () => {
    const table = tableIn(3, { difficulty: 'NORMAL' });
    const families = Array.from({ length: 600 }, () => dealContingency(table)!.family);
    for (const [family, share] of Object.entries({ bounty: 0.5, supply: 0.25, tactic: 0.15, shop: 0.1 }))
      expect(families.filter((each) => each === family).length / 600).toBeCloseTo(share, 1);
  });

  test.each([
    [3, [1, 2, 3, 4]],
    [6, [2, 3, 4, 5]],
    [9, [3, 4, 5, 6]],
  ])('a supply in round %i holds shop items of tiers %j', (round, tiers) => {
    const ids = deals(tableIn(round), 'supply').flat();
    expect(new Set(ids.map(tierOf))).toEqual(new Set(tiers));
    expect(ids.filter((id) => shipped.items.get(id)!.offShop)).toEqual([]);
  });

  test('the vault of round 11 holds two of tier VI, one of V, the funds consumable, and two lesser picks', () => {
    for (const ids of deals(tableIn(11), 'shop')) {
      const slots = ids
        .map((id) => (id === 'harbour-scrip' ? 'F' : tierOf(id)))
        .sort()
        .join('');
      expect(slots).toMatch(/^[345]{0,2}566F{1,3}$/);
      expect(slots).toHaveLength(6);
    }
  });

  test('early bounties are six different contracts of two battles that pay 1, 1, 1, 2, 2 and 3', () => {
    for (const ids of deals(tableIn(6), 'bounty')) {
      expect(new Set(ids).size).toBe(6);
      expect(
        bountiesOf(ids)
          .map(({ pay, battles }) => `${pay}/${battles}`)
          .sort()
          .join(),
      ).toBe('1/2,1/2,1/2,2/2,2/2,3/2');
    }
  });

  test('round 9 shows six different cards of outlaws and the pest, and round 11 hunts of different types and a giant', () => {
    const [ninth, eleventh] = [9, 11].map((round) => deals(tableIn(round), 'bounty'));
    const kindsOf = (all: string[][]) =>
      new Set(bountiesOf(all.flat()).map(({ kind, battles }) => `${kind}/${battles}`));
    expect([kindsOf(ninth), kindsOf(eleventh)]).toEqual([
      new Set(['champion/1', 'pest/1']),
      new Set(['hunt/1', 'giant/1']),
    ]);
    for (const ids of [...ninth, ...eleventh]) expect(new Set(ids).size).toBe(6);
    for (const ids of eleventh) {
      const hunts = bountiesOf(ids).filter(({ kind }) => kind === 'hunt');
      expect(new Set(hunts.map(({ faction }) => faction)).size).toBe(hunts.length);
      expect(hunts.length).toBeGreaterThanOrEqual(5);
    }
  });

  test('every bounty but the drills can be dealt', () => {
    const dealt = [3, 9, 11].flatMap((round) => deals(tableIn(round), 'bounty', 400).flat());
    expect(new Set(dealt)).toEqual(
      new Set([...shipped.bounties.values()].flatMap(({ id, kind }) => (kind === 'drill' ? [] : id))),
    );
  });

  test('tactics leave out bonds with nobody in the pool and earthworks that do not fit; round 11 has no Hex or Earthworks', () => {
    const table = tableIn(9);
    table.match.setup.stageId = 'gannet-quay';
    table.match.setup.bannedOperators = [...shipped.operators.values()].flatMap(({ id, bonds }) =>
      bonds.includes('rime') ? id : [],
    );
    const missing = (): string[] => {
      const dealt = deals(table, 'tactic', 150).flat();
      return [...shipped.tactics.keys()].filter((id) => !dealt.includes(id));
    };
    expect(missing()).toEqual(['recruit-rime', 'earthworks-flatten', 'earthworks-drain', 'earthworks-still']);
    table.match.round = 11;
    expect(missing()).toEqual(
      [...shipped.tactics.keys()].filter((id) => /^(recruit-rime|hex|earthworks)/.test(id)),
    );
  });
});
