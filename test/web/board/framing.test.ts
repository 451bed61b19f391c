import { describe, expect, test } from 'vitest';
import { content } from '#data/index.ts';
import type { EnemyPreview } from '#sim/match/index.ts';
import { fitCamera, rowDepthFor, toScreen, viewOf, type Camera, type Size } from '#web/board/camera.ts';
import { heightOf } from '#web/board/figure-sprite.ts';
import { waitingOn } from '#web/board/prep/wave.ts';
import { BoardProjection } from '#web/board/projection.ts';
import type { Focus, Holder, Insets } from '#web/board/types.ts';
import { contains, needOf } from '#web/board/world/coverage.ts';
import { rigOf } from '#web/lib/art/figure.ts';
import { normalProjection, PAIR, TERRACED } from './fixtures.ts';

const insets = (top: number, right: number, bottom: number, left: number): Insets => ({
  top,
  right,
  bottom,
  left,
});

/** What the HUD takes with the shop open, in a lone player's leader fight, and in a pair's. */
const HUDS = {
  desktop: {
    shop: insets(131, 70, 224, 99),
    alone: insets(131, 99, 112, 99),
    pair: insets(131, 99, 160, 160),
  },
  phone: { shop: insets(48, 50, 94, 54), alone: insets(48, 60, 62, 90), pair: insets(48, 60, 104, 90) },
};
const LAPTOP = { width: 1440, height: 900 };
const PHONE = { width: 844, height: 390 };
const SCREENS = [
  { width: 640, height: 360 },
  { width: 780, height: 300 },
  PHONE,
  { width: 1024, height: 768 },
  { width: 1280, height: 742 },
  LAPTOP,
  { width: 1920, height: 1080 },
  { width: 3440, height: 1440 },
];
const hudOf = ({ height }: Size) => (height < 500 ? HUDS.phone : HUDS.desktop);

function fight(
  screen: Size,
  holders: Holder[],
  focus: Focus,
): { projection: BoardProjection; camera: Camera; hud: Insets } {
  const projection = new BoardProjection(TERRACED, 'boss', 'L', holders, rowDepthFor('climax', screen));
  const hud = hudOf(screen)[holders.length > 0 ? 'pair' : 'alone'];
  return { projection, hud, camera: fitCamera(projection, screen, hud, focus, 'climax') };
}

const VIEWS: [Holder[], Focus][] = [
  [[], 'board'],
  [PAIR, 'left'],
  [PAIR, 'right'],
  [PAIR, 'overview'],
];

test.each([
  [LAPTOP, [55, 52, 52, 30]],
  [PHONE, [49, 46, 46, 27]],
])(
  "on %o the tiles of a leader's fight take %o percent of the height: alone, each half, and both",
  (screen, shares) => {
    const shareOf = ([holders, focus]: (typeof VIEWS)[number]): number => {
      const { projection, camera } = fight(screen, holders, focus);
      const depth = projection.project(0, projection.rows).y - projection.project(0, 0).y;
      return Math.round((100 * depth * camera.scale) / screen.height);
    };
    expect(VIEWS.map(shareOf)).toEqual(shares);
  },
);

describe.each(SCREENS)('on %o', (screen) => {
  test.each(VIEWS)(
    "view %# of a leader's fight has its tiles clear of the HUD, every leader's head, and scenery to the edge",
    (holders, focus) => {
      const { projection, camera, hud } = fight(screen, holders, focus);
      const [from, to] = focus === 'overview' ? [0, 17] : focus === 'right' ? [8, 17] : [0, 9];
      const corners = [from, to].flatMap((x) =>
        [0, 4].map((y) => toScreen(camera, projection.project(x, y))),
      );
      const covered = corners.filter(
        ({ x, y }) =>
          Math.round(x) < hud.left ||
          Math.round(x) > screen.width - hud.right ||
          y < hud.top ||
          y > screen.height - hud.bottom,
      );
      const feet = projection.foot(3, 10);
      const beheaded = [...content.leaders.keys()].filter(
        (id) => toScreen(camera, { x: feet.x, y: feet.y - heightOf(rigOf(id)) * feet.scale }).y < 0,
      );
      expect([covered, beheaded]).toEqual([[], []]);
      expect(contains(needOf(projection, screen, hud, 1, 'climax').region, viewOf(camera, screen))).toBe(
        true,
      );
    },
  );

  test.each([1, 2, 3, 6, 12])(
    'a pen of %d kinds at each gate is in view beside the board, and when it is the focus',
    (kinds) => {
      const ids = [...content.enemies.keys()].slice(0, kinds);
      const wave = (['upper', 'lower'] as const).flatMap((gate) =>
        ids.map((enemyKey): EnemyPreview => ({ enemyKey, gate, count: 9, tag: null })),
      );
      const hud = hudOf(screen).shop;
      const hidden = (['board', 'pen'] as const).flatMap((focus) => {
        const camera = fitCamera(normalProjection, screen, hud, focus);
        return waitingOn(normalProjection, wave).filter(({ place }) => {
          // A figure's body is under a tile wide.
          const { x, y } = toScreen(camera, { x: place.x + 50 * place.scale, y: place.y });
          return x > screen.width - hud.right || y < hud.top || y > screen.height - hud.bottom;
        });
      });
      expect(hidden).toEqual([]);
    },
  );
});
