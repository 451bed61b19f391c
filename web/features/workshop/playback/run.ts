// One pass through a battle, a tick at a time, with what happens on one of its fields.
import { countLayers, type VisualEvent } from '#sim/battle/index.ts';
import type { BattleRun } from '#sim/replay/index.ts';
import type { Readout } from '#web/lib/battle/source.ts';

export class Run {
  readonly battle: BattleRun;
  /** Gained so far, by player and bond. */
  readonly layers: Readout['layers'] = {};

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
    return events;
  }
}
