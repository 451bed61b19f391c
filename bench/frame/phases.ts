// Script time by phase, while the crowded scene plays in place of round 1.
import { nextLaps, totalOf, type Lap } from './laps.ts';
import { swapFirstRound } from './scenes.ts';
import { inRoom, startAiMatch } from './visit.ts';

/** A lap is a second. The first ones are spent on baking figures. */
const LAPS = { warmUp: 8, measured: 20 };

export interface Phases {
  msPerFrame: Record<'simulation' | 'drawing' | 'hud' | 'overview', number>;
  framesPerSecond: number;
  renderer: string;
}

/** With `team`, four such battles run at once, and each has its map. */
export function benchPhases(buildDir: string, team = false): Promise<Phases> {
  return inRoom({ buildDir, timeScale: 1, team, prepare: swapFirstRound }, async (page) => {
    await startAiMatch(page);
    await page.locator('[data-phase="COMBAT"]').waitFor();
    const laps = (await nextLaps(page, LAPS.warmUp + LAPS.measured)).slice(LAPS.warmUp);
    const maps = await page.locator('[data-map]').count();
    if (maps !== (team ? 4 : 0)) throw new Error(`The page shows ${maps} maps`);
    await page.screenshot({ path: `test-results/crowded-${team ? 'team' : 'scene'}.png` });
    const total = (name: keyof Lap): number => totalOf(laps, name);
    const perFrame = (name: keyof Lap): number => total(name) / total('frames');
    return {
      msPerFrame: {
        simulation: perFrame('simulation'),
        drawing: perFrame('drawing'),
        hud: perFrame('hud'),
        overview: perFrame('overview'),
      },
      framesPerSecond: (1000 * total('frames')) / total('ms'),
      renderer: await page.evaluate<string>(
        `document.querySelector('canvas').getContext('2d') ? '2D canvas' : 'WebGL'`,
      ),
    };
  });
}
