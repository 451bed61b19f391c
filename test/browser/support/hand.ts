// A mouse or a finger, as real input events.
import type { CDPSession, Page } from 'playwright-core';
import type { Point } from '#web/board/types.ts';

export interface Hand {
  down(at: Point): Promise<void>;
  move(to: Point): Promise<void>;
  up(): Promise<void>;
}

export function mouseOf({ mouse }: Page): Hand {
  return {
    async down({ x, y }) {
      await mouse.move(x, y);
      await mouse.down();
    },
    move: ({ x, y }) => mouse.move(x, y, { steps: 2 }),
    up: () => mouse.up(),
  };
}

/** Playwright's touchscreen can only tap. */
export function fingerOf(page: Page): Hand {
  let session: CDPSession | undefined;
  async function touch(type: 'touchStart' | 'touchMove' | 'touchEnd', touchPoints: Point[]): Promise<void> {
    session ??= await page.context().newCDPSession(page);
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  return {
    down: (at) => touch('touchStart', [at]),
    move: (to) => touch('touchMove', [to]),
    up: () => touch('touchEnd', []),
  };
}
