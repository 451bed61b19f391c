// Traits that work through other operators' traits.
import { fielded } from '../../match/holdings.ts';
import { fireTrait, runListener, traitListeners } from '../../match/hooks.ts';
import { text } from '../../text.ts';
import { operatorAhead } from './bond-selectors.ts';
import { ownLayers } from './counters.ts';
import type { PrepAction, PrepEffect } from './prep-effect.ts';

/** The holder runs the trait as its own, in the form that its owner has. */
export function borrowsFrontTrait(event: 'roundStart' | 'prepEnd'): PrepEffect {
  return {
    phase: 'prep',
    describe: () => text(`prep.borrows.${event}`),
    on: {
      [event]: ((scope) => {
        const lender = operatorAhead(scope, 1);
        for (const { effect } of lender ? traitListeners(scope.content, lender) : []) {
          runListener(scope, { effect, source: scope.source, holder: scope.holder }, event);
        }
      }) satisfies PrepAction['run'],
    },
  };
}

/** For each operator up to `tiles` ahead of the holder. */
export function refireGainAhead(tiles: number): PrepAction {
  return {
    text: text('prep.action.refireAhead', { count: tiles }),
    run(scope) {
      for (let distance = 1; distance <= tiles; distance++) {
        const operator = operatorAhead(scope, distance);
        if (operator) fireTrait(scope, operator, 'gained');
      }
    },
  };
}

export const refireRightmostGain: PrepAction = {
  text: text('prep.action.refireRightmost'),
  run(scope) {
    const operator = fielded(scope.player)
      .toSorted((a, b) => b.col - a.col || a.row - b.row)
      .find((piece) => traitListeners(scope.content, piece).some(({ effect }) => effect.on?.gained));
    if (operator) fireTrait(scope, operator, 'gained');
  },
};

/** For a bond. */
export function repeatsGainTraits({ thriceFrom }: { thriceFrom: number }): PrepEffect {
  return {
    phase: 'prep',
    describe: () => text('prep.repeatsGainTraits', { layers: thriceFrom }),
    gainTraitRuns: (scope) => (ownLayers(scope) >= thriceFrom ? 3 : 2),
  };
}
