import { describe, expect, test } from 'vitest';
import { botMatch } from '#cli/sim/simulate.ts';
import { content } from '#data/index.ts';
import { ratings } from '#data/ratings.ts';
import { botsToPlay, playMatch, playSeat } from '#sim/bot/index.ts';
import { leadingBond } from '#sim/bot/bond-worth.ts';
import { planLayout } from '#sim/bot/layout.ts';
import { botViewOf } from '#sim/bot/turns.ts';
import { allPieces } from '#sim/match/board/holdings.ts';
import { changeSeat, DECLARE_LIMITS, takeLog } from '#sim/match/index.ts';
import { Table } from '#test/sim/match/table.ts';

const TEAM = ['pennant', 'tinder', 'hawser', 'bollard', 'plover', 'oilskin', 'wick', 'winkle'];

/** The AI is p1, with a full team on its bench, these funds and these cards in its shop. */
function prep({ seats = 'HB', funds = 0, shop = [], team = TEAM } = {}) {
  const table = Table.inPrep({ seats, content, difficulty: 'NORMAL' });
  const { match } = table;
  match.setup.bannedOperators = match.setup.disabledBonds = [];
  for (const player of match.players) player.strategyId = 'thick-walls';
  const ai = table.playerOf('p1');
  for (const id of team) table.give(id, { playerId: 'p1' });
  const [card] = ai.shop.slots;
  ai.shop.slots = ai.shop.slots.map((_, slot) => (shop[slot] ? { ...card, id: shop[slot] } : null));
  ai.shop.upgradePrice = 99;
  ai.funds = funds;
  const play = (style) => {
    takeLog(match);
    playSeat(match, content, 'p1', { ratings, ...style });
    return takeLog(match).map(({ intent }) => intent);
  };
  const offer = (id, price) => table.do({ t: 'g.offer', uid: table.give(id).uid, price });
  const owns = (id) => allPieces(ai).filter((piece) => piece.id === id).length;
  return { table, match, ai, play, offer, owns };
}

const wish = (table, id, playerId) => table.do({ t: 'g.declare', bonds: [], wishes: [id] }, playerId);

describe.each(['novice', 'regular', 'expert'])('the %s', (level) => {
  test('buys an operator that a human wishes for, gives it, and leaves it on offer when it is ready', () => {
    const { table, ai, play } = prep({ funds: 2, shop: ['wadding'] });
    wish(table, 'wadding');
    play({ level });
    expect(table.shared().market).toMatchObject([{ sellerId: 'p1', id: 'wadding', price: 0 }]);
    expect([ai.ready, ai.funds]).toEqual([true, 0]);
  });

  test('gives nothing to a teammate who has no take left, and takes nothing when it has none', () => {
    const { table, match, play, offer, owns } = prep({ funds: 2, shop: ['wadding'] });
    for (const player of match.players) player.takes = 1;
    wish(table, 'wadding');
    offer('sleet', 0);
    play({ level });
    expect([table.shared().market.map(({ id }) => id), owns('sleet')]).toEqual([['sleet'], 0]);
  });

  test('gives nothing while its own board is empty', () => {
    const { table, play, owns } = prep({ funds: 2, shop: ['wadding'], team: [] });
    wish(table, 'wadding');
    play({ level });
    expect([table.shared().market, owns('wadding')]).toEqual([[], 1]);
  });

  test('declares the core bond that it builds, and wishes for a third copy', () => {
    const { ai, play } = prep({ team: ['pennant', 'pennant', 'tinder'] });
    play({ level, plan: 'bond:pyre' });
    expect(ai.declared.bonds).toEqual(['pyre']);
    expect(ai.declared.wishes).toContain('pennant');
  });

  test('leaves a declared bond, and its cards, to the human', () => {
    const built = (bonds) => {
      const { table, ai, play, owns } = prep({ funds: 2, shop: ['sprat'], team: ['baleen'] });
      table.do({ t: 'g.declare', bonds, wishes: [] });
      table.match.ruleset.shopRules.refreshPrice = 99;
      play({ level });
      return [owns('sprat'), ai.declared.bonds.includes('leviathan')];
    };
    expect([built([]), built(['leviathan'])]).toEqual([
      [1, true],
      [0, false],
    ]);
  });

  test('comes back from Ready for a third copy, and sells its bench to pay for it', () => {
    const { table, match, ai, play, offer } = prep({ team: [...TEAM, 'pennant'] });
    play({ level });
    for (const id of ['fife', 'glim']) table.give(id, { playerId: 'p1' });
    expect(botsToPlay(match)).toEqual([]);
    offer('pennant', 2);
    expect(botsToPlay(match)).toEqual(['p1']);
    const sent = play({ level }).map(({ t }) => t);
    expect(sent.slice(0, 4)).toEqual(['g.ready', 'g.sell', 'g.sell', 'g.take']);
    expect([ai.stats.merges, ai.ready, botsToPlay(match)]).toEqual([1, true, []]);
  });
});

