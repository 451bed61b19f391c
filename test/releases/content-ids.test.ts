import { expect, onTestFinished, test } from 'vitest';
import { content } from '#data/index.ts';
import { catalog, lookup } from '#sim/content.ts';
import { Checkout } from '#test/support/next-build.ts';
import { contentIds, lostIds } from '#tools/release/content-ids.ts';

const released = contentIds(content);
const pennant = lookup(content.operators, 'pennant');
const lostWith = (elite) =>
  lostIds(released, {
    ...content,
    operators: new Map(content.operators).set('pennant', { ...pennant, elite: { ...pennant.elite, ...elite } }),
  });

test('the build refuses to lose a released operator', async () => {
  const checkout = new Checkout();
  onTestFinished(() => checkout.remove());
  checkout.edit('data/index.ts', 'catalog(operators)', `catalog(operators.filter(({ id }) => id !== 'pennant'))`);
  await expect(checkout.node('tools/build.ts')).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining(
      'operators no longer has "pennant", which stored rooms and replays of release 0.1.0 may name',
    ),
  });
});

test.each(Object.keys(released).filter((path) => !path.includes('.')))('no released id may leave %s', (name) => {
  const [first, ...rest] = content[name].values();
  expect(lostIds(released, { ...content, [name]: catalog(rest) })).toEqual([`${name} no longer has "${first.id}"`]);
});

test('a released module stays, and a released skill keeps its index', () => {
  const [first, second, ...rest] = pennant.elite.skills;
  expect(lostWith({ skills: [second, first, ...rest] })).toEqual([
    `operators.pennant.elite.skills has moved "${first!.id}" from index 0`,
    `operators.pennant.elite.skills has moved "${second!.id}" from index 1`,
  ]);
  expect(lostWith({ modules: pennant.elite.modules!.slice(1) })).toEqual([
    `operators.pennant.elite.modules no longer has "${pennant.elite.modules![0]!.id}"`,
  ]);
  expect(lostWith({ skills: [...pennant.elite.skills, { ...first, id: 'new' }] })).toEqual([]);
});
