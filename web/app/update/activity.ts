// What the player's hands are doing, on any screen.

/** Long enough for a release to become a click, and for that click's work to begin. */
const SETTLE_MS = 400;
const TEXT_FIELDS = 'textarea, input:is(:not([type]), [type="text"], [type="search"], [type="password"])';

export class Activity {
  readonly #pointers = new Set<number>();
  readonly #typedIn = new Set<HTMLInputElement | HTMLTextAreaElement>();
  #actedAt = -Infinity;

  constructor() {
    const on = <Type extends keyof WindowEventMap>(
      type: Type,
      note: (event: WindowEventMap[Type]) => void,
    ): void => addEventListener(type, note, { capture: true, passive: true });
    on('pointerdown', ({ pointerId }) => this.#pointers.add(pointerId));
    for (const type of ['pointerup', 'pointercancel'] as const) {
      on(type, ({ pointerId }) => this.#pointers.delete(pointerId));
    }
    // A context menu swallows the release.
    on('pointermove', ({ pointerId, buttons }) => buttons === 0 && this.#pointers.delete(pointerId));
    for (const type of ['pointerup', 'keydown', 'input'] as const) {
      on(type, () => (this.#actedAt = performance.now()));
    }
    on('input', ({ target }) => {
      const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
      if (isField && target.matches(TEXT_FIELDS)) this.#typedIn.add(target);
    });
  }

  /** A pointer is down, a key or button was just used, or typed text is still on the screen. */
  get isBusy(): boolean {
    for (const field of this.#typedIn) if (!field.isConnected || !field.value) this.#typedIn.delete(field);
    return this.#pointers.size > 0 || this.#typedIn.size > 0 || performance.now() - this.#actedAt < SETTLE_MS;
  }
}
