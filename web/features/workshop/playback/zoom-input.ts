// Pinch, wheel and pan on a board, and the taps that are none of these.
import type { DOMAttributes } from 'svelte/elements';
import type { Point, Zoom } from '#web/board/types.ts';
import { Fingers } from '#web/lib/input/zoom.ts';

type OnElement<Kind extends Event> = Kind & { currentTarget: HTMLElement };

/** CSS pixels that a press may wander and still be a tap. */
const TAP_SLOP = 10;
/** Pixels of scrolling that double the scale. */
const WHEEL_DOUBLING = 400;

/** A turn of the wheel is a pinch about the pointer. */
function wheeled(zoom: Zoom, { x, y, deltaY, currentTarget }: OnElement<WheelEvent>): Zoom {
  const growth = 2 ** (-deltaY / WHEEL_DOUBLING);
  const pinch = new Fingers();
  pinch.land(0, { x, y });
  pinch.land(1, { x: x + 1, y });
  return pinch.slide(1, { x: x + growth, y }, zoom, currentTarget.getBoundingClientRect());
}

export function zoomHandlers(
  lens: { zoom: Zoom },
  ontap: (point: Point) => void,
): DOMAttributes<HTMLDivElement> {
  const fingers = new Fingers();
  let tap: Point | null = null;
  return {
    onpointerdown(event: OnElement<PointerEvent>): void {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      fingers.land(event.pointerId, event);
      tap = fingers.count === 1 ? { x: event.x, y: event.y } : null;
    },
    onpointermove(event: OnElement<PointerEvent>): void {
      if (fingers.count === 0) return;
      if (tap && Math.hypot(event.x - tap.x, event.y - tap.y) >= TAP_SLOP) tap = null;
      const zoom = fingers.slide(
        event.pointerId,
        event,
        lens.zoom,
        event.currentTarget.getBoundingClientRect(),
      );
      if (!tap) lens.zoom = zoom;
    },
    onpointerup(): void {
      if (tap) ontap(tap);
      tap = null;
    },
    onlostpointercapture(event: PointerEvent): void {
      fingers.lift(event.pointerId);
      tap = null;
    },
    onwheel(event: OnElement<WheelEvent>): void {
      lens.zoom = wheeled(lens.zoom, event);
    },
  };
}
