import { describe, expect, test } from 'vitest';
import { runBattle } from '#sim/battle/index.ts';
import { nextIntent, playSeat } from '#sim/bot/index.ts';
import { playMatch } from '#sim/bot/play.ts';
import { botViewOf } from '#sim/bot/turns.ts';
import { catalog } from '#sim/content.ts';
import { addLayers, atPrepEnd, offerOperators, onSold, ownBonds } from '#sim/effects/prep/index.ts';
import { offsetTile, sameTile } from '#sim/grid.ts';
import { pendingSpecs } from '#sim/match/index.ts';
import { locate } from '#sim/match/board/holdings.ts';
import type { Intent } from '#sim/match/intents.ts';
import {
  bond,
  BRANCHES,
  buoy,
  contentWith,
  enemy,
  item,
  livelyContent,
  operator,
  plainContent,
  summoner,
} from '#test/fixtures/match-content.ts';
import { Table, type TableOptions } from '#test/sim/match/table.ts';

const ask = (table: Table, playerId = 'p0'): Intent | null =>
  nextIntent(botViewOf(table.match, table.content, playerId));

/** A prep with an empty shop, no funds and a known wave. */
function quietPrep(entryId: string, options: TableOptions & { round?: number } = {}): Table {
  const table = Table.inPrep(options);
  table.match.setup.entryIds[table.match.round - 1] = entryId;
  table.player.funds = 0;
  table.player.shop.slots.fill(null);
  table.player.shop.upgradePrice = 99;
  return table;
}

const play = (table: Table): number => playSeat(table.match, table.content, 'p0');
const fielded = ({ player }: Table): string[] => player.board.map(({ id }) => id).sort();

describe('turns', () => {
  test('it confirms the briefing, picks a free strategy in its turn, and is silent otherwise', () => {
    const strategies = catalog([...plainContent.strategies.values()].slice(0, 2));
    const table = new Table({ seats: 'HH', content: { ...plainContent, strategies } });
    expect(ask(table)).toEqual({ t: 'g.infoReady', setupRevision: 0 });
    table.runTo('BAND_DRAFT');
    table.match.draftOrder.sort();
    expect(ask(table, 'p1')).toBeNull();
    table.do({ t: 'g.band', bandId: 'thick-walls' });
    expect(ask(table, 'p1')).toEqual({ t: 'g.band', bandId: 'roll-call' });
    table.runTo('COMBAT');
    expect(ask(table)).toBeNull();
  });
});

describe('shopping', () => {
  test('it takes a third copy ahead of a better card, and then the offer', () => {
    const table = quietPrep('SPECIAL-early');
    table.give('pyre-1');
    table.give('pyre-1');
    table.player.funds = 4;
    table.show('pyre-1');
    table.player.shop.slots[1] = { kind: 'chess', id: 'spyglass-6', sold: false, frozen: false };
    expect(ask(table)).toEqual({ t: 'g.buy', slot: 0 });
    table.do({ t: 'g.buy', slot: 0 });
    expect(ask(table)?.t).toBe('g.reward');
  });

  test('it freezes a third copy that it cannot afford', () => {
    const table = quietPrep('SPECIAL-early');
    table.give('pyre-1');
    table.give('pyre-1');
    table.show('pyre-1');
    play(table);
    expect(table.player.shop.slots[0]).toMatchObject({ id: 'pyre-1', frozen: true });
  });

  test('it gives an item to its best damage dealer', () => {
    const table = quietPrep('SPECIAL-early');
    table.give('pyre-1');
    const { uid: targetUid } = table.give('spyglass-4');
    const { uid: itemUid } = table.give('cutlass');
    expect(ask(table)).toEqual({ t: 'g.equip', itemUid, targetUid });
  });

  test('armour goes to its blocker, and an item that costs its carrier goes to an operator on the bench', () => {
    const items = [item('mail', { suits: 'blocker' }), item('papers', { suits: 'spare' })];
    const table = quietPrep('SPECIAL-early', { content: contentWith({ items }) });
    table.player.deployCap = 2;
    const pieces = ['pyre-6', 'spyglass-6', 'rime-1'].map((id) => table.give(id));
    for (const { id } of items) table.give(id);
    play(table);
    const worn = pieces.map(({ uid }) => locate(table.player, uid)!.piece.items!.map(({ id }) => id));
    expect(worn).toEqual([['mail'], [], ['papers']]);
  });

  test('it clears temp and gets ready, with a hand full of things that it cannot use', () => {
    const table = quietPrep('SPECIAL-early');
    table.fillHand({ temp: 5 });
    play(table);
    expect(table.match.phase).toBe('COMBAT');
  });

  test('it does not go round for ever with an operator whose sale offers itself', () => {
    const broker = operator('broker', { trait: [onSold(offerOperators({ choices: 1, tier: 1 }))] });
    const others = [...plainContent.operators.values()].filter(({ tier }) => tier > 1);
    const table = quietPrep('SPECIAL-early', {
      content: { ...plainContent, operators: catalog([broker, ...others]) },
    });
    others
      .slice(0, 8)
      .forEach(({ id }, index) => table.deploy(id, 9 + (index % 2), 4 + (index >> 1), { golden: true }));
    for (const { id } of others.slice(6)) table.give(id, { golden: true });
    table.give('broker');
    play(table);
    expect([table.match.phase, table.owned().includes('broker')]).toEqual(['COMBAT', false]);
  });
});

