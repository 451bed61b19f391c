import { expect, test } from 'vitest';
import { content as shipped } from '#data/index.ts';
import * as prep from '#sim/effects/prep/index.ts';
import { allPieces } from '#sim/match/board/holdings.ts';
import { gainLayers } from '#sim/match/board/layers.ts';
import { contentWith, operator, plainContent } from '#test/fixtures/match-content.ts';
import { Table } from '#test/sim/match/table.ts';
import { diverge, prepEffects } from './written.ts';
import { fitsStage } from '#sim/stage-routes.ts';

const ROUNDS = 10;
const bondIds = [...shipped.bonds.keys()];
const oneFund = prep.gainFunds(1);

/** It is in every bond, and has a trait for others to borrow or repeat. */
const everyman = operator('everyman', {
  bonds: bondIds,
  trait: [prep.onGain(oneFund), prep.atRoundStart(oneFund), prep.atPrepEnd(oneFund)],
});
const wearer = operator('wearer', { bonds: ['pyre'] });

/** One member reaches every tier of a bond, and only the swept bond does anything. */
function rulesFor({ catalog, record }) {
  const bonds = [...shipped.bonds.values()].map((bond) => ({
    ...bond,
    counting: undefined,
    offIn: [],
    banWeight: 0,
    tiers: bond.tiers.map(({ effects }) => ({ count: 1, effects: bond === record ? effects : [] })),
  }));
  const stages = record.terrain
    ? new Map([...shipped.stages].filter(([, stage]) => fitsStage(stage, [], record.terrain)))
    : plainContent.stages;
  const plain = { id: 'plain', lp: 99, effects: [] };
  const strategies = new Map([catalog === 'strategies' ? [record.id, record] : [plain.id, plain]]);
  return contentWith({ operators: [everyman, wearer], bonds }, { ...shipped, stages, strategies });
}

function seen(table) {
  const { funds, shop, hand, board, deployCap, personalChoice, terrain, nextEnemies, bonds } = table.own();
  const { layers, pendingFunds, offers } = table.player;
  const counts = bonds.map(({ count }) => count);
  return [
    funds,
    pendingFunds,
    layers,
    shop,
    offers,
    hand,
    board,
    deployCap,
    personalChoice,
    terrain,
    nextEnemies,
    counts,
  ];
}

function introduce(table, { catalog, record, golden, effect }) {
  const { id } = record;
  // An elite is gained by merging, and the stock may not hold enough copies for two.
  const holder =
    catalog === 'operators'
      ? table.deploy(id, 9, 4, { golden: golden && !effect.on?.gained })
      : table.deploy('wearer', 9, 4, { items: catalog === 'items' ? ['tinderbox'] : [] });
  if (catalog === 'tactics') table.pick(id);
  if (catalog === 'bonds') gainLayers(table.seat, id, 150);
  if (catalog !== 'items') return;
  // The wildcard needs a bond that its carrier is not yet in.
  if (record.wildcard) holder.items[0].id = 'cutlass';
  const itemUid = table.give(id, { golden }).uid;
  if (record.art) table.do({ t: 'g.art', itemUid, row: 9, col: 4 });
  else table.do({ t: 'g.equip', itemUid, targetUid: holder.uid });
}

/** A busy player's rounds, seen after each step. */
function* observe(written, rules) {
  const table = Table.inPrep({ content: rules, difficulty: 'NORMAL' });
  const { catalog, record, golden } = written;
  const member = [...shipped.operators.values()].find(({ bonds }) =>
    bonds.includes(record.bond ?? record.id),
  );
  const favourite = catalog === 'operators' ? record.id : (member?.id ?? 'wearer');
  for (const col of [3, 5, 6]) table.deploy('everyman', 9, col);
  introduce(table, written);
  yield seen(table);
  while (table.match.round < ROUNDS) {
    table.player.funds += 40;
    // A normal holder would merge away with two more copies.
    const goods = Array(golden && catalog === 'operators' ? 3 : 1).fill(favourite);
    for (const id of [...goods, 'everyman', 'hatch-cover']) {
      table.show(id);
      table.try({ t: 'g.buy', slot: 0 });
      yield seen(table);
    }
    for (const t of ['g.levelUp', ...Array(4).fill('g.refresh')]) {
      table.try({ t });
      yield seen(table);
    }
    table.give('everyman');
    table.nextPrep();
    yield seen(table);
    for (const { uid, kind } of allPieces({ ...table.player, board: [] })) {
      table.try(kind === 'chess' ? { t: 'g.sell', uid } : { t: 'g.destroy', uid });
    }
    yield seen(table);
  }
}

function acts(written, muted = written.muted) {
  const rules = rulesFor(written);
  return diverge(observe(written, rules), observe(written, muted(rules)));
}

test.each(prepEffects.map((written) => [written.title, written]))(
  '%s changes funds, layers, pieces or the shop',
  (_, written) => expect(acts(written)).toBe(true),
);

test('the sweep sees no change when nothing is muted', () => {
  expect(acts(prepEffects[0], (rules) => rules)).toBe(false);
});
