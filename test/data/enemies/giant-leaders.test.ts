import { describe, expect, test } from 'vitest';
import { hasStatus } from '#sim/battle/units/statuses.ts';
import { passive } from '#sim/effects/index.ts';
import { LINE, lost } from '#test/fixtures/scenario.ts';
import { BLOW, confront, POOL, post } from './meeting.ts';

const named = (scene, id) => scene.enemies.filter(({ defId }) => defId === id);
const times = (count, value) => new Array(count).fill(value);

/** The whole seconds at which enemies of a kind come. */
function arrivals(scene, id) {
  const all = scene.record('enemySpawn', ({ target }) => [target.defId, Math.round(scene.field.tick / 30)]);
  return () => all.filter(([defId]) => defId === id).map(([, second]) => second);
}

describe('the False Light', () => {
  test('its beam picks at random among the operators within 8 tiles', () => {
    const { operators, seconds, takenBy } = confront('the-false-light', [
      post(9, 5),
      post(10, 5),
      post(11, 5),
    ]);
    seconds(24);
    const beams = operators.map(takenBy);
    expect(beams.flat()).toEqual(times(7, 650));
    expect(beams.filter(({ length }) => length > 0).length).toBe(3);
  });

  test('every 25 s a shell seeks the highest ATK, and stuns and burns the nine tiles there for 5 s', () => {
    const scene = confront('the-false-light', [post(9, 5, { atk: 900 }), post(10, 4), post(9, 7)]);
    const shells = arrivals(scene, 'seeking-shell');
    scene.until(() => hasStatus(scene.ally, 'stun'));
    expect([shells(), scene.livingIds()]).toEqual([[25], ['the-false-light']]);
    expect(scene.operators.map((ally) => hasStatus(ally, 'stun'))).toEqual([true, true, false]);
    scene.seconds(6);
    const burns = scene.operators.map((ally) => scene.takenBy(ally).filter((amount) => amount !== 650));
    expect(burns).toEqual([times(5, 130), times(5, 130), []]);
  });

  test('eight hits stop a shell, which is no kill', () => {
    const scene = confront('the-false-light', [post(9, 5)]);
    scene.seconds(26);
    const [shell] = named(scene, 'seeking-shell');
    const alive = times(8).map(() => (scene.hit(shell), shell.alive));
    expect([alive, scene.player.tally.killed]).toEqual([[...times(7, true), false], 0]);
  });

  test('a moth comes every 50 s, and its death costs the pool 2%, even above the hit cap', () => {
    const scene = confront('the-false-light', [post(9, 5)], [], { poolHp: 2e7, poolMax: 2e7 });
    const moths = arrivals(scene, 'lamp-moth');
    scene.seconds(101);
    const toll = scene.hit(named(scene, 'lamp-moth')[0], BLOW);
    expect([moths(), toll, scene.player.tally.bossDamage]).toEqual([[50, 100], 400_000, 400_000]);
  });

  test('it takes half damage below 20%, even if the pool fell on another field', () => {
    const { battle, enemy, hit, seconds } = confront('the-false-light', [post(9, 5)]);
    const before = hit(enemy);
    battle.pool.hp = 0.19 * POOL;
    seconds(0.6);
    expect([before, hit(enemy)]).toEqual([1000, 500]);
  });
});

describe('the Drowned Sun', () => {
  const withClaws = () =>
    confront(
      'the-drowned-sun',
      [post(9, 4, { atk: 10 }), post(12, 8, { atk: 900 })],
      [
        ['glass-claw', [4, 8]],
        ['iron-claw', [4, 12]],
      ],
    );

  test('its claws dive at the lowest ATK, first at 25 and 55 s, and fly back', () => {
    const scene = withClaws();
    const slams = scene.record('damaged', ({ source, target, amount }) => [
      source.defId,
      target,
      amount,
      Math.floor(scene.field.tick / 30),
    ]);
    scene.seconds(84);
    // A claw flies a tile a second, over 4.5 and 8.2 tiles.
    expect(slams.filter(([id]) => id.endsWith('claw'))).toEqual([
      ['glass-claw', scene.ally, 1500, 29],
      ['iron-claw', scene.ally, 1500, 63],
    ]);
    expect(scene.enemies.slice(1, 3).map(({ x, y }) => [y, x])).toEqual([
      [4, 8],
      [4, 12],
    ]);
  });

  test('15 hits ground a claw for 10 s and end its dive, and its damage passes to the pool at ×1.3', () => {
    const { enemies, ally, hit, seconds, takenBy } = withClaws();
    const claw = enemies[1];
    seconds(26);
    expect(times(16).map(() => hit(claw))).toEqual([...times(15, 0), 1300]);
    expect([claw.inAir, lost(claw)]).toEqual([false, 0]);
    seconds(10.1);
    expect([claw.inAir, hit(claw)]).toEqual([true, 0]);
    seconds(15);
    expect(takenBy(ally)).not.toContain(1500);
  });
});

