import { Atlas } from './atlas.ts';
import { Badges, loadFonts } from './badges.ts';
import { FigureBank } from './figure-bank.ts';
import { bakePictures, type Pictures } from './pictures.ts';

const PAGE_SIZE = 2048;
/** Badges are added in mid-battle, and each one costs an upload of its whole page. */
const BADGE_PAGE_SIZE = 512;

/** All the stamps, at one density. */
export interface Kit {
  density: number;
  atlases: readonly Atlas[];
  pictures: Pictures;
  badges: Badges;
  figures: FigureBank;
}

export async function createKit(density: number): Promise<Kit> {
  const atlas = new Atlas(density, PAGE_SIZE);
  const badgeAtlas = new Atlas(density, BADGE_PAGE_SIZE);
  const [pictures] = await Promise.all([bakePictures(atlas), loadFonts()]);
  return {
    density,
    atlases: [atlas, badgeAtlas],
    pictures,
    badges: new Badges(badgeAtlas),
    figures: new FigureBank(atlas),
  };
}

export function destroyKit({ atlases, figures }: Kit): void {
  figures.cancel();
  for (const atlas of atlases) atlas.destroy();
}
