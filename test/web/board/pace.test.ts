import { afterEach, expect, test, vi } from 'vitest';
import { FrameLoop } from '#web/board/render/frame-loop.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** On a screen that refreshes every 16 ms. */
function started(software) {
  vi.useFakeTimers();
  const asked = vi.fn((tick) => setTimeout(tick, 16));
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('requestAnimationFrame', asked);
  vi.stubGlobal('cancelAnimationFrame', clearTimeout);
  const draw = vi.fn();
  const loop = new FrameLoop(draw, () => software);
  function framesIn(ms) {
    vi.clearAllMocks();
    vi.advanceTimersByTime(ms);
    return draw.mock.calls.length;
  }
  return { loop, asked, framesIn };
}

test.each([
  ['with a GPU', false, 100],
  ['with none', true, 50],
])(
  '%s, a change is drawn at the full rate, idle motion at half, and a quiet board not at all',
  (_, software, full) => {
    const { loop, asked, framesIn } = started(software);
    expect(framesIn(1600)).toBe(full);
    framesIn(1600);
    expect(framesIn(1600)).toBe(50);
    framesIn(8000);
    expect([framesIn(10_160), asked.mock.calls.length, loop.pace.liveliness]).toEqual([0, 0, 0]);
  },
);

test.each(['pointermove', 'pointerdown', 'keydown', 'wheel', 'visibilitychange'])(
  '%s wakes a board at rest for the next frame, and its motion goes on from where it stopped',
  (name) => {
    const { loop, framesIn } = started(true);
    framesIn(60_000);
    const { ambient } = loop.pace;
    document.dispatchEvent(new Event(name));
    expect(framesIn(16)).toBe(1);
    expect(loop.pace.ambient - ambient).toBeCloseTo(0.64);
    framesIn(432);
    expect(loop.pace.liveliness).toBe(1);
  },
);

test('a change to a board at rest is drawn in the next frame, and does not start the weather', () => {
  const { loop, framesIn } = started(false);
  framesIn(60_000);
  loop.change();
  expect([framesIn(16), framesIn(1600), loop.pace.liveliness]).toEqual([1, 100, 0]);
});

test('a change is drawn once even if the next frame comes long after it', () => {
  const { loop, asked, framesIn } = started(true);
  framesIn(60_000);
  asked.mockImplementationOnce((tick) => setTimeout(tick, 5000));
  loop.change();
  expect(framesIn(60_000)).toBe(1);
});

test('a loop that has stopped is not woken', () => {
  const { loop, framesIn } = started(false);
  loop.stop();
  loop.change();
  document.dispatchEvent(new Event('keydown'));
  expect([framesIn(5000), vi.getTimerCount()]).toEqual([0, 0]);
});
