import { describe, expect, test } from 'vitest';
import { botMatch } from '#cli/sim/simulate.ts';
import { content } from '#data/index.ts';
import { ratings } from '#data/ratings.ts';
import {
  advanceRehearsal,
  finishPrep,
  nextIntent,
  playMatch,
  shopFor,
  startRehearsal,
} from '#sim/bot/index.ts';
import { planBond } from '#sim/bot/expert/plan.ts';
import { teamToField } from '#sim/bot/layout.ts';
import { botViewOf } from '#sim/bot/turns.ts';
import { offsetTile, sameTile } from '#sim/grid.ts';
import { STANDARD_HOUSE } from '#sim/ruleset/index.ts';
import { livelyContent } from '#test/fixtures/match-content.ts';
import { Table } from '#test/sim/match/table.ts';

const EXPERT = { level: 'expert', ratings };
const ID = 'bot-0';

function inPrep(round, style = EXPERT, house = {}) {
  const match = botMatch({
    mode: 'solo',
    difficulty: 'NORMAL',
    seats: 1,
    seed: 3,
    house: { ...STANDARD_HOUSE, ...house },
  });
  playMatch(match, content, style, () => match.round === round && match.phase === 'PREP');
  return match;
}

/** A prep with just these operators, no funds and no challenge. */
function holding(round, ids, house) {
  const match = inPrep(1, {}, house);
  const [player] = match.players;
  match.round = round;
  Object.assign(player, { funds: 0, strategyId: 'thick-walls' });
  player.shop.slots.fill(null);
  ids.forEach((id, index) => {
    player.hand[index] = {
      uid: ++match.lastUid,
      kind: 'chess',
      id,
      golden: false,
      tier: content.operators.get(id).tier,
      items: [],
    };
  });
  return { match, player, view: (style) => ({ ...botViewOf(match, content, ID), ...style }) };
}

function rehearse(match, style, ticks = Infinity) {
  const rehearsal = startRehearsal(match, content, ID, style);
  while (!rehearsal.done) advanceRehearsal(rehearsal, ticks);
  return rehearsal;
}

const sent = (match, type) => match.log.filter(({ intent }) => intent?.t === type).length;

describe('the expert', () => {
  test('decides the same whatever the seed and the coming draws are', () => {
    const match = inPrep(6);
    const other = { ...structuredClone(match), seed: 'f'.repeat(32) };
    other.draws.shop += 17;
    other.setup.entryIds.fill(other.setup.entryIds[0], 6);
    const [mine, theirs] = [match, other].map((each) => [
      nextIntent({ ...botViewOf(each, content, ID), ...EXPERT }),
      rehearse(each, EXPERT).best,
    ]);
    expect(theirs).toEqual(mine);
    expect(mine[1].layout.length).toBeGreaterThan(4);
  });

  test('reaches the same board in slices as in one go', () => {
    const match = inPrep(10);
    shopFor(match, content, ID, EXPERT);
    expect(rehearse(match, EXPERT, 500).best).toEqual(rehearse(match, EXPERT).best);
  });

  test('commits to the core bond that it has members and layers of, unless a plan names another', () => {
    const { player, view } = holding(4, ['sleet', 'growler', 'skerry', 'pennant']);
    player.layers.rime = 20;
    expect([planBond(view(EXPERT)), planBond(view({ ...EXPERT, plan: 'bond:pyre' }))]).toEqual([
      'rime',
      'pyre',
    ]);
  });

  test('fields arts against the leader that asks for arts, and steel against the one that asks for steel', () => {
    const chosen = ['the-armada', 'the-dredger'].map((leaderId) => {
      const { player, view } = holding(14, ['northlight', 'long-tom'], { leaderId });
      player.deployCap = 1;
      return teamToField(view(EXPERT))[0].id;
    });
    expect(chosen).toEqual(['northlight', 'long-tom']);
  });

  test('lets Leviathans devour when that holds the wave, which the regular never tries', () => {
    const devours = [EXPERT, {}].map((style) => {
      const { match, player } = holding(2, ['cachalot', 'orca', 'flenser', 'baleen', 'remora']);
      finishPrep(match, content, ID, (shopFor(match, content, ID, style), rehearse(match, style)), style);
      return player.board.some((piece) =>
        player.board.some((other) => sameTile(other, offsetTile(piece, [0, 1]))),
      );
    });
    expect(devours).toEqual([true, false]);
  });
});

test('by round 9 the `level` plan has its shop at level 5, and `reroll` at level 4', () => {
  const levels = ['level', 'reroll'].map((plan) => inPrep(9, { ...EXPERT, plan }).players[0].shop.level);
  expect(levels).toEqual([5, 4]);
});

test('the novice takes the first challenge of every round and never freezes, and a caretaker takes none', () => {
  const [novice, caretaker] = [{ level: 'novice' }, { caretaker: true }].map((style) => inPrep(6, style));
  expect([sent(novice, 'g.challenge'), sent(novice, 'g.freeze'), sent(caretaker, 'g.challenge')]).toEqual([
    4, 0, 0,
  ]);
});

test('a judged challenge is the one that the best trial met', () => {
  const match = inPrep(4);
  shopFor(match, content, ID, EXPERT);
  const [player] = match.players;
  player.thisRound.challenges = {
    offers: [
      { id: 'cold-steel', amount: 999 },
      { id: 'fair-shares', amount: 1 },
    ],
    taken: null,
  };
  finishPrep(match, content, ID, rehearse(match, EXPERT), EXPERT);
  expect(player.thisRound.challenges.taken).toBe('fair-shares');
});

test.each(['novice', 'expert'])(
  'no intent of the %s is refused in content that it has no ratings for, amid effects that flood its hand',
  (level) => {
    const table = new Table({ content: livelyContent, seats: 'BB', difficulty: 'NORMAL', seed: 1 });
    playMatch(table.match, table.content, { level });
    expect(table.result().reason).toBe('victory');
  },
);
