import { expect, test } from 'vitest';
import { summon } from '#data/summons/define.ts';
import { vetResult } from '#room/battles/plausibility.ts';
import { withdraw } from '#sim/battle/units/removal.ts';
import { fieldMeta } from '#sim/battle/index.ts';
import { findSummonTile } from '#sim/battle/units/summons.ts';
import { bringsPlacedSummon, defineSkill, deployed, deployPlacedSummon, on } from '#sim/effects/index.ts';
import { dummyOperator, scenario } from '#test/fixtures/scenario.ts';

const skill = defineSkill('duration', { id: 'brace', sp: [0, 10], seconds: 5, trigger: { on: 'full' } });
const post = summon({ id: 'post', stats: { hp: 500, block: 1 }, redeploy: 2, skill });
const placed = (uid, row, col, rest) => ({ uid, id: 'post', ownerUid: 1, row, col, dir: 'UP', ...rest });

function withPosts(summons, { effects = [bringsPlacedSummon(post, { limit: 2 })], ...options } = {}) {
  const operators = [
    { def: dummyOperator({ effects }), at: [9, 5] },
    { def: dummyOperator(), at: [12, 8] },
  ];
  const scene = scenario({ operators, player: { summons }, ...options });
  return {
    ...scene,
    posts: () => scene.field.allies.filter(({ alive, defId }) => alive && defId === 'post'),
  };
}

test('placed summons deploy after every operator, by column and then from the top, as they face', () => {
  const { field, battle } = withPosts([placed(11, 9, 3), placed(12, 10, 3)]);
  const uids = new Map(fieldMeta(battle, 'f1').units.map(({ id, uid, dir }) => [id, `${uid} ${dir}`]));
  const order = field.allies.toSorted((a, b) => a.deployRank - b.deployRank).map(({ id }) => uids.get(id));
  expect(order).toEqual(['1 RIGHT', '2 RIGHT', '12 UP', '11 UP']);
});

test('a placed summon brings its SP into a unite, and waits 3 s with a manual skill as operators do', () => {
  const scene = withPosts([placed(11, 9, 3, { carry: { sp: 10 } })], { kind: 'unite' });
  expect(scene.until(() => scene.posts()[0].skill.active)).toBe(90);
});

test('a grant waits for the redeploy time and for the owner', () => {
  const scene = withPosts([placed(11, 9, 3)], { effects: [on(deployed, deployPlacedSummon(post))] });
  const [owner] = scene.operators;
  withdraw(scene.posts()[0], 'killed');
  scene.field.summonTiles[0].granted = true;
  expect(scene.until(() => scene.posts().length === 1)).toBe(60);

  withdraw(scene.posts()[0], 'killed');
  scene.field.summonTiles[0].granted = true;
  withdraw(owner, 'killed');
  expect(scene.until(() => scene.posts().length === 1)).toBe(61 + 70 * 30);
});

test('an automatic placement skips a tile that awaits a placed summon', () => {
  const { operators, posts } = withPosts([placed(11, 9, 6)]);
  withdraw(posts()[0], 'killed');
  expect(findSummonTile(operators[0])).toBeUndefined();
});

test('a result lists a placed summon and is plausible, but not with a summon that was never placed', () => {
  const { finish, spec, content } = withPosts([placed(11, 9, 3)], { timeLimit: 1 });
  const result = finish();
  expect(result.perPlayer.p1.unitsEnd.at(-1)).toEqual({
    uid: 11,
    hpPct: 1,
    sp: expect.closeTo(1, 9),
    alive: true,
  });
  expect(vetResult(spec, content, result)).toEqual({ result });
  result.perPlayer.p1.unitsEnd.at(-1).uid = 12;
  expect(vetResult(spec, content, result)).toEqual({
    flaw: 'a unit is not on the board, or is listed twice',
  });
});

test('a spec whose summon no operator brings is refused', () => {
  expect(() => withPosts([placed(11, 9, 3, { ownerUid: 2 })])).toThrow(
    'No operator 2 brings the summon "post"',
  );
});
