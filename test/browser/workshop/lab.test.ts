import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { RULES } from '#data/rules.generated.ts';
import { runBattle } from '#sim/battle/index.ts';
import { outfitted, withBondSetting, withOperator } from '#web/features/workshop/lab/scenario/lineup.ts';
import { linkDetailOf } from '#web/features/workshop/lab/scenario/link.ts';
import { outcomeOf, seedOutcomes, spreadOf } from '#web/features/workshop/lab/runs/outcomes.ts';
import { blankScenario, facing, waveChoiceOf } from '#web/features/workshop/lab/scenario/waves.ts';
import { t } from '#web/features/workshop/wording.ts';
import { EVERY_LANGUAGE, Inspector, SMALLEST } from '../support/inspector.ts';
import type { Player } from '../support/player.ts';
import { DESKTOP, PHONE, SHIPPED, siteOf, visitSite } from '../support/rig.ts';

const LONG = { timeout: 400_000 };
const SMALL_PHONE = { ...PHONE, deviceScaleFactor: 1 };

const panel = ({ page }: Player) => page.getByRole('complementary');
const row = (player: Player, name: string) =>
  panel(player).getByRole('button', { name: new RegExp(`^${name}`) });
const choose = ({ page }: Player, label: string, option: string) =>
  page.getByRole('combobox', { name: label, exact: true }).selectOption({ label: option });
const showTab = (player: Player, name: string) => player.press(player.page.getByRole('radio', { name }));
const figure = ({ page }: Player, name: string) => page.locator(`[data-figure="${name}"] td`).allInnerTexts();

async function openLab(device, path = '/#lab') {
  const rig = await visitSite(await siteOf(SHIPPED), device, content, path);
  const player = await rig.openTab();
  await boardIsUp(player);
  await new Inspector(player, 'en').stopPainting();
  return { ...rig, player };
}

async function boardIsUp(player: Player): Promise<void> {
  await player.page.locator('[data-spot]').first().waitFor({ state: 'attached' });
  await player.twoFrames();
}

async function pick(player: Player, opener: string | RegExp, name: string): Promise<void> {
  await player.press(opener);
  await player.page.getByRole('searchbox').fill(name);
  await player.page.keyboard.press('Enter');
}

async function fill({ page }: Player, label: string, value: number): Promise<void> {
  await page.getByRole('spinbutton', { name: label }).fill(String(value));
  await page.keyboard.press('Enter');
}

async function exported(player: Player) {
  await player.press('Scenario');
  const [download] = await Promise.all([player.page.waitForEvent('download'), player.press('Export')]);
  const link = await player.page.getByLabel('Link to this scenario').inputValue();
  await player.page.keyboard.press('Escape');
  await player.page.getByRole('dialog').waitFor({ state: 'detached' });
  const written = readFileSync(await download.path(), 'utf8');
  return { link, written, spec: JSON.parse(written).value.spec };
}

const importFile = ({ page }: Player, written: string) =>
  page
    .locator('[type="file"]')
    .setInputFiles({ name: 'scenario.json', mimeType: 'application/json', buffer: Buffer.from(written) });

const lineupOf = (spec) => ({ content, spec, player: spec.players[0] });

/** Against the seventh round, where the seed changes the leaks. */
function crewScenario() {
  const blank = blankScenario(content, RULES);
  let { spec } = blank;
  for (const id of ['marlin', 'wadding', 'plover', 'glim', 'capstan'])
    spec = withOperator(lineupOf(spec), id)!;
  spec = withBondSetting(lineupOf(spec), 'layers', 'spyglass', 120);
  return facing(content, { ...blank, spec }, spec.players[0]!, { ...waveChoiceOf(content, spec), round: 7 });
}

