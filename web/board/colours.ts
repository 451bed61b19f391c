import type { DamageType, Element } from '#sim/battle/index.ts';

export const COLOURS = {
  sea: '#12325a',
  night: '#212a50',
  empty: '#313d6b',
  paper: '#fbf0d8',
  white: '#ffffff',
  lamp: '#ffd76a',
  brass: '#e0a84a',
  frost: '#a9ecff',
  abyss: '#ff4f7e',
  alarm: '#d81e3c',
  portal: '#c58bff',
  allyHp: '#6fe08f',
  enemyHp: '#ff4560',
  debt: '#c04ae8',
  sp: '#58c8ff',
  spActive: '#ffb62e',
  resting: '#8890ac',
  helpful: '#2b6fc0',
  harmful: '#8f3ac0',
} as const;

export const TIER_COLOURS = ['#b3b9c9', '#86d08a', '#5fb7f5', '#bb94f7', '#ffd05a', '#ff7f4d'];

export type NumberKind = DamageType | 'heal' | 'layer' | 'funds';

export const NUMBER_COLOURS: Record<NumberKind, string> = {
  physical: '#ffa23a',
  arts: '#d29bff',
  true: '#ffffff',
  elemental: '#7ff0dc',
  heal: '#8af5a2',
  layer: '#fbf0d8',
  funds: '#ffd23f',
};

export const ELEMENT_COLOURS: Record<Element, string> = {
  neural: '#7fb8ff',
  erosion: '#7ff0dc',
  burn: '#ff8a4a',
  decay: '#c8a0f0',
};
