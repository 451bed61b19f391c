// A player's board as a place to stand on.
import { climbs, lookup, type Content } from '../../content.ts';
import { stageOf } from '../../custom-stage.ts';
import { BOARD, inRect, type Tile } from '../../grid.ts';
import { footingAt, type Footing } from '../../stage.ts';
import { alteredStage, type TerrainChange } from '../../terrain.ts';
import type { PlayerContext } from '../state.ts';

export interface Ground {
  content: Content;
  stageId: string;
  terrain?: readonly TerrainChange[];
}

export function groundUnder({ match, content, player }: PlayerContext): Ground {
  return { content, stageId: match.setup.stageId, terrain: player.terrain };
}

export function footingOn({ content, stageId, terrain }: Ground, tile: Tile): Footing {
  if (!inRect(BOARD, tile.row, tile.col)) return 'closed';
  return footingAt(alteredStage(stageOf(content, stageId), terrain), tile);
}

/** For a piece, ask about `bodyIdOf` it: a stand-in is placed as itself. */
export function canStandOn(ground: Ground, operatorId: string, tile: Tile): boolean {
  const footing = footingOn(ground, tile);
  const operator = lookup(ground.content.operators, operatorId);
  return (
    footing === 'ground' ||
    (footing === 'high' && (operator.branch.position === 'ranged' || climbs(operator)))
  );
}
