import { t } from '#web/lib/text/wording.ts';
import { EVERY_LANGUAGE, Inspector } from './inspector.ts';
import type { Player } from './player.ts';

/** Presses controls by the keys of their names, and checks what they open. */
export function tourWith(player: Player) {
  const { page } = player;
  const inspector = new Inspector(player, EVERY_LANGUAGE);
  const press = (key: string, params?: object) => player.press(player.button(t(key, params)).last());
  const close = () => page.keyboard.press('Escape');
  const opened = async (name: string, tabs: string[] = []): Promise<void> => {
    await page
      .locator('dialog[open]', { hasNotText: t('ui.common.loading') })
      .last()
      .waitFor();
    await inspector.check(name);
    for (const tab of tabs) {
      await page.getByRole('radio', { name: t(tab), exact: true }).check();
      await inspector.check(`${name}-${tab.match(/(\w+)(\.tab)?$/)![1]}`);
    }
    await close();
  };
  const dialog = async (name: string, key: string, tabs: string[] = []): Promise<void> => {
    await press(key);
    await opened(name, tabs);
  };
  return { inspector, press, close, opened, dialog };
}
