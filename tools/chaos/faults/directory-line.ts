// The room's line to a real directory, which may be down, slow, asleep or emptied.
import type { DirectoryNotice } from '#protocol/directory.ts';
import { FakeDirectory } from '#test/support/fake-directory.ts';
import { ListCheck } from '../checks/room-list.ts';
import { SECOND } from '../durations.ts';
import type { World } from '../world.ts';

const USUAL_MS = 20;
/** A room calls seldom, so a call is likelier to be struck than a frame. */
const WEIGHT = 2;

export class DirectoryLine {
  readonly directory: FakeDirectory;
  readonly check: ListCheck;
  callsOnTheWay = 0;
  readonly #world: World;
  #downUntil = 0;

  constructor(world: World) {
    this.#world = world;
    this.directory = new FakeDirectory(world.env.content);
    this.check = new ListCheck(world, this);
  }

  call(notices: DirectoryNotice[]): void {
    const world = this.#world;
    const { dice, now, evictions } = world;
    if (world.suffers('directoryDown', WEIGHT)) this.#downUntil = now + dice.pick([1, 30, 900]) * SECOND;
    if (now < this.#downUntil) return this.check.doubt(now);
    const isSlow = world.suffers('directorySlow', WEIGHT);
    const ms = isSlow ? dice.pick([2, 20, 100]) * SECOND : USUAL_MS;
    if (isSlow) this.check.doubt(now + ms);
    this.callsOnTheWay++;
    world.after(ms, () => {
      this.#strike();
      const answer = this.directory.wake().hear(notices, world.now);
      // An answer dies with the memory of the room that asked.
      if (world.evictions === evictions) world.handle((host) => host.answered(answer, world.now));
      this.callsOnTheWay--;
      this.#strike();
      this.check.compare();
    });
  }

  #strike(): void {
    const world = this.#world;
    if (world.suffers('directoryEmptied')) this.directory.empty();
    else if (world.suffers('directoryEvicted')) this.directory.evict();
    else return;
    this.check.doubt(world.now);
  }
}
