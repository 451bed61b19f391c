// What challenges measure. Each is worded under `challenge.goal`.
import type { Field, Player } from '#sim/battle/field.ts';
import type { Goal, GoalWatch } from '#sim/battle/goals.ts';
import { sum } from '#sim/battle/output/result.ts';
import type { GoalSpec, PlayerSpec } from '#sim/battle/spec.ts';
import { listen, type HookName, type Signals } from '#sim/battle/tick/hooks.ts';
import { secondsOf, ticksFor } from '#sim/battle/tick/time.ts';
import { hpRatio, type Ally, type Enemy, type Unit } from '#sim/battle/units/unit.ts';
import type { BranchDef } from '#sim/content.ts';
import { GOAL } from '#sim/grid.ts';
import { loadoutOf } from '#sim/loadout.ts';
import { nameOf, text } from '#sim/text.ts';

type Rule = Omit<Goal, 'describe'>;

function goal(key: string, rule: Rule, params: Record<string, number> = {}): Goal {
  return {
    ...rule,
    describe: ({ amount, enemyKey, operatorId }) =>
      text(`challenge.goal.${key}`, {
        count: amount,
        ...params,
        ...(enemyKey && { enemy: nameOf('enemy', enemyKey) }),
        ...(operatorId && { operator: nameOf('operator', operatorId) }),
      }),
  };
}

/** Before any other handler, so that none can cancel the signal unseen. */
function observe<Name extends HookName>(
  field: Field,
  hook: Name,
  run: (signal: Signals[Name]) => void,
): void {
  listen(field, field.hooks, hook, run, Infinity);
}

function onKill(field: Field, run: (enemy: Enemy) => void): void {
  observe(field, 'death', ({ target, reason }) => {
    if (!target.isAlly && reason === 'killed') run(target);
  });
}

/** The highest that `read` is at the end of any tick. */
function peakOf(field: Field, read: () => number): GoalWatch {
  let peak = 0;
  observe(field, 'tick', () => void (peak = Math.max(peak, read())));
  return { figure: () => peak };
}

/** How many of `units` have met `test` at the end of some tick. */
function countEver<T>(field: Field, units: readonly T[], test: (unit: T) => boolean): GoalWatch {
  const found = new Set<T>();
  observe(field, 'tick', () => {
    for (const unit of units) if (test(unit)) found.add(unit);
  });
  return { figure: () => found.size };
}

const isNamed = (unit: Unit, { operatorId }: GoalSpec): boolean =>
  unit.isAlly && unit.role.kind === 'operator' && unit.role.spec.id === operatorId;

const killsOf = ({ operators }: Player, counts: (operator: Ally) => boolean): number =>
  sum(operators.filter(counts), ({ tally }) => tally.kills);

/** A limit on the board itself, which must then hold. */
function lineup(key: string, count: (player: PlayerSpec, spec: GoalSpec) => number): Goal {
  return goal(key, {
    bound: 'atMost',
    noLeak: true,
    watch: (_field, player, spec) => ({
      figure: () => count(player.spec, spec),
      marks: (unit) => isNamed(unit, spec),
    }),
    figureIn: ({ player }, spec) => count(player, spec),
  });
}

export const fewOperators = lineup('fewOperators', ({ units }) => units.length);

export const fewRows = lineup('fewRows', ({ units }) => new Set(units.map(({ row }) => row)).size);

export const withoutOperator = lineup(
  'withoutOperator',
  ({ units }, { operatorId }) => units.filter(({ id }) => id === operatorId).length,
);

export const noKnockOut = goal('noKnockOut', {
  bound: 'atMost',
  noLeak: true,
  watch: (_field, { tally }) => ({ figure: () => tally.deaths }),
  figureIn: ({ result }) => result.deaths,
});

export const noneBelowHp = (percent: number): Goal =>
  goal(
    'noneBelowHp',
    {
      bound: 'atMost',
      noLeak: true,
      watch(field, { operators, tally }) {
        // One that withdraws has no HP, but has lost none.
        const low = countEver(field, operators, (ally) => ally.alive && hpRatio(ally) * 100 < percent);
        return { figure: () => Math.max(low.figure(), tally.deaths) };
      },
      leastIn: ({ result }) => result.deaths,
    },
    { percent },
  );

/** Leaving it off the board fails it. */
export const namedUnhurt = goal('namedUnhurt', {
  bound: 'atMost',
  noLeak: true,
  watch(_field, { operators }, spec) {
    const named = operators.filter((ally) => isNamed(ally, spec));
    return {
      figure: () => Number(named.length === 0 || named.some(({ tally }) => tally.taken > 0)),
      marks: (unit) => isNamed(unit, spec),
    };
  },
  leastIn: ({ player }, { operatorId }) => Number(!player.units.some(({ id }) => id === operatorId)),
});

