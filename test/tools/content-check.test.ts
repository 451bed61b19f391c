import { describe, expect, test } from 'vitest';
import { dies, on, spawnEnemies } from '#sim/effects/index.ts';
import { addLayers, atPrepEnd, grantItem, namedBonds } from '#sim/effects/prep/index.ts';
import { contentFaults, shippedSources } from '#tools/content-check.ts';
import { kitFaults } from '#tools/content-check/kit.ts';
import { localeKeys } from '#tools/content-check/locale.ts';

const shipped = shippedSources();
const { content } = shipped;

const faultsWith = (changes) => contentFaults({ ...shipped, ...changes });

/** The faults once one record has these fields changed. */
function faultsOf(catalog, id, fields) {
  const records = new Map(content[catalog]).set(id, { ...content[catalog].get(id), ...fields });
  return faultsWith({ content: { ...content, [catalog]: records } });
}

const omit = (table, id) => Object.fromEntries(Object.entries(table).filter(([key]) => key !== id));

test('the shipped content has no fault', () => {
  expect(contentFaults(shipped)).toEqual([]);
});

describe('a dangling id fails with the id of the record that holds it', () => {
  const [item, strategy, tactic] = [content.items, content.strategies, content.tactics].map(
    (records) => [...records.keys()][0],
  );
  const { bonds, elite } = content.operators.get('wick');
  const { solo } = content.leaders.get('the-armada');
  const lostEnemy = { ...content.enemies.get('spat'), id: 'lost' };
  const lostEscort = { ...solo, actions: [...solo.actions, { ...solo.actions[1], enemy: 'lost' }] };
  const lostLayers = atPrepEnd(addLayers({ to: namedBonds('lost'), amount: 1 }));

  test.each([
    ["an operator's bond", 'operators', 'operator', 'wick', { bonds: [...bonds, 'lost'] }, 'bond'],
    ['a stand-in', 'operators', 'operator', 'wick', { standIn: 'lost' }, 'operator'],
    [
      "a bond in an elite's trait",
      'operators',
      'operator',
      'wick',
      { elite: { ...elite, trait: [lostLayers] } },
      'bond',
    ],
    ["an item's bond", 'items', 'item', item, { bond: 'lost' }, 'bond'],
    ["a strategy's bond", 'strategies', 'strategy', strategy, { bond: 'lost' }, 'bond'],
    [
      'a granted item',
      'strategies',
      'strategy',
      strategy,
      { effects: [atPrepEnd(grantItem('lost'))] },
      'item',
    ],
    ["a tactic's bond", 'tactics', 'tactic', tactic, { bonds: ['lost'] }, 'bond'],
    ['a child', 'enemies', 'enemy', 'skitter', { abilities: [on(dies, spawnEnemies(lostEnemy))] }, 'enemy'],
    ["a bounty's target", 'bounties', 'bounty', 'drill-drones', { enemy: 'lost' }, 'enemy'],
    ["a wave entry's enemy", 'waveEntries', 'wave entry', 'rays-late', { special: 'lost' }, 'enemy'],
    ['an escort', 'leaders', 'leader', 'the-armada', { solo: lostEscort }, 'enemy'],
  ])('%s', (_, catalog, holder, id, fields, kind) => {
    expect(faultsOf(catalog, id, fields)).toEqual([
      `${holder} "${id}": names the ${kind} "lost", which does not exist`,
    ]);
  });
});

describe('an unreachable goal', () => {
  test('a stage whose lower gate is walled off fails for each kind of field', () => {
    const board = ['rrrrrrr', 'rrrrrr#', 'rrrrrr#', 'rrrrrrb'];
    const faults = faultsOf('stages', 'battery-point', { board, crates: [] });
    expect(faults).toEqual(
      [
        ['round-1', '(9,10) to (9,2)'],
        ['the-dredger-solo', '(3,9) to (2,3)'],
        ['the-dredger-solo', '(5,9) to (3,9)'],
        ['the-dredger-pair', '(3,11) to (2,17)'],
        ['the-dredger-pair', '(5,11) to (3,11)'],
        ['unite', '(9,18) to (9,10)'],
      ].map(([wave, leg]) => `stage "battery-point": the walkers of "${wave}" have no way from ${leg}`),
    );
  });

  test('crates across the whole board do not cut it off', () => {
    const crates = [9, 10, 11, 12].map((row) => ({ row, col: 6 }));
    expect(faultsOf('stages', 'battery-point', { board: new Array(4).fill('rrrrrrr'), crates })).toEqual([]);
  });
});

test('a bond fails once the shop has too few members for its highest tier', () => {
  const members = [...content.operators.values()].filter(
    ({ bonds, source }) => !source && bonds.includes('rime'),
  ).length;
  const needing = (count) => faultsOf('bonds', 'rime', { tiers: [{ count, effects: [] }] });
  // Prism adds one to a core bond.
  expect([needing(members + 1), needing(members + 2)]).toEqual([
    [],
    [`bond "rime": its highest tier needs ${members + 2}, and its members in the shop reach ${members + 1}`],
  ]);
});

describe('words', () => {
  const skill = content.operators.get('wick').normal.skills[0].id;

  test.each([
    ['name.enemy.spat', 'enemy "spat"'],
    ['name.operator.wick', 'operator "wick"'],
    [`name.skill.${skill}`, 'operator "wick"'],
    ['name.stage.gannet-quay', 'stage "gannet-quay"'],
    ['enemy.leader.hitsTheColumn', 'enemy "the-undertow"'],
  ])('without %s, %s fails', (key, record) => {
    const locale = new Set([...shipped.locale].filter((other) => other !== key));
    expect(faultsWith({ locale })).toEqual([`${record}: the locale has no "${key}"`]);
  });

  test('a plural counts as its key, and an empty text as none', () => {
    expect([...localeKeys([{ a: { ward_one: 'x', ward_other: 'y', blank: ' ' } }])]).toEqual(['a.ward']);
  });
});

