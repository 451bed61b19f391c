// A test page's animation frames. Drawing in software takes all of a core, so they come seldom unless a test
// waits for one. Headless Chromium shows every page, so a hidden tab is made by holding them back, as a browser does.
import type { Page } from 'playwright-core';

declare global {
  interface Window {
    setHidden(hidden: boolean): void;
    drawFrame(): Promise<void>;
  }
}

const FRAME_GAP_MS = 250;

export async function paceFrames(page: Page): Promise<void> {
  await page.addInitScript((gap) => {
    const request = window.requestAnimationFrame.bind(window);
    const waiting = new Map<number, FrameRequestCallback>();
    let hidden = false;
    let lastId = 0;
    const runWaiting = (time: number): void => {
      if (hidden) return;
      for (const [id, callback] of [...waiting]) {
        try {
          if (waiting.delete(id)) callback(time);
        } catch (error) {
          reportError(error);
        }
      }
    };
    window.drawFrame = () => new Promise((done) => request((time) => done(runWaiting(time))));
    window.requestAnimationFrame = (callback) => {
      waiting.set(++lastId, callback);
      return lastId;
    };
    window.cancelAnimationFrame = (id) => void waiting.delete(id);
    window.setHidden = (value) => (hidden = value);
    const pace = (): void => void window.drawFrame().then(() => setTimeout(pace, gap));
    pace();
  }, FRAME_GAP_MS);
}
