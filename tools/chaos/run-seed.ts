// One room's life, from the first socket until it has deleted itself.
import type { Phase } from '#sim/match/views/view-types.ts';
import { STRIKES } from './faults/server-faults.ts';
import { demand } from './checks/breach.ts';
import type { Case } from './cases.ts';
import { Client } from './client.ts';
import { BLOWS, type Fault } from './plan.ts';
import { World } from './world.ts';

export interface SeedReport {
  seed: number;
  steps: number;
  phases: Phase[];
  /** Each time that one struck. */
  faults: Fault[];
  /** Each time that a promise to absent players was put to the test. */
  cases: Case[];
  failure: string | null;
}

/** Far more than a whole match takes, so a run that needs more is stuck. */
const MOST_STEPS = 30_000;
/** Most steps only carry a frame, so a blow is rarer than the faults that strike one. */
const BLOW_WEIGHT = 0.5;

class Run {
  readonly world: World;
  steps = 0;

  constructor(seed: number) {
    this.world = new World(seed);
    this.world.clients.push(new Client(this.world, 'host'));
  }

  play(): void {
    const { world } = this;
    const { auditor, plan } = world;
    this.#stepUntil(() => auditor.hasExisted, 'a room is created');
    for (let seat = 1; seat < plan.humans; seat++) world.clients.push(new Client(world, 'guest'));
    if (plan.spectators > 0) world.clients.push(new Client(world, 'spectator'));

    // The lobby and the draft are the same in every run, so the storm is counted from their end.
    this.#stepUntil(
      () => !auditor.room || auditor.phase === 'ROUND_START' || this.steps > 2000,
      'the match begins',
    );
    const calmAt = this.steps + plan.storm;
    this.#stepUntil(() => !auditor.room || this.steps >= calmAt, 'the storm passes');
    world.isStormy = false;
    this.#stepUntil(() => !world.writeError, 'storage comes back');
    for (const client of world.clients) client.think();

    const everyoneLeft = (): boolean => world.clients.every(({ isDone }) => isDone);
    if (plan.ending === 'finish') {
      this.#stepUntil(() => auditor.phase === 'LOBBY' || everyoneLeft(), 'the match is played to its end');
    }
    // Those who are still away come back for what they have missed.
    if (plan.ending === 'finish') {
      this.#stepUntil(() => world.clients.every(({ isDone, link }) => isDone || link), 'all come back');
      const greetedAt = world.now + 1000;
      world.after(1000, () => {});
      this.#stepUntil(() => world.now >= greetedAt, 'all come back');
    }
    for (const client of world.clients) {
      client.isLeaving = true;
      if (plan.ending === 'leave') client.think();
      else client.quit();
    }
    // Somebody follows an old link.
    if (world.lostAlarm) world.handle((host) => host.info(world.now));
    this.#stepUntil(() => world.alarm === null && !auditor.room, 'the room ends and deletes itself');
    demand(world.isBlank, 'the room ends and deletes itself', 'tables are left');
    this.#stepUntil(() => world.line.callsOnTheWay === 0, 'the directory hears the last report');
    world.line.check.checkExpired();
  }

  #stepUntil(isReached: () => boolean, rule: string): void {
    const { world } = this;
    const { auditor, plan } = world;
    while (!isReached()) {
      demand(this.steps++ < MOST_STEPS, rule, `it is still in ${auditor.phase}`);
      demand(world.step(), rule, `nothing more happens in ${auditor.phase}`);
      if (world.isStormy && world.dice.chance(plan.faultRate * BLOW_WEIGHT)) this.#strike();
      const skips =
        auditor.phase === 'BATTLE_CHECK' && auditor.room?.play?.match.round !== plan.firstRound - 1;
      if (skips && !world.writeError) auditor.skipTo(plan.firstRound);
    }
  }

  #strike(): void {
    const { world } = this;
    const blow = world.dice.pick(BLOWS);
    if (world.plan.faults.includes(blow) && STRIKES[blow](world)) world.struck.push(blow);
  }
}

export default function runSeed(seed: number): SeedReport {
  const run = new Run(seed);
  let failure: string | null = null;
  try {
    run.play();
  } catch (error) {
    failure = `step ${run.steps}: ${error instanceof Error ? error.stack : String(error)}`;
  }
  const { auditor, struck } = run.world;
  return {
    seed,
    steps: run.steps,
    phases: [...auditor.phases],
    faults: struck,
    cases: auditor.cases,
    failure,
  };
}
