// The moments of a battle that its timeline points out.
import type { UnitInfo, VisualEvent } from '#sim/battle/index.ts';
import type { BattleRun } from '#sim/replay/index.ts';

export const MARK_KINDS = ['leak', 'knockOut', 'skill'] as const;
export type MarkKind = (typeof MARK_KINDS)[number];

export interface Mark {
  kind: MarkKind;
  /** The first tick that shows it. */
  tick: number;
  /** The enemy that leaked, or the operator. */
  defId: string;
}

export class MarkFinder {
  readonly marks: Mark[] = [];
  readonly #battle: BattleRun;
  readonly #units: Map<number, UnitInfo>;

  constructor(battle: BattleRun) {
    this.#battle = battle;
    this.#units = new Map(battle.meta().units.map((unit) => [unit.id, unit]));
  }

  /** Takes the events of the tick that has just run. */
  read(events: readonly VisualEvent[]): void {
    for (const event of events) {
      if (event[0] === 'spawn') this.#units.set(event[1].id, event[1]);
      if (event[0] !== 'die' && event[0] !== 'skill') continue;
      const unit = this.#units.get(event[1]);
      const kind = unit && this.#kindOf(event[2], unit);
      if (kind) this.marks.push({ kind, tick: this.#battle.tick, defId: unit.defId });
    }
  }

  #kindOf(what: Extract<VisualEvent, ['die' | 'skill', ...unknown[]]>[2], unit: UnitInfo): MarkKind | null {
    if (what === 'leak') return 'leak';
    if (unit.kind !== 'chess') return null;
    if (what === 'killed') return 'knockOut';
    return what === 1 && !this.#battle.hasPassiveSkill(unit.id) ? 'skill' : null;
  }
}

/** At most one mark of a kind in each of `slots` equal parts of the battle, since more would only overlap. */
export function thinned(marks: readonly Mark[], totalTicks: number, slots: number): Mark[] {
  const taken = new Set<string>();
  return marks.filter(({ kind, tick }) => {
    const slot = `${kind}${Math.floor((tick / totalTicks) * slots)}`;
    return !taken.has(slot) && taken.add(slot);
  });
}
