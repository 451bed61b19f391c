/** The element that had the focus is gone, and nothing has taken it since. */
export const focusIsLost = (): boolean => (document.activeElement ?? document.body) === document.body;

/** Call it as a layer opens. The result, called as the layer is removed, gives the focus back. */
export function rememberFocus(): () => void {
  const opener = document.activeElement;
  function giveBack(): void {
    const successor = document.activeElement?.closest('dialog[open]');
    // A dialog that has taken this one's place owes the focus to the same opener.
    if (successor && !successor.contains(opener)) successor.addEventListener('close', later, { once: true });
    else if (focusIsLost() && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  }
  const later = (): void => queueMicrotask(giveBack);
  return later;
}
