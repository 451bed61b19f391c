// What a player can paste into a bug report. Nothing here is sent anywhere.
import type { Session } from '#web/lib/state/session.svelte.ts';

const ERRORS_KEPT = 40;
const ERROR_LENGTH = 1000;

export class Diagnostics {
  session: Pick<Session, 'room' | 'seat' | 'publicView' | 'link'> | null = null;
  /** The spec of the latest battle on screen, from which it can be replayed. */
  battle: object | null = null;
  #errors: string[] = [];
  /** It only grows, since an error outlives the room that it speaks of. */
  readonly #secrets = new Set<string>();

  noteError(...parts: unknown[]): void {
    this.#learnSecrets();
    const described = parts.map((part) => (part instanceof Error ? describe(part) : String(part)));
    this.#errors = [...this.#errors, described.join(' ').slice(0, ERROR_LENGTH)].slice(-ERRORS_KEPT);
  }

  report(facts: { version: string; device: object }): string {
    this.#learnSecrets();
    const { link = null, publicView } = this.session ?? {};
    const [phase, round] = [publicView?.phase ?? null, publicView?.round ?? null];
    const errors = this.#errors.map((error) => this.#masked(error));
    return JSON.stringify({ ...facts, link, phase, round, errors, battle: this.battle });
  }

  #learnSecrets(): void {
    const { room, seat } = this.session ?? {};
    const people = [seat, ...(room?.seats ?? []), ...(room?.spectators ?? [])];
    for (const secret of [room?.code, seat?.code, seat?.token, ...people.map((person) => person?.name)]) {
      if (secret) this.#secrets.add(secret);
    }
  }

  /** A name such as "a" is masked as a word, and not inside every other. */
  #masked(error: string): string {
    const longestFirst = [...this.#secrets].sort((a, b) => b.length - a.length);
    return longestFirst.reduce((line, secret) => {
      const literal = secret.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
      return line.replace(new RegExp(`(?<![a-z0-9])${literal}(?![a-z0-9])`, 'gi'), '***');
    }, error);
  }
}

/** Only some browsers begin a stack with the message. */
const describe = (error: Error): string =>
  error.stack?.startsWith(String(error)) ? error.stack : `${String(error)}\n${error.stack ?? ''}`;

export const diagnostics = new Diagnostics();

export function watchErrors(): void {
  addEventListener('error', ({ error, message }) => diagnostics.noteError(error ?? message));
  addEventListener('unhandledrejection', ({ reason }) => diagnostics.noteError(reason));
  // A part of the game that fails to load is caught, to show a dialog, and would leave no trace.
  addEventListener('vite:preloadError', ({ payload }) => console.error(payload));
  const log = console.error;
  console.error = (...parts: unknown[]) => {
    diagnostics.noteError(...parts);
    log(...parts);
  };
}
