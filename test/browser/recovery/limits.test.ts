import { expect, test } from 'vitest';
import { renewQuota, spendQuota } from '#test/support/quota.ts';
import { DESKTOP, SHIPPED, startRig } from '../support/rig.ts';

test('the site asks once for the key to create rooms, and says why a spent quota stops play', async () => {
  const rig = await startRig({ CREATE_KEY: 'sesame' }, DESKTOP, SHIPPED);
  const player = await rig.openTab();
  const { page } = player;
  const dialog = page.getByRole('dialog', { name: 'Key needed' });
  const offerKey = async (key: string): Promise<void> => {
    await dialog.getByLabel('Key').fill(key);
    await dialog.getByLabel('Key').press('Enter');
  };
  await player.toLobby('Ada');
  await player.press('Co-op');
  await player.press('Create');
  await offerKey('barley');
  await dialog.getByText('That is not this server’s key.').waitFor();
  await player.screenshot('key');
  await offerKey('sesame');
  await player.button('Start match').waitFor();

  const other = await rig.openTab();
  await other.toLobby('Bo');
  await other.press('Co-op');
  await other.press('Create');
  await other.button('Start match').waitFor();
  await other.page.close();

  const banner = page.getByRole('alert').filter({ hasText: 'reached its daily quota' });
  await spendQuota(rig.server);
  await banner.waitFor();
  await player.screenshot('quota');
  await renewQuota(rig.server);
  await player.press(banner.getByRole('button'));
  await banner.waitFor({ state: 'detached' });
  await player.press('Add AI');
  await expect.poll(() => page.locator('[data-seat] bdi').allTextContents()).toEqual(['Ada', 'AI 2']);
});
