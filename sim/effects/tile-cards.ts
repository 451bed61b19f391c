import { CRATE_HP } from '../battle/crates.ts';
import { PORTAL_SECONDS } from '../battle/movement.ts';
import { sameTile, type Tile } from '../grid.ts';
import { layoutOf, tileKindAt, type StageDef, type TileKind } from '../stage.ts';
import { nameOf, text, type Text } from '../text.ts';

export interface TileCard {
  name: Text;
  lines: Text[];
}

const PLAIN: readonly TileKind[] = ['road', 'floor', 'fence', 'high', 'wall', 'void'];

/** The card of a tile of the field, with that stage's numbers. A plain tile has none. */
export function describeTile(stage: StageDef, tile: Tile): TileCard | null {
  const { crates, windy, blowers, terrain } = layoutOf(stage);
  const kind = tileKindAt(stage, tile);
  const isAmong = (tiles: readonly Tile[]): boolean => tiles.some((other) => sameTile(other, tile));
  const features = [
    isAmong(crates) && 'crate',
    !PLAIN.includes(kind) && kind,
    isAmong([...blowers, ...windy]) && 'blower',
  ].filter((feature) => feature !== false);
  const numbers: Record<string, Record<string, number>> = {
    ...terrain,
    crate: { hp: CRATE_HP },
    portalIn: { seconds: PORTAL_SECONDS },
  };
  if (!features[0]) return null;
  return {
    name: nameOf('tile', features[0]),
    lines: features.map((feature) => text(`battle.tile.${feature}`, numbers[feature])),
  };
}
