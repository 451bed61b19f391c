import { figures } from '#data/figures/index.ts';
import { isCreature, type Palette } from '#data/figures/types.ts';
import { creatureRig } from './creature-rig.ts';
import { keeperRig } from './keeper-rig.ts';
import { edgesOf, ELITE_PALETTE, LIGHT_FILTER, paint, silhouette } from './paint.ts';
import { AT_REST, type Rig } from './rig-types.ts';
import { place } from './svg.ts';

export function rigOf(defId: string, fallen = false): Rig {
  const figure = figures[defId];
  if (!figure) throw new Error(`No figure is drawn for "${defId}"`);
  return isCreature(figure) ? creatureRig(figure) : keeperRig(figure, fallen);
}

export const paletteOf = (rig: Rig, elite: boolean): Palette =>
  elite ? { ...rig.palette, ...ELITE_PALETTE } : rig.palette;

/** A finished figure at rest. All outlines go under all pieces, so that they read as one. */
export function figureMarkup(rig: Rig, elite: boolean): string {
  const joints = rig.pose(AT_REST);
  const assemble = (finish: (piece: string) => string): string =>
    joints
      .map(({ x, y, angle }, index) => place(x, y, finish(rig.pieces[index] ?? ''), `rotate(${angle})`))
      .join('');
  const outlines = edgesOf(elite).map((edge) => assemble((piece) => silhouette(piece, edge)));
  return LIGHT_FILTER + outlines.join('') + assemble((piece) => paint(piece, paletteOf(rig, elite)));
}
