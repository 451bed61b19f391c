import { afterEach, expect, test, vi } from 'vitest';
import { keepAwake } from '#web/lib/ui/wake-lock.ts';

afterEach(() => void vi.unstubAllGlobals());

/** A page in WebKit, which grants a lock only during a gesture and drops it when the page is hidden. */
function openPage() {
  const page = Object.assign(new EventTarget(), { hidden: false });
  const locks: { released: boolean }[] = [];
  let inGesture = false;
  async function request(): Promise<object> {
    if (!inGesture) throw new Error('NotAllowedError');
    const lock = { released: false, release: () => (lock.released = true) };
    locks.push(lock);
    return lock;
  }
  vi.stubGlobal('document', page);
  vi.stubGlobal('navigator', { wakeLock: { request } });
  const settled = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));
  return {
    settled,
    held: () => locks.filter(({ released }) => !released).length,
    gesture(type: string): Promise<void> {
      inGesture = true;
      page.dispatchEvent(new Event(type));
      inGesture = false;
      return settled();
    },
    setHidden(hidden: boolean): Promise<void> {
      page.hidden = hidden;
      if (hidden) for (const lock of locks) lock.released = true;
      page.dispatchEvent(new Event('visibilitychange'));
      return settled();
    },
  };
}

test.each(['pointerup', 'keydown'])(
  'a %s takes one lock, and another after the tab returns',
  async (type) => {
    const page = openPage();
    const stop = keepAwake();
    await page.settled();
    expect(page.held()).toBe(0);
    await page.gesture(type);
    await page.gesture(type);
    expect(page.held()).toBe(1);

    await page.setHidden(true);
    await page.setHidden(false);
    expect(page.held()).toBe(0);
    await page.gesture(type);
    expect(page.held()).toBe(1);

    stop();
    await page.gesture(type);
    expect(page.held()).toBe(0);
  },
);

test('a lock that is granted after the board has gone is given back', async () => {
  const page = openPage();
  const stop = keepAwake();
  await page.settled();
  const granted = page.gesture('pointerup');
  stop();
  await granted;
  expect(page.held()).toBe(0);
});