describe('the Sunken Bell', () => {
  test('an echo comes every 40 s, and every 20 s below half', () => {
    const scene = confront('the-sunken-bell', []);
    const echoes = arrivals(scene, 'peal');
    scene.seconds(81);
    scene.battle.pool.hp = 0.4 * POOL;
    scene.seconds(40);
    expect([echoes(), named(scene, 'peal').length]).toEqual([[40, 80, 100, 120], 5]);
  });

  test('echoes go down each half in turn', () => {
    const players = [
      { id: 'p1', side: 'L' },
      { id: 'p2', side: 'R' },
    ];
    const scene = confront('the-sunken-bell', [], [], { players });
    scene.seconds(81);
    expect(named(scene, 'peal').map(({ route }) => route.end.col)).toEqual([2, 18, 2]);
  });

  test('an echo needs block 2, takes ten hits, and answers each with 300 arts damage within 1.6 tiles', () => {
    const scene = confront('the-undertow', [post(9, 5), post(10, 6), post(9, 7)], [['peal', [2, 5]]]);
    const [, echo] = scene.enemies;
    const { blocker } = echo;
    const alive = times(10).map(() => (scene.hit(echo), echo.alive));
    expect([blocker, alive]).toEqual([null, [...times(9, true), false]]);
    expect(
      scene.operators.map((ally) => scene.takenBy(ally).filter((amount) => amount === 300).length),
    ).toEqual([10, 10, 0]);
  });

  test('it sounds one echo every 3 s, and all of them three times every 50 s, and spends none of their hits', () => {
    const scene = confront('the-sunken-bell', [post(10, 9, { block: 4 })]);
    const sounded = scene.record('damaged', ({ source }) => [source.defId, scene.field.tick / 30]);
    scene.seconds(53);
    const at = sounded.filter(([id]) => id === 'peal').map(([, second]) => Math.round(second * 2) / 2);
    expect(at.slice(0, 3)).toEqual([3, 6, 9]);
    expect(at.filter((second) => second > 48)).toEqual([50, 50, 50.5, 50.5, 51, 51, 51]);
    expect(named(scene, 'peal').map(({ hp }) => hp)).toEqual([10, 10]);
  });
});

describe('the Carillon', () => {
  test('its twin cannot be hurt and sends a Knell every 13 s, and the Knells are blown up every 25 s', () => {
    const scene = confront('the-carillon', [post(10, 9, { block: 8 })], [['the-second-bell', [3, 10]]]);
    const [twin] = named(scene, 'the-second-bell');
    const knells = arrivals(scene, 'knell');
    scene.hit(twin);
    scene.seconds(25.5);
    expect([lost(twin), knells(), scene.livingIds().includes('knell')]).toEqual([0, [13], false]);
    expect(scene.takenBy(scene.ally).filter((amount) => amount !== 300)).toEqual([900]);
  });

  test('an echo swaps kind at its tenth strike', () => {
    const scene = confront('the-carillon', [post(10, 9, { block: 8 })]);
    scene.seconds(29.9);
    const before = scene.livingIds();
    scene.seconds(0.2);
    expect([before, scene.livingIds()]).toEqual([
      ['the-carillon', 'peal'],
      ['the-carillon', 'knell'],
    ]);
  });
});

