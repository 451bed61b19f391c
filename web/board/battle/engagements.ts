// Who is attacking or healing whom, as the latest attacks tell.
import type { Delivery } from '#sim/battle/index.ts';
import type { Fighter } from './fighter.ts';

export interface Engaged {
  targets: Fighter[];
  attackers: Fighter[];
}

/** Game seconds for which an attack counts. Few units attack more slowly. */
const LASTS_SECONDS = 4;

const isSeen = (fighter: Fighter): boolean => fighter.present && !fighter.has('dark');

export class Engagements {
  private readonly latest = new Map<Fighter, { gt: number; targets: Set<Fighter> }>();
  private chain: { owner: Fighter; end: Fighter } | null = null;

  add(from: Fighter, target: Fighter, delivery: Delivery, gt: number): void {
    // A chain's later jumps name the previous target as their source.
    const jumps = delivery === 'chain' && from.isEnemy === target.isEnemy;
    const source = jumps && this.chain?.end === from ? this.chain.owner : from;
    this.chain = { owner: source, end: target };
    const attack = this.latest.get(source);
    if (attack?.gt === gt) attack.targets.add(target);
    else this.latest.set(source, { gt, targets: new Set([target]) });
  }

  /** Those that have left or are in the dark are left out. A healer is no attacker. */
  of(unit: Fighter, now: number): Engaged {
    const engaged: Engaged = { targets: [], attackers: [] };
    for (const [source, { gt, targets }] of isSeen(unit) ? this.latest : []) {
      if (now - gt > LASTS_SECONDS || !isSeen(source)) continue;
      if (source === unit) engaged.targets = [...targets].filter((each) => each !== unit && isSeen(each));
      else if (targets.has(unit) && source.isEnemy !== unit.isEnemy) engaged.attackers.push(source);
    }
    return engaged;
  }
}
