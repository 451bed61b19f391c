// The hour and the weather of each stage. A list of colours runs from the top down, or from our side to theirs.

export type Weather = 'rain' | 'downpour' | 'snow' | 'embers' | 'gale' | 'fireflies' | 'ash' | 'spray';

export interface Climate {
  sky: readonly [string, string, string, string, string];
  sea: readonly [string, string, string, string];
  /** What gathers over the enemy's side. */
  gloom: string;
  /** Far clouds on our side; the nearer ones are shades of it. */
  cloud: string;
  /** The sun or moon, its glow on sky and sea, and its height over the horizon. */
  disc: string;
  glow: string;
  discHeight: number;
  /** Multiplied over the land: at the lighthouse, and at the gates. */
  light: readonly [string, string];
  /** A part of skylines.svg, and its colour. */
  skyline: string;
  distance: string;
  starry?: boolean;
  weather: Weather;
  /** No lightning if absent. */
  lightningEveryMs?: number;
}

const SUNSET: Climate = {
  sky: ['#1c1c4c', '#43296a', '#8f3c72', '#e2645a', '#ffb060'],
  sea: ['#3a5a86', '#1f527a', '#153e62', '#0c1c3c'],
  gloom: '#162a4e',
  cloud: '#b8587a',
  disc: '#ffe9a0',
  glow: '#ffb068',
  discHeight: 0,
  light: ['#ffe8dc', '#98acdc'],
  skyline: 'stacks',
  distance: '#4e3260',
  weather: 'rain',
  lightningEveryMs: 7300,
};

export const CLIMATES: Readonly<Record<string, Climate>> = {
  'gannet-quay': SUNSET,
  'battery-point': {
    sky: ['#060a24', '#0c1640', '#182c64', '#2a4a8c', '#5478b4'],
    sea: ['#27457e', '#16346a', '#0e2450', '#070f2c'],
    gloom: '#101c44',
    cloud: '#34508c',
    disc: '#f4f8ff',
    glow: '#a8c8ff',
    discHeight: 92,
    light: ['#dcdcf8', '#8c9cd8'],
    skyline: 'fleet',
    distance: '#0c1434',
    starry: true,
    weather: 'spray',
  },
  'eelgrass-flats': {
    sky: ['#24485c', '#4a7c80', '#8cb49c', '#d8dca4', '#fff0c0'],
    sea: ['#7cac98', '#3c7c74', '#225a5c', '#10303c'],
    gloom: '#2c5458',
    cloud: '#a8c4a4',
    disc: '#fffce8',
    glow: '#fff0b0',
    discHeight: 22,
    light: ['#f8fce0', '#a4ccc4'],
    skyline: 'stilts',
    distance: '#3c6460',
    weather: 'fireflies',
  },
  'gale-stairs': {
    sky: ['#24549c', '#3c7cc4', '#68a8dc', '#a4d0ec', '#e0f0f4'],
    sea: ['#4c9cc4', '#2478ac', '#18588c', '#0e3060'],
    gloom: '#34507c',
    cloud: '#e8f0fc',
    disc: '#fffff0',
    glow: '#fff8d8',
    discHeight: 110,
    light: ['#fffcf4', '#c0d0ec'],
    skyline: 'mills',
    distance: '#3c6488',
    weather: 'gale',
  },
  'smelters-slip': {
    sky: ['#160a1c', '#34101e', '#701c20', '#c8401c', '#ff9030'],
    sea: ['#6c2c30', '#3c2038', '#22182e', '#100c1e'],
    gloom: '#2c1024',
    cloud: '#7c2824',
    disc: '#ffc060',
    glow: '#ff6a28',
    discHeight: 30,
    light: ['#ffdcc4', '#c498ac'],
    skyline: 'furnaces',
    distance: '#200c18',
    weather: 'embers',
  },
  'smokehouse-row': {
    sky: ['#3c2c40', '#74504c', '#b47c54', '#e4ac64', '#ffdc94'],
    sea: ['#8c7c64', '#4c5c60', '#304450', '#182434'],
    gloom: '#443c4c',
    cloud: '#bc8c68',
    disc: '#fff4d0',
    glow: '#ffd080',
    discHeight: 58,
    light: ['#fff0d4', '#c0b0b8'],
    skyline: 'roofs',
    distance: '#543c40',
    weather: 'ash',
  },
  'the-tide-race': {
    sky: ['#08141e', '#102c38', '#1c4c54', '#3c7c78', '#88bca4'],
    sea: ['#2c7474', '#14545c', '#0c3c4c', '#061c2c'],
    gloom: '#0c2830',
    cloud: '#2c5c60',
    disc: '#c8e8d0',
    glow: '#88d0b8',
    discHeight: -22,
    light: ['#dcece4', '#88b4c4'],
    skyline: 'arches',
    distance: '#0c242c',
    weather: 'downpour',
    lightningEveryMs: 3700,
  },
  'twin-causeways': {
    sky: ['#100c34', '#241c58', '#403484', '#7c64b0', '#d0a8d4'],
    sea: ['#5c5ca0', '#34447c', '#202c5c', '#101434'],
    gloom: '#201c50',
    cloud: '#6858a4',
    disc: '#fff0fa',
    glow: '#e0c0ff',
    discHeight: 64,
    light: ['#f0e8ff', '#a8b4ec'],
    skyline: 'viaduct',
    distance: '#241c4c',
    starry: true,
    weather: 'snow',
  },
};

export const climateOf = (stageId: string): Climate => CLIMATES[stageId] ?? SUNSET;
