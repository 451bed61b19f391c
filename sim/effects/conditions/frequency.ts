// Conditions on how often a rule runs: by chance, or up to a limit.
import { unitOf } from '../../battle/tick/scope.ts';
import { ticksFor } from '../../battle/tick/time.ts';
import { text } from '../../text.ts';
import { describeTimes } from '../clauses.ts';
import type { Condition, Params } from '../parts.ts';
import { describeValue, readValue, type Value } from '../values.ts';

export function chance(percent: Value): Condition {
  return {
    role: 'condition',
    place: 'chance',
    describe: (reading) => text('battle.if.chance', { percent: describeValue(percent, reading) }),
    bind: (scope) => () => scope.field.random.draw() < readValue(percent, scope) / 100,
  };
}

function limit(wording: string, params: Params, bind: Condition['bind']): Condition {
  return { role: 'limit', describe: () => text(`battle.limit.${wording}`, params), bind };
}

export function atMost(count: number): Condition {
  return limit(count === 1 ? 'once' : 'atMost', { times: describeTimes(count) }, () => {
    let used = 0;
    return () => used++ < count;
  });
}

export function oneIn(count: number): Condition {
  return limit('oneIn', { count }, () => {
    let seen = 0;
    return () => ++seen % count === 0;
  });
}

export function cooldown(seconds: number): Condition {
  return limit('cooldown', { count: seconds }, ({ field }) => {
    let readyAt = 0;
    return () => {
      if (field.tick < readyAt) return false;
      readyAt = field.tick + ticksFor(seconds);
      return true;
    };
  });
}

export function perDeployment(count: number): Condition {
  return limit('perDeployment', { times: describeTimes(count) }, (scope) => {
    const unit = unitOf(scope);
    let arrival = 0;
    let used = 0;
    return () => {
      if (arrival !== unit.arrivals) used = 0;
      arrival = unit.arrivals;
      return used++ < count;
    };
  });
}
