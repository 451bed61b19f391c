// The site's own overlay of frame times, read while the crowded scene plays in place of round 1.
import type { Page } from 'playwright-core';
import type { ServerMessage } from '#protocol/index.ts';
import type { BattleSpec } from '#sim/battle/index.ts';
import { crowdedScene } from '../crowded-scene.ts';
import { inRoom, startAiMatch, store } from './visit.ts';

/** Game seconds, by when the field is full. */
const JOINS_AT = 10;
/** A lap is a second. The first ones are spent on baking figures. */
const LAPS = { warmUp: 8, measured: 20 };

type Lap = Record<'simulation' | 'drawing' | 'hud' | 'overview' | 'frames' | 'ms', number>;

export interface Phases {
  msPerFrame: Record<'simulation' | 'drawing' | 'hud' | 'overview', number>;
  framesPerSecond: number;
  renderer: string;
}

function crowded({ battleId, fieldId, players, rules }: BattleSpec): BattleSpec {
  const named = crowdedScene.players.map((player, index) => {
    const { playerId, seat } = players[index] ?? player;
    return { ...player, playerId, seat };
  });
  return { ...crowdedScene, battleId, fieldId, rules, players: named };
}

/** Passes the match on up to its first battles, swaps each for the scene, and then passes on no more of it. */
async function swapFirstBattle(page: Page): Promise<void> {
  await store(page, 'settings', { nickname: '', damageNumbers: true, quality: 'high', frameTimes: true });
  await page.routeWebSocket(/\/ws/, (socket) => {
    const seen = { battle: false, combat: false, overview: false };
    socket.connectToServer().onMessage((frame) => {
      const message: ServerMessage = JSON.parse(String(frame));
      if (seen.battle && seen.combat && seen.overview && /^[mb]\./.test(message.t)) return;
      if (message.t === 'm.public') {
        message.stageId = crowdedScene.stageId;
        seen.combat ||= message.phase === 'COMBAT';
      } else if (message.t === 'b.start') {
        Object.assign(message, { spec: crowded(message.spec), elapsed: JOINS_AT, authoritative: false });
        seen.battle = true;
      } else if (message.t === 'b.overview') {
        for (const battle of message.battles) {
          if (battle.spec) Object.assign(battle, { spec: crowded(battle.spec), elapsed: JOINS_AT });
        }
        seen.overview = true;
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

/** With `team`, four such battles run at once, and each has its map. */
export function benchPhases(buildDir: string, team = false): Promise<Phases> {
  return inRoom({ buildDir, timeScale: 1, team, prepare: swapFirstBattle }, async (page) => {
    await startAiMatch(page);
    await page.locator('[data-phase="COMBAT"]').waitFor();
    await page.locator('[data-lap]').waitFor();
    const laps = (await nextLaps(page, LAPS.warmUp + LAPS.measured)).slice(LAPS.warmUp);
    const maps = await page.locator('[data-map]').count();
    if (maps !== (team ? 4 : 0)) throw new Error(`The page shows ${maps} maps`);
    await page.screenshot({ path: `test-results/crowded-${team ? 'team' : 'scene'}.png` });
    const total = (name: keyof Lap): number => laps.reduce((sum, lap) => sum + lap[name], 0);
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
