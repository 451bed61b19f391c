// Reloads the page after a deploy, at a moment when that costs the player nothing.
import { tools } from '#web/lib/state/tools.svelte.ts';
import { Activity } from './activity.ts';
import { mayReloadFor, noteReload } from './reload-log.ts';
import { otherBuild } from './served-site.ts';

/**
 * `work`: a reload would lose something, and never happens. `interruption`: it would only break in on
 * something, and waits unless the page is `stuck`, which means that it cannot go on as it is.
 */
type Concern = 'work' | 'interruption' | 'stuck';

const LOOK_FOR_MOMENT_MS = 200;
/** The site's files cost nothing to fetch. */
const CHECK_EVERY_MS = { usual: 5 * 60_000, stuck: 5_000 };
/** A room waits 10 s for a hello. */
const CHECK_BEFORE_HELLO_MS = 3_000;

class Updates {
  /** The site has another build for which this page is going to reload. */
  isPending = $state(false);

  readonly #activity = new Activity();
  #concerns: { concern: Concern; applies: () => boolean }[] = [];
  #build: string | null = null;
  #checking: Promise<void> | null = null;
  #checkedAt = performance.now();
  #timer: ReturnType<typeof setInterval> | undefined;
  #isReloading = false;

  constructor() {
    setInterval(() => {
      const isDue = performance.now() - this.#checkedAt >= CHECK_EVERY_MS.usual;
      if (isDue || this.#has('stuck')) void this.check();
    }, CHECK_EVERY_MS.stuck);
  }

  /** Returns the function that withdraws it, and so suits an effect. */
  heed(concern: Concern, applies: () => boolean): () => void {
    const entry = { concern, applies };
    this.#concerns.push(entry);
    return () => (this.#concerns = this.#concerns.filter((other) => other !== entry));
  }

  check(): Promise<void> {
    return (this.#checking ??= otherBuild().then((build) => {
      this.#checking = null;
      this.#checkedAt = performance.now();
      this.#build = build && mayReloadFor(build) ? build : null;
      this.isPending = this.#build !== null || this.#isReloading;
      clearInterval(this.#timer);
      if (this.#build) this.#timer = setInterval(() => this.#reloadIfHarmless(), LOOK_FOR_MOMENT_MS);
      this.#reloadIfHarmless();
    }));
  }

  /** A deploy drops every socket, and the room's clock stands still until they are back: the time to reload. */
  async reloadsBeforeHello(): Promise<boolean> {
    await Promise.race([this.check(), new Promise((resolve) => setTimeout(resolve, CHECK_BEFORE_HELLO_MS))]);
    return this.#isReloading;
  }

  #has(wanted: Concern): boolean {
    return this.#concerns.some(({ concern, applies }) => concern === wanted && applies());
  }

  #reloadIfHarmless(): void {
    if (!this.#build || this.#activity.isBusy || this.#has('work')) return;
    if (!this.#has('stuck') && (this.#has('interruption') || document.querySelector('dialog[open]'))) return;
    this.isPending = this.#isReloading = noteReload(this.#build, tools.open);
    this.#build = null;
    if (!this.#isReloading) return;
    location.reload();
    // The player may stop the reload, and must then be let back into the room.
    setTimeout(() => (this.isPending = this.#isReloading = false), CHECK_EVERY_MS.stuck);
  }
}

export const updates = new Updates();
