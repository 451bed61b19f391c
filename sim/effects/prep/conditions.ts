// Actions that run only if something holds.
import { text, type Text } from '../../text.ts';
import { bounded } from '../clauses.ts';
import { operatorsInHoldersRow } from './bond-selectors.ts';
import { prepAction, type PrepAction, type PrepScope } from './prep-effect.ts';

function onlyIf(condition: Text, holds: (scope: PrepScope) => boolean, action: PrepAction): PrepAction {
  return prepAction(bounded(action.text, text('prep.if.then', { condition })), (scope) => {
    if (holds(scope)) action.run(scope);
  });
}

export function ifFundsAtLeast(funds: number, action: PrepAction): PrepAction {
  return onlyIf(text('prep.if.funds', { count: funds }), ({ player }) => player.funds >= funds, action);
}

/** The holder counts too. */
export function ifRowHolds(count: number, action: PrepAction): PrepAction {
  return onlyIf(text('prep.if.row', { count }), (scope) => operatorsInHoldersRow(scope) >= count, action);
}
