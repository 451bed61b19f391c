import { expect, test } from 'vitest';
import { BOARD, DIRS, tilesOf, type Dir } from '#sim/grid.ts';
import { fielded, piecesIn } from '#sim/match/index.ts';
import { draw, streamOf } from '#sim/match/random.ts';
import type { Table } from '#test/sim/match/table.ts';
import { changeNotes, leftOutNotes } from '#web/features/match/formations/fit-notes.ts';
import { fitFormation } from '#web/features/match/formations/fit.ts';
import { formationSchema, postsOf, type Post } from '#web/features/match/formations/formation.ts';
import { boardOf, content, groundOf, newTable } from './cast.ts';

function post(
  operatorId: string,
  row: number,
  col: number,
  dir: Dir = 'RIGHT',
  rest: Partial<Post> = {},
): Post {
  const role = content.operators.get(operatorId)?.branch.profession ?? 'caster';
  return { operatorId, role, row, col, dir, elite: false, summons: [], ...rest };
}
const buoys = (...cols: number[]) => ({
  summons: cols.map((col) => ({ id: 'buoy', row: 10, col, dir: 'RIGHT' as Dir })),
});

function apply(table: Table, posts: Post[]) {
  const fit = fitFormation(posts, table.player, groundOf(table));
  const outcome = table.try({ t: 'g.arrange', ...fit.arrangement });
  return { ...fit, outcome, causes: fit.gaps.map(({ post, cause }) => `${post.operatorId} ${cause}`) };
}

test('a saved board comes back whole in another match, with facings and summons', () => {
  const first = newTable();
  for (const id of ['axe', 'layer']) first.give(id);
  const posts = [post('layer', 10, 4, 'RIGHT', buoys(5, 6)), post('axe', 9, 5, 'UP')];
  apply(first, posts);
  expect(postsOf(content, first.player)).toEqual(posts);

  const second = newTable();
  second.deploy('layer', 9, 5);
  second.give('axe');
  expect(apply(second, posts)).toMatchObject({ outcome: 'OK', causes: [], summonsLeft: [] });
  expect(boardOf(second)).toEqual(['axe 9,5 UP', 'buoy 10,5 RIGHT', 'buoy 10,6 RIGHT', 'layer 10,4 RIGHT']);
});

test('an operator takes its own post before another takes it by role, and an elite before a normal copy', () => {
  const table = newTable();
  table.deploy('pike', 9, 6);
  table.give('pike', { golden: true });
  table.give('club');
  apply(table, [post('axe', 9, 4), post('pike', 9, 5)]);
  expect(boardOf(table)).toEqual(['pike 9,4 RIGHT', 'pike+ 9,5 RIGHT']);
});

test('by role, one who can climb is kept for the high ground, and the highest tier goes next', () => {
  const table = newTable();
  for (const id of ['pike', 'hook', 'club', 'bow']) table.give(id);
  const fit = apply(table, [post('axe', 9, 4), post('axe', 11, 3)]);
  expect(boardOf(table)).toEqual(['club 9,4 RIGHT', 'hook 11,3 RIGHT']);
  expect(changeNotes(content, fit).map(({ key }) => key)).toEqual(['ui.formations.note.byRole']);
});

test('what does not fit is left with its cause, and the rest is placed', () => {
  const table = newTable();
  for (const id of ['axe', 'bow', 'layer', 'pike']) table.give(id);
  table.player.deployCap = 2;
  const fit = apply(table, [
    post('bow', 10, 4, 'RIGHT', buoys(5)),
    post('pike', 9, 4),
    post('nurse', 9, 5),
    post('unheard-of', 9, 6),
    post('layer', 12, 8),
    post('axe', 11, 3),
    post('club', 9, 7),
  ]);
  expect(boardOf(table)).toEqual(['bow 10,4 RIGHT', 'pike 9,4 RIGHT']);
  expect(fit.causes).toEqual(['nurse missing', 'unheard-of missing', 'layer closed', 'axe high', 'club cap']);
  expect(
    leftOutNotes(content, fit).map(({ key, params }) => [key.split('.').at(-1), params.names.length]),
  ).toEqual([
    ['missing', 2],
    ['closed', 1],
    ['high', 1],
    ['cap', 1],
    ['summons', 1],
  ]);
});

