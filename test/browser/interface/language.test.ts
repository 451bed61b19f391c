import { expect, test } from 'vitest';
import { DESKTOP } from '../support/rig.ts';
import { Stage } from '../support/stage.ts';

test('the language follows the browser, and a switch in mid-match rewords the screen and is kept', async () => {
  const stage = new Stage({ humans: ['Ada'] });
  stage.skipTo('PREP');
  const player = await stage.seat({ device: { ...DESKTOP, locale: 'zh-CN' } });
  const { page } = player;
  const pageLanguage = () => page.locator('html').getAttribute('lang');

  await stage.whileHeld(async () => {
    await page.getByRole('region', { name: '商店' }).waitFor();
    expect(await pageLanguage()).toBe('zh-Hans');

    await player.press('设置');
    await page.getByLabel('语言').selectOption('en');
    await page.getByRole('dialog', { name: 'Settings' }).waitFor();
    expect(await pageLanguage()).toBe('en');
    const choices = await page.getByLabel('Language').locator('option').allTextContents();
    expect(choices).toEqual([
      'English',
      'Español (traducido por IA)',
      '日本語（AI翻訳）',
      '한국어 (AI 번역)',
      '简体中文（AI翻译）',
      '繁體中文（AI翻譯）',
    ]);
    const hanIn = (words: string) => words.match(/\p{Script=Han}+/gu);
    expect(hanIn(await page.locator('body').innerText())).toEqual(hanIn(choices.join()));

    await page.route(/\/rules-zh-Hans-/, (route) => route.abort());
    await page.reload();
    await player.press('Settings');
    await page.getByLabel('Language').selectOption('zh-Hans');
    await page.getByText('简体中文 did not load.').waitFor();
    expect([await pageLanguage(), await page.getByLabel('Language').inputValue()]).toEqual(['en', 'en']);
  });
});
