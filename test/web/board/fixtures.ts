import type { UnitInfo } from '#sim/battle/output/frames.ts';
import type { StageDef } from '#sim/stage.ts';
import { BoardProjection } from '#web/board/projection.ts';
import type { Holder } from '#web/board/types.ts';

export const TERRACED: StageDef = {
  id: 'terraced',
  board: ['#rrrrrf', '#hbbbrf', 'rrb#brf', 'rrrrrrr'],
  crates: [],
};

export const PAIR: Holder[] = [
  { playerId: 'ann', seat: 0, side: 'L' },
  { playerId: 'bo', seat: 3, side: 'R' },
];

export const normalProjection = new BoardProjection(TERRACED, 'normal', 'L');

export function unitInfo(overrides: Partial<UnitInfo>): UnitInfo {
  return {
    id: 1,
    kind: 'chess',
    side: 'ally',
    ownerId: null,
    defId: 'pennant',
    tier: 1,
    golden: false,
    x: 5,
    y: 9,
    facing: 1,
    dir: 'RIGHT',
    maxHp: 100,
    ...overrides,
  };
}