test('with a full hand, operators without a post stay, step aside or, past the cap, take the slots that were freed', () => {
  const table = newTable();
  table.deploy('club', 9, 4, { dir: 'UP' });
  table.deploy('hook', 12, 4);
  table.deploy('axe', 9, 6);
  for (const id of ['bow', 'nurse']) table.give(id);
  table.fillHand();
  table.player.deployCap = 4;
  const { movedAside, withdrawn } = apply(table, [post('bow', 9, 4), post('nurse', 9, 6)]);
  expect(boardOf(table)).toEqual(['bow 9,4 RIGHT', 'club 9,3 UP', 'hook 12,4 RIGHT', 'nurse 9,6 RIGHT']);
  expect([movedAside, withdrawn, piecesIn(table.player.temp)]).toMatchObject([
    [{ id: 'club' }],
    [{ id: 'axe' }],
    [],
  ]);
});

test('an operator without a post keeps its summons, but for one whose tile is needed', () => {
  const table = newTable();
  for (const id of ['axe', 'layer']) table.give(id);
  apply(table, [post('layer', 10, 4, 'RIGHT', buoys(5, 6))]);
  apply(table, [post('axe', 10, 5)]);
  expect(boardOf(table)).toEqual(['axe 10,5 RIGHT', 'buoy 10,6 RIGHT', 'layer 10,4 RIGHT']);
});

test('any formation is accepted on any holdings, and neither applying it again nor its saved result changes anything', () => {
  const roll = streamOf({ seed: 'formations', draws: { ...newTable().match.draws } }, 'effects');
  const ids = ['axe', 'pike', 'club', 'hook', 'bow', 'nurse', 'layer'];
  const anyPosts = (): Post[] =>
    tilesOf(BOARD)
      .filter(() => roll() < 0.2)
      .map(({ row, col }) =>
        post(draw(roll, ids)!, row, col, draw(roll, DIRS), {
          elite: roll() < 0.2,
          ...(roll() < 0.3 && buoys(5, 6)),
        }),
      );
  for (let run = 0; run < 60; run++) {
    const table = newTable();
    table.player.deployCap = 2 + (run % 7);
    for (let count = 0; count < 10; count++) table.give(draw(roll, ids)!, { golden: roll() < 0.2 });
    for (let formation = 0; formation < 5; formation++) {
      const posts = anyPosts();
      const { outcome, filled } = apply(table, posts);
      expect(outcome).toMatch(/^(OK|ALREADY)$/);
      expect(fielded(table.player)).toEqual(
        expect.arrayContaining(
          filled.map(({ post: { row, col, dir }, operator: { uid } }) =>
            expect.objectContaining({ uid, row, col, dir }),
          ),
        ),
      );
      expect([apply(table, posts).outcome, apply(table, postsOf(content, table.player)).outcome]).toEqual([
        'ALREADY',
        'ALREADY',
      ]);
      table.fillHand();
    }
  }
});

test('a stored formation needs a name, a post, and a tile of the board for each piece', () => {
  const axe = post('axe', 10, 5);
  expect(
    [
      { name: 'Line', posts: [axe] },
      { name: ' ', posts: [axe] },
      { name: 'x'.repeat(25), posts: [axe] },
      { name: 'Line', posts: [] },
      { name: 'Line', posts: [post('axe', 3, 5)] },
      { name: 'Line', posts: [axe, post('layer', 10, 4, 'RIGHT', buoys(5))] },
    ].map((each) => formationSchema.safeParse(each).success),
  ).toEqual([true, false, false, false, false, false]);
});
