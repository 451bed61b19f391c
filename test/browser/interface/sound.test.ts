import { join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import type { Levels, measure } from '../support/offline-sound.ts';
import { DESKTOP, startRig } from '../support/rig.ts';

async function offlineScript(): Promise<string> {
  const entry = join(import.meta.dirname, '../support/offline-sound.ts');
  const [built] = [
    await build({
      configFile: false,
      logLevel: 'warn',
      build: { write: false, lib: { entry, formats: ['iife'], name: 'offline' } },
    }),
  ].flat();
  if (!built || !('output' in built)) throw new Error('Vite built no script');
  return built.output[0].code;
}

test('sound waits for a gesture, stops while hidden or muted, is gentle and never clips', async () => {
  const player = await (await startRig({}, DESKTOP)).openTab();
  const { page } = player;
  await page.addInitScript(() => {
    const contexts: AudioContext[] = [];
    class Noted extends AudioContext {
      constructor() {
        super();
        contexts.push(this);
      }
    }
    Object.assign(window, { contexts, AudioContext: Noted });
  });
  await page.reload();
  const states = () => page.evaluate('contexts.map(({ state }) => state)');
  const setVisibility = (value: string) =>
    page.evaluate((state) => {
      Object.defineProperty(document, 'visibilityState', { value: state, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await player.onScreen('title');
  expect(await states()).toEqual([]);
  await player.press('Settings');
  await expect.poll(states).toEqual(['running']);
  await setVisibility('hidden');
  await expect.poll(states).toEqual(['suspended']);
  await setVisibility('visible');
  await expect.poll(states).toEqual(['running']);
  await page.getByRole('slider', { name: 'Music' }).press('ArrowLeft');
  await page.getByLabel('Muted').check();
  await expect.poll(states).toEqual(['suspended']);
  const saved = await page.evaluate(() => JSON.parse(localStorage.getItem('redoubt.settings')!).value);
  expect(saved).toMatchObject({ music: 0.55, effects: 0.8, muted: true });

  const levels = await page.evaluate<Awaited<ReturnType<typeof measure>>>(
    `${await offlineScript()}; offline.measure(7)`,
  );
  const outside = (each: Record<string, Levels>, least: number, most: number) =>
    Object.entries(each).filter(([, { loudness }]) => !(loudness >= least && loudness <= most));
  expect(outside(levels.effects, -40, -18)).toEqual([]);
  expect([Object.keys(levels.recorded).length, outside(levels.recorded, -40, -18)]).toEqual([7, []]);
  expect(outside(levels.tunes, -33, -26)).toEqual([]);
  expect(levels.uproar.peak).toBeLessThan(-1);
  expect([levels.musicOff.peak, levels.effectsOff.peak, levels.unplugged.peak]).toEqual([-120, -120, -120]);
  expect(levels.onTheLeft.leftOverRight).toBeGreaterThan(10);
  expect(player.consoleErrors).toEqual([]);
});
