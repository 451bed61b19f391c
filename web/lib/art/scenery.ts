import {
  BACKDROP,
  BACKDROP_DEFS,
  BEAM,
  gull,
  LAMP_FLARE,
  LAMP_Y,
  LIGHTNING,
  terrain,
  TERRAIN_DEFS,
} from './coast.ts';
import { place, repeat, scatter, svgDocument, svgUrl } from './svg.ts';

const PICTURE = { x: 0, y: 0, width: 1920, height: 1080 };
const HORIZON_Y = 480;
/** The sky is stretched to reach the top of the picture. */
const SKY_STRETCH = 1.2;
const LIGHTHOUSE = { x: 300, y: 800, size: 1.6 };
const RAIN_STREAKS = 220;

const prop = (id: string, x: number, y: number, size: number): string =>
  place(x, y, terrain(`prop-${id}`), `scale(${size})`);

const rain = (): string =>
  `<path stroke="#cfeaff" stroke-width="1.5" stroke-linecap="round" opacity=".24" d="${repeat(
    RAIN_STREAKS,
    (index) => {
      const length = 16 + scatter(index, 3) * 26;
      return `M${Math.sqrt(scatter(index, 1)) * PICTURE.width} ${scatter(index, 2) * PICTURE.height}l${-length * 0.4} ${length}`;
    },
  )}"/>`;

/** The lighthouse on the storm coast, with the middle left open for a menu. */
export function scenerySvg(): string {
  const { x, y, size } = LIGHTHOUSE;
  const layers = [
    BACKDROP_DEFS + TERRAIN_DEFS,
    place(0, HORIZON_Y, place(200, 0, BACKDROP) + place(330, 0, LIGHTNING), `scale(1 ${SKY_STRETCH})`),
    prop('tentacle', 1790, 700, 1.3) + prop('tentacle', 1660, 650, 0.7) + prop('rock-b', 1860, 760, 1.2),
    prop('reef', 1690, 880, 1.3) + prop('wreck', 1680, 850, 1.5) + prop('coral', 1570, 870, 1),
    prop('crag', 90, 880, 1.5) + prop('cottage', 110, 740, 1.2) + prop('crag', 310, 1010, 2),
    prop('lighthouse', x, y, size) + prop('lamp', 520, 830, 1.1),
    place(x, y + LAMP_Y * size, BEAM + LAMP_FLARE, `scale(${size})`),
    prop('rock-a', 660, 1030, 1.2) +
      prop('boat', 900, 1010, 1) +
      prop('buoy', 1330, 960, 0.9) +
      prop('rock-c', 1500, 1050, 1.2),
    gull(560, 190, 1.2) + gull(630, 150, 0.9) + gull(90, 330, 0.9) + rain(),
  ];
  return svgDocument(PICTURE, layers.join(''));
}

/** A 16:9 background for the title and the menus. */
export const sceneryUrl = (): string => svgUrl(scenerySvg());
