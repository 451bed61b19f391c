import type { Faction } from '#sim/content.ts';
import type { WaveEntry } from '#sim/match/rounds/wave-defs.ts';

type Cast = readonly [
  id: string,
  normal: string,
  elite: string,
  special: string,
  options?: Partial<Pick<WaveEntry, 'hard' | 'weight'>>,
];

const HARD = { hard: true };

function entries(faction: Faction, half: WaveEntry['half'], casts: readonly Cast[]): WaveEntry[] {
  return casts.map(([id, normal, elite, special, options]) => ({
    id: `${id}-${half}`,
    faction,
    half,
    weight: 10,
    normal,
    elite,
    special,
    ...options,
  }));
}

export const waveEntries: WaveEntry[] = [
  ...entries('SPECIAL', 'early', [
    ['skitters', 'skitter', 'drowned-hand', 'conch-hulk', { weight: 15 }],
    ['ironbacks', 'ironback', 'drowned-bosun', 'swivel-wreck'],
    ['weed', 'tin-eel', 'drowned-marine', 'kelp-brute'],
    ['barnacles', 'tin-eel', 'hatch-crab', 'barnacle-hulk'],
    ['convicts', 'drowned-convict', 'chain-hound', 'drowned-gaoler'],
    ['bollards', 'skitter', 'ram-eel', 'bollard-crab'],
  ]),
  ...entries('SPECIAL', 'late', [
    ['skitters', 'skitter', 'drowned-bosun', 'reef-hulk', { weight: 15 }],
    ['ironbacks', 'ironback', 'drowned-hand', 'anchor-hulk'],
    ['slate', 'kelp-crawler', 'hatch-crab', 'slate-hulk'],
    ['keels', 'ironback', 'ram-eel', 'keel-wreck', HARD],
    ['convicts', 'drowned-convict', 'chain-hound', 'drowned-provost'],
    ['spite', 'drowned-convict', 'drowned-marine', 'spite-urchin'],
    ['weed', 'kelp-crawler', 'drowned-hand', 'kelp-titan'],
    ['sick-bay', 'drowned-convict', 'drowned-bosun', 'drowned-surgeon'],
    ['battery', 'ironback', 'drowned-marine', 'mortar-wreck', HARD],
    ['riptide', 'drowned-convict', 'ram-eel', 'rip-eel', HARD],
    ['beachhead', 'kelp-crawler', 'hatch-crab', 'reef-hulk', { weight: 8 }],
  ]),
  ...entries('FLY', 'early', [
    ['rays', 'drift-eye', 'gale-ray', 'watcher', { weight: 15 }],
    ['wards', 'bubble-eye', 'plate-ray', 'ward-eye'],
    ['lull', 'drift-eye', 'spark-eye', 'lull-eye', HARD],
    ['pouches', 'drift-eye', 'spit-gull', 'pouch-gull'],
    ['frost', 'scrap-gull', 'stone-gull', 'frost-ray'],
    ['menders', 'bubble-eye', 'gale-ray', 'mender-eye'],
  ]),
  ...entries('FLY', 'late', [
    ['rays', 'drift-eye', 'gale-ray', 'keg-ray'],
    ['pouches', 'scrap-gull', 'stone-gull', 'gulper-gull'],
    ['doldrums', 'bubble-eye', 'plate-ray', 'doldrum-eye', HARD],
    ['thunder', 'scrap-gull', 'spark-eye', 'thunder-ray', HARD],
  ]),
  ...entries('TIMES', 'early', [
    ['broods', 'brood-crab', 'glass-hound', 'brood-hulk'],
    ['pods', 'ember-crab', 'glass-hound', 'pod-kelp'],
    ['blades', 'brood-crab', 'blade-crab', 'drowned-juggler'],
    ['nests', 'roe-eel', 'spawn-squid', 'nest-urchin', HARD],
  ]),
  ...entries('TIMES', 'late', [
    ['broods', 'brood-crab', 'glass-hound', 'hive-wreck'],
    ['pods', 'roe-eel', 'spawn-squid', 'bladder-kelp', HARD],
    ['blades', 'brood-crab', 'blade-crab', 'drowned-fencer'],
    ['embers', 'ember-crab', 'cinder-hand', 'pyre-cantor', { hard: true, weight: 8 }],
  ]),
  ...entries('ELEMENT', 'early', [
    ['choir', 'sting-urchin', 'ford-eel', 'abyss-abbot'],
    ['crosses', 'rust-crab', 'tide-cantor', 'cross-cantor'],
  ]),
  ...entries('ELEMENT', 'late', [
    ['brands', 'scald-eel', 'tide-cantor', 'brand-cantor', HARD],
    ['choir', 'sting-urchin', 'ford-eel', 'dirge-cantor'],
    ['leeches', 'sting-urchin', 'tide-cantor', 'leech-squid'],
    ['fords', 'scald-eel', 'ford-eel', 'deep-eel'],
    ['palls', 'rust-crab', 'drift-squid', 'pall-squid', { hard: true, weight: 8 }],
    ['rust', 'rust-crab', 'ford-eel', 'rust-wreck'],
  ]),
  ...entries('DOT', 'early', [
    ['blight', 'bilge-crab', 'lurehound', 'blight-urchin'],
    ['sumps', 'rot-kelp', 'bilge-gunner', 'sump-hulk'],
    ['flensers', 'gash-eel', 'tar-squid', 'drowned-flenser'],
  ]),
  ...entries('DOT', 'late', [
    ['tar', 'bilge-crab', 'bilge-gunner', 'tar-wreck'],
    ['blight', 'rot-kelp', 'tar-squid', 'miasma-kelp'],
    ['gall', 'bilge-crab', 'tar-squid', 'gall-squid'],
    ['razors', 'gash-eel', 'lurehound', 'razor-hound', HARD],
    ['plague', 'rot-kelp', 'lurehound', 'plague-cantor', HARD],
  ]),
  ...entries('INVISIBLE', 'early', [
    ['shades', 'shade-crab', 'mist-hound', 'drowned-stalker'],
    ['veils', 'ink-squid', 'arc-eel', 'veil-squid'],
    ['cutthroats', 'murk-eel', 'drowned-poacher', 'drowned-cutthroat'],
  ]),
  ...entries('INVISIBLE', 'late', [
    ['storms', 'murk-eel', 'arc-eel', 'storm-eel', HARD],
    ['veils', 'ink-squid', 'drowned-poacher', 'phantom-squid', { hard: true, weight: 8 }],
    ['fog', 'shade-crab', 'mist-hound', 'fog-cantor'],
    ['ghost-ships', 'ink-squid', 'mist-hound', 'ghost-wreck'],
    ['shades', 'shade-crab', 'arc-eel', 'night-hound'],
  ]),
  ...entries('REFLECTION', 'early', [
    ['nacre', 'pearl-crab', 'floe-hound', 'nacre-hulk'],
    ['drums', 'shoal-crab', 'pearl-piper', 'pearl-drummer'],
    ['figureheads', 'sheen-eel', 'drowned-shieldman', 'figurehead'],
  ]),
  ...entries('REFLECTION', 'late', [
    ['nacre', 'pearl-crab', 'floe-hound', 'abalone-hulk'],
    ['figureheads', 'sheen-eel', 'floe-hound', 'stone-siren', HARD],
    ['phalanx', 'shoal-crab', 'drowned-shieldman', 'pearl-wreck'],
    ['mirrors', 'sheen-eel', 'drowned-shieldman', 'mirror-urchin', HARD],
    ['drums', 'pearl-crab', 'pearl-piper', 'drum-major', HARD],
  ]),
];
