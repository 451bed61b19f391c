// Turns a round's template and its drawn entry into spawns.
import type { Multipliers, RouteSpec, SpawnSpec } from '../battle/spec.ts';
import { lookup, type Content, type EnemyDef } from '../content.ts';
import { enemyMultipliers, leaderRoundOf, nth } from './modes.ts';
import type { Game } from './state.ts';
import type { WaveAction, WaveEntry, WaveSlot, WaveTemplate } from './wave-defs.ts';

export interface Wave {
  waveId: string;
  /** By time. */
  spawns: SpawnSpec[];
  routes: RouteSpec[];
}

const MAX_PER_ACTION = 5;
const SLOTS: Record<WaveSlot, { role: 'normal' | 'elite' | 'special'; flies: boolean; budget: number }> = {
  N: { role: 'normal', flies: false, budget: 6620 },
  E: { role: 'elite', flies: false, budget: 21150 },
  S: { role: 'special', flies: false, budget: 27150 },
  NF: { role: 'normal', flies: true, budget: 950 },
  EF: { role: 'elite', flies: true, budget: 8890 },
  SF: { role: 'special', flies: true, budget: 8540 },
};

/** This round's wave on a field of one or two players. */
export function waveOf({ match, content }: Game, players: number): Wave {
  const { round, setup } = match;
  const template =
    round === leaderRoundOf(match)
      ? lookup(content.leaders, setup.leaderId)[players > 1 ? 'pair' : 'solo']
      : nth(content.waveTemplates, round);
  const entry = lookup(content.waveEntries, nth(setup.entryIds, round));
  return fillTemplate(template, entry, enemyMultipliers(match, round), content);
}

export function fillTemplate(
  template: WaveTemplate,
  entry: WaveEntry,
  mods: Multipliers,
  content: Content,
): Wave {
  const routes: RouteSpec[] = [];
  const spawns = template.actions.flatMap((action): SpawnSpec[] => {
    const group = groupOf(action, entry, content);
    if (!group) return [];
    if (!routes.includes(action.route)) routes.push(action.route);
    // A leader's HP is the pool, which has a table of its own.
    const hp = group.tag === 'boss' ? 1 : mods.hp;
    return [
      { time: action.start, ...group, routeIndex: routes.indexOf(action.route), mods: { ...mods, hp } },
    ];
  });
  return { waveId: `${template.id}:${entry.id}`, spawns: spawns.sort((a, b) => a.time - b.time), routes };
}

type Group = Pick<SpawnSpec, 'enemyKey' | 'count' | 'interval' | 'tag'>;

function groupOf(action: WaveAction, entry: WaveEntry, content: Content): Group | null {
  const { count, interval } = action;
  if ('enemy' in action)
    return { enemyKey: action.enemy, count, interval, ...(action.tag && { tag: action.tag }) };
  const { role, flies, budget } = SLOTS[action.slot];
  if (flies !== (entry.faction === 'FLY')) return null;
  const affordable = roundHalfEven(
    Math.fround((count * budget) / strengthOf(lookup(content.enemies, entry[role]))),
  );
  const spawned = Math.min(MAX_PER_ACTION, Math.max(1, affordable));
  return { enemyKey: entry[role], count: spawned, interval: (count * interval) / spawned };
}

function strengthOf({ stats, strengthFactor = 1 }: EnemyDef): number {
  return Math.fround(
    (stats.hp + 5 * stats.atk + 3 * stats.def + 3 * stats.res) / Math.fround(strengthFactor),
  );
}

function roundHalfEven(value: number): number {
  const nearest = Math.round(value);
  return nearest - value === 0.5 && nearest % 2 === 1 ? nearest - 1 : nearest;
}
