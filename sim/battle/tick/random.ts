const TWO_TO_THE_32 = 0x1_0000_0000;

/** xorshift32: all the chance on one field. */
export class Random {
  private state: number;

  constructor(seed: number) {
    this.state = seed | 0 || 1;
  }

  /** Above 0 and below 1. */
  draw(): number {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return (this.state >>> 0) / TWO_TO_THE_32;
  }

  pick<T>(options: readonly T[]): T | undefined {
    return options.length > 0 ? options[Math.floor(this.draw() * options.length)] : undefined;
  }
}