describe('placing', () => {
  test.each([
    ['SPECIAL-early', 4],
    ['FLY-early', 2],
  ])('a guard and a sniper stop a %s wave from both gates', (entryId, killed) => {
    const table = quietPrep(entryId, { round: 4 });
    table.deploy('pyre-1', 12, 3, { dir: 'UP' });
    table.give('spyglass-1');
    play(table);
    expect(runBattle(pendingSpecs(table.match)[0]!, table.content)).toMatchObject({
      killed,
      perPlayer: { p0: { perfect: true } },
    });
  });

  test('with one place to fill, it fields a blocker against walkers and a sniper against flyers', () => {
    const chosen = ['SPECIAL-early', 'FLY-early'].map((entryId) => {
      const table = quietPrep(entryId);
      table.player.deployCap = 1;
      table.give('pyre-1');
      table.give('spyglass-1');
      play(table);
      return fielded(table);
    });
    expect(chosen).toEqual([['pyre-1'], ['spyglass-1']]);
  });

  test('it prefers the operator that completes a bond, and leaves a third healer on the bench', () => {
    const healers = ['a', 'b', 'c'].map((name) =>
      operator(`healer-${name}`, { tier: 6, branch: BRANCHES.healer }),
    );
    const table = quietPrep('SPECIAL-early', { content: contentWith({ operators: healers }) });
    table.player.deployCap = 4;
    for (const id of ['rime-3', 'pyre-1', 'pyre-2', 'pyre-3', 'healer-a', 'healer-b', 'healer-c'])
      table.give(id);
    play(table);
    expect(fielded(table)).toEqual(['healer-a', 'pyre-1', 'pyre-2', 'pyre-3']);
  });

  test('it fields an operator that adds layers while rounds remain, and a stronger one against the leader', () => {
    const trait = [atPrepEnd(addLayers({ to: ownBonds, amount: 2 }))];
    const content = contentWith({ operators: [operator('stoker', { bonds: ['pyre'], trait })] });
    const benched = [2, 9].map((round) => {
      const table = quietPrep('SPECIAL-early', { content, round });
      table.player.deployCap = 3;
      for (const id of ['stoker', 'pyre-2', 'pyre-3', 'pyre-4']) table.give(id);
      play(table);
      return table.player.hand.flatMap((piece) => piece?.id ?? []);
    });
    expect(benched).toEqual([['pyre-2'], ['stoker']]);
  });

  test('it places every copy of a summon', () => {
    const operators = [summoner('layer', buoy, { limit: 2, tiles: 'inRange' })];
    const table = quietPrep('SPECIAL-early', { content: contentWith({ summons: [buoy], operators }) });
    table.give('layer');
    play(table);
    expect([fielded(table), table.player.hand.filter(Boolean)]).toEqual([['buoy', 'buoy', 'layer'], []]);
  });

  test('members of a bond that wounds the operator in front face nobody', () => {
    const facingAnAlly = [false, true].map((woundsFront) => {
      const content = contentWith({ bonds: [bond('pyre', 'core', [3], { woundsFront })] });
      const table = quietPrep('SPECIAL-early', { content });
      for (const tier of [1, 2, 3, 4, 5, 6]) table.give(`pyre-${tier}`);
      play(table);
      const { board } = table.player;
      return board.some((piece) => board.some((other) => sameTile(other, offsetTile(piece, [0, 1]))));
    });
    expect(facingAnAlly).toEqual([true, false]);
  });
});

describe('whole matches', () => {
  test('on both halves of a shared field it reaches a huge leader that stands between them', () => {
    const giant = enemy('the-dredger', { speed: 0 }, { rank: 'leader', huge: true });
    const stands = { start: { row: 3, col: 10 }, steps: [], end: null };
    const [boss] = plainContent.leaders.get('the-dredger')!.pair.actions;
    const leader = {
      ...plainContent.leaders.get('the-dredger')!,
      pair: { id: 'pair', actions: [{ ...boss!, route: stands }] },
    };
    const content = { ...contentWith({ enemies: [giant] }), leaders: catalog([leader]) };
    const table = Table.inPrep({ content, seats: 'HH', round: 14 });
    for (const playerId of ['p0', 'p1']) {
      table.playerOf(playerId).funds = 0;
      for (const id of ['spyglass-1', 'spyglass-2']) table.give(id, { playerId });
      playSeat(table.match, content, playerId);
    }
    const { perPlayer } = runBattle(table.spec, content);
    const reached = Object.values(perPlayer).map(
      ({ unitStats }) => unitStats.filter(({ dealt }) => dealt > 0).length,
    );
    expect(reached).toEqual([2, 2]);
  });

  test.each([1, 2, 3])(
    'no intent of the bot is refused amid effects that flood its hand (seed %i)',
    (seed) => {
      const table = new Table({ content: livelyContent, seats: 'BB', difficulty: 'NORMAL', seed });
      // A refusal throws. A win over the leader shows that every round was played.
      playMatch(table.match, table.content);
      expect(table.result().reason).toBe('victory');
    },
  );

  test('three bots play through a leader round of two fields', () => {
    const table = new Table({ seats: 'BBB' });
    playMatch(table.match, table.content);
    expect(table.shared().fields.map(({ players }) => players)).toEqual([['p0', 'p1'], ['p2']]);
    expect(table.result().players.map(({ victory, stats }) => victory && stats.bossDamage > 0)).toEqual([
      true,
      true,
      true,
    ]);
  });
});
