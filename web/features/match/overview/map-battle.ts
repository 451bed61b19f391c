// The battles behind the maps. They run without visuals, and only as far as a map asks.
import {
  advanceBattle,
  createBattle,
  TICKS_PER_SECOND,
  type Battle,
  type BattleSpec,
} from '#sim/battle/index.ts';
import type { Content } from '#sim/content.ts';
import type { OverviewBattle } from '#web/lib/battle/overview.ts';

/** A battle that is joined late, or that has ended early, catches up over several frames. */
const CATCH_UP_TICKS = 300;

/** The maps of a shared field share its battle. */
const running = new WeakMap<BattleSpec, Battle>();

/** The battle at the server's time `now`. Null while it is still catching up. */
export function battleAt(told: OverviewBattle, content: Content, now: number): Battle | null {
  const { spec, elapsed, speed, at, standing } = told;
  const battle = running.get(spec) ?? createBattle(spec, content);
  running.set(spec, battle);
  const due = Math.round((elapsed + (standing ? 0 : ((now - at) / 1000) * speed)) * TICKS_PER_SECOND);
  advanceBattle(battle, Math.min(due - battle.tick, Math.max(CATCH_UP_TICKS, speed * TICKS_PER_SECOND)));
  return battle.reason === null && battle.tick < due ? null : battle;
}
