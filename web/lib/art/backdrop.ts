// The sky, the skyline and the sea, in a stage's climate.
import type { Climate } from './climates.ts';
import { backdropLayer, BACKDROP_DEFS } from './coast.ts';
import skylineSheet from './parts/skylines.svg?raw';
import { readParts } from './sheet.ts';
import { place, repeat, scatter } from './svg.ts';

const skyline = readParts(skylineSheet);
const STARS = { count: 150, width: 2100, height: 330, lowest: -40 };
/** The sheet's sun is half set; a higher one is drawn smaller. */
const DISC = { x: 340, radius: 50, shrinkPerUnit: 0.18 };

/** A colour between two of the form #rrggbb. */
export function blend(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((at) => {
    const [one = 0, other = 0] = [from, to].map((colour) => parseInt(colour.slice(at, at + 2), 16));
    return Math.round(one + (other - one) * share);
  });
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** The colours of each gradient of the sheet, by its id. The last one fills any stops that remain. */
function gradientsOf({ sky, sea, gloom, cloud, glow, disc }: Climate): Record<string, readonly string[]> {
  const intoGloom = (colour: string): string[] =>
    [0, 0.4, 0.8, 0.9].map((share) => blend(colour, gloom, share));
  return {
    sky,
    sea,
    storm: [gloom],
    'sea-storm': [blend(gloom, sea[3], 0.5)],
    'sea-sheen': [blend(sky[4], sky[3], 0.3), blend(sky[3], sky[2], 0.5)],
    'sun-glow': [glow],
    'cloud-far': intoGloom(cloud),
    'cloud-mid': intoGloom(blend(cloud, sky[1], 0.5)),
    'cloud-near': intoGloom(blend(cloud, sky[0], 0.72)),
    'cloud-rim': [glow, blend(glow, cloud, 0.5), blend(cloud, gloom, 0.4), blend(glow, gloom, 0.7)],
    crest: [blend(glow, disc, 0.4), blend(sea[0], '#ffffff', 0.6), blend(sea[1], '#c0fff4', 0.6)],
  };
}

export function backdropDefs(climate: Climate): string {
  const gradients = gradientsOf(climate);
  return BACKDROP_DEFS.replace(/Gradient id="([\w-]+)".*?<\/\w+Gradient>/g, (gradient, id: string) => {
    const colours = gradients[id];
    let stop = 0;
    return colours
      ? gradient.replace(/stop-color="[^"]*"/g, () => `stop-color="${colours[stop++] ?? colours.at(-1)}"`)
      : gradient;
  });
}

const stars = (): string =>
  repeat(STARS.count, (index) => {
    const x = Math.round(scatter(index, 1) * STARS.width - 100);
    const y = Math.round(STARS.lowest - scatter(index, 2) * STARS.height);
    return `<circle cx="${x}" cy="${y}" r="${index % 5 ? 1.2 : 2.2}" fill="#fff" opacity=".8"/>`;
  });

export function backdropMarkup(climate: Climate): string {
  const { disc, glow, discHeight, distance, starry } = climate;
  const radius = DISC.radius - DISC.shrinkPerUnit * discHeight;
  return [
    `<rect x="-200" y="-400" width="2320" height="401" fill="url(#sky)"/>`,
    place(
      DISC.x,
      -discHeight,
      `<ellipse rx="480" ry="130" fill="url(#sun-glow)"/><circle r="${radius}" fill="${disc}"/>`,
    ),
    `<rect x="-200" y="-400" width="2320" height="401" fill="url(#storm)" opacity=".85"/>`,
    starry ? stars() : '',
    backdropLayer('clouds-far'),
    // A clear night keeps its clouds high, or they would hide the stars.
    place(0, starry ? -70 : 0, backdropLayer('clouds-near')),
    `<g fill="${distance}" color="${glow}">${skyline(`skyline-${climate.skyline}`).markup}</g>`,
    backdropLayer('sea'),
    backdropLayer('glitter').replace(/fill="[^"]*"/, `fill="${blend(glow, disc, 0.6)}"`),
    backdropLayer('swell'),
  ].join('');
}