describe('figures', () => {
  test.each([
    ['operator', 'wick'],
    ['double', 'straw-doll'],
    ['summon', 'wolf-pack'],
    ['enemy', 'the-armada'],
  ])('the %s %s needs one', (kind, id) => {
    expect(faultsWith({ figures: omit(shipped.figures, id) })).toEqual([`${kind} "${id}": has no figure`]);
  });

  test('a bond needs an icon', () => {
    const icons = { ...shipped.icons, bond: omit(shipped.icons.bond, 'rime') };
    expect(faultsWith({ icons })).toEqual(['bond "rime": has no icon']);
  });

  test('a summon and an enemy may not share an id, and so a figure', () => {
    expect(faultsOf('summons', 'ember', { ...content.summons.get('marine'), id: 'ember' })).toEqual([
      'summon "ember": the locale has no "name.summon.ember"',
      'figure "ember": units of two kinds have this id',
    ]);
  });

  test.each([
    ['wick', { hat: 'mortarboard' }, 'the kit has no part "hat-mortarboard"'],
    ['wick', { palette: { mian: '#123456' } }, '"mian" is no palette slot'],
    ['wick', { palette: { main: 'red' } }, 'its main colour "red" is not #rrggbb'],
    ['gale-ray', { part: 'enemy-skate' }, 'the kit has no part "enemy-skate"'],
    ['gale-ray', { marks: { top: 'tiara' } }, 'the kit has no part "mark-tiara"'],
    ['gale-ray', { without: ['legs'] }, '"enemy-ray" has no layer "legs"'],
    [
      'gale-ray',
      { marks: { back: 'crown' }, without: ['wing'] },
      'no drawn layer of "enemy-ray" has the anchor "back"',
    ],
    ['nobody', shipped.figures.wick, 'belongs to no unit'],
  ])('the recipe of %s fails with %j', (id, fields, problem) => {
    const figures = { ...shipped.figures, [id]: { ...shipped.figures[id], ...fields } };
    expect(faultsWith({ figures })).toEqual([`figure "${id}": ${problem}`]);
  });
});

describe('the kit', () => {
  const SOUND = `<svg>
    <g id="enemy-blob" data-box="0 0 9 9" data-face="0 0 9"><g data-layer="body" data-pivot="0 -1" data-top="1 2"><path class="main flat" d="M0 0"/></g><g data-layer="tail" data-pivot="3 3"></g></g>
    <g id="body-sack" data-arm="stick" data-shoulder="12 -26"><g data-layer="front"></g></g>
    <g id="arm-stick"><g data-layer="hand"></g></g>
    <g id="leg-boot"><g data-layer="front"></g></g>
    <g id="weapon-rod" data-hand="lead" data-angle="9"><g data-layer="back"></g></g>
  </svg>`;

  test('a sound sheet passes, but not twice', () => {
    expect(kitFaults({ one: SOUND })).toEqual([]);
    const again = '<g id="leg-boot"><g data-layer="front"></g></g>';
    expect(kitFaults({ one: SOUND, again })).toEqual(['part "leg-boot": is drawn twice']);
  });

  test.each([
    ['enemy-blob', '<image> is not allowed', '<path', '<image'],
    ['enemy-blob', '<path> may not have "fill"', 'd="M0 0"', 'fill="red"'],
    ['enemy-blob', '<path> must close itself', '0"/>', '0"></path>'],
    ['enemy-blob', 'the class "mian" is neither a palette slot nor a fixed colour', 'main', 'mian'],
    ['enemy-blob', 'data-box needs 4 numbers', '0 0 9 9', '0 0 9'],
    ['enemy-blob', 'data-face needs 3 numbers', ' data-face="0 0 9"', ''],
    ['enemy-blob', 'in layer "body", data-pivot needs 2 numbers', '0 -1', '0 up'],
    ['enemy-blob', 'in layer "body", data-top needs 2 to 4 numbers', '"1 2"', '"1"'],
    ['enemy-blob', '<g> may not have "data-tip"', 'data-top', 'data-tip'],
    ['enemy-blob', 'two layers have the anchor "top"', '"3 3"', '"3 3" data-top="0 0"'],
    ['enemy-blob', 'the <g> tags in or before it do not pair up', '/></g>', '/>'],
    ['body-sack', 'data-shoulder needs 2 numbers', '12 -26', '12'],
    ['body-sack', 'the kit has no limb "arm-twig"', '"stick"', '"twig"'],
    ['arm-stick', 'needs the layer "hand"', 'data-layer="hand"', 'data-layer="front"'],
    ['weapon-rod', 'data-hand must be "lead" or "rear"', 'lead', 'left'],
    ['weapon-rod', 'data-angle needs 1 number', ' data-angle="9"', ''],
    ['weapon-rod', 'no figure draws its layer "side"', '"back"', '"side"'],
    ['weapon-rod', 'has no layer', '<g data-layer="back"></g>', ''],
  ])('%s fails with: %s', (id, problem, sound, broken) => {
    expect(kitFaults({ one: SOUND.replace(sound, broken) })).toEqual([`part "${id}": ${problem}`]);
  });

  test('the whole check reads the sheets', () => {
    const sheets = { ...shipped.sheets, extra: '<g id="hat-void"></g>' };
    expect(faultsWith({ sheets })).toEqual(['part "hat-void": has no layer']);
  });
});
