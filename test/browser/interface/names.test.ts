import { expect, onTestFinished, test } from 'vitest';
import { WireClient } from '#test/support/wire-client.ts';
import { Inspector, SMALLEST } from '../support/inspector.ts';
import { obstructions } from '../support/obstructions.ts';
import type { Player } from '../support/player.ts';
import { PHONE, SHIPPED, startRig } from '../support/rig.ts';
import { Stage } from '../support/stage.ts';

/** Each of its 12 characters is drawn five letters wide. */
const WIDEST = '\u1100'.repeat(5).concat('\u1161').repeat(12);

const seats = ({ page }: Player): Promise<string[]> => page.locator('[data-seat] bdi').allTextContents();

async function expectFit(player: Player, screen: string): Promise<void> {
  const inspector = new Inspector(player, 'en');
  await inspector.show(SMALLEST);
  expect.soft(await inspector.faults(), screen).toEqual([]);
  await player.screenshot(`names/${screen}`);
}

test('without Intl.Segmenter a name is cleaned, numbered and chatted under, and the server has the last word', async () => {
  const rig = await startRig({}, PHONE);
  const player = await rig.openTab();
  const { page } = player;
  await page.addInitScript(() => Reflect.deleteProperty(Intl, 'Segmenter'));
  await page.reload();
  await player.toLobby('\u3164\u200b');
  await page.getByText('Enter a nickname to start.').waitFor();
  // The estimate ties each letter to the joiner before it, and the server counts 13.
  await player.toLobby(Array.from('thirteenchars').join('\u200d'));
  await player.press('Create');
  await page.getByText('The nickname is too long, or blank. Choose another.').waitFor();
  await player.press('Back');

  await player.toLobby('\u202eश्रीनिवास राव');
  for (const name of ['Co-op', 'Create']) await player.press(name);
  await player.onScreen('room');
  const guests = {
    'श्रीनिवास राव': 'room.join',
    'AI 3': 'room.join',
    [WIDEST]: 'room.join',
    [`W${WIDEST.slice(6)}`]: 'room.spectate',
  } as const;
  for (const [name, t] of Object.entries(guests)) {
    const guest = await WireClient.connect(rig.server.url, player.code);
    onTestFinished(() => guest.close());
    await guest.ask({ t: 'hello', name });
    await guest.ask({ t, code: player.code });
  }
  await expect.poll(() => seats(player)).toEqual(['श्रीनिवास राव', '(2) श्रीनिवास राव', '(2) AI 3', WIDEST]);
  await expectFit(player, 'room');

  await player.press(/^Talk/);
  await page.getByLabel('Say something').fill('👨‍👩‍👧‍👦');
  await page.keyboard.press('Enter');
  await expect.poll(() => player.wire.all('m.chat')[0]?.text).toBe('👨‍👩‍👧‍👦');
  expect(player.consoleErrors).toEqual([]);
});

test('the widest names leave a prep in order', async () => {
  const stage = new Stage({ humans: ['Ada', WIDEST, WIDEST, WIDEST] });
  stage.skipTo('PREP');
  const player = await stage.seat({ device: PHONE });
  await stage.whileHeld(async () => {
    await player.inPhase('PREP', 1);
    await expectFit(player, 'prep');
    expect(await obstructions(player)).toEqual([]);
    await player.press(player.teammate(WIDEST));
    await expectFit(player, 'teammate');
    await player.press('View');
    await expectFit(player, 'watching');
  });
});

test('the widest names leave a result in order', async () => {
  const stage = new Stage({ humans: ['Ada', WIDEST, WIDEST, WIDEST], build: SHIPPED });
  stage.skipTo('PREP');
  // Empty boards lose their last LP in the first battle.
  stage.edit((match) => match.players.forEach((each) => (each.lp = 1)));
  stage.room.advanceUntil(() => stage.room.stored.play === null);
  const player = await stage.seat({ device: PHONE });
  await player.onScreen('result');
  await expectFit(player, 'result');
});
