// Who holds each of the 44 abilities. The tests of the factions show each holder at work, with exact values.
import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { offspringOf } from '#sim/battle/index.ts';
import { describeEnemy } from '#sim/effects/cards.ts';
import { word } from '#web/lib/text/wording.ts';

const SILENCEABLE = true;

/** The ability, its holder, and what the holder's card says of it. */
// prettier-ignore
const HOLDERS = {
  SPECIAL: [
    ['regeneration', 'kelp-brute', 'Regains 80 HP per second'],
    ['stunning hits', 'drowned-bosun', 'Stun on the target for 7 s', SILENCEABLE],
    ['shackles', 'drowned-convict', 'free after 4 attacks'],
    ['a first hit ignored', 'tin-eel', 'a one-hit ward'],
    ['ablative armour', 'slate-hulk', '50 DEF and 2 RES'],
    ['bulk', 'keel-wreck', '3 block slots'],
    ['spite', 'spite-urchin', '20% Fragile on the attacker for 5 s', SILENCEABLE],
  ],
  FLY: [
    ['a guarding aura', 'watcher', 'DEF +300', SILENCEABLE],
    ['a lulling aura', 'lull-eye', 'ASPD −50', SILENCEABLE],
    ['one bomb', 'stone-gull', 'only once'],
    ['swallowing', 'pouch-gull', '130% ATK', SILENCEABLE],
  ],
  TIMES: [
    ['splitting', 'brood-hulk', '4 × Spat'],
    ['a hit count', 'great-spat', '25 hits of any size'],
    ['a count of arts hits', 'inkling', 'Only arts and true'],
    ['an ember', 'ember-crab', '10 s'],
    ['a husk', 'pod-kelp', '15 s'],
    ['blades', 'drowned-juggler', '4 blades'],
  ],
  ELEMENT: [
    ['build-up', 'sting-urchin', '30% ATK as Neural build-up'],
    ['a cross blast', 'cross-cantor', 'four tiles beside'],
    ['a channel', 'dirge-cantor', 'for 8 s', SILENCEABLE],
    ['a parasite', 'leech-squid', '×1.3 build-up'],
    ['hovering', 'drift-squid', 'counts as a flyer'],
    ['lurking in water', 'ford-eel', 'ATK +40%'],
  ],
  DOT: [
    ['a death pool', 'bilge-crab', '25 on high ground'],
    ['bleeding', 'lurehound', 'until healed'],
    ['a pulse', 'blight-urchin', 'every second'],
    ['shells that pool', 'bilge-gunner', 'a pool'],
    ['a parting cloud', 'tar-squid', 'its killer', SILENCEABLE],
  ],
  INVISIBLE: [
    ['stealth', 'shade-crab', 'blocked or revealed'],
    ['an ambush', 'mist-hound', '×2 damage'],
    ['a hidden volley', 'veil-squid', '3 targets'],
    ['a line bolt', 'storm-eel', 'row or column', SILENCEABLE],
  ],
  REFLECTION: [
    ['nacre', 'abalone-hulk', 'RES +70', SILENCEABLE],
    ['closed ranks', 'drowned-shieldman', 'DEF +200 for each'],
    ['a duet', 'pearl-drummer', 'ASPD −30'],
    ['petrifying', 'figurehead', 'Salt Statue'],
  ],
  'outside the waves': [
    ['exploding', 'mine-urchin', '400% ATK', SILENCEABLE],
    ['frenzy', 'fury-hound', 'ATK +100%'],
    ['summoning', 'rookery', '3 × Dive Gull'],
    ['slipping past', 'slip-eel', 'Cannot be blocked'],
    ['cloaking', 'smoke-squid', 'Stealth to other enemies within 2 tiles for 4 s'],
    ['ferrying', 'longboat', '4 × Drowned Oarsman'],
    ['a front guard', 'pavise-crab', '80% less'],
    ['a second form', 'twice-drowned', 'Bare Bones'],
  ],
};

const rows = Object.entries(HOLDERS).flatMap(([faction, list]) =>
  list.map((row) => [...row.slice(0, 3), faction, row[3] === true]),
);

function factionOf(id) {
  const entry = [...content.waveEntries.values()].find(({ normal, elite, special }) =>
    [normal, elite, special].some((member) => member === id || offspringOf(content, member).includes(id)),
  );
  return entry?.faction ?? 'outside the waves';
}

test('the 44 abilities have a holder each', () => {
  expect([rows.length, new Set(rows.map(([, id]) => id)).size]).toEqual([44, 44]);
});

test.each(rows)('%s is held by %s, whose card says "%s"', (_, id, words, faction, silenceable) => {
  const lines = describeEnemy(content.enemies.get(id))
    .map(word)
    .filter((line) => line.includes(words));
  expect([factionOf(id), lines.length > 0, /silence/i.test(lines.join())]).toEqual([
    faction,
    true,
    silenceable,
  ]);
});
