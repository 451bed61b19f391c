import { CRATE_HP } from '../battle/units/crates.ts';
import { PORTAL_SECONDS } from '../battle/movement/walking.ts';
import { sameTile, type Tile } from '../grid.ts';
import { layoutOf, tileKindAt, type StageDef, type TileKind } from '../stage.ts';
import { text, type Text } from '../text.ts';

const PLAIN = ['road', 'floor', 'fence', 'high', 'wall', 'void'] as const;

export type TileFeature = Exclude<TileKind, (typeof PLAIN)[number]> | 'crate' | 'blower';

const isSpecial = (kind: TileKind): kind is TileKind & TileFeature => !PLAIN.some((plain) => plain === kind);

/** What is special about a tile of the field, from the top down. */
export function featuresAt(stage: StageDef, tile: Tile): TileFeature[] {
  const { crates, windy, blowers } = layoutOf(stage);
  const kind = tileKindAt(stage, tile);
  const isAmong = (tiles: readonly Tile[]): boolean => tiles.some((other) => sameTile(other, tile));
  const features: (TileFeature | false)[] = [
    isAmong(crates) && 'crate',
    isSpecial(kind) && kind,
    isAmong([...blowers, ...windy]) && 'blower',
  ];
  return features.filter((feature) => feature !== false);
}

/** With that stage's numbers. */
export function describeFeature(stage: StageDef, feature: TileFeature): Text {
  const numbers: Record<string, Record<string, number>> = {
    ...layoutOf(stage).terrain,
    crate: { hp: CRATE_HP },
    portalIn: { seconds: PORTAL_SECONDS },
  };
  return text(`battle.tile.${feature}`, numbers[feature]);
}
