// Named enemies. Each wears a crown or a hat of rank.
import type { CreatureFigure } from '../types.ts';
import { BONE, BROOD, creature, IRON, NACRE, RAGE, SALT, SHADE, STORM, TEAL, WEED } from './creature.ts';

export const outlaws: Record<string, CreatureFigure> = {
  'old-snapper': creature('snapper', TEAL, 1.5, { top: 'crown', back: 'barnacles' }),
  'mother-roe': creature('skitter', BROOD, 1.7, { top: 'crown', back: 'eggs' }),
  'one-claw': creature('king-crab', RAGE, 1.55, { top: 'crown' }, ['claw-far']),
  'red-gullet': creature('shark', RAGE, 1.45, { top: 'crown' }),
  'the-bellringer': creature('cantor', STORM, 1.4, { top: 'crown', hand: 'halo' }),
  stormwing: creature('manta', SHADE, 1.45, { top: 'crown', back: 'bolt' }),
  'lady-lamprey': creature('lamprey', BROOD, 1.5, { top: 'crown' }),
  'the-purser': creature('bloater', TEAL, 1.4, { top: 'crown', hand: 'sack' }),
  'gallows-gull': creature('gull', SHADE, 1.55, { top: 'crown', hand: 'hook' }),
  'widow-wrack': creature('wrack', SHADE, 1.45, { top: 'crown', back: 'slime' }),
  inkmaster: creature('octopus', SHADE, 1.5, { top: 'crown', back: 'veil' }),
  'the-exorcist': creature('cantor', BONE, 1.4, { top: 'crown', hand: 'candle' }),
  'old-thunder': creature('serpent', STORM, 1.45, { top: 'crown', back: 'bolt' }),
  'the-keelhauler': creature('bloater', SHADE, 1.5, { top: 'crown', hand: 'anchor', back: 'veil' }),
  'king-nacre': creature('hulk', NACRE, 1.5, { top: 'crown', back: 'pearl' }),
  'the-bombard': creature('galleon', IRON, 1.5, { top: 'mortar', back: 'crown' }),
  'queen-of-spines': creature('mine', RAGE, 1.7, { top: 'crown', back: 'blades' }),
  'admiral-barnacle': creature('officer', TEAL, 1.55, { top: 'bicorne', back: 'barnacles', hand: 'cutlass' }),
  'admirals-ghost': creature('officer', SALT, 1.45, { top: 'bicorne', back: 'veil' }, ['leg', 'leg-far']),
  'walking-reef': creature('hulk', WEED, 1.8, { top: 'crown', back: 'coral' }),
};
