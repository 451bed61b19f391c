// Whether the player gets about by keyboard. A mouse player's hotkeys and typing do not count.

export const keyboard = $state({ inUse: false });

let leftByPointer: Element | null = null;

/** A click leaves the focus on its button, though the player has not gone there to press it by key. */
export const wasLeftByPointer = (element: Element): boolean => element === leftByPointer;

export function watchKeyboardUse(): void {
  const onkeydown = ({ key, target }: KeyboardEvent): void => {
    const steers = key.startsWith('Arrow') && !(target instanceof HTMLInputElement && target.type === 'text');
    if (key === 'Tab' || steers || (key === 'Enter' && target instanceof HTMLButtonElement))
      keyboard.inUse = true;
  };
  addEventListener('keydown', onkeydown, true);
  addEventListener('pointerdown', () => (keyboard.inUse = false), true);
  addEventListener('focusin', () => (leftByPointer = null));
  // Last of all, when a dialog that the click has closed has given the focus back. A key's click has no detail.
  addEventListener('click', ({ detail }) => (leftByPointer = detail > 0 ? document.activeElement : null));
}
