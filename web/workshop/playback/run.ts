// One pass through a battle, a tick at a time, with what happens on one of its fields.
import type { VisualEvent } from '#sim/battle/frames.ts';
import { advanceBattle, createBattle, drainEvents, type Battle } from '#sim/battle/index.ts';
import { fieldsOf, type BattleSpec } from '#sim/battle/spec.ts';
import type { Content } from '#sim/content.ts';
import type { Readout } from '#web/battle/runner.ts';

export class Run {
  readonly battle: Battle;
  /** Gained so far, by player and bond. */
  readonly layers: Readout['layers'] = {};
  readonly #fieldId: string;

  constructor(content: Content, spec: BattleSpec, fieldId: string) {
    this.battle = createBattle(spec, content, { visual: true });
    this.#fieldId = fieldId;
    this.#drain();
  }

  /** False if the time ran out first. It makes one tick even then, so that a slow device still gets there. */
  runTo(tick: number, deadline: number, onTick?: (events: VisualEvent[]) => void): boolean {
    const arrived = (): boolean => this.battle.tick >= tick || this.battle.reason !== null;
    while (!arrived()) {
      advanceBattle(this.battle, 1);
      const events = this.#drain();
      onTick?.(events);
      if (performance.now() >= deadline) break;
    }
    return arrived();
  }

  #drain(): VisualEvent[] {
    const own = drainEvents(this.battle, this.#fieldId);
    // The other field's events would pile up unread.
    for (const { fieldId } of fieldsOf(this.battle.spec)) drainEvents(this.battle, fieldId);
    for (const event of own) {
      if (event[0] !== 'layer') continue;
      const [, playerId, bondId, gained] = event;
      const bonds = this.layers[playerId];
      this.layers[playerId] = { ...bonds, [bondId]: (bonds?.[bondId] ?? 0) + gained };
    }
    return own;
  }
}
