import { expect, test } from 'vitest';
import { EVERY_LANGUAGE, Inspector } from '../support/inspector.ts';
import type { Player } from '../support/player.ts';
import { DESKTOP, PHONE, PLAIN_HOST, startRig } from '../support/rig.ts';

const UPRIGHT = { width: 390, height: 844, touch: true };

const storedIn = ({ page }: Player, name: string): Promise<unknown> =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key) ?? '{}').value, `redoubt.${name}`);

const shows = ({ page }: Player, words: string): Promise<void> => page.getByText(words).waitFor();

async function makeCode(player: Player): Promise<string> {
  for (const name of ['Settings', 'Another device', 'Make a code']) {
    await player.button(name).last().press('Enter');
  }
  await player.page.getByRole('img', { name: 'QR of the one-time code' }).waitFor();
  return (await player.text('dialog output'))!;
}

test("a code's link moves a running seat from a desktop to a phone on plain HTTP, and the desktop is told", async () => {
  const rig = await startRig({}, DESKTOP);
  const desktop = await rig.openTab();
  await desktop.beginMatch();
  await desktop.perform({ t: 'g.buy', slot: 0 });
  const code = await makeCode(desktop);
  await desktop.screenshot('transfer/code');

  const site = rig.server.url.replace('127.0.0.1', PLAIN_HOST);
  const phone = await rig.openBrowser(PHONE, `${site}/#device/${code.replaceAll('-', '')}`);
  expect([await phone.page.getByLabel('One-time code').inputValue(), phone.page.url()]).toEqual([
    code,
    `${site}/`,
  ]);
  await phone.screenshot('transfer/arrived');
  await phone.press('Move here');
  await phone.inPhase('PREP', 1);
  expect([phone.view, await storedIn(phone, 'playerKey')]).toEqual([
    desktop.view,
    await storedIn(desktop, 'playerKey'),
  ]);
  expect(await storedIn(phone, 'settings')).toMatchObject({ nickname: 'Keeper' });
  await phone.screenshot('transfer/seated');

  await shows(desktop, 'A one-time code has moved this seat to another device.');
  await desktop.screenshot('transfer/moved');
  expect([await storedIn(desktop, 'seats'), await desktop.page.getByRole('dialog').count()]).toEqual([[], 1]);
  await phone.perform({ t: 'g.refresh' });
  expect([desktop.consoleErrors, phone.consoleErrors]).toEqual([[], []]);
});

test('a browser with a key of its own asks first, and a withdrawn or declined code changes nothing', async () => {
  const rig = await startRig({}, PHONE);
  const [ada, bo] = [await rig.openTab(), await rig.openBrowser({ ...PHONE, locale: 'zh-CN' })];
  const [adaKey, boKey] = ['a'.repeat(32), 'b'.repeat(32)];
  for (const [{ page }, value] of [
    [ada, adaKey],
    [bo, boKey],
  ] as const) {
    await page.evaluate(
      (raw) => localStorage.setItem('redoubt.playerKey', raw),
      JSON.stringify({ format: 1, value }),
    );
  }
  await ada.toLobby('श्रीनिवास राव');
  const type = async (code: string): Promise<void> => {
    await bo.page.getByRole('textbox', { name: '转移码' }).fill(code.toLowerCase());
    await bo.page.keyboard.press('Enter');
  };
  async function newCode(): Promise<string> {
    await ada.press('Withdraw the code');
    await ada.press('Make a code');
    return (await ada.text('dialog output'))!;
  }

  const withdrawn = await makeCode(ada);
  const declined = await newCode();
  await bo.press('换设备');
  await type(withdrawn);
  await shows(bo, '转移码有误、已使用或已过期。');
  await type(declined);
  await bo.page.getByRole('dialog', { name: '在这里以श्रीनिवास राव的身份游玩？' }).waitFor();
  await bo.screenshot('transfer/question');
  await bo.press('取消');
  await shows(bo, '没有转移任何内容');
  expect(await storedIn(bo, 'playerKey')).toBe(boKey);

  for (const [player, language] of [
    [ada, 'en'],
    [bo, 'zh-Hans'],
  ] as const) {
    const inspector = new Inspector(player, language === 'en' ? EVERY_LANGUAGE : language);
    await inspector.stopPainting();
    await inspector.check('another-device');
    await inspector.show(UPRIGHT);
    expect(await inspector.faults()).toEqual([]);
    await player.screenshot(`${language}/another-device`);
  }

  await type(await newCode());
  await bo.press('替换');
  await expect.poll(() => bo.page.getByLabel('昵称').inputValue()).toBe('श्रीनिवास राव');
  expect(await storedIn(bo, 'playerKey')).toBe(adaKey);
});
