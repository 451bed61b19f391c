import { expect, test } from 'vitest';
import { EVERY_LANGUAGE, Inspector } from '../support/inspector.ts';
import type { Player } from '../support/player.ts';
import { DESKTOP, PHONE, SHIPPED } from '../support/rig.ts';
import { give } from '../support/scenes.ts';
import { Stage } from '../support/stage.ts';

const NAME = '<b>{{name}} $t(ui)';
const SAVED = ['pennant 9,4 RIGHT', 'sleet 9,3 UP'];

/** An untimed prep with two operators on the board. */
function stageWithBoard(): Stage {
  const stage = new Stage({ humans: ['Ada'], bots: 1, build: SHIPPED });
  stage.edit((match) => {
    match.setup.stageId = 'gannet-quay';
    for (const player of match.players) player.strategyId = 'roll-call';
  });
  stage.skipTo('PREP');
  stage.edit((match) => {
    const piece = (id: string) => ({
      uid: ++match.lastUid,
      kind: 'chess' as const,
      id,
      golden: false,
      tier: 1,
      items: [],
    });
    match.players[0]!.board = [
      { ...piece('pennant'), row: 9, col: 4, dir: 'RIGHT' },
      { ...piece('sleet'), row: 9, col: 3, dir: 'UP' },
    ];
  });
  return stage;
}

const boardOf = ({ view }: Player): string[] =>
  view.board.map(({ id, row, col, dir }) => `${id} ${row},${col} ${dir}`).sort();

async function openFormations(
  player: Player,
  press: (name: string | RegExp) => Promise<void>,
): Promise<void> {
  if (!(await player.button('Formations').isVisible())) await press(/^\+\d+ more$/);
  await press('Formations');
  await player.button('Save board').waitFor();
}

test.each([
  ['keyboard', DESKTOP],
  ['touch', PHONE],
])(
  'by %s, a formation is saved, outlives a reload, and is applied, undone and redone in one step each',
  async (by, device) => {
    const stage = stageWithBoard();
    const player = await stage.seat({ device });
    const { page, wire } = player;
    const press = (name: string | RegExp) =>
      by === 'touch' ? player.press(name) : player.button(name).press('Enter');
    const step = (button: string, keys: string) =>
      by === 'touch' ? player.press(button) : page.keyboard.press(keys);
    await player.inPhase('PREP', 1);
    await openFormations(player, press);
    await page.getByLabel('Name of a new formation').fill(NAME);
    await press('Save board');
    expect(await player.button(`In place ${NAME}`).isDisabled()).toBe(true);

    stage.edit((match, content) => {
      match.players[0]!.board = [{ ...match.players[0]!.board[0]!, col: 3, dir: 'LEFT' }];
      give(match, content, 0, 'sleet');
    });
    await page.reload();
    await player.inPhase('PREP', 1);
    await openFormations(player, press);
    await press(`Apply ${NAME}`);
    await expect.poll(() => boardOf(player)).toEqual(SAVED);
    await step('Undo', 'Control+z');
    await expect.poll(() => boardOf(player)).toEqual(['pennant 9,3 LEFT']);
    await step('Redo', 'Control+Shift+Z');
    await expect.poll(() => boardOf(player)).toEqual(SAVED);
    expect(wire.intents().map(({ t }) => t)).toEqual(['g.arrange', 'g.arrange', 'g.arrange']);

    const { uid } = player.view.board.find(({ id }) => id === 'pennant')!;
    await player.perform({ t: 'g.move', uid, to: { area: 'hand', idx: 2 } });
    await player.screenshot('undo');
    await step('Undo', 'Control+z');
    await expect.poll(() => boardOf(player)).toEqual(SAVED);

    await player.ready();
    stage.skipTo('SETTLE');
    stage.skipTo('PREP');
    await player.reaches('PREP', 2);
    expect([await player.button('Undo').count(), player.consoleErrors]).toEqual([0, []]);
  },
);

test('a formation says what it leaves out, nothing is lost without a question, and all fits every screen', async () => {
  const stage = stageWithBoard();
  const player = await stage.seat({ device: PHONE });
  const { page } = player;
  const inspector = new Inspector(player, EVERY_LANGUAGE);
  const names = () => page.locator('[data-formation] bdi').allTextContents();
  const answer = (title: string, button: string) =>
    player.press(
      page.getByRole('dialog', { name: title }).getByRole('button', { name: button, exact: true }),
    );
  await player.inPhase('PREP', 1);
  await openFormations(player, (name) => player.press(name));
  await player.press('Save board');
  await player.press('Save board');
  await player.press('Close');
  const [pennant, sleet] = player.view.board;
  await player.perform({ t: 'g.sell', uid: sleet!.uid });
  await player.perform({ t: 'g.move', uid: pennant!.uid, to: { area: 'hand', idx: 2 } });

  await openFormations(player, (name) => player.press(name));
  expect(await page.locator('[data-formation="Formation 1"] .problem').allTextContents()).toEqual([
    '1 of 2 fit',
    'You have nobody for Sleet.',
  ]);
  await inspector.stopPainting();
  await inspector.check('formations');
  const toasts = await player.record('.toast');
  await player.press('Apply Formation 1');
  await expect.poll(toasts).toContain('“Formation 1”: 1 of 2 placed. You have nobody for Sleet.');
  await expect.poll(() => boardOf(player)).toEqual(['pennant 9,4 RIGHT']);
  await page.locator('.toast').waitFor({ state: 'detached' });
  await page.keyboard.press('Escape');
  await inspector.check('undo');

  await openFormations(player, (name) => player.press(name));
  const tallies = () => page.locator('[data-formation] h3 span').allTextContents();
  await player.press('Overwrite Formation 1');
  await answer('Overwrite this formation?', 'Cancel');
  expect(await tallies()).toEqual(['1 of 2 fit', '1 of 2 fit']);
  await player.press('Overwrite Formation 1');
  await answer('Overwrite this formation?', 'Overwrite');
  await expect.poll(tallies).toEqual(['1 of 1 fit', '1 of 2 fit']);

  await player.press('Rename Formation 1');
  await page.getByLabel('New name').fill('Formation 2');
  await page.keyboard.press('Enter');
  await answer('Replace the other formation?', 'Replace');
  await expect.poll(async () => [await names(), await tallies()]).toEqual([['Formation 2'], ['1 of 1 fit']]);
  await player.press('Delete Formation 2');
  await answer('Delete this formation?', 'Delete');
  await expect.poll(names).toEqual([]);
  expect(player.consoleErrors).toEqual([]);
});
