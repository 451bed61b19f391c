let asked = false;

/**
 * Asks the browser not to evict the site's data. Firefox shows a prompt, so call it only once the player has
 * made something. A page on plain HTTP has no `navigator.storage`.
 */
export function askToPersist(): void {
  if (asked || !('storage' in navigator)) return;
  asked = true;
  navigator.storage.persist().catch(console.error);
}
