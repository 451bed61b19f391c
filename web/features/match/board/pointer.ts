import { on } from 'svelte/events';
import type { Zoom } from '#web/board/types.ts';
import type { Controls, Table } from '#web/lib/input/controls.ts';
import {
  hold,
  interrupt,
  LONG_PRESS_MS,
  move,
  pickAt,
  press,
  release,
  type Pointer,
} from '#web/lib/input/drag.ts';
import { Fingers, startsPan } from '#web/lib/input/zoom.ts';

type BoardPointerEvent = PointerEvent & { currentTarget: HTMLElement };

/** Turns the DOM's pointer events on the board's container into presses, drags, drops, pinches and pans. */
export function pointerHandlers(
  table: Table & { controls: Controls },
  lens: { zoom: Zoom },
): Record<`on${string}`, (event: BoardPointerEvent) => void> {
  const { controls } = table;
  const fingers = new Fingers();
  let longPress: number | undefined;
  return {
    onpointerdown(event) {
      if (event.button === 2) controls.focus = pickAt(table, pointerOf(event));
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      if (event.pointerType === 'touch') fingers.land(event.pointerId, event);
      if (fingers.count > 1) return void interrupt(controls, event.pointerId);
      press(controls, table, pointerOf(event));
      window.clearTimeout(longPress);
      longPress = window.setTimeout(() => hold(controls), LONG_PRESS_MS);
    },
    onpointermove(event) {
      if (controls.gesture) move(controls, table, pointerOf(event));
      if (fingers.count === 0) return;
      if (startsPan(controls, lens.zoom, event)) controls.gesture = null;
      const zoom = fingers.slide(
        event.pointerId,
        event,
        lens.zoom,
        event.currentTarget.getBoundingClientRect(),
      );
      if (!controls.gesture) lens.zoom = zoom;
    },
    onpointerup: (event) => release(controls, table, pointerOf(event)),
    onpointercancel: () => (controls.gesture = null),
    onlostpointercapture: (event) => fingers.lift(event.pointerId),
    oncontextmenu: (event: MouseEvent) => event.preventDefault(),
  };
}

/** A browser follows a touch with a click on whatever is there by then, such as a dialog that just opened. */
export function withoutClickAfterTouch(element: Element): () => void {
  return on(element, 'touchstart', (event) => event.preventDefault(), { passive: false });
}

function pointerOf({ pointerId, pointerType, clientX, clientY, currentTarget }: BoardPointerEvent): Pointer {
  const overHud = !currentTarget.contains(document.elementFromPoint(clientX, clientY));
  return { id: pointerId, touch: pointerType !== 'mouse', x: clientX, y: clientY, overHud };
}
