// What tactic cards and arts do besides giving funds, pieces and layers.
import { stageOf } from '../../custom-stage.ts';
import { bountiesOfKind } from '../../match/dealing.ts';
import { withdrawMisplaced } from '../../match/gains.ts';
import { toast } from '../../match/notices.ts';
import { drawSeveral } from '../../match/random.ts';
import type { Card } from '../../match/state.ts';
import { fitsStage, type TerrainChange } from '../../terrain.ts';
import { text } from '../../text.ts';
import { rollOf, sourceName } from './grants.ts';
import type { PrepAction, PrepEffect } from './prep-effect.ts';

/** For `lasts`. */
export function upgradesNextBuy(kind: Card['kind']): PrepEffect {
  return { phase: 'prep', upgradesBuy: kind, describe: () => text(`prep.upgradesBuy.${kind}`) };
}

/** Pieces that may no longer stand where they are return to the hand. */
export function changeTerrain(change: TerrainChange): PrepAction {
  return {
    text: text(`prep.terrain.${change}`),
    run(scope) {
      const { match, content, player } = scope;
      const { stageId } = match.setup;
      if (!fitsStage(stageOf(content, stageId), player.terrain, change))
        return toast(scope, 'warn', text('match.toast.noChange', { source: sourceName(scope) }));
      player.terrain.push(change);
      withdrawMisplaced(scope);
    },
  };
}

/** For an art that `opensChoice`. */
export function offerDrills({ choices }: { choices: number }): PrepAction {
  return {
    text: text('prep.action.offerDrills', { choices }),
    run(scope) {
      const { match, player, source } = scope;
      const bountyIds = drawSeveral(rollOf(scope), bountiesOfKind(scope, 'drill'), choices).map(
        ({ id }) => id,
      );
      // Without the match's number, so that a practice match takes the log of the one that it came from.
      const id = `${match.round}.${player.thisRound.artsUsed}`;
      if (bountyIds.length > 0) player.choice = { id, sourceItemId: source.id, bountyIds };
    },
  };
}