describe('an AI', () => {
  test('builds the same bond wherever its operators stand', () => {
    const { table, match } = prep({ team: ['pennant', 'tinder'] });
    const bond = () => leadingBond(botViewOf(match, content, 'p1'));
    expect(bond()).toBe('pyre');
    const { uid } = table.give('sprat', { playerId: 'p1' });
    const [{ row, col }] = planLayout(botViewOf(match, content, 'p1')).filter((piece) => piece.uid === uid);
    table.do({ t: 'g.move', uid, to: { area: 'board', row, col } }, 'p1');
    expect(bond()).toBe('pyre');
  });

  test("takes a lone human's gift, but not one that another human could take", () => {
    const taken = (seats) => {
      const { play, offer, owns } = prep({ seats });
      offer('fife', 0);
      play();
      return owns('fife');
    };
    expect([taken('HB'), taken('HBH')]).toEqual([1, 0]);
  });

  test('leaves an offer that it needs to a human who wishes for it', () => {
    const { table, match, play, offer } = prep({ seats: 'HBH', team: ['pennant', 'pennant'] });
    wish(table, 'pennant', 'p2');
    offer('pennant', 0);
    play();
    expect([table.shared().market.length, botsToPlay(match)]).toEqual([1, []]);
  });

  test("that plays a human's seat keeps that human's declaration, gives nothing, and takes what was wished for", () => {
    const { table, ai, play, offer, owns } = prep({ seats: 'HH', funds: 2, shop: ['wadding'] });
    wish(table, 'wadding');
    wish(table, 'fife', 'p1');
    offer('fife', 0);
    play({ caretaker: true });
    expect([ai.declared.wishes, table.shared().market, owns('fife')]).toEqual([['fife'], [], 1]);
  });
});

describe('a seat that changes hands', () => {
  const change = (match, isBot) => changeSeat(match, content, { t: 'seat', seat: 1, name: 'Bo', isBot });

  test("lets the AI declare, though the person had used up the round's declarations", () => {
    const { table, match, ai, play } = prep({ seats: 'HH', team: ['pennant', 'tinder'] });
    for (let made = 0; made < DECLARE_LIMITS.perRound; made++) wish(table, TEAM[made % 2], 'p1');
    expect(change(match, true)).toBe(true);
    play();
    expect([ai.declared.bonds, ai.ready]).toEqual([['pyre'], true]);
  });

  test("brings a person neither the AI's declaration nor its gifts", () => {
    const { table, match, ai, play, owns } = prep({ funds: 2, shop: ['wadding'] });
    wish(table, 'wadding');
    play();
    expect([ai.declared.bonds.length, table.shared().market.length]).toEqual([1, 1]);
    expect(change(match, false)).toBe(true);
    expect([ai.declared, table.shared().market, owns('wadding')]).toEqual([{ bonds: [], wishes: [] }, [], 1]);
  });
});

test('four bots trade with each other unless told not to, and with `feed` only the first seat takes', () => {
  const takers = (trading) => {
    const match = botMatch({ mode: 'coop', difficulty: 'FUNNY', seats: 4, seed: 2 });
    playMatch(match, content, { trading }, () => match.round > 7);
    const takes = match.log.filter(({ intent }) => intent?.t === 'g.take');
    return [...new Set(takes.map(({ playerId }) => playerId))].sort();
  };
  expect([takers('none'), takers('feed')]).toEqual([[], ['bot-0']]);
  expect(takers('fair').length).toBeGreaterThan(1);
});
