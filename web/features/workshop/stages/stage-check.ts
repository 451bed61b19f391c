// What the editor shows over a design: the lanes' routes, and each fault in words and on the map.
import { walkRoute } from '#sim/battle/index.ts';
import type { Content } from '#sim/content.ts';
import { customStageId, DESIGN_TILES, stageOf, type StageDesign } from '#sim/custom-stage.ts';
import { BOARD, FIELD_RECTS, fieldToBoard, GOAL, inRect, LOWER_GATE } from '#sim/grid.ts';
import { UPPER_GATE, type Tile } from '#sim/grid.ts';
import { stageFaults, type StageFault } from '#sim/stage-faults.ts';
import { isWalkable, type Leg } from '#sim/stage-routes.ts';
import { footingAt, TILE_RULES, tileKindAt, type StageDef } from '#sim/stage.ts';
import { nameOf, text, type Text } from '#sim/text.ts';

export const LANES = ['upper', 'lower'] as const;
export type Lane = (typeof LANES)[number];

const GATES: Record<Lane, Tile> = { upper: UPPER_GATE, lower: LOWER_GATE };

export interface ShownFault {
  text: Text;
  /** Its number goes on the first. */
  tiles: Tile[];
}

export interface StageCheck {
  stage: StageDef;
  /** Of the lanes that are open. */
  routes: { lane: Lane; tiles: Tile[] }[];
  faults: ShownFault[];
  /** The tiles on which any operator can stand. */
  places: Tile[];
}

/** As a player counts the painted tiles: from 1, from the top left. */
export const placeOf = ({ row, col }: Tile): Record<'row' | 'col', number> => ({
  row: BOARD.r1 - row + 1,
  col: col - BOARD.c0,
});

const leadsTo = (stage: StageDef, from: Tile, to: Tile): boolean =>
  isWalkable(stage, { field: 'normal', from, to });

function legFault(content: Content, stage: StageDef, { field, from, to, wave }: Leg): ShownFault {
  const ends = [from, to]
    .map((end) => fieldToBoard({ ...end, dir: 'RIGHT' }, field, end.col > BOARD.c1 ? 'R' : 'L'))
    .flatMap(({ row, col }) => (inRect(BOARD, row, col) ? { row, col } : []));
  const closed = ends.find((end) => !TILE_RULES[tileKindAt(stage, end)].walkable);
  const leader = [...content.leaders.values()].find(({ solo, pair }) => [solo.id, pair.id].includes(wave));
  const walker = leader
    ? text('ui.stages.fault.leader', { name: nameOf('enemy', leader.id) })
    : text('ui.stages.fault.wave');
  return closed
    ? { text: text('ui.stages.fault.stopClosed', { walker, ...placeOf(closed) }), tiles: [closed] }
    : { text: text('ui.stages.fault.routeBlocked', { walker }), tiles: ends };
}

function shown(content: Content, stage: StageDef, fault: StageFault, places: Tile[]): ShownFault {
  switch (fault.why) {
    case 'laneBlocked': {
      const gate = GATES[fault.lane];
      const reached = DESIGN_TILES.filter((tile) => leadsTo(stage, gate, tile));
      return { text: text(`ui.stages.fault.${fault.lane}`), tiles: [gate, ...reached] };
    }
    case 'routeBlocked':
      return legFault(content, stage, fault.leg);
    case 'crateOffRoad':
      return { text: text('ui.stages.fault.crateOffRoad', placeOf(fault.tile)), tiles: [fault.tile] };
    case 'tooFewPlaces':
      return {
        text: text('ui.stages.fault.tooFewPlaces', { places: fault.places, needed: fault.needed }),
        tiles: places,
      };
  }
}

export function checkStage(content: Content, design: StageDesign): StageCheck {
  const stage = stageOf(content, customStageId(design));
  const places = DESIGN_TILES.filter((tile) => footingAt(stage, tile) === 'ground');
  const faults = stageFaults(content, design).map((fault) => shown(content, stage, fault, places));
  const routes = LANES.filter((lane) => leadsTo(stage, GATES[lane], GOAL)).map((lane) => ({
    lane,
    tiles: walkRoute(stage, FIELD_RECTS.normal, GATES[lane], GOAL),
  }));
  // One closed tile blocks the legs to it and from it, on both halves.
  const distinct = new Map(faults.map((fault) => [JSON.stringify(fault.text), fault]));
  return { stage, routes, places, faults: [...distinct.values()] };
}
