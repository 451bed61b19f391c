import { Atlas } from './atlas.ts';
import { Badges, loadFonts } from './badges.ts';
import { FigureBank } from './figure-bank.ts';
import { bakePictures, placeholderPictures, type Pictures } from './pictures.ts';
import { Plates } from './plates.ts';
import type { Retries } from './retries.ts';

const PAGE_SIZE = 2048;
/** Badges are added in mid-battle, and each one costs an upload of its whole page. */
const BADGE_PAGE_SIZE = 512;
/** The board opens with placeholders if its pictures or fonts take longer. */
const PATIENCE_MS = 3000;

/** All the stamps, at one density. */
export interface Assets {
  density: number;
  atlases: readonly Atlas[];
  pictures: Pictures;
  badges: Badges;
  plates: Plates;
  figures: FigureBank;
}

export async function createAssets(density: number, retries: Retries): Promise<Assets> {
  const atlas = new Atlas(density, PAGE_SIZE);
  const badgeAtlas = new Atlas(density, BADGE_PAGE_SIZE);
  const pictures = placeholderPictures(badgeAtlas);
  const baking = retries.run(async () => void Object.assign(pictures, await bakePictures(atlas)));
  await Promise.race([
    Promise.all([baking, loadFonts()]),
    new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS)),
  ]);
  return {
    density,
    atlases: [atlas, badgeAtlas],
    pictures,
    badges: new Badges(badgeAtlas),
    plates: new Plates(badgeAtlas, density),
    figures: new FigureBank(atlas, retries),
  };
}

export function destroyAssets({ atlases, figures }: Assets): void {
  figures.cancel();
  for (const atlas of atlases) atlas.destroy();
}