describe('the Strangler', () => {
  const crowd = () => [3, 4, 5, 6, 7].flatMap((col) => [post(9, col), post(10, col)]);

  test('it hits the two highest DEF anywhere', () => {
    const { operators, seconds } = confront('the-strangler', [
      post(9, 3, { def: 200 }),
      post(10, 9),
      post(12, 3, { def: 100 }),
    ]);
    seconds(2);
    expect(operators.map(lost)).toEqual([280, 0, 380]);
  });

  test('it grows with each third of its HP lost, or at 75 and 200 s', () => {
    const hurt = confront('the-strangler', [post(9, 5)]);
    expect(
      [290_000, 50_000, 290_000, 50_000].map((amount) => (hurt.hit(hurt.enemy, amount), hurt.enemy.atk)),
    ).toEqual([480, 672, 672, 816]);
    const left = confront('the-strangler', []);
    expect([74.9, 0.2, 124.8, 0.2].map((time) => (left.seconds(time), left.enemy.atk))).toEqual([
      480, 672, 672, 816,
    ]);
  });

  test.each([
    [1, 480, 2],
    [0.5, 672, 4],
    [0.2, 816, 8],
  ])('at %d of its HP, with %d ATK, its wave hits all for half and its rocks hit %d', (share, atk, rocks) => {
    const { operators, seconds, takenBy } = confront('the-strangler', crowd(), [], { poolHp: share * POOL });
    seconds(41);
    const hitFor = (percent) =>
      operators.filter((ally) => takenBy(ally).includes((atk * percent) / 100)).length;
    expect([hitFor(50), hitFor(140)]).toEqual([10, rocks]);
  });

  test('its tendrils stun two operators for 10 s, or until they are cut', () => {
    const scene = confront('the-strangler', crowd());
    const stunned = () => scene.operators.filter((ally) => hasStatus(ally, 'stun')).length;
    scene.seconds(45);
    const held = stunned();
    times(6).forEach(() => scene.hit(named(scene, 'tendril')[0]));
    expect([held, ...[2, 5, 3].map((time) => (scene.seconds(time), stunned()))]).toEqual([2, 1, 1, 0]);
  });
});

describe('the Armada', () => {
  test('every 10 s it strikes a cross for 200%', () => {
    const scene = confront('the-armada', [post(9, 5), post(9, 6), post(11, 8), post(12, 8)]);
    scene.seconds(10);
    const struck = scene.operators.map((ally) => scene.takenBy(ally).includes(1640));
    expect([
      [true, true, false, false],
      [false, false, true, true],
    ]).toContainEqual(struck);
  });

  test('6 s after it lands, a cutlass strikes, a buckler gives a barrier of 5000, and a grapnel disarms', () => {
    const scene = confront('the-armada', [post(9, 5)]);
    const blows = scene.record('damaged', ({ source, amount }) => [source.defId, amount]);
    scene.seconds(26.1);
    expect(blows.filter(([id]) => id !== 'the-armada')).toEqual([['fallen-cutlass', 820]]);
    expect(scene.hit(scene.enemy, 6000)).toBe(1000);
    scene.seconds(10);
    expect([hasStatus(scene.ally, 'disarm'), scene.livingIds()]).toEqual([true, ['the-armada']]);
  });

  test('below half it has DEF +150 and RES +15, and throws two at once', () => {
    const { enemy, seconds, livingIds } = confront('the-armada', [post(9, 5), post(12, 5)], [], {
      poolHp: 0.4 * POOL,
    });
    seconds(10);
    expect([enemy.def, enemy.res, livingIds().slice(1)]).toEqual([
      550,
      15,
      ['fallen-cutlass', 'fallen-buckler'],
    ]);
  });
});

describe('the Undertow', () => {
  test('it hits a whole column', () => {
    const { operators, seconds } = confront('the-undertow', [
      post(9, 5, { effects: [passive({ taunt: 1 })] }),
      post(12, 5),
      post(9, 6),
    ]);
    seconds(1);
    expect(operators.map(lost)).toEqual([650, 650, 0]);
  });

  test.each([
    [1, 1, 1000],
    [0.4, 2, 700],
  ])('at %d of its HP it grips %d for 10 s every 60 s, and takes %d of 1000', (share, gripped, taken) => {
    const { enemy, operators, hit, seconds, record } = confront(
      'the-undertow',
      [post(9, 4), post(9, 5), post(9, 6)],
      [],
      { poolHp: share * POOL },
    );
    const ticks = record('damaged', ({ origin, amount }) => (origin === 'tick' ? [amount] : []));
    seconds(69.5);
    expect(operators.filter((ally) => hasStatus(ally, 'stun')).length).toBe(gripped);
    seconds(2);
    expect([ticks.flat(), hit(enemy, 1000, 'true', null)]).toEqual([times(10 * gripped, 130), taken]);
  });
});

test("every 14 s nine buds gather on the Strangler's flank, and shield it until they wither 7 s later", () => {
  const scene = confront('the-strangler', [
    post(10, 5, { attack: {}, atk: 0, range: LINE, attackTime: 100 }),
  ]);
  scene.seconds(15);
  const buds = named(scene, 'kelp-bud');
  expect(buds.map(({ cell }) => [cell.row, cell.col])).toEqual(times(9, [3, 8]));
  expect([new Set(buds.map(({ x, y }) => `${x} ${y}`)).size, scene.hit(scene.enemy)]).toEqual([9, 550]);
  scene.seconds(6.1);
  expect([scene.livingIds(), scene.hit(scene.enemy)]).toEqual([['the-strangler'], 1000]);
});
