import backs from './parts/backs.svg?raw';
import bodies from './parts/bodies.svg?raw';
import enemies from './parts/enemies.svg?raw';
import headgear from './parts/headgear.svg?raw';
import heads from './parts/heads.svg?raw';
import leaders from './parts/leaders.svg?raw';
import marks from './parts/marks.svg?raw';
import offhands from './parts/offhands.svg?raw';
import weapons from './parts/weapons.svg?raw';
import { readParts, type Part } from './sheet.ts';

export const figurePart = readParts(
  backs,
  bodies,
  enemies,
  headgear,
  heads,
  leaders,
  marks,
  offhands,
  weapons,
);

export const layerOf = (part: Part | undefined, layer = 'front'): string =>
  part?.layers.get(layer)?.markup ?? '';
