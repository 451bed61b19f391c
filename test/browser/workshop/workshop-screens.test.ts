import { beforeAll, describe, expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { customStageId } from '#sim/custom-stage.ts';
import type { Replay, ReplayBattle } from '#sim/replay/replay.ts';
import { botReplay } from '#test/web/features/workshop/bot-replay.ts';
import { t } from '#web/features/workshop/wording.ts';
import { BLANK } from '#web/features/workshop/stages/painting.ts';
import { EVERY_LANGUAGE, Inspector, SMALLEST } from '../support/inspector.ts';
import type { Player } from '../support/player.ts';
import { SHIPPED, siteOf, visitSite } from '../support/rig.ts';
import { fillBoards } from '../support/scenes.ts';
import { Stage } from '../support/stage.ts';

const LONG = { timeout: 400_000 };
const NAMES = ['Wilhelmina W', '灯塔守望者灯塔守望者', 'Bo', 'Cy'];
const viewport = { width: SMALLEST.width, height: SMALLEST.height };

const upload = (name: string, value: unknown) => ({
  name,
  mimeType: 'application/json',
  buffer: Buffer.from(JSON.stringify({ redoubt: 'replay', format: 1, value })),
});

const leaksIn = ({ result }: ReplayBattle): number =>
  Object.values(result!.perPlayer).flatMap(({ leaked }) => leaked).length;

let replay: Replay;
// Hard enough to leak, and so to have a unite.
beforeAll(() => void (replay = botReplay(content, NAMES, 'HARD')));

/** With every label, and with operators that this build lacks. */
function foreign(): Replay {
  const other = structuredClone(replay);
  other.options.rules = 'older';
  Object.assign(other.result, { practice: true, stageId: customStageId(BLANK) });
  for (const { spec } of other.rounds.flatMap(({ battles }) => battles)) {
    spec.rules = 'older';
    for (const { units } of spec.players) for (const unit of units.slice(0, 1)) unit.id = 'retired';
  }
  return other;
}

describe('in every language, at every size', () => {
  const openAt = async (path: string): Promise<Player> =>
    (await visitSite(await siteOf(SHIPPED), { viewport }, content, path)).openTab();

  async function tourWith(player: Player) {
    const { page } = player;
    const inspector = new Inspector(player, EVERY_LANGUAGE);
    await inspector.stopPainting();
    return {
      check: (name: string) => inspector.check(name),
      press: (key: string) => player.press(player.button(t(key)).last()),
      close: () => page.keyboard.press('Escape'),
      showTab: (tab: string) =>
        page
          .getByRole('dialog', { name: t('ui.analysis.title') })
          .getByRole('radio', { name: t(`ui.analysis.tab.${tab}`), exact: true })
          .check(),
    };
  }

  test('the library, the viewer and its analysis are whole, within reach and pass axe', LONG, async () => {
    const player = await openAt('/#replays');
    const { page } = player;
    await player.onScreen('replays');
    const { check, press, close, showTab } = await tourWith(player);
    const battles = replay.rounds.flatMap((round) => round.battles);
    const leakiestOf = (kind: string) =>
      battles
        .filter(({ spec }) => spec.kind === kind)
        .toSorted((a, b) => leaksIn(a) - leaksIn(b))
        .at(-1)!.spec;
    const watch = async (id: string, kind: string): Promise<void> => {
      const { round, fieldId } = leakiestOf(kind);
      await page.evaluate((hash) => (location.hash = hash), `replays/${id}/${round}/${fieldId}`);
      await page.locator(`main[data-round="${round}"][data-field="${fieldId}"]`).waitFor();
    };
    const pauseMidway = async (): Promise<void> => {
      await press('ui.playback.pause');
      await page.getByText('…', { exact: true }).waitFor({ state: 'detached' });
      const timeline = page.locator('[data-timeline]');
      const tick = Math.floor(Number(await timeline.getAttribute('max')) / 2);
      await timeline.fill(String(tick));
      await page.locator(`[data-tick="${tick}"]`).waitFor();
    };

    await page.getByText(t('ui.replays.empty.title')).waitFor();
    await check('replays-empty');
    await page
      .locator('[type="file"]')
      .setInputFiles([upload('a.json', foreign()), upload('b.json', replay), upload('cut.json', {})]);
    await expect.poll(() => page.locator('[data-replay]').count()).toBe(2);
    const [id, foreignId] = await page
      .locator('[data-replay]')
      .evaluateAll((all) => all.map(({ dataset }) => dataset.replay!));
    await check('replays');

    await watch(id!, 'normal');
    await pauseMidway();
    await check('viewer');
    await press('ui.replays.record');
    await check('viewer-record');
    await player.press(page.locator('[data-operator]').first());
    await check('viewer-card');
    await close();
    await player.press(page.getByTitle(t('ui.replays.result')));
    await check('viewer-result');
    await close();
    await press('ui.analysis.title');
    await page.locator('dialog figure').waitFor();
    for (const tab of ['map', 'damage', 'totals', 'rounds']) {
      await showTab(tab);
      await check(`analysis-${tab}`);
    }
    await close();

    await watch(id!, 'boss');
    await pauseMidway();
    await press('ui.replays.record');
    await check('viewer-leader');

    await watch(id!, 'unite');
    await pauseMidway();
    await check('viewer-unite');
    await press('ui.analysis.title');
    await page.locator('dialog figure').waitFor();
    await check('analysis-unite');
    const { round, players } = leakiestOf('unite');
    const names = NAMES.filter((_, seat) => players.some((each) => each.seat === seat));
    expect(await player.text('dialog .battle')).toBe(t('ui.meter.unite', { round, names }));
    await close();

    await watch(foreignId!, 'normal');
    await page.locator('[data-recorded-board]').waitFor();
    await check('viewer-foreign');
    expect(player.consoleErrors).toEqual([]);
  });

  test('the analysis of a match under way is whole, within reach and passes axe', LONG, async () => {
    const stage = new Stage({ humans: NAMES.slice(0, 2), build: SHIPPED });
    stage.skipTo('PREP');
    stage.edit(({ players }) => players.forEach((each) => (each.strategyId = 'thick-walls')));
    stage.edit((match) => fillBoards(match, content, [1]));
    stage.skipTo('COMBAT');
    const player = await stage.seat({ device: { viewport } });
    const { check, press, showTab } = await tourWith(player);
    await stage.whileHeld(async () => {
      await player.page.locator('[data-resolved]').waitFor();
      await press('ui.meter.title');
      await press('ui.analysis.title');
      await player.page.locator('dialog figure').waitFor();
      await check('live-map');
      await showTab('rounds');
      await check('live-rounds');
    });
    expect(player.consoleErrors).toEqual([]);
  });

  test('the stage editor and its dialogs are whole, within reach and pass axe', LONG, async () => {
    const player = await openAt('/#stages');
    const { page } = player;
    await player.onScreen('stages');
    const { check, press, close } = await tourWith(player);
    const paint = async (...tiles: string[]): Promise<void> => {
      for (const tile of tiles) await player.press(page.locator(`[data-tile="${tile}"]`));
    };
    const saved = page.getByText(t('ui.stages.savedAs', { name: NAMES[0]! }));

    await press('ui.stages.open');
    await player.press(page.locator('dialog .stage').last());
    await page.getByLabel(t('ui.stages.name')).fill(NAMES[0]!);
    await check('stages');
    await press('ui.stages.save');
    await saved.waitFor();
    await press('ui.stages.open');
    await saved.waitFor({ state: 'detached' });
    await check('stages-open');
    await player.press(t('ui.stages.delete.named', { name: NAMES[0]! }));
    await check('stages-delete');
    await close();
    await close();

    await press('ui.stages.preview');
    await page.locator('[role="application"] canvas').waitFor();
    await check('stages-preview');
    await press('ui.stages.preview');
    await paint('12,6', '11,6', '10,6', '9,6');
    await page.locator('[data-fault]').first().waitFor();
    await check('stages-faults');
    expect(player.consoleErrors).toEqual([]);
  });
});
