// The sign and the aura of each family of skills. The shape tells it as well as the colour.
import { INK } from './classes.ts';
import { place } from './svg.ts';

export const SIGILS = {
  /** A pennant. */
  summon: { colour: '#f2c98a', shape: 'M-12-16H-7V-14L15-6L-7 3V16H-12Z' },
  /** Jaws. */
  trap: { colour: '#e0a84a', shape: 'M-16 12V-10L-8 2L0-14L8 2L16-10V12Z' },
  /** An arrow that rises. */
  leap: { colour: '#c9f27a', shape: 'M-15 15Q-13-3 1-8L-3-14L16-13L10 5L6-1Q-7 3-15 15Z' },
  /** An arrow both ways. */
  shove: { colour: '#fbf0d8', shape: 'M-17 0L-6-11V-4H6V-11L17 0L6 11V4H-6V11Z' },
  /** A cross. */
  mend: { colour: '#8af5a2', shape: 'M-5-14H5V-5H14V5H5V14H-5V5H-14V-5H-5Z' },
  /** A snowflake. */
  frost: {
    colour: '#a9ecff',
    shape: 'M-3-16H3V-5L12-11L15-5L6 0L15 5L12 11L3 5V16H-3V5L-12 11L-15 5L-6 0L-15-5L-12-11L-3-5Z',
  },
  /** A star. */
  stun: { colour: '#fff27a', shape: 'M0-16L5-5L16-4L8 4L10 15L0 9L-10 15L-8 4L-16-4L-5-5Z' },
  /** A ghost. */
  dread: {
    colour: '#ff9ad5',
    shape: 'M-13 15V-3A13 13 0 0 1 13-3V15L7 9L0 15L-7 9ZM-8-5V1H-3V-5ZM3-5V1H8V-5Z',
  },
  /** An hourglass. */
  snare: { colour: '#8fd0c0', shape: 'M-12-15H12V-10L3 0L12 10V15H-12V10L-3 0L-12-10Z' },
  /** A flame. */
  element: { colour: '#ff7f5c', shape: 'M1-17Q3-8 10-2Q17 12 0 16Q-17 12-10-3L-6 2Q-8-9 1-17Z' },
  /** An arrow down. */
  hex: { colour: '#c58bff', shape: 'M-6-15H6V0H14L0 16L-14 0H-6Z' },
  /** A gem. */
  supply: { colour: '#58c8ff', shape: 'M-8-12H8L16-3L0 15L-16-3Z' },
  /** A shield. */
  guard: { colour: '#7fc4ff', shape: 'M0-15Q6-11 13-11Q14 9 0 16Q-14 9-13-11Q-6-11 0-15Z' },
  /** A burst. */
  blast: {
    colour: '#ffa23a',
    shape: 'M0-16L4-6L14-12L8-2L17 3L6 5L8 16L0 8L-8 16L-6 5L-17 3L-8-2L-14-12L-4-6Z',
  },
  /** Stripes that point up. */
  rally: { colour: '#ffe2a0', shape: 'M0-16L14-6V1L0-8L-14 1V-6ZM0-2L14 8V15L0 6L-14 15V8Z' },
  /** Stripes that point ahead. */
  volley: { colour: '#7ff0dc', shape: 'M-15-11H-8L1 0L-8 11H-15L-6 0ZM-1-11H6L15 0L6 11H-1L8 0Z' },
  /** A bolt. */
  strike: { colour: '#ff8a4a', shape: 'M4-16L-11 3H-2L-5 16L11-4H2Z' },
  /** A sword. */
  might: { colour: '#ffd23f', shape: 'M0-17L5-10V4H11V9H3V16H-3V9H-11V4H-5V-10Z' },
} as const;

export type SkillFamily = keyof typeof SIGILS;
export const SKILL_FAMILIES = Object.keys(SIGILS) as SkillFamily[];

export function sigilMarkup(family: SkillFamily): string {
  const { colour, shape } = SIGILS[family];
  return `<path d="${shape}" fill="${colour}" stroke="${INK}" stroke-width="5" stroke-linejoin="round" paint-order="stroke"/>`;
}

/** A pool of light with the sigil at its rim. It keeps low, since most of a crowd may have one. */
export function auraMarkup(family: SkillFamily): string {
  const { colour } = SIGILS[family];
  return `<ellipse rx="45" ry="18" fill="${colour}" fill-opacity=".35" stroke="${colour}" stroke-width="4"/>
    ${place(-42, -8, sigilMarkup(family), 'scale(.7)')}`;
}
