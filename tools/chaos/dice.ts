import { createHash } from 'node:crypto';

/** All the chance in one seed's run. */
export class Dice {
  #state: number;

  constructor(seed: number) {
    // Hashed, since neighbouring seeds would otherwise begin alike.
    this.#state = createHash('sha256').update(String(seed)).digest().readInt32LE() || 1;
  }

  /** From 0 up to, but not including, 1. */
  roll(): number {
    this.#state ^= this.#state << 13;
    this.#state ^= this.#state >>> 17;
    this.#state ^= this.#state << 5;
    return (this.#state >>> 0) / 2 ** 32;
  }

  chance(probability: number): boolean {
    return this.roll() < probability;
  }

  between(least: number, most: number): number {
    return least + Math.floor(this.roll() * (most - least + 1));
  }

  pick<Option>(options: readonly Option[]): Option {
    const option = options[this.between(0, options.length - 1)];
    if (option === undefined) throw new Error('There is nothing to pick from');
    return option;
  }
}
