import { expect, test } from 'vitest';
import { EVERY_LANGUAGE, Inspector } from '../support/inspector.ts';
import type { Player } from '../support/player.ts';
import { DESKTOP, PHONE, SHIPPED, startRig } from '../support/rig.ts';
import { Stage } from '../support/stage.ts';

const matchOf = ({ wire }: Player) => wire.last('m.public');
const strategiesShown = ({ page }: Player) =>
  page
    .locator('[data-strategy]')
    .evaluateAll((cards) => cards.map((card) => card.getAttribute('data-strategy')));

test('two friends choose the short format, draft at once from their own offers, and see the last battle speed up', async () => {
  const rig = await startRig({ TIME_SCALE: '2' }, DESKTOP);
  const host = await rig.openTab();
  await host.toLobby('Ada');
  for (const name of ['Co-op', 'Create']) await host.press(name);
  await host.onScreen('room');
  const guest = await rig.openBrowser(
    { ...PHONE, deviceScaleFactor: 1 },
    `${rig.server.url}/?room=${host.code}`,
  );
  await guest.page.getByLabel('Nickname').fill('Bo');
  await guest.press('Join');
  const inspector = new Inspector(guest, EVERY_LANGUAGE);
  await inspector.stopPainting();

  await guest.onScreen('room');
  await inspector.check('room-with-format', { unscrolled: true });
  await host.press('House rules');
  await host.page.getByLabel('Timers').selectOption({ label: 'Off' });
  await host.page.keyboard.press('Escape');
  await host.button('Full match').press('Enter');
  await host.page.getByRole('radio', { name: /^Short match: about 20 minutes/ }).check();
  await host.page.keyboard.press('Escape');
  await guest.press('Short match');
  await guest.page.getByRole('radio', { name: /^Short match/, checked: true, disabled: true }).waitFor();
  await inspector.check('format');
  await guest.page.keyboard.press('Escape');
  expect(await guest.page.getByRole('switch', { name: 'AI picks last' }).count()).toBe(0);
  await guest.press('Ready');
  await host.press('Start match');

  const friends = [guest, host];
  for (const player of friends) {
    await player.onScreen('briefing');
    expect(await player.page.locator('[data-house] mark').allTextContents()).toEqual([
      'Short match',
      'House rules',
    ]);
    await player.perform(player.botIntent());
  }
  for (const player of friends) {
    await player.onScreen('draft');
    expect(await strategiesShown(player)).toEqual(matchOf(player).draft!.offers![player.id]);
    expect(await player.button('Confirm').isEnabled()).toBe(true);
  }
  await inspector.check('own-strategies');
  await guest.press('Confirm');
  await guest.page.getByText('Waiting for Ada.').waitFor();
  await host.press('Confirm');

  // The guest fields nobody, so that battle lasts until the whole wave has walked to the goal.
  await host.inPhase('PREP', 1);
  await host.prepare();
  await guest.inPhase('PREP', 1);
  const speeds = await guest.record('button[aria-label^="Sped up to 8×"]');
  for (const player of friends) await player.ready();
  await guest.reaches('SP_DRAFT', 2);
  expect(await speeds()).toEqual(['8×']);
}, 240_000);

test('in a contingency of a short match a player takes one of their own cards, without waiting for a turn', async () => {
  const stage = new Stage({
    humans: ['Ada', 'Bo'],
    difficulty: 'HARD',
    house: { format: 'short' },
    build: SHIPPED,
  });
  stage.edit((match) => (match.round = 1));
  stage.skipTo('SP_DRAFT');
  const player = await stage.seat({ as: stage.humans[1], device: { ...PHONE, deviceScaleFactor: 1 } });
  await stage.whileHeld(async () => {
    await player.page.getByText('These cards are yours alone.').waitFor();
    const inspector = new Inspector(player, EVERY_LANGUAGE);
    await inspector.stopPainting();
    await inspector.check('own-cards');
    expect(await player.page.locator('[data-choice]').count()).toBe(3);
    await player.perform({ t: 'g.choice', idx: 2 });
    expect(stage.match.contingency!.picks).toEqual({ [player.id]: 5 });
    await player.page.getByText('Waiting for Ada.').waitFor();
    expect(await player.text('[data-choice="2"] .strip')).toContain('Taken by Bo');
  });
}, 120_000);
