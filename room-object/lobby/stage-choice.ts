// A custom stage for the room's matches. The editor has checked it, but any program may have sent it.
import type { Content } from '#sim/content.ts';
import { customStageId } from '#sim/custom-stage.ts';
import type { Tile } from '#sim/grid.ts';
import { stageFaults, type StageFault } from '#sim/stage-faults.ts';
import type { Denial } from '../runtime/denial.ts';
import type { NamedStage } from '#protocol/stage.ts';
import type { Room } from '../state.ts';

const at = ({ row, col }: Tile): string => `(${row},${col})`;

function causeOf(fault: StageFault): string {
  switch (fault.why) {
    case 'laneBlocked':
      return `the goal cannot be reached from the ${fault.lane} gate`;
    case 'routeBlocked':
      return `the walkers of "${fault.leg.wave}" have no way from ${at(fault.leg.from)} to ${at(fault.leg.to)}`;
    case 'crateOffRoad':
      return `the crate at ${at(fault.tile)} stands where nobody can walk`;
    case 'tooFewPlaces':
      return `it has ${fault.places} ground tiles for operators, and needs ${fault.needed}`;
  }
}

export function stageDenial(content: Content, stage: NamedStage): Denial | null {
  const [fault] = stageFaults(content, stage);
  if (!fault) return null;
  const detail = fault.why === 'crateOffRoad' ? 'stage.crates' : 'stage.board';
  return { code: 'BAD_TARGET', msg: `This stage cannot be played: ${causeOf(fault)}.`, detail };
}

export const asChosen = (stage: NamedStage): Room['stage'] => ({
  id: customStageId(stage),
  name: stage.name,
});
