// A champion comes rounds before its leader, and asks the same of a board in small.
import type { EnemyDef } from '#sim/content.ts';
import { CONTROL_STATUSES, enemy, STAGGER, type EnemyOptions } from '../define.ts';
import {
  dodgesWhileUnblocked,
  drowns,
  guardedUntilStaggered,
  hull,
  screenedByBuds,
  screenedByGulls,
} from './guards.ts';
import { blinksPastBlocker } from './walkers.ts';

type ChampionOptions = Omit<EnemyOptions, 'build' | 'stats'> & { stats: Partial<EnemyDef['stats']> };

const champion = ({ stats, ...options }: ChampionOptions): EnemyDef =>
  enemy({
    rank: 'elite',
    build: 'heavy',
    lpCost: 3,
    immovable: true,
    ...options,
    stats: { hp: 68_000, atk: 900, def: 100, res: 15, ...stats },
  });

export const champions: EnemyDef[] = [
  champion({ id: 'lamp-bearer', stats: { hp: 62_000 }, abilities: [screenedByGulls] }),
  champion({ id: 'silt-warden', stats: { res: 55 } }),
  champion({
    id: 'bell-warden',
    stats: { hp: 50_000 },
    immune: CONTROL_STATUSES,
    stagger: { ...STAGGER, gauge: 4 },
    abilities: [guardedUntilStaggered],
  }),
  champion({ id: 'kelp-sower', stats: { hp: 58_000 }, abilities: [screenedByBuds(5)] }),
  champion({
    id: 'pale-mate',
    stats: { hp: 50_000, speed: 0.7 },
    abilities: [dodgesWhileUnblocked(45), blinksPastBlocker()],
  }),
  champion({ id: 'ironclad-bosun', stats: { def: 150, res: 0 }, abilities: [hull] }),
  champion({ id: 'riptide-arm', stats: { hp: 58_000 }, abilities: drowns }),
];