export const namedKills = goal('namedKills', {
  bound: 'atLeast',
  watch: (_field, player, spec) => ({
    figure: () => killsOf(player, (ally) => isNamed(ally, spec)),
    marks: (unit) => isNamed(unit, spec),
  }),
  figureIn: ({ player, result }, { operatorId }) =>
    sum(result.unitStats, ({ uid, kills }) =>
      player.units.some((unit) => unit.uid === uid && unit.id === operatorId) ? kills : 0,
    ),
});

export const killsBy = (position: BranchDef['position']): Goal =>
  goal(`${position}Kills`, {
    bound: 'atLeast',
    watch: (_field, player) => ({
      figure: () =>
        killsOf(player, ({ role }) => role.kind === 'operator' && role.def.branch.position === position),
    }),
    figureIn: ({ content, player, result }) =>
      sum(result.unitStats, ({ uid, kills }) =>
        player.units.some(
          (unit) => unit.uid === uid && loadoutOf(content, unit).body.branch.position === position,
        )
          ? kills
          : 0,
      ),
  });

export const manyKillers = goal('manyKillers', {
  bound: 'atLeast',
  watch: (_field, { operators }) => ({
    figure: () => operators.filter(({ tally }) => tally.kills > 0).length,
  }),
  figureIn: ({ result }) => result.unitStats.filter(({ kills }) => kills > 0).length,
});

export const killsWithin = (seconds: number): Goal =>
  goal(
    'killsWithin',
    {
      bound: 'atLeast',
      watch(field) {
        let recent: number[] = [];
        let most = 0;
        onKill(field, () => {
          recent = [...recent.filter((tick) => field.tick - tick <= ticksFor(seconds)), field.tick];
          most = Math.max(most, recent.length);
        });
        return { figure: () => most };
      },
    },
    { seconds },
  );

export const markedFirst = goal('markedFirst', {
  bound: 'atMost',
  watch(field, _player, { enemyKey }) {
    let marked: Enemy | null = null;
    let killed = false;
    let missed = false;
    observe(field, 'enemySpawn', ({ target }) => {
      if (target.defId === enemyKey) marked ??= target;
    });
    observe(field, 'death', ({ target, reason }) => {
      if (!marked || killed || target.isAlly) return;
      if (target === marked && reason === 'killed') killed = true;
      // Ids rise in the order of arrival.
      else if (target === marked || (target.id > marked.id && reason === 'killed')) missed = true;
    });
    observe(field, 'battleEnd', () => void (missed ||= !killed));
    return { figure: () => Number(missed), settled: () => killed, marks: (unit) => unit === marked };
  },
});

/** The figure is the longest that one has been on the field. */
export const markedFallFast = goal('markedFallFast', {
  bound: 'atMost',
  noLeak: true,
  watch(field, _player, { enemyKey }) {
    const arrivals = new Map<Unit, number>();
    observe(field, 'enemySpawn', ({ target }) => {
      if (target.defId === enemyKey) arrivals.set(target, field.tick);
    });
    const longest = peakOf(field, () => {
      for (const [enemy, tick] of arrivals)
        if (enemy.alive) return Math.ceil(secondsOf(field.tick + 1 - tick));
      return 0;
    });
    return { ...longest, marks: (unit) => arrivals.has(unit) };
  },
});

export const clearInTime = goal('clearInTime', {
  bound: 'atMost',
  noLeak: true,
  watch: (field) => ({ figure: () => Math.ceil(secondsOf(field.tick)) }),
  figureIn: ({ time }) => Math.ceil(time),
});

export const fewAtOnce = goal('fewAtOnce', {
  bound: 'atMost',
  noLeak: true,
  watch: (field) => peakOf(field, () => field.enemiesAlive),
});

export function noneNearGoal(tiles: number): Goal {
  const isNear = ({ alive, x, y }: Enemy): boolean =>
    alive && (x - GOAL.col) * (x - GOAL.col) + (y - GOAL.row) * (y - GOAL.row) < tiles * tiles;
  return goal(
    'noneNearGoal',
    { bound: 'atMost', noLeak: true, watch: (field) => countEver(field, field.enemies, isNear) },
    { tiles },
  );
}

function enemiesBlocked(field: Field): GoalWatch {
  const blocked = new Set<Enemy>();
  observe(field, 'blocked', ({ target }) => void blocked.add(target));
  return { figure: () => blocked.size };
}

export const fewBlocked = goal('fewBlocked', { bound: 'atMost', noLeak: true, watch: enemiesBlocked });

export const blockAtOnce = goal('blockAtOnce', {
  bound: 'atLeast',
  watch: (field) => peakOf(field, () => sum(field.allies, ({ blocking }) => blocking.length)),
});

export const skillsCast = goal('skillsCast', {
  bound: 'atLeast',
  watch(field) {
    const casters = new Set<Ally>();
    observe(field, 'skillStart', ({ source }) => {
      if (source.role.kind === 'operator') casters.add(source);
    });
    return { figure: () => casters.size };
  },
});
