import { text, type Text } from '#sim/text.ts';

/** `name` is a format's. */
export const storageProblem = (
  cause: 'damaged' | 'newer' | 'blocked' | 'full' | 'pastLimit',
  name: string,
): Text => text(`ui.storage.${cause}`, { what: text(`ui.storage.${name}`) });

/** What to say of an error that browser storage threw. */
export const storageFailure = (error: unknown, name: string): Text =>
  storageProblem(
    error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked',
    name,
  );
