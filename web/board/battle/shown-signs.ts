// Which of a unit's bars and badges tell enough to be drawn.
import type { Fighter } from './fighter.ts';

export interface Signs {
  hp: boolean;
  skill: boolean;
  /** An operator's tier. */
  chip: boolean;
  /** How many statuses and gauges. */
  badges: number;
}

export const ALL_SIGNS: Signs = { hp: true, skill: true, chip: true, badges: 3 };
/** Game seconds for which a common enemy's bar outlasts a hit. */
const FRESH_SECONDS = 3;
/** Tiles. Two bars that are nearer than this would cover each other. */
const BAR_REACH = { x: 0.55, y: 0.3 };
/** An ally's scratches are no news. */
const ALLY_HURT = 0.95;

const crowds = (a: Fighter, b: Fighter): boolean =>
  Math.abs(a.x - b.x) < BAR_REACH.x &&
  Math.abs(a.y - b.y) < BAR_REACH.y &&
  a.has('flying') === b.has('flying');

/** In the order of drawing: allies' go on top. Of enemies that stand in a heap, only the weightiest has a bar. */
export function chooseSigns(
  fighters: readonly Fighter[],
  selected: Fighter | undefined,
  nextLeak: Fighter | null,
): [Fighter, Signs][] {
  const weightOf = (enemy: Fighter): number => {
    if (enemy === selected || enemy.isLeader) return 3;
    return enemy === nextLeak ? 2 : enemy.isElite || enemy.info.bounty !== undefined ? 1 : 0;
  };
  const barred: Fighter[] = [];
  const ofEnemy = (enemy: Fighter): Signs => {
    const weight = weightOf(enemy);
    const tells = enemy.hp < 1 && (weight > 0 || enemy.unhurtSeconds < FRESH_SECONDS);
    const hp =
      enemy === selected || (tells && (enemy.isLeader || !barred.some((each) => crowds(each, enemy))));
    if (hp) barred.push(enemy);
    const badges = weight === 3 ? ALL_SIGNS.badges : Number(hp && weight > 0);
    return { hp, skill: false, chip: false, badges };
  };
  const ofAlly = (ally: Fighter): Signs => {
    if (ally === selected) return ALL_SIGNS;
    const hp = ally.hp < ALLY_HURT;
    return { hp, skill: ally.has('skillActive'), chip: false, badges: Number(hp) };
  };
  const enemies = fighters.filter(({ isEnemy }) => isEnemy);
  enemies.sort((a, b) => weightOf(b) - weightOf(a) || a.hp - b.hp);
  return [...enemies, ...fighters.filter(({ isEnemy }) => !isEnemy)].map((fighter) => [
    fighter,
    fighter.isEnemy ? ofEnemy(fighter) : ofAlly(fighter),
  ]);
}
