// Fights the leader several times on the real engine.
import { advanceBattle, createBattle, leaderState } from '../../battle/battle.ts';
import type { Content } from '../../content.ts';
import { nth } from '../../nth.ts';
import { forecastSpec, RUNS, type ForecastViews } from './specs.ts';

export interface Forecast {
  leaderId: string;
  /** The whole percent of the leader's HP that each run dealt, lowest first. Only a win is 100. */
  percents: number[];
  /** The middle one, so 100 means that most runs were won. */
  percent: number;
}

const TICKS_PER_STEP = 600;

/** Yields often, so that its caller can give it up. Null while a living player's board is unknown. */
export function* forecastSteps(content: Content, views: ForecastViews): Generator<void, Forecast | null> {
  const percents: number[] = [];
  let leaderId = '';
  for (let run = 0; run < RUNS; run++) {
    const spec = forecastSpec(content, views, run);
    if (!spec?.bossId) return null;
    leaderId = spec.bossId;
    const battle = createBattle(spec, content);
    while (advanceBattle(battle, TICKS_PER_STEP) > 0) yield;
    const leader = leaderState(battle);
    if (!leader) return null;
    percents.push(leader.hp < 1 ? 100 : Math.floor((100 * (leader.max - leader.hp)) / leader.max));
  }
  percents.sort((a, b) => a - b);
  return { leaderId, percents, percent: nth(percents, (RUNS + 1) / 2) };
}

/** All the steps at once. */
export function leaderForecast(content: Content, views: ForecastViews): Forecast | null {
  const steps = forecastSteps(content, views);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
