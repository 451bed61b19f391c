import type { UnitInfo, VisualEvent } from '#sim/battle/index.ts';
import type { Frame } from '#web/lib/battle/source.ts';
import type { EffectName } from './effects.ts';

export type Cue = [name: EffectName, pan: number];

/** The field's edges stop short of one ear alone. */
const WIDEST_PAN = 0.7;

/** What a battle's frames sound like, and from where. */
export class BattleCues {
  readonly #leaderId: string | null;
  /** With their last places, since a snapshot leaves out those who have just died. */
  readonly #units = new Map<number, Pick<UnitInfo, 'x' | 'side' | 'kind' | 'defId'>>();
  #columns = { c0: 0, c1: 1 };

  constructor(leaderId: string | null) {
    this.#leaderId = leaderId;
  }

  of({ meta, snapshot, events }: Frame): Cue[] {
    if (meta) {
      this.#columns = meta.rect;
      this.#units.clear();
      for (const unit of meta.units) this.#units.set(unit.id, { ...unit });
    }
    for (const { 0: id, 1: x } of snapshot.units) {
      const unit = this.#units.get(id);
      if (unit) unit.x = x;
    }
    const cues: Cue[] = [];
    for (const event of events) {
      if (event[0] === 'spawn') this.#units.set(event[1].id, { ...event[1] });
      const cue = this.#cueOf(event);
      if (cue) cues.push(cue);
    }
    return cues;
  }

  #cueOf(event: VisualEvent): Cue | null {
    switch (event[0]) {
      case 'spawn':
        return event[1].defId === this.#leaderId ? this.#at('leaderArrives', event[1].id) : null;
      case 'dmg':
        return this.#at(event[3], event[1]);
      case 'heal':
        return this.#at('heal', event[1]);
      case 'skill':
        return event[2] ? this.#at('skill', event[1]) : null;
      case 'die': {
        const [, id, reason] = event;
        const unit = this.#units.get(id);
        if (reason === 'leak') return this.#at('leak', id);
        if (reason !== 'killed' || !unit) return null;
        if (unit.side === 'ally') return unit.kind === 'chess' ? this.#at('knockOut', id) : null;
        return this.#at(unit.defId === this.#leaderId ? 'leaderFalls' : 'kill', id);
      }
      default:
        return null;
    }
  }

  #at(name: EffectName, unitId: number): Cue {
    const { c0, c1 } = this.#columns;
    const x = this.#units.get(unitId)?.x ?? (c0 + c1) / 2;
    return [name, Math.max(-1, Math.min(1, (2 * (x - c0)) / (c1 - c0) - 1)) * WIDEST_PAN];
  }
}
