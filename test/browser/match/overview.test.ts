import { expect, test } from 'vitest';
import { runBattle } from '#sim/battle/index.ts';
import { idOf } from '#test/room-object/table.ts';
import { EVERY_LANGUAGE, Inspector } from '../support/inspector.ts';
import type { Player } from '../support/player.ts';
import { DESKTOP, PHONE } from '../support/rig.ts';
import { fillBoards } from '../support/scenes.ts';
import { Stage } from '../support/stage.ts';

const SMALL_PHONE = { ...PHONE, deviceScaleFactor: 1 };
const mapOf = (seat: number): string => `[data-seat="${seat}"] [data-map]`;

/** How many pixels of a seat's map have this colour. */
function pixelsOf({ page }: Player, seat: number, colour: number[]): Promise<number> {
  return page.locator(`${mapOf(seat)} canvas`).evaluate((canvas: HTMLCanvasElement, wanted) => {
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((_, at) => at % 4 === 0 && wanted.every((value, part) => data[at + part] === value))
      .length;
  }, colour);
}

/** The middle of the viewport on the first seat's map, as a share of its width. */
async function viewportMiddle({ page }: Player): Promise<number> {
  const map = (await page.locator(mapOf(0)).boundingBox())!;
  const box = (await page.locator('[data-viewport]').boundingBox())!;
  return (box.x + box.width / 2 - map.x) / map.width;
}

async function pointOnOwnMap({ page }: Player, share: number): Promise<{ x: number; y: number }> {
  const { x, y, width, height } = (await page.locator(mapOf(0)).boundingBox())!;
  return { x: x + share * width, y: y + height / 2 };
}

test.each([
  ['a desktop', DESKTOP, false],
  ['a phone at night', SMALL_PHONE, true],
])(
  "on %s, a teammate is watched during one's own battle, whose result still counts",
  async (_, device, night) => {
    const stage = new Stage({ humans: ['Ada', 'Bo', 'Cy'], bots: 1 });
    const { room } = stage;
    room.env.settings.VERIFY = 'all';
    stage.edit((match) => (match.ruleset.house.night = night));
    stage.skipTo('PREP');
    stage.edit((match, content) => fillBoards(match, content, [0, 1]));
    const player = await stage.seat({ device });
    const { page, wire } = player;
    const [, bo, cy] = stage.humans.map(idOf);
    await stage.whileHeld(() => player.inPhase('PREP', 1));
    expect(await page.locator('[data-map]').count()).toBe(0);

    // A pause holds the battle at its start, however slow the machine is.
    stage.skipTo('COMBAT');
    // The own battle is to end long before the others.
    room.edit((stored) => (stored.play!.battles[0]!.speed = 8));
    stage.humans[1]!.tell({ t: 'g.pause', on: true });
    const own = stage.match.battles[0]!.spec;
    await expect.poll(() => page.locator('[data-map]').count()).toBe(4);
    expect(await page.locator('[data-progress]').count()).toBe(0);
    await player.press(player.teammate('Bo'));
    await expect.poll(() => player.shownId()).toBe(bo);
    await player.press(player.teammate('Ada'));
    await expect.poll(() => player.shownId()).toBe(player.id);
    await page.keyboard.press('3');
    await expect.poll(() => player.shownId()).toBe(cy);
    stage.humans[1]!.tell({ t: 'g.pause', on: false });

    const result = runBattle(own, room.env.content);
    await expect
      .poll(() => wire.sent.filter(({ t }) => t === 'b.result'), { timeout: 40_000 })
      .toEqual([{ t: 'b.result', rid: expect.any(Number), battleId: own.battleId, result }]);
    await stage.whileHeld(async () => {
      expect([stage.match.battles[0]!.result, await player.shownId()]).toEqual([result, cy]);
      expect(room.stored.play!.counts).toMatchObject({ takeovers: 0, mismatches: 0, rejected: 0 });
      // Bo's operators are in the colour of his seat. Cy has none, so her goal is red with leaks.
      const [blue, red] = [
        [0x58, 0xc8, 0xff],
        [0xff, 0x2a, 0x48],
      ];
      await expect.poll(() => pixelsOf(player, 2, red!)).toBeGreaterThan(0);
      await expect.poll(() => pixelsOf(player, 1, blue!)).toBeGreaterThan(0);
      expect([await pixelsOf(player, 1, red!), await pixelsOf(player, 2, blue!)]).toEqual([0, 0]);
      await player.screenshot('overview');
    });

    // In the unite the helpers have maps, and the leaker keeps her face.
    stage.skipTo('UNITE');
    await stage.whileHeld(async () => {
      await page.locator(`${mapOf(0)}[data-map="u"]`).waitFor();
      await expect
        .poll(async () => [await player.shownId(), await page.locator(mapOf(2)).count()])
        .toEqual([player.id, 0]);
      await player.screenshot('overview-unite');
    });
    expect([wire.all('error'), wire.all('b.end'), player.consoleErrors]).toEqual([[], [], []]);
  },
);

test("on a phone, the own map of a leader's field shows the viewport, and moves it by tap, drag and key", async () => {
  const stage = new Stage({ humans: ['Ada', 'Bo', 'Cy', 'Di'] });
  stage.edit((match) => (match.round = 13));
  stage.skipTo('PREP');
  stage.edit((match, content) => fillBoards(match, content, [0, 1, 2, 3]));
  stage.skipTo('FINAL_ASSAULT');
  const player = await stage.seat({ device: SMALL_PHONE });
  const { page, hand } = player;
  const camera = () => page.locator('[data-camera][aria-pressed="true"]').getAttribute('data-camera');

  await stage.whileHeld(async () => {
    await page.locator('[data-viewport]').waitFor();
    expect([await camera(), (await viewportMiddle(player)) < 0.5]).toEqual(['left', true]);
    await player.tapAt(await pointOnOwnMap(player, 0.9));
    await expect.poll(() => viewportMiddle(player)).toBeGreaterThan(0.5);
    expect(await camera()).toBe('right');
    await player.teammate('Ada').press('ArrowLeft');
    await expect.poll(camera).toBe('left');

    await player.press(page.locator('[data-camera="overview"]'));
    await page.locator('[data-viewport]').waitFor({ state: 'detached' });
    const touch = await page.context().newCDPSession(page);
    const apart = (reach: number) => [-reach, reach].map((dx, id) => ({ id, x: 420 + dx, y: 220 }));
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: apart(30) });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: apart(90) });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await page.locator('[data-viewport]').waitFor();
    await hand.down(await pointOnOwnMap(player, 0.3));
    await expect.poll(() => viewportMiddle(player)).toBeCloseTo(0.3, 1);
    await hand.move(await pointOnOwnMap(player, 0.7));
    await hand.up();
    await expect.poll(() => viewportMiddle(player)).toBeCloseTo(0.7, 1);
    await player.screenshot('overview-zoomed');

    const inspector = new Inspector(player, EVERY_LANGUAGE);
    await inspector.stopPainting();
    await inspector.check('overview');
  });
  expect(player.consoleErrors).toEqual([]);
});
