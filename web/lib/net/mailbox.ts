/** Holds messages, in order, while the code that reads them is still loading. */
export class Mailbox<Message> {
  #held: Message[] = [];
  #reader: ((message: Message) => void) | null = null;

  post(message: Message): void {
    if (this.#reader) this.#reader(message);
    else this.#held.push(message);
  }

  /** Returns the function that stops the reading. */
  read(reader: (message: Message) => void): () => void {
    this.#reader = reader;
    for (const message of this.#held.splice(0)) reader(message);
    return () => (this.#reader = null);
  }

  clear(): void {
    this.#held = [];
  }
}
