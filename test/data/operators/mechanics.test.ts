// The mechanics that the protocol and the rules depend on, each as a shipped operator holds it.
import { describe, expect, test } from 'vitest';
import { fieldMedic } from '#data/strategies/battle-effects.ts';
import { content } from '#data/index.ts';
import { heal } from '#sim/battle/combat/healing.ts';
import { drainEvents, snapshot } from '#sim/battle/index.ts';
import { addAmmo } from '#sim/battle/units/skills.ts';
import { applyStatus, hasStatus } from '#sim/battle/units/statuses.ts';
import { climbs } from '#sim/content.ts';
import * as fx from '#sim/effects/index.ts';
import { dummyEnemy, lost, OPEN_ROAD, scenario } from '#test/fixtures/scenario.ts';
import { friendAt, near, slay, wound } from '#test/sim/effects/scenes.ts';

/** The operator on (9,5) with one of its skills. `foes` are tiles of enemies that stand still. */
function field(id, skillId, { foes = [], foe, others = [], at = [9, 5], elite, moduleId, ...rest } = {}) {
  const skillIndex = content.operators.get(id).normal.skills.findIndex((skill) => skill.id === skillId);
  const scene = scenario({
    operators: [{ def: id, at, elite, loadout: { skillIndex, moduleId } }, ...others],
    enemies: foes.map((tile) => ({ def: dummyEnemy(foe), at: tile })),
    ...rest,
  });
  return {
    ...scene,
    ally: scene.operators[0],
    /** A list of the snapshot, without the unit ids. */
    readout: (name) => snapshot(scene.battle, 'f1')[name]?.map(([, ...values]) => values),
    events: (...kinds) => drainEvents(scene.battle, 'f1').filter(([kind]) => kinds.includes(kind)),
    summoned: () => scene.field.allies.filter(({ alive, role }) => alive && role.kind === 'summon'),
  };
}

const placing = (id, row, col) => ({ summons: [{ uid: 50, id, ownerUid: 1, row, col, dir: 'RIGHT' }] });

test.each([
  [false, 1.8],
  [true, 2],
])('a magazine lasts 14 attacks and its bonus rounds, however long they take (elite: %s)', (elite, times) => {
  const { ally, readout, record, seconds, until } = field('oilskin', 'barbed-quiver', {
    foes: [[9, 7]],
    elite,
  });
  const hits = record('damaged', ({ amount }) => near(amount));
  const { atk } = ally;
  until(() => ally.skill.active);
  expect([ally.field.tick, readout('ammo')]).toEqual([481, [[13, 14]]]);
  addAmmo(ally, 2);
  applyStatus(null, ally, 'disarm', 60);
  seconds(59);
  expect([readout('ammo'), near(ally.atk / atk)]).toEqual([[[15, 16]], times]);
  const spent = record('ammoUsed');
  until(() => !ally.skill.active);
  expect([spent.length, readout('ammo'), near(Math.max(...hits) / atk)]).toEqual([15, undefined, times]);
});

describe('a wolf pack', () => {
  const pack = (options) => {
    const scene = field('whistler', 'point-and-flush', { player: placing('wolf-pack', 10, 7), ...options });
    return { ...scene, wolves: scene.summoned()[0] };
  };

  test('starts with 2 members and gains one in 25 s, up to 3, each of which blocks and strikes', () => {
    const { wolves, on, readout, seconds } = pack({ foes: [[10, 7]] });
    let bites = 0;
    on('damaged', ({ source }) => source === wolves && bites++);
    const after = (time) => {
      seconds(time);
      bites = 0;
      seconds(1.2);
      return [readout('wolves'), wolves.blockCount, bites];
    };
    expect([wolves.maxHp, wolves.atk, wolves.def]).toEqual([880, 304, 259]);
    expect([0, 25, 50].map(after)).toEqual([
      [[[2, 3]], 2, 2],
      [[[3, 3]], 3, 3],
      [[[3, 3]], 3, 3],
    ]);
  });

  test('loses a member to each lethal hit, rests on its tile for 25 s at none, and returns with one', () => {
    const { wolves, readout, seconds } = pack();
    slay(wolves);
    expect([readout('wolves'), wolves.hp]).toEqual([[[1, 3]], 880]);
    slay(wolves);
    slay(wolves);
    seconds(24.9);
    expect([readout('wolves'), wolves.form, wolves.blockCount, wolves.cell.occupant === wolves]).toEqual([
      undefined,
      'dormant',
      0,
      true,
    ]);
    seconds(0.2);
    expect([readout('wolves'), wolves.form]).toEqual([[[1, 3]], null]);
  });

  test('leaves with its owner', () => {
    const { ally, summoned } = pack();
    slay(ally);
    expect(summoned()).toEqual([]);
  });
});

