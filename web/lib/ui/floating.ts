// A panel or a tooltip that lies over all else, and has the keys while it does.

/** Safari has popovers from version 17, and Firefox from 125. Before that it is moved out of whatever would clip it. */
export function float(element: HTMLElement): () => void {
  element.dataset.floating = '';
  if (typeof element.showPopover === 'function') {
    element.popover = 'manual';
    element.showPopover();
  } else (element.closest('dialog') ?? document.body).append(element);
  return () => element.remove();
}

/** Whether a dialog or something that floats has the keys. */
export const keysAreTaken = (): boolean => document.querySelector('dialog[open], [data-floating]') !== null;
