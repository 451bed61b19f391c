import { expect, test } from 'vitest';
import { PHONE, siteOf, STEADY, visitSite } from '../support/rig.ts';

test('a browser that is too old is told so, whether or not it can parse the script, and no other is', async () => {
  const player = await (await visitSite(await siteOf(STEADY), PHONE, STEADY.content)).openTab();
  const { page } = player;
  const notice = page.getByText('This browser is too old');
  await player.onScreen('title');
  expect(await notice.isVisible()).toBe(false);

  // To this browser, the unit is now as unknown as `lh` is to an old one.
  await page.route('**/title-*.css', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace('1lh', '1unknown') });
  });
  await page.reload({ waitUntil: 'networkidle' });
  expect([await notice.isVisible(), await page.locator('main').count()]).toEqual([true, 0]);
  await player.screenshot('outdated');

  await page.route('**/title-*.js', (route) => route.fulfill({ body: '@', contentType: 'text/javascript' }));
  await page.reload();
  expect(await notice.isVisible()).toBe(true);
});