describe('a negative-HP pool', () => {
  // 4,256 HP, so the pool holds 8,512.
  const sunk = () => {
    const scene = field('deadlight', 'last-of-the-air', { others: [friendAt(9, 4)] });
    wound(scene.ally, 4255 + 2128);
    return scene;
  };

  test('takes lethal damage at 1 HP, refuses heals, and knocks out when it is full', () => {
    const { ally, operators, readout } = sunk();
    heal(operators[1], ally, 500);
    expect([ally.hp, readout('neg')]).toEqual([1, [[0.25]]]);
    wound(ally, 6383);
    expect(ally.alive).toBe(true);
    wound(ally, 1);
    expect([ally.alive, readout('neg')]).toEqual([false, undefined]);
  });

  test('after 5 s unhurt regains 5% a second, the pool first', () => {
    const { ally, readout, seconds } = sunk();
    const after = (time) => seconds(time) && [near(readout('neg')?.[0][0] ?? 0), Math.round(ally.hp)];
    expect([5, 5, 10, 20].map(after)).toEqual([
      [0.25, 1],
      [0.125, 1],
      [0, 1065],
      [0, 4256],
    ]);
  });
});

describe('skill coins', () => {
  test('come with the start and with each payment of 3 DP, up to 2, and each buys a heal of 40% ATK', () => {
    const { ally, operators, player, readout, seconds } = field('purser', 'sick-list', {
      others: [friendAt(9, 6)],
    });
    expect(readout('coins')).toEqual([[1, 2]]);
    seconds(7);
    expect([readout('coins'), near(player.dp)]).toEqual([[[2, 2]], 11]);
    operators[1].hp = 1000;
    seconds(1.9);
    expect([readout('coins'), near(operators[1].hp)]).toEqual([[[0, 2]], near(1000 + 2 * 0.4 * ally.atk)]);
  });

  test.each([
    [false, 3, 1.55],
    [true, 4, 1.7],
  ])('buy mines that slow (elite: %s)', (elite, cap, share) => {
    const enemies = [{ def: dummyEnemy({ speed: 1 }), at: [9, 9], time: 20 }];
    const { ally, record, readout, seconds, until, ...scene } = field('purser', 'hidden-charges', {
      at: [10, 5],
      elite,
      enemies,
    });
    seconds(20);
    expect([readout('marks').length, readout('coins')[0][1]]).toEqual([cap, cap]);
    const hits = record('damaged', ({ amount }) => near(amount / ally.atk));
    until(() => hits.length > 0);
    expect([hits, hasStatus(scene.enemies[0], 'slow')]).toEqual([[share], true]);
  });
});

describe("a doll's double", () => {
  test.each([
    [false, 2.25],
    [true, 2.7],
  ])('arrives with a burst, and shows its form (elite: %s)', (elite, share) => {
    const { ally, enemies, events, run } = field('poppet', 'man-of-straw', {
      foes: [
        [10, 4],
        [11, 5],
      ],
      elite,
    });
    run(1);
    slay(ally);
    const forms = events('fx')
      .filter(([, name]) => name === 'form')
      .map((event) => event.at(-1).form);
    expect([enemies.map((enemy) => near(lost(enemy) / ally.atk)), forms, ally.blockCount]).toEqual([
      [share, 0],
      [content.operators.get('poppet').double],
      0,
    ]);
  });

  test('of tier V slows by 40% and deals 40% ATK a second, only while it stands in', () => {
    const { ally, enemies, run, seconds } = field('scrimshaw', 'ivory-tower', { foes: [[10, 4]] });
    const state = () => [near(lost(enemies[0]) / ally.atk), enemies[0].totals.speedTimes];
    run(61);
    expect(state()).toEqual([0, 1]);
    slay(ally);
    seconds(3);
    expect(state()).toEqual([1.2, 0.6]);
    seconds(30);
    // The second of the switch, and twenty more.
    expect(state()).toEqual([8.4, 1]);
  });
});

