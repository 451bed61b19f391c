import { Atlas } from './atlas.ts';
import { Badges, loadFonts } from './badges.ts';
import { FigureBank } from './figure-bank.ts';
import { bakePictures, type Pictures } from './pictures.ts';

/** All the stamps, at one density. */
export interface Kit {
  atlas: Atlas;
  pictures: Pictures;
  badges: Badges;
  figures: FigureBank;
}

export async function createKit(density: number): Promise<Kit> {
  const atlas = new Atlas(density);
  const [pictures] = await Promise.all([bakePictures(atlas), loadFonts()]);
  return { atlas, pictures, badges: new Badges(atlas), figures: new FigureBank(atlas) };
}

export function destroyKit({ atlas, figures }: Kit): void {
  figures.cancel();
  atlas.destroy();
}
