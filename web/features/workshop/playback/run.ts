// One pass through a battle, a tick at a time, with what happens on one of its fields.
import { countLayers, TICKS_PER_SECOND, type VisualEvent } from '#sim/battle/index.ts';
import type { BattleRun } from '#sim/replay/index.ts';
import type { PastAttack } from '#web/board/types.ts';
import type { Readout } from '#web/lib/battle/source.ts';

/** Game seconds. Enough for the board to tell who is fighting whom. */
const ATTACKS_KEPT = 5;

export class Run {
  readonly battle: BattleRun;
  /** Gained so far, by player and bond. */
  readonly layers: Readout['layers'] = {};
  /** Oldest first. */
  readonly recentAttacks: PastAttack[] = [];

  constructor(battle: BattleRun) {
    this.battle = battle;
    this.#drain();
  }

  /** False if the time ran out first. It makes one tick even then, so that a slow device still gets there. */
  runTo(tick: number, deadline: number, onTick?: (events: VisualEvent[]) => void): boolean {
    const arrived = (): boolean => this.battle.tick >= tick || this.battle.ended;
    while (!arrived()) {
      this.battle.step();
      const events = this.#drain();
      onTick?.(events);
      if (performance.now() >= deadline) break;
    }
    return arrived();
  }

  #drain(): VisualEvent[] {
    const events = this.battle.takeEvents();
    countLayers(this.layers, events);
    const gt = this.battle.tick / TICKS_PER_SECOND;
    for (const event of events) if (event[0] === 'atk') this.recentAttacks.push([gt, event]);
    while ((this.recentAttacks[0]?.[0] ?? gt) < gt - ATTACKS_KEPT) this.recentAttacks.shift();
    return events;
  }
}
