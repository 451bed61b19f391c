// What keeps a custom stage from being played. The editor and the room ask the same question.
import type { Content } from './content.ts';
import { customStageId, DESIGN_TILES, stageOf, type StageDesign } from './custom-stage.ts';
import { GOAL, LOWER_GATE, UPPER_GATE, type Tile } from './grid.ts';
import { usualRuleset } from './ruleset/index.ts';
import { blockedLegs, isWalkable, type Leg } from './stage-routes.ts';
import { footingAt, TILE_RULES, tileKindAt } from './stage.ts';

export type StageFault =
  | { why: 'laneBlocked'; lane: 'lower' | 'upper' }
  /** Both lanes are open, but some wave's or leader's walkers have no way. Its tiles are those of its field. */
  | { why: 'routeBlocked'; leg: Leg }
  | { why: 'crateOffRoad'; tile: Tile }
  | { why: 'tooFewPlaces'; places: number; needed: number };

const GATES = [
  ['lower', LOWER_GATE],
  ['upper', UPPER_GATE],
] as const;

export function stageFaults(content: Content, design: StageDesign): StageFault[] {
  const stage = stageOf(content, customStageId(design));
  const lanes = GATES.filter(([, from]) => !isWalkable(stage, { field: 'normal', from, to: GOAL }));
  const legs = lanes.length > 0 ? [] : blockedLegs(content, stage);
  const strayCrates = stage.crates.filter((tile) => !TILE_RULES[tileKindAt(stage, tile)].walkable);
  const places = DESIGN_TILES.filter((tile) => footingAt(stage, tile) === 'ground').length;
  const needed = usualRuleset(content).limits.deployCap;
  return [
    ...lanes.map(([lane]): StageFault => ({ why: 'laneBlocked', lane })),
    ...legs.map((leg): StageFault => ({ why: 'routeBlocked', leg })),
    ...strayCrates.map((tile): StageFault => ({ why: 'crateOffRoad', tile })),
    ...(places < needed ? [{ why: 'tooFewPlaces', places, needed } as const] : []),
  ];
}
