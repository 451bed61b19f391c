import type { House } from '#sim/ruleset/index.ts';
import type { Session } from '#web/lib/state/session.svelte.ts';

/** Keeps a dragged slider or a held key well inside the room's rate limit. */
const SEND_GAP_MS = 300;

/** The host's changes until the room has them. A message replaces every rule, so each builds on the last change. */
export class HouseDraft {
  #wanted = $state.raw<House | null>(null);
  #isUnsent = false;
  #gap: ReturnType<typeof setTimeout> | undefined;
  readonly #session: Pick<Session, 'ask'>;
  readonly #inRoom: () => House;

  constructor(session: Pick<Session, 'ask'>, inRoom: () => House) {
    this.#session = session;
    this.#inRoom = inRoom;
  }

  get house(): House {
    return this.#wanted ?? this.#inRoom();
  }

  change(rules: Partial<House>): void {
    this.#wanted = { ...this.house, ...rules };
    this.#isUnsent = true;
    if (this.#gap === undefined) void this.send();
  }

  /** Sends at once what is waiting, so that it arrives before whatever the host does next. */
  async send(): Promise<void> {
    const house = this.#wanted;
    if (!house || !this.#isUnsent) return;
    this.#isUnsent = false;
    clearTimeout(this.#gap);
    this.#gap = setTimeout(() => {
      this.#gap = undefined;
      void this.send();
    }, SEND_GAP_MS);
    await this.#session.ask({ t: 'room.setHouse', house });
    if (this.#wanted === house) this.#wanted = null;
  }
}
