// Who and what gave each buff. Only a battle that is shown keeps track, and no rule reads it.
import type { Source } from '../../effects/lasting.ts';
import type { Buff } from '../units/buffs.ts';
import type { Field } from '../field.ts';
import type { Unit } from '../units/unit.ts';

type OwnPart = 'branch' | 'talent' | 'trait' | 'module' | 'skill' | 'training';

export interface Origin {
  kind: Source['kind'] | OwnPart | 'summon' | 'enemy' | 'terrain' | 'element';
  /** The record of that kind. For a talent, a trait and training, it is the operator's. */
  id: string;
  /** The unit that has it. Null for what a player or the stage has. */
  holder: Unit | null;
}

type Callback<Args extends unknown[], Result> = (...args: Args) => Result;

/** `enter` and `leave` take no callback, so that a headless battle allocates nothing for them. */
export class Origins {
  readonly #running: (Origin | undefined)[] = [];
  readonly #ofBuffs = new WeakMap<Buff, Origin | undefined>();

  /** The code that runs until the matching `leave` belongs to `origin`. */
  enter(origin: Origin | undefined): void {
    this.#running.push(origin);
  }

  leave(): void {
    this.#running.pop();
  }

  /** Puts a buff down to the code that is running. */
  note(buff: Buff): void {
    this.#ofBuffs.set(buff, this.#running.at(-1));
  }

  of(buff: Buff): Origin | undefined {
    return this.#ofBuffs.get(buff);
  }

  carry<Args extends unknown[], Result>(callback: Callback<Args, Result>): Callback<Args, Result> {
    const origin = this.#running.at(-1);
    return (...args) => {
      this.enter(origin);
      const result = callback(...args);
      this.leave();
      return result;
    };
  }
}

/** Makes a handler, a timer or a trap run under the cause and the origin of the code that sets it up. */
export function carried<Args extends unknown[], Result>(
  { meter, origins }: Field,
  callback: Callback<Args, Result>,
): Callback<Args, Result> {
  return meter && origins ? origins.carry(meter.carry(callback)) : callback;
}
