// The site's own overlay of frame times, read while the crowded scene plays in place of round 1.
import type { Page } from 'playwright-core';
import type { ServerMessage } from '#protocol/index.ts';
import { crowdedScene } from '../crowded-scene.ts';
import { inRoom, startAiMatch, store } from './visit.ts';

/** Game seconds, by when the field is full. */
const JOINS_AT = 10;
/** A lap is a second. The first ones are spent on baking figures. */
const LAPS = { warmUp: 8, measured: 20 };

type Lap = Record<'simulation' | 'drawing' | 'hud' | 'frames' | 'ms', number>;

export interface Phases {
  msPerFrame: Record<'simulation' | 'drawing' | 'hud', number>;
  framesPerSecond: number;
  renderer: string;
}

/** Passes the match on up to its first battle, swaps that for the scene, and then passes on no more of it. */
async function swapFirstBattle(page: Page): Promise<void> {
  await store(page, 'settings', { nickname: '', damageNumbers: true, quality: 'high', frameTimes: true });
  await page.routeWebSocket(/\/ws/, (socket) => {
    const seen = { battle: false, combat: false };
    socket.connectToServer().onMessage((frame) => {
      const message: ServerMessage = JSON.parse(String(frame));
      if (seen.battle && seen.combat && /^[mb]\./.test(message.t)) return;
      if (message.t === 'm.public') {
        message.stageId = crowdedScene.stageId;
        seen.combat ||= message.phase === 'COMBAT';
      } else if (message.t === 'b.start') {
        const { battleId, fieldId, players } = message.spec;
        const named = crowdedScene.players.map((player, seat) => ({
          ...player,
          playerId: players[seat]?.playerId,
        }));
        const spec = { ...crowdedScene, battleId, fieldId, players: named };
        Object.assign(message, { spec, elapsed: JOINS_AT, authoritative: false });
        seen.battle = true;
      }
      socket.send(JSON.stringify(message));
    });
  });
}

async function nextLaps(page: Page, count: number): Promise<Lap[]> {
  return page.evaluate<Lap[]>(`new Promise((done) => {
    const overlay = document.querySelector('[data-lap]');
    const laps = [];
    new MutationObserver((_, observer) => {
      if (laps.push(JSON.parse(overlay.dataset.lap)) < ${count}) return;
      observer.disconnect();
      done(laps);
    }).observe(overlay, { attributeFilter: ['data-lap'] });
  })`);
}

export function benchPhases(buildDir: string): Promise<Phases> {
  return inRoom({ buildDir, timeScale: 1, prepare: swapFirstBattle }, async (page) => {
    await startAiMatch(page);
    await page.locator('[data-phase="COMBAT"]').waitFor();
    await page.locator('[data-lap]').waitFor();
    const laps = (await nextLaps(page, LAPS.warmUp + LAPS.measured)).slice(LAPS.warmUp);
    await page.screenshot({ path: 'test-results/crowded-scene.png' });
    const total = (name: keyof Lap): number => laps.reduce((sum, lap) => sum + lap[name], 0);
    const perFrame = (name: keyof Lap): number => total(name) / total('frames');
    return {
      msPerFrame: { simulation: perFrame('simulation'), drawing: perFrame('drawing'), hud: perFrame('hud') },
      framesPerSecond: (1000 * total('frames')) / total('ms'),
      renderer: await page.evaluate<string>(
        `document.querySelector('canvas').getContext('2d') ? '2D canvas' : 'WebGL'`,
      ),
    };
  });
}
