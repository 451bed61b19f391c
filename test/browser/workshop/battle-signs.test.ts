import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { content } from '#data/index.ts';
import { RULES } from '#data/rules.generated.ts';
import { advanceBattle, createBattle, drainEvents, snapshot, type BattleSpec } from '#sim/battle/index.ts';
import { COLOURS } from '#web/board/colours.ts';
import { switchLanguage, wordName } from '#web/lib/text/translator.ts';
import { withOperator } from '#web/features/workshop/lab/scenario/lineup.ts';
import { linkDetailOf } from '#web/features/workshop/lab/scenario/link.ts';
import { blankScenario, facing, newGroup, waveChoiceOf } from '#web/features/workshop/lab/scenario/waves.ts';
import { t } from '#web/features/workshop/wording.ts';
import { PHONE, SHIPPED, siteOf, visitSite } from '../support/rig.ts';

declare global {
  interface Window {
    written: string[];
  }
}

const LOCALE = 'zh-Hans';

/** One caster, and one walker that is too tough to stop and comes late enough to meet its skill. */
function loneWalker() {
  const blank = blankScenario(content, RULES);
  const spec = withOperator({ content, spec: blank.spec, player: blank.spec.players[0]! }, 'sleet')!;
  const groups = [{ ...newGroup('sand-grub'), time: 30 }];
  const choice = { ...waveChoiceOf(content, spec), foe: 'enemies', groups } as const;
  const scenario = facing(content, { ...blank, spec }, spec.players[0]!, choice);
  for (const spawn of scenario.spec.spawns) spawn.mods = { ...spawn.mods, hp: 50 };
  return scenario;
}

function firstTicks(spec: BattleSpec): Record<string, number> {
  const battle = createBattle(spec, content, { visual: true });
  const first: Record<string, number> = {};
  while (advanceBattle(battle, 1) > 0) {
    for (const [kind] of drainEvents(battle, spec.fieldId)) first[kind] ??= battle.tick;
    if (snapshot(battle, spec.fieldId).leaking) first.leaking ??= battle.tick;
  }
  return first;
}

const pixelsOf = (page: Page, colour: string): Promise<number> =>
  page.locator('[role="application"] canvas').evaluate((canvas: HTMLCanvasElement, hex) => {
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    const wanted = Number.parseInt(hex.slice(1), 16);
    let count = 0;
    for (let at = 0; at < data.length; at += 4)
      if (((data[at]! << 16) | (data[at + 1]! << 8) | data[at + 2]!) === wanted) count++;
    return count;
  }, colour);

test("the board names a skill and the next leak in the player's language, and shows a selected unit's attacker", async () => {
  await switchLanguage(LOCALE);
  onTestFinished(() => switchLanguage('en'));
  const scenario = loneWalker();
  const ticks = firstTicks(scenario.spec);
  const device = { ...PHONE, locale: LOCALE, reducedMotion: 'reduce' } as const;
  const rig = await visitSite(
    await siteOf(SHIPPED),
    device,
    content,
    `/#lab/${await linkDetailOf(scenario)}`,
  );
  const player = await rig.openTab();
  const { page } = player;
  await page.locator('[data-spot]').first().waitFor({ state: 'attached' });
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (words, ...place) {
      window.written.push(`${words} ${/\d+px/.exec(this.font)}`);
      fillText.call(this, words, ...place);
    };
  });
  const written = () => page.evaluate(() => window.written);
  const seek = async (tick: number): Promise<void> => {
    await page.locator('[data-timeline]').fill(String(tick));
    await page.locator(`[data-tick="${tick}"]`).waitFor();
    await player.twoFrames();
  };
  await player.press(t('ui.lab.run'));
  await player.press(t('ui.playback.pause'));
  await page.locator('[data-figure]').first().waitFor();

  await seek(ticks.skill! - 1);
  await expect.poll(() => pixelsOf(page, COLOURS.alarm)).toBe(0);
  await player.press(t('ui.playback.forward'));
  const skillId = content.operators.get('sleet')!.normal.skills[0]!.id;
  await expect.poll(written).toContain(`${wordName('skill', skillId)} 13px`);
  await player.screenshot('skill-name');

  // Reached by a leap back, so the attack is one that this picture never saw.
  await seek(ticks.leaking! + 30);
  await seek(ticks.atk! + 1);
  const unselected = await pixelsOf(page, COLOURS.abyss);
  await player.press(page.getByRole('radio', { name: t('ui.lab.tab.lineup') }));
  await page.getByRole('button', { name: wordName('enemy', 'sand-grub') }).press('Enter');
  await expect.poll(() => pixelsOf(page, COLOURS.abyss)).toBeGreaterThan(unselected + 20);
  await player.screenshot('attacker');

  await seek(ticks.leaking!);
  await expect.poll(() => pixelsOf(page, COLOURS.alarm)).toBeGreaterThan(1000);
  expect(await written()).toContain(`${t('ui.board.nextLeak')} 13px`);
  await player.screenshot('next-leak');
  expect(player.consoleErrors).toEqual([]);
});
