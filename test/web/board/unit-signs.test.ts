import { expect, test } from 'vitest';
import { resolveHit } from '#sim/battle/combat/damage.ts';
import { Hit } from '#sim/battle/combat/hit.ts';
import { dummyEnemy, dummyOperator, LINE, scenario } from '#test/fixtures/scenario.ts';
import { ALL_SIGNS, chooseSigns } from '#web/board/battle/shown-signs.ts';
import { COLOURS } from '#web/board/colours.ts';
import { PrepScene } from '#web/board/prep/prep-scene.ts';
import { normalProjection } from './fixtures.ts';
import { figures, recorder, watch } from './watching.ts';

const NONE = { hp: false, skill: false, chip: false, badges: 0 };
const enemyAt = (col: number) => ({ def: dummyEnemy({ hp: 1000 }), at: [9, col] });
const hurt = (unit, amount: number) => resolveHit(new Hit(null, unit, amount, 'true', 'attack'));

test('an operator has no signs until it is hurt, and all of them when it is selected', () => {
  const game = scenario({ operators: [{ def: dummyOperator({ hp: 1000 }), at: [9, 5] }] });
  const { scene, show } = watch(game);
  const ally = scene.fighters.get(game.operators[0].id);
  const signs = (selected?) => chooseSigns([ally], selected, null)[0][1];
  expect([signs(), signs(ally)]).toEqual([NONE, ALL_SIGNS]);
  hurt(game.operators[0], 100);
  show();
  expect(signs()).toEqual({ ...NONE, hp: true, badges: 1 });
});

test('a common enemy has a bar for 3 game seconds after a hit, and in a heap only the weakest has', () => {
  const game = scenario({ enemies: [enemyAt(6), enemyAt(6), enemyAt(7), enemyAt(8)] });
  game.run(1);
  const { scene, show } = watch(game);
  const fighters = game.enemies.map(({ id }) => scene.fighters.get(id));
  const barred = (): number[] => {
    show();
    return chooseSigns(fighters, undefined, null).flatMap(([each, { hp }]) =>
      hp ? fighters.indexOf(each) : [],
    );
  };
  [100, 300, 200].forEach((amount, index) => hurt(game.enemies[index], amount));
  expect(barred()).toEqual([1, 2]);
  game.seconds(2.9);
  expect(barred()).toEqual([1, 2]);
  game.seconds(0.2);
  expect(barred()).toEqual([]);
});

test("a selected unit shows its targets and its attackers, and a chain's jumps are its owner's", () => {
  const attack = { delivery: 'chain', chain: { targets: 2, radius: 1.5, share: 1 } };
  const game = scenario({
    operators: [{ def: dummyOperator({ attack, range: LINE }), at: [9, 5] }],
    enemies: [enemyAt(7), enemyAt(8), enemyAt(10)],
  });
  const { scene, projection, show } = watch(game);
  game.until(() => game.enemies[1]?.hp < 1000);
  show();
  const [ally, first, second, third] = [...game.operators, ...game.enemies].map(({ id }) =>
    scene.fighters.get(id),
  );
  const gt = game.battle.tick / 30;
  expect([ally, first, second, third].map((each) => scene.engagements.of(each, gt))).toEqual([
    { targets: [first, second], attackers: [] },
    { targets: [], attackers: [ally] },
    { targets: [], attackers: [ally] },
    { targets: [], attackers: [] },
  ]);
  expect(scene.engagements.of(ally, gt + 4.1).targets).toEqual([]);

  const linksOf = (selectedUnitId?: number): string[] => {
    const { frame, painted } = recorder(projection);
    scene.drawSigns(frame, false, { selectedUnitId });
    return [...new Set(painted.filter((stamp) => /^(cord|sight|arrowhead)/.test(stamp)))];
  };
  expect([linksOf(), linksOf(ally.info.id), linksOf(first.info.id)]).toEqual([
    [],
    [`cord ${COLOURS.lamp}`, `sight ${COLOURS.lamp}`],
    ['arrowhead'],
  ]);
});

test('the keyboard picks the operator on its tile, and a pointer the one whose head covers that tile', () => {
  const game = scenario({ operators: [10, 9].map((row) => ({ def: dummyOperator(), at: [row, 8] })) });
  const { scene, projection } = watch(game);
  const tile = projection.placeOf({ area: 'board', row: 10, col: 8 });
  const picked = [true, false].map((byFeet) => scene.pickAt(projection, figures, tile, byFeet).id);
  expect(picked).toEqual([10, 9].map((row) => game.operators.find(({ y }) => y === row).id));
});

test('in a battle the hand is faint, but for a piece that is selected', () => {
  const prep = new PrepScene();
  const hand = [1, 2].map((uid) => ({ uid, kind: 'item', id: `item-${uid}`, tier: 1, golden: false }));
  prep.setPieces({ board: [], hand, temp: [], enemies: [], routes: [] }, 0);
  const alphas = (inBattle: boolean): number[] => {
    const { frame } = recorder(normalProjection);
    const standing = [];
    const drawn: number[] = [];
    prep.inBattle = inBattle;
    prep.drawGround(frame, { selectedUid: 2 }, (point) => point, standing);
    for (const piece of standing) piece.draw({ ...frame, paint: { at: (...all) => drawn.push(all[5]) } });
    return drawn;
  };
  expect([true, false].map(alphas)).toEqual([
    [0.35, 1],
    [1, 1],
  ]);
});
