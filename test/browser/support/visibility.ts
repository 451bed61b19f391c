// Headless Chromium shows every page, so a hidden tab is made by holding back its frames, as a browser does.
import type { Page } from 'playwright-core';

declare global {
  interface Window {
    setHidden(hidden: boolean): void;
  }
}

export async function allowHiding(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const request = window.requestAnimationFrame.bind(window);
    const waiting = new Map<number, FrameRequestCallback>();
    let hidden = false;
    let lastId = 0;
    const schedule = (id: number): void =>
      void request((time) => {
        const callback = waiting.get(id);
        if (hidden || !callback) return;
        waiting.delete(id);
        callback(time);
      });
    window.requestAnimationFrame = (callback) => {
      waiting.set(++lastId, callback);
      schedule(lastId);
      return lastId;
    };
    window.cancelAnimationFrame = (id) => void waiting.delete(id);
    window.setHidden = (value) => {
      hidden = value;
      if (!hidden) for (const id of waiting.keys()) schedule(id);
    };
  });
}
