import type { Text } from '#sim/text.ts';

export interface Toast {
  id: number;
  kind: 'info' | 'warn';
  text: Text;
}

const SHOWN_MS = 3500;
const MOST_AT_ONCE = 3;

class Toasts {
  shown = $state.raw<Toast[]>([]);
  #nextId = 0;

  /** A repeat replaces the toast that says the same. */
  show(kind: Toast['kind'], text: Text): void {
    const id = this.#nextId++;
    const others = this.shown.filter((toast) => JSON.stringify(toast.text) !== JSON.stringify(text));
    this.shown = [...others, { id, kind, text }].slice(-MOST_AT_ONCE);
    setTimeout(() => (this.shown = this.shown.filter((toast) => toast.id !== id)), SHOWN_MS);
  }
}

export const toasts = new Toasts();
