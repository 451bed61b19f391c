import type { Snapshot, UnitInfo, VisualEvent } from '#sim/battle/index.ts';

/** Who is on a streamed field, kept up from its events so that the picture can start afresh at any time. */
export class UnitTracker {
  readonly #units = new Map<number, UnitInfo>();
  readonly #gone = new Set<number>();

  constructor(units: readonly UnitInfo[]) {
    for (const unit of units) this.#units.set(unit.id, unit);
  }

  follow(event: VisualEvent): void {
    if (event[0] === 'spawn') {
      this.#units.set(event[1].id, event[1]);
      this.#gone.delete(event[1].id);
    } else if (event[0] === 'deploy') {
      this.#gone.delete(event[1]);
    } else if (event[0] === 'die') {
      // An operator lies where it fell.
      if (this.#units.get(event[1])?.kind !== 'chess') this.#gone.add(event[1]);
    } else if (event[0] === 'status') {
      const [, id, status, on] = event;
      const others = this.#units.get(id)?.statuses?.filter((each) => each !== status) ?? [];
      this.#change(id, { statuses: on ? [...others, status] : others });
    } else if (event[0] === 'fx') {
      const { id, form } = event[4];
      if (id !== undefined && form !== undefined) this.#change(id, { form: form ?? undefined });
    }
  }

  at({ units }: Snapshot): UnitInfo[] {
    const places = new Map(units.map(([id, x, y, , maxHp]) => [id, { x, y, maxHp }]));
    return [...this.#units.values()]
      .filter(({ id }) => !this.#gone.has(id))
      .map((unit) => ({ ...unit, ...places.get(unit.id) }));
  }

  #change(id: number, change: Partial<UnitInfo>): void {
    const unit = this.#units.get(id);
    if (unit) this.#units.set(id, { ...unit, ...change });
  }
}
