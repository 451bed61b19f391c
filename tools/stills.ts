// Pictures of real late battles: stills at phone size with the truth about each, or the frames of a film.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Page } from 'playwright-core';
import { BUILD_DIR } from '#cli/build-layout.ts';
import { content } from '#data/index.ts';
import { TICKS_PER_SECOND } from '#sim/battle/index.ts';
import { startServer } from '#test/support/server.ts';
import { launchChromium } from './lib/browsers.ts';
import { lateBattle, type LateBattle } from './stills/late-battle.ts';
import type { Sighting } from './stills/moment.ts';
import { FRAMES_PER_SECOND, openBattle, pixelOf, stepFrame, type Site } from './stills/stepped-page.ts';

const PHONE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 1280, height: 720 } };
/** A film keeps every second frame. */
const FILM_STEP = 2;

const { values: flags } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    count: { type: 'string', default: '5' },
    film: { type: 'string' },
    locale: { type: 'string', default: 'en' },
    out: { type: 'string', default: 'test-results/stills' },
  },
});

function positive(name: 'seed' | 'count' | 'film'): number {
  const value = Number(flags[name]);
  if (!Number.isInteger(value) || value < 1) throw new Error(`--${name} takes a whole number from 1`);
  return value;
}

/** The seeds count up. One with no moment to show is passed over. */
function* lateBattles(): Generator<[seed: number, battle: LateBattle], never> {
  for (let seed = positive('seed'); ; seed++) {
    const battle = lateBattle(seed);
    if (battle) yield [seed, battle];
    else console.error(`Seed ${seed} has no such moment in rounds 11 to 13`);
  }
}

async function truthOf(page: Page, { start: { spec, speed }, moment }: LateBattle): Promise<string[]> {
  const seconds = (ticks: number): string => `${(ticks / TICKS_PER_SECOND / speed).toFixed(2)} s`;
  const where = async (sighting: Sighting): Promise<string> => {
    const { x, y } = await pixelOf(page, sighting);
    return `${sighting.unit.defId}, standing at (${Math.round(x)}, ${Math.round(y)})`;
  };
  const lines = [`- Battle: ${spec.stageId}, round ${spec.round}, tick ${moment.tick}`];
  for (const cast of moment.casts) {
    const skills = content.operators.get(cast.unit.defId)?.elite.skills;
    const skillId = skills?.[cast.unit.skillIndex ?? 0]?.id;
    lines.push(`- Cast ${seconds(cast.ticksAgo)} ago: ${skillId}, by ${await where(cast)}`);
  }
  return [...lines, `- Next leak, in ${seconds(moment.leak.ticksAhead)}: ${await where(moment.leak)}`];
}

async function takeStills(site: Site, count: number): Promise<void> {
  const stages = new Set<string>();
  const truth: string[] = [];
  for (const [seed, battle] of lateBattles()) {
    const { stageId } = battle.start.spec;
    if (stages.has(stageId)) continue;
    const name = `${stages.add(stageId).size}.png`;
    const page = await openBattle(site, { ...PHONE, locale: flags.locale }, battle);
    await page.screenshot({ path: join(flags.out, name) });
    truth.push(`## ${name}, seed ${seed}`, '', ...(await truthOf(page, battle)), '');
    await page.close();
    if (stages.size === Math.min(count, content.stages.size)) break;
  }
  // Beside the folder, so that a reader can be handed the pictures alone.
  writeFileSync(`${join(flags.out, '.')}-truth.md`, truth.join('\n'));
}

/** The film ends a second after the moment. */
async function takeFilm(site: Site, seconds: number): Promise<void> {
  const [, battle] = lateBattles().next().value;
  const frames = seconds * FRAMES_PER_SECOND;
  const page = await openBattle(
    site,
    { ...DESKTOP, locale: flags.locale },
    battle,
    frames - FRAMES_PER_SECOND,
  );
  for (let index = 0; index < frames / FILM_STEP; index++) {
    await page.screenshot({ path: join(flags.out, `${String(index).padStart(3, '0')}.png`) });
    for (let step = 0; step < FILM_STEP; step++) await stepFrame(page);
  }
}

mkdirSync(flags.out, { recursive: true });
const browser = await launchChromium();
try {
  const server = await startServer();
  try {
    const site = { browser, url: server.url, buildDir: BUILD_DIR };
    await (flags.film ? takeFilm(site, positive('film')) : takeStills(site, positive('count')));
  } finally {
    await server.stop();
  }
} finally {
  await browser.close();
}
