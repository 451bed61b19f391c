// What kept the allies' fire from each enemy: where it stood, what hid it, and what its armour took.
import { mitigate } from '../../combat/damage.ts';
import type { Hit } from '../../combat/hit.ts';
import { ANY_HEIGHT, isConcealed, isSelectable, type Aim } from '../../combat/targeting.ts';
import type { Field } from '../../field.ts';
import { isInDark } from '../../tick/darkness.ts';
import { listen } from '../../tick/hooks.ts';
import type { Enemy } from '../../units/unit.ts';

/** From the nearest to being hit. `fallen` is in range only of operators that lay knocked out. */
const EXPOSURES = ['open', 'dark', 'stealth', 'immune', 'air', 'fallen', 'outOfRange'] as const;
export type Exposure = (typeof EXPOSURES)[number];

export interface Fire {
  ticks: Record<Exposure, number>;
  /** The allies' hits that landed, before armour. */
  raw: number;
  /** The parts of `raw` that each took away. */
  def: number;
  res: number;
}

const noFire = (): Fire => ({
  ticks: { open: 0, dark: 0, stealth: 0, immune: 0, air: 0, fallen: 0, outOfRange: 0 },
  raw: 0,
  def: 0,
  res: 0,
});

const copyOf = (fire: Fire): Fire => ({ ...fire, ticks: { ...fire.ticks } });

const nearer = (a: Exposure, b: Exposure): Exposure => (EXPOSURES.indexOf(a) < EXPOSURES.indexOf(b) ? a : b);

function exposureTo(aim: Aim, enemy: Enemy): Exposure {
  if (isSelectable(enemy, aim)) return 'open';
  if (enemy.inAir && !aim.antiAir) return 'air';
  if (isInDark(enemy)) return 'dark';
  return isConcealed(enemy) ? 'stealth' : 'immune';
}

export class FireWatch {
  readonly #field: Field;
  readonly #byEnemy = new WeakMap<Enemy, Fire>();
  /** For all the bodies that share the leader's pool. */
  readonly #leader = noFire();
  readonly #aimed = new WeakMap<Readonly<Hit>, { raw: number; through: number }>();

  constructor(field: Field) {
    this.#field = field;
    // Last in turn, when the other handlers have had their say on the amount.
    listen(field, field.hooks, 'hit', (hit) => this.#noteAimed(hit), -Infinity);
    listen(field, field.hooks, 'damaged', (hit) => this.#noteLanded(hit), Infinity);
  }

  get leader(): Fire {
    return copyOf(this.#leader);
  }

  at(enemy: Enemy): Fire {
    return copyOf(this.#fireOf(enemy));
  }

  /** After each tick. */
  look(): void {
    const exposures = this.#exposures();
    let leader: Exposure | null = null;
    for (const enemy of this.#field.enemies) {
      if (enemy.hidden) continue;
      const exposure = exposures.get(enemy) ?? 'outOfRange';
      if (enemy.pooled) leader = nearer(exposure, leader ?? exposure);
      else this.#fireOf(enemy).ticks[exposure]++;
    }
    if (leader) this.#leader.ticks[leader]++;
  }

  #exposures(): Map<Enemy, Exposure> {
    const found = new Map<Enemy, Exposure>();
    const note = (enemy: Enemy, exposure: Exposure): unknown =>
      found.set(enemy, nearer(exposure, found.get(enemy) ?? exposure));
    for (const { attack, alive, arrivals, blocking, rangeCells } of this.#field.allies) {
      if (!attack || attack.type === 'heal' || arrivals === 0) continue;
      for (const enemy of blocking) note(enemy, exposureTo(enemy.inAir ? ANY_HEIGHT : attack, enemy));
      for (const { enemies } of rangeCells) {
        for (const enemy of enemies) {
          if (alive) note(enemy, exposureTo(attack, enemy));
          else if (attack.antiAir || !enemy.inAir) note(enemy, 'fallen');
        }
      }
    }
    return found;
  }

  #fireOf(enemy: Enemy): Fire {
    if (enemy.pooled) return this.#leader;
    const fire = this.#byEnemy.get(enemy) ?? noFire();
    this.#byEnemy.set(enemy, fire);
    return fire;
  }

  #noteAimed(hit: Hit): void {
    const { target, credit, amount: raw } = hit;
    if (target.isAlly || !credit?.isAlly) return;
    // Armour means nothing to an enemy that counts hits.
    this.#aimed.set(hit, { raw, through: target.record.hitCount ? raw : mitigate(hit) });
  }

  #noteLanded(hit: Readonly<Hit>): void {
    const aimed = this.#aimed.get(hit);
    if (!aimed || hit.target.isAlly) return;
    const fire = this.#fireOf(hit.target);
    fire.raw += aimed.raw;
    if (hit.type === 'physical') fire.def += aimed.raw - aimed.through;
    else if (hit.type === 'arts') fire.res += aimed.raw - aimed.through;
  }
}
