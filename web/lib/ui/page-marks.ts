// Lets a style depend on what another part of the page shows. Firefox has `:has()` only from version 121.
import type { Attachment } from 'svelte/attachments';

const counts = new Map<string, number>();

function count(name: string, change: number): void {
  const now = (counts.get(name) ?? 0) + change;
  counts.set(name, now);
  document.body.classList.toggle(name, now > 0);
}

/** The body has this class for as long as any element has the attachment. */
export const marksPage =
  (name: `shows-${string}`): Attachment =>
  () => {
    count(name, 1);
    return () => count(name, -1);
  };