describe('sleep pulses', () => {
  const warded = (foes, elite) => {
    const others = [friendAt(10, 6), friendAt(10, 8)];
    const scene = field('laudanum', 'deep-draught', {
      foes,
      elite,
      others,
      bonds: { rekindle: { tier: 0 } },
    });
    scene.player.bonds.get('rekindle').active = true;
    scene.operators[1].hp = 1;
    scene.until(() => scene.ally.skill.active);
    return scene;
  };
  const asleep = (units) => units.map((unit) => hasStatus(unit, 'sleep'));

  test.each([
    [false, 12],
    [true, 15],
  ])('hold the medic, the weakest operator and the enemies beside either (elite: %s)', (elite, length) => {
    const { operators, enemies, seconds } = warded(
      [
        [9, 4],
        [10, 7],
        [9, 8],
      ],
      elite,
    );
    seconds(length - 0.1);
    expect([asleep(operators), asleep(enemies)]).toEqual([
      [true, true, false],
      [true, true, false],
    ]);
    seconds(0.7);
    expect([...asleep(operators), ...asleep(enemies)]).not.toContain(true);
  });

  test.each([
    [false, 1, 24],
    [true, 2, 48],
  ])(
    'are each one entry for its trait, though both wards reach the enemy, up to its cap (elite: %s)',
    (elite, each, cap) => {
      const { player, run, seconds } = warded(
        [
          [9, 6],
          [9, 4],
        ],
        elite,
      );
      // The two wards and the enemy in range; the one at its back never counts.
      expect(player.layerGains.rekindle).toBe(3 * each);
      run(16);
      expect(player.layerGains.rekindle).toBe(5 * each);
      seconds(8);
      expect(player.layerGains.rekindle).toBe(cap);
    },
  );

  test('are no entry for an enemy that a longer sleep holds', () => {
    const { enemies, player, seconds } = warded([[9, 6]]);
    applyStatus(null, enemies[0], 'sleep', 5);
    seconds(4);
    expect(player.layerGains.rekindle).toBe(3);
  });
});

describe('sleep on block', () => {
  test('frees the slots for the next three, and the sleepers walk on when they wake', () => {
    const walker = dummyEnemy({ speed: 2, attack: {} });
    const enemies = [0, 15].map((time) => ({ def: walker, at: [9, 9], time, count: 3, interval: 0.1 }));
    const { ally, seconds, until, ...scene } = field('hammock', 'pipe-down', { enemies });
    until(() => ally.skill.active);
    const first = scene.enemies.slice(0, 3);
    expect([first.map((enemy) => hasStatus(enemy, 'sleep')), ally.blocking]).toEqual([
      [true, true, true],
      [],
    ]);
    seconds(15);
    expect([ally.blocking.map((enemy) => scene.enemies.indexOf(enemy)), scene.player.tally.leaks]).toEqual([
      [3, 4, 5],
      3,
    ]);
  });

  test('its talent strikes a sleeper before the enemy that it blocks, for 1.4 times the damage', () => {
    const { enemies, run, seconds } = field('hammock', 'sick-bay', {
      foes: [
        [9, 5],
        [9, 5],
      ],
    });
    run(1);
    applyStatus(null, enemies[1], 'sleep', 9);
    seconds(1.2);
    expect(enemies.map((enemy) => near(lost(enemy)))).toEqual([496, 694.4]);
  });
});

describe('high ground', () => {
  test('takes the hook and the pushers, alone among the melee', () => {
    const climbers = [...content.operators.values()].filter(
      (each) => each.branch.position === 'melee' && climbs(each),
    );
    expect(climbers.map(({ id }) => id)).toEqual(['capstan', 'grapnel', 'floe']);
  });

  test.each([
    ['r', 1],
    ['h', 0],
  ])('on a tile "%s" the hook attacks, and blocks %i', (letter, blocked) => {
    const stage = { ...OPEN_ROAD, board: ['rrrrrrr', 'rrrrrrr', `rr${letter}rrrr`, 'rrrrrrr'] };
    const { ally, enemies, seconds } = field('grapnel', 'haul-in', { stage, at: [10, 5], foes: [[10, 5]] });
    seconds(1);
    expect([ally.blocking.length, near(lost(enemies[0]))]).toEqual([blocked, blocked ? 1430 : 1644.5]);
  });
});

