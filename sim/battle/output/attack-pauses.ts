// An enemy stands still for a moment after it attacks. A page that draws between two snapshots must know
// when it moves off again, or it would slide.
import type { Field } from '../field.ts';
import { FEARED, STUNNED } from '../units/flags.ts';
import type { Snapshot } from './frames.ts';
import { secondsOf } from '../tick/time.ts';
import type { Enemy } from '../units/unit.ts';

const isRecovering = ({ alive, hidden, flags, standTicks, attacksOnTheMove }: Enemy): boolean =>
  alive && !hidden && !(flags & (FEARED | STUNNED)) && standTicks > 0 && !attacksOnTheMove;

export class AttackPauses {
  readonly #field: Field;
  /** Ticks, by enemy. */
  readonly #ends = new Map<Enemy, number>();
  readonly #cuts = new Map<Enemy, number>();

  constructor(field: Field) {
    this.#field = field;
  }

  /** Call it after every tick. */
  observe(): void {
    const { enemies, tick } = this.#field;
    for (const [enemy, end] of this.#ends)
      if (end > tick && !isRecovering(enemy)) this.#cuts.set(enemy, tick);
    this.#ends.clear();
    for (const enemy of enemies) if (isRecovering(enemy)) this.#ends.set(enemy, tick + enemy.standTicks);
  }

  lists(): Pick<Snapshot, 'stand' | 'standCut'> {
    const listed = (ticks: Map<Enemy, number>): [number, number][] =>
      [...ticks].flatMap(([{ id, alive, hidden }, tick]) =>
        alive && !hidden ? [[id, secondsOf(tick)]] : [],
      );
    const [stand, standCut] = [listed(this.#ends), listed(this.#cuts)];
    return { ...(stand.length > 0 && { stand }), ...(standCut.length > 0 && { standCut }) };
  }
}
