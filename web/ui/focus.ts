/** The element that had the focus is gone, and nothing has taken it since. */
export const focusIsLost = (): boolean => (document.activeElement ?? document.body) === document.body;

/** Call it as a layer opens. The result, called as the layer is removed, gives the focus back. */
export function rememberFocus(): () => void {
  const opener = document.activeElement;
  return () =>
    queueMicrotask(() => {
      if (focusIsLost() && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    });
}
