// The sign and the aura of each family of skills. The shape tells it as well as the colour.
import { INK } from './classes.ts';
import { place } from './svg.ts';

export const SIGILS = {
  strike: { colour: '#ff8a4a', shape: 'M4-16L-11 3H-2L-5 16L11-4H2Z' },
  might: { colour: '#ffd23f', shape: 'M0-17L5-10V4H11V9H3V16H-3V9H-11V4H-5V-10Z' },
  volley: { colour: '#7ff0dc', shape: 'M-15-11H-8L1 0L-8 11H-15L-6 0ZM-1-11H6L15 0L6 11H-1L8 0Z' },
  guard: { colour: '#7fc4ff', shape: 'M0-15Q6-11 13-11Q14 9 0 16Q-14 9-13-11Q-6-11 0-15Z' },
  mend: { colour: '#8af5a2', shape: 'M-5-14H5V-5H14V5H5V14H-5V5H-14V-5H-5Z' },
  channel: { colour: '#d29bff', shape: 'M0-16L4-6L14-8L8 0L14 8L4 6L0 16L-4 6L-14 8L-8 0L-14-8L-4-6Z' },
} as const;

export type SkillFamily = keyof typeof SIGILS;
export const SKILL_FAMILIES = Object.keys(SIGILS) as SkillFamily[];

export function sigilMarkup(family: SkillFamily): string {
  const { colour, shape } = SIGILS[family];
  return `<path d="${shape}" fill="${colour}" stroke="${INK}" stroke-width="5" stroke-linejoin="round" paint-order="stroke"/>`;
}

/** A shaft of light from a ring on the ground, with the sigil on either side. */
export function auraMarkup(family: SkillFamily): string {
  const { colour } = SIGILS[family];
  const sigil = sigilMarkup(family);
  return `<linearGradient id="aura-${family}" x2="0" y2="1"><stop stop-color="${colour}" stop-opacity="0"/>
    <stop offset="1" stop-color="${colour}" stop-opacity=".7"/></linearGradient>
    <path d="M-44 0L-50-100H50L44 0Q0 30-44 0Z" fill="url(#aura-${family})"/>
    <ellipse rx="45" ry="18" fill="none" stroke="${colour}" stroke-width="4"/>
    ${place(-43, -34, sigil, 'scale(.6)')}${place(44, -66, sigil, 'scale(.5)')}`;
}
