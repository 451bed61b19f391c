import { describe, expect, test } from 'vitest';
import { SMALLEST } from '../support/inspector.ts';
import { SHIPPED, startRig } from '../support/rig.ts';
import { Stage } from '../support/stage.ts';
import { tourWith } from '../support/tour.ts';

const viewport = { width: SMALLEST.width, height: SMALLEST.height };

describe('in every language, at every size', () => {
  test("the backup and a room's dialogs are whole, within reach and pass axe", async () => {
    const player = await (await startRig({}, { viewport }, SHIPPED)).openTab();
    const { inspector, press, close, opened, dialog } = tourWith(player);
    await inspector.stopPainting();
    await press('ui.settings.title');
    await player.press('Backup');
    await player.button('Export').waitFor();
    await opened('backup');
    await close();
    await player.toLobby('Ada');
    for (const name of ['Co-op', 'Abyss', 'Create', 'Add AI']) await player.press(name);
    await player.press('Level of AI 2: Regular');
    await opened('bot-level');
    await dialog('stage-choice', 'ui.room.drawnStage');
    await press('ui.room.depth', { depth: 0 });
    await opened('depth');
    await dialog('house-rules', 'ui.room.house');
    await press('ui.room.start');
    await player.press(/^Banned operators/);
    await opened('banned');
    expect(player.consoleErrors).toEqual([]);
  });

  test("a prep's challenges, question and pause are whole, within reach and pass axe", async () => {
    const stage = new Stage({ humans: ['Ada', 'Bo'], build: SHIPPED });
    stage.skipTo('PREP');
    stage.edit(({ players }) => players.forEach((each) => (each.strategyId = 'thick-walls')));
    stage.skipTo('COMBAT');
    stage.skipTo('PREP');
    const player = await stage.seat({ device: { viewport } });
    const { inspector, opened, dialog } = tourWith(player);
    await stage.whileHeld(async () => {
      await player.inPhase('PREP', 2);
      await inspector.stopPainting();
      await player.press('Challenge: 2 on offer');
      await opened('challenges');
      await dialog('ready-question', 'ui.common.ready');
      await player.page.keyboard.press('p');
      await player.page.locator('[data-pause]').waitFor();
      await inspector.check('paused');
    });
    expect(player.consoleErrors).toEqual([]);
  });
});