test('a line-up is built, run, inspected and changed, and nothing is asked of the room server', async () => {
  const { player } = await openLab(DESKTOP);
  const { page } = player;
  const asked: string[] = [];
  page.context().on('request', (request) => asked.push(`${request.method()} ${request.url()}`));
  page.on('websocket', (socket) => asked.push(socket.url()));
  await page.reload();
  await boardIsUp(player);
  await new Inspector(player, 'en').stopPainting();

  await pick(player, /^Add an operator/, 'Hawser');
  await pick(player, /^Add an operator/, 'Bollard');
  await player.press(row(player, 'Hawser'));
  await player.press('Add an item');
  await player.press('Cutlass ATK +15%.');
  await choose(player, 'Skill', 'Round Turn');
  await page.keyboard.press('Escape');
  await showTab(player, 'Bonds');
  await fill(player, 'Layers of Seawall', 5000);
  await showTab(player, 'Battle');
  await choose(player, 'Against', 'Single enemies');
  await player.press(/^Remove /);
  await pick(player, 'Add an enemy', 'Sand Grub');
  await fill(player, 'Count', 3);

  const { spec } = await exported(player);
  expect(spec).toMatchObject({
    spawns: [{ enemyKey: 'sand-grub', count: 3 }],
    players: [
      {
        units: [{ id: 'hawser', skillIndex: 1, items: [{ id: 'cutlass' }] }, { id: 'bollard' }],
        bonds: expect.arrayContaining([{ bondId: 'seawall', count: 2, active: true, tier: 1, layers: 999 }]),
      },
    ],
  });

  await player.press('Run');
  await page.getByRole('heading', { name: 'Nothing got through' }).waitFor();
  const { damage } = outcomeOf(spec, runBattle(spec, content));
  expect(await figure(player, 'damage')).toEqual([Math.round(damage).toLocaleString('en')]);
  await page.keyboard.press('Space');
  await player.button('Play').waitFor();
  await page.keyboard.press('End');
  await expect.poll(() => page.locator('[data-figures] dd').first().innerText()).toBe('3 / 3');

  await showTab(player, 'Line-up');
  await player.press(row(player, 'Hawser'));
  const buffs = await page
    .getByRole('list', { name: 'Buffs and their sources' })
    .locator('li')
    .allInnerTexts();
  expect(buffs.map((buff) => buff.replace(/\s+/g, ' '))).toEqual(
    expect.arrayContaining(['Item · Cutlass ATK +15%.', expect.stringMatching(/^Bond · Seawall Max HP/)]),
  );

  await player.press('Edit');
  await boardIsUp(player);
  for (const [index, { row, col }] of spec.players[0].units.entries()) {
    await player.tapAt(await player.pointOf({ area: 'board', row, col }));
    await (index === 0 ? page.keyboard.press('Backspace') : player.press(/^Remove/));
  }
  await player.press('Run');
  await page.getByRole('heading', { name: '3 enemies got through' }).waitFor();
  expect(await figure(player, 'leaks')).toEqual(['3', '0']);
  await page.keyboard.press('Control+z');
  await player.press('Undo');
  await page.reload();
  expect((await exported(player)).spec).toEqual(spec);

  const isSiteFile = (request: string) =>
    /^GET (blob:|data:|http:\/\/[^/]+\/+(#.*|assets\/.+|[\w-]+\.(svg|png|webmanifest))?$)/.test(request);
  expect(asked.length).toBeGreaterThan(3);
  expect([asked.filter((request) => !isSiteFile(request)), player.consoleErrors]).toEqual([[], []]);
});

test('an elite, a merged item and an active bond each have a sign that is not a colour', async () => {
  const blank = blankScenario(content, RULES);
  const pair = withOperator(lineupOf(withOperator(lineupOf(blank.spec), 'hawser')), 'bollard');
  const items = [true, false].map((golden, uid) => ({ uid, id: golden ? 'cutlass' : 'sextant', golden }));
  const spec = outfitted(lineupOf(pair), 1, { golden: true, items });
  const { player } = await openLab(DESKTOP, `/#lab/${await linkDetailOf({ ...blank, spec })}`);
  const hawser = row(player, 'Elite Hawser');
  await hawser.waitFor();

  const crowns = [hawser, row(player, 'Bollard')].map((each) => each.locator('.crown').count());
  expect(await Promise.all(crowns)).toEqual([1, 0]);
  const signs = await hawser
    .locator('[title]')
    .evaluateAll((worn) => worn.map((item) => [item.title, getComputedStyle(item, '::after').content]));
  expect(signs).toEqual([
    ['Cutlass +', '"+"'],
    ['Sextant', 'none'],
  ]);
  await player.screenshots('lab-signs');

  await player.press(hawser);
  const tags = player.page.locator('.bonds .tag');
  const ticked = tags.filter({ has: player.page.getByRole('img', { name: 'Active' }) });
  await ticked.waitFor();
  expect([await tags.count(), await ticked.allTextContents()]).toEqual([
    2,
    [expect.stringMatching(/^Seawall\s+2/)],
  ]);
  await player.screenshots('card-signs');
});

test('100 seeds run with a progress bar and give the engine’s spread, and the worst can be watched', async () => {
  const scenario = crewScenario();
  const { player } = await openLab(SMALL_PHONE, `/#lab/${await linkDetailOf(scenario)}`);
  const { page } = player;
  const { bins, held, meanLeaks, extremes } = spreadOf([...seedOutcomes(content, scenario.spec)])!;
  await row(player, 'Marlin').waitFor();
  const progress = await page.evaluateHandle(() => {
    const values = new Set<number>();
    new MutationObserver(() => {
      for (const { value } of document.querySelectorAll('progress')) values.add(value);
    }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['value'] });
    return values;
  });

  await player.press('Run 100 seeds');
  await page.getByText(`Runs with no leak: ${held} of 100. Mean leaks: ${meanLeaks}.`).waitFor();
  expect(await progress.evaluate((values) => [...values])).toEqual([...Array(100).keys()]);
  for (const { from, runs } of bins)
    await page.getByLabel(new RegExp(`^Leaks ${from}\\b.*: ${runs} run`)).waitFor();
  await player.press('Watch the worst');
  await expect.poll(() => figure(player, 'leaks')).toEqual([String(extremes!.worst.leaks)]);
  expect(player.consoleErrors).toEqual([]);
});

test('a run of 600 Drowned Provosts that stand still can be left, and its 100 seeds cancelled', async () => {
  const { spec, fieldId } = crewScenario();
  const [first] = spec.spawns;
  const crowd = { ...first!, enemyKey: 'drowned-provost', count: 200, interval: 0.05 };
  const spawns = Array(3).fill({ ...crowd, mods: { ...crowd.mods, hp: 100, speed: 0 } });
  const scenario = { fieldId, spec: { ...spec, spawns, timeLimit: 3600 } };
  const { player } = await openLab(DESKTOP, `/#lab/${await linkDetailOf(scenario)}`);
  const { page } = player;
  await row(player, 'Marlin').waitFor();

  await player.press(player.button(t('ui.lab.run')));
  await player.press(player.button(t('ui.lab.edit')));
  await player.press('Run 100 seeds');
  await expect.poll(() => page.workers().length).toBe(1);
  await player.press(/^Cancel \(0\/100\)/);
  await page.getByText('Cancelled.').waitFor();
  await expect.poll(() => page.workers().length).toBe(0);
  expect(player.consoleErrors).toEqual([]);
});

test('a scenario goes to another browser by link and by file, and a bad one changes nothing', async () => {
  const scenario = crewScenario();
  const { player: author, openBrowser } = await openLab(DESKTOP, `/#lab/${await linkDetailOf(scenario)}`);
  await row(author, 'Marlin').waitFor();
  const { row: fromRow, col, dir } = scenario.spec.players[0]!.units.find(({ id }) => id === 'marlin')!;
  const from = await author.pointOf({ area: 'board', row: fromRow, col });
  await author.hand.down(from);
  await author.hand.move({ x: from.x + 20, y: from.y });
  await author.hand.move(await author.pointOf({ area: 'board', row: 12, col: 8 }));
  await author.hand.up();
  await author.press(/^Turn/);
  const { link, written, spec } = await exported(author);
  expect(dir).toBe('UP');
  expect(spec.players[0].units).toContainEqual(
    expect.objectContaining({ id: 'marlin', row: 12, col: 8, dir: 'RIGHT' }),
  );
  await author.page.close();

  const friend = await openBrowser(SMALL_PHONE, link);
  const { page } = friend;
  await row(friend, 'Marlin').waitFor();
  expect([(await exported(friend)).spec, new URL(page.url()).hash]).toEqual([spec, '#lab']);

  const alert = page.getByRole('dialog').getByRole('alert');
  const unknown = written.replace('"marlin"', '"nobody"');
  const refusal = /refused at “value\.spec\.players\.0\.units\.\d\.id”: this version of the game has no such/;
  for (const [bad, message] of [
    [link.slice(0, -30), /^This link is cut short/],
    [link.replace(/#.*/, `#lab/${gzipSync(unknown).toString('base64url')}`), refusal],
    [link.replace(/#.*/, '#lab/stage/custom:<b>'), /names no stage/],
  ] as const) {
    await page.goto(bad);
    await expect.poll(() => alert.innerText()).toMatch(message);
    await friend.press('Close');
  }
  await friend.press('Scenario');
  for (const [bad, message] of [
    [unknown, refusal],
    [written.replace('"format": 1', '"format": 2'), /^A newer version/],
    [written.padEnd(6_000_000), /larger than 5 MB/],
  ] as const) {
    await importFile(friend, bad);
    await expect.poll(() => alert.innerText()).toMatch(message);
  }
  await friend.press('Close');
  expect((await exported(friend)).spec).toEqual(spec);

  await friend.press('Scenario');
  await friend.press('Start anew');
  await friend.press('Add an operator (0/9)');
  expect(await page.evaluate(() => document.activeElement?.tagName)).toBe('BUTTON');
  await friend.press('Close');
  await friend.press('Scenario');
  await importFile(friend, `\uFEFF${written.replace(RULES, 'older').replaceAll('\n', '\r\n')}`);
  await page.getByText('Another version of the game made this scenario').waitFor();
  expect([(await exported(friend)).spec, friend.consoleErrors]).toEqual([spec, []]);
});

test('in every language, each view is whole, within reach and passes axe', LONG, async () => {
  const viewport = { width: SMALLEST.width, height: SMALLEST.height };
  const { player } = await openLab({ viewport }, `/#lab/${await linkDetailOf(crewScenario())}`);
  const { page } = player;
  const inspector = new Inspector(player, EVERY_LANGUAGE);
  const check = (view: string, tiles = false) => inspector.check(`lab-${view}`, { tiles });
  const press = (key: string, params = {}) => player.press(t(`ui.lab.${key}`, params));
  const tab = (name: string) => showTab(player, t(`ui.lab.tab.${name}`));
  const faceOff = (foe: string) => choose(player, t('ui.lab.battle.foe'), t(`ui.lab.battle.foes.${foe}`));
  const rows = panel(player).locator('button:has(b)');
  const close = () => page.keyboard.press('Escape');

  await rows.first().waitFor();
  await check('line-up', true);
  await press('seeds.run', { runs: 100 });
  await player.button(t('ui.lab.seeds.worst')).waitFor();
  await check('seeds');
  await tab('lineup');
  await player.press(rows.first());
  await press('pick.item');
  await check('picker');
  await player.press(page.getByRole('dialog').locator('li button').first());
  await choose(player, t('ui.codex.form.label'), t('ui.codex.form.elite'));
  await check('operator');
  await close();
  await tab('bonds');
  await check('bonds');
  await press('run');
  await page.locator('[data-figure]').first().waitFor();
  await tab('battle');
  await faceOff('enemies');
  await check('enemies');
  await faceOff('leader');
  await check('leader', true);
  await press('run');
  await player.press(t('ui.playback.pause'));
  await page.locator('[data-figure="bossHpLeft"]').waitFor();
  await page.keyboard.press('ArrowRight');
  await check('result');
  await tab('lineup');
  await check('fighters');
  await player.press(rows.first());
  await check('buffs');
  await press('share.open');
  await importFile(player, '{');
  await page.getByRole('dialog').getByRole('alert').waitFor();
  await check('share');
  expect(player.consoleErrors).toEqual([]);
});