describe("a skill's clip", () => {
  test.each([
    [false, 17, 10, 1.2],
    [true, 14, 11, 1.35],
  ])(
    'an instant skill is on and off in one tick, with DP, two hits around and a stun (elite: %s)',
    (elite, second, dp, share) => {
      const { ally, enemies, player, events, record, run } = field('pennant', 'colours-up', {
        foes: [[10, 4]],
        elite,
      });
      run(second * 30 - 1);
      const [before, hits] = [
        player.dp,
        record('damaged', ({ amount, type }) => [near(amount / ally.atk), type]),
      ];
      expect(events('skill')).toEqual([]);
      run(1);
      expect(events('skill')).toEqual([
        ['skill', ally.id, 1],
        ['skill', ally.id, 0],
      ]);
      expect([Math.floor(player.dp - before), hits]).toEqual([
        dp,
        [
          [share, 'arts'],
          [share, 'arts'],
        ],
      ]);
      expect([59, 1].map((ticks) => run(ticks) && hasStatus(enemies[0], 'stun'))).toEqual([true, false]);
    },
  );

  test('a passive skill shows for half a second at deployment, and stays on', () => {
    const { ally, events, run } = field('purser', 'sick-list');
    expect([15, 1].map((ticks) => run(ticks) && events('skill'))).toEqual([
      [['skill', ally.id, 1]],
      [['skill', ally.id, 0]],
    ]);
    expect(ally.skill.active).toBe(true);
  });
});

test.each([
  ['lazaret', 'fly-the-kite', 'mercy-kite', 10],
  ['jonah', 'bad-penny', 'hex-buoy', 15],
  ['hornpipe', 'beat-the-drum', 'tide-drum', 15],
  ['wrecker', 'false-light', 'storm-lantern', 20],
  ['lamplighter', 'up-the-ladder', 'signal-mast', 25],
])(
  'the countdown summon of %s cannot be hurt or healed, and expires on time',
  (id, skillId, summonId, lifetime) => {
    const { ally, record, seconds, summoned, ...scene } = field(id, skillId, {
      player: placing(summonId, 11, 7),
    });
    const exits = record('death', ({ reason }) => [scene.field.tick / 30, reason]);
    const [totem] = summoned();
    const touches = [record('damaged'), record('heal')];
    slay(totem);
    heal(ally, totem, 5);
    seconds(lifetime + 0.5);
    expect([exits, touches]).toEqual([[[lifetime, 'expired']], [[], []]]);
  },
);

describe('the field medic', () => {
  const post = (elites, others = []) => {
    const operators = [3, 4].map((col, index) => ({ ...friendAt(10, col), elite: index < elites }));
    const medic = fieldMedic(content.summons.get('orderly'), content.summons.get('surgeon'));
    const scene = scenario({ operators: [...operators, ...others, friendAt(12, 9, { effects: [medic] })] });
    return { ...scene, medic: scene.field.cells.at(10, 2).occupant };
  };

  test('stands on (10,2), and heals for 380, or 570 in its skill', () => {
    const { medic, operators, record, seconds } = post(1);
    const heals = record('heal', ({ amount }) => amount);
    operators[0].hp = 1;
    seconds(25);
    expect([medic.kit.defId, [...new Set(heals)]]).toEqual(['orderly', [380, 570]]);
  });

  test('is the senior with two elites: its heals give 3 SP, and its skill reaches two, farther, the wounded most', () => {
    const skill = fx.defineSkill('instant', { id: 's', sp: [0, 99], spFrom: 'attack' });
    const { medic, operators, record, run, until } = post(2, [friendAt(10, 7, { skill, hp: 1e6 })]);
    const [close, , far] = operators;
    far.hp = 1;
    until(() => {
      close.hp = 9000;
      return medic.skill.active;
    });
    const heals = record('heal', ({ target, amount }) => [target.x, near(amount)]);
    close.hp = 9000;
    run(medic.intervalTicks);
    expect([medic.kit.defId, heals, far.skill.sp]).toEqual([
      'surgeon',
      [
        [7, 648],
        [3, 480],
      ],
      6,
    ]);
  });
});

test.each([
  ['farsight', 'horizon-shot'],
  ['pharos', 'great-light'],
  ['lamplighter', 'dazzle'],
  ['fathom', 'depth-charge', 'bullseye-lantern'],
])('%s reveals a stealthy enemy in range that nothing has blocked', (id, skillId, moduleId) => {
  const foe = { abilities: [fx.is('stealthy')] };
  const { enemies, seconds } = field(id, skillId, { foes: [[9, 7]], foe, elite: true, moduleId });
  seconds(1);
  expect(hasStatus(enemies[0], 'revealed')).toBe(true);
});
