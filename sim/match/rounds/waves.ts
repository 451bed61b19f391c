// Turns a round's template and its drawn entry into spawns.
import type { Multipliers, RouteSpec, SpawnSpec } from '../../battle/spec.ts';
import { lookup, type Content, type EnemyDef } from '../../content.ts';
import { nth } from '../../nth.ts';
import { fullRoundOf, roundOf, toSixDecimals, type Round } from '../../ruleset/index.ts';
import type { Game, MatchState } from '../state.ts';
import type { Ask, LeaderDef, WaveAction, WaveEntry, WaveSlot, WaveTemplate } from './wave-defs.ts';

export interface Wave {
  waveId: string;
  /** By time. */
  spawns: SpawnSpec[];
  routes: RouteSpec[];
}

/** One enemy that a bounty adds. */
export type BountyUnit = Pick<SpawnSpec, 'enemyKey' | 'bounty'>;

/** Game seconds. */
const CHAMPION_ARRIVES = 15;
const MAX_PER_ACTION = 5;
/** However many share a window, they are at least this share of it apart. */
const MAX_PER_WINDOW = 20;
const SLOTS: Record<WaveSlot, { role: 'normal' | 'elite' | 'special'; flies: boolean; budget: number }> = {
  N: { role: 'normal', flies: false, budget: 6620 },
  E: { role: 'elite', flies: false, budget: 21150 },
  S: { role: 'special', flies: false, budget: 27150 },
  NF: { role: 'normal', flies: true, budget: 950 },
  EF: { role: 'elite', flies: true, budget: 8890 },
  SF: { role: 'special', flies: true, budget: 8540 },
};

/** The briefing and the draft count as a normal round. */
export const fieldKindOf = ({ ruleset, round }: MatchState): Round['kind'] =>
  round === 0 ? 'normal' : roundOf(ruleset, round).kind;

export function leaderIdOf(match: MatchState): string {
  const { leaderId, hiddenLeaderId } = match.setup;
  return fieldKindOf(match) === 'hidden' && hiddenLeaderId ? hiddenLeaderId : leaderId;
}

export function templateOf({ match, content }: Game, players: number): WaveTemplate {
  return fieldKindOf(match) === 'normal'
    ? nth(content.waveTemplates, fullRoundOf(match.ruleset, match.round))
    : lookup(content.leaders, leaderIdOf(match))[players > 1 ? 'pair' : 'solo'];
}

/** This round's wave on a field of one or two players. */
export function waveOf(game: Game, players: number, bounties: readonly BountyUnit[] = []): Wave {
  const { match, content } = game;
  const entry = lookup(content.waveEntries, nth(match.setup.entryIds, match.round));
  const round = roundOf(match.ruleset, match.round);
  const template = templateOf(game, players);
  const wave = fillTemplate(template, entry, round.enemies, content, bounties);
  return withChampion(wave, template, round, lookup(content.leaders, match.setup.leaderId), content);
}

/** In a champion round, the leader's champion takes the usual way of a walker or a flyer. */
function withChampion(
  wave: Wave,
  template: WaveTemplate,
  round: Round,
  { champion }: LeaderDef,
  content: Content,
): Wave {
  const route = champion && carrierAction(template, isFlyer(content, champion))?.route;
  if (!round.champion || !champion || !route) return wave;
  const routes = wave.routes.includes(route) ? wave.routes : [...wave.routes, route];
  const spawn: SpawnSpec = {
    ...{ time: CHAMPION_ARRIVES, enemyKey: champion, count: 1, interval: 0 },
    routeIndex: routes.indexOf(route),
    mods: championMods(round),
  };
  return { ...wave, routes, spawns: [...wave.spawns, spawn].sort((a, b) => a.time - b.time) };
}

export const championMods = ({ enemies, champion }: Round): Multipliers => ({
  ...enemies,
  hp: toSixDecimals(enemies.hp * (champion?.hp ?? 1)),
  atk: toSixDecimals(enemies.atk * (champion?.atk ?? 1)),
});

/** What a leader or its champion asks of a board. Undefined for any other enemy. */
export const askOf = ({ leaders }: Content, enemyId: string): Ask | undefined =>
  [...leaders.values()].find(({ id, champion }) => id === enemyId || champion === enemyId)?.asks;

export function fillTemplate(
  template: WaveTemplate,
  entry: WaveEntry,
  mods: Multipliers,
  content: Content,
  bounties: readonly BountyUnit[] = [],
): Wave {
  const routes: RouteSpec[] = [];
  const spawns: SpawnSpec[] = [];
  for (const action of template.actions) {
    const guests = bounties.filter(
      ({ enemyKey }) => carrierAction(template, isFlyer(content, enemyKey)) === action,
    );
    for (const group of withGuests(action, groupOf(action, entry, content), guests)) {
      if (!routes.includes(action.route)) routes.push(action.route);
      // A leader's HP is the pool, which has a table of its own.
      const own = { ...mods, hp: group.tag === 'boss' ? 1 : mods.hp };
      spawns.push(Object.assign(group, { routeIndex: routes.indexOf(action.route), mods: own }));
    }
  }
  return { waveId: `${template.id}:${entry.id}`, spawns: spawns.sort((a, b) => a.time - b.time), routes };
}

export const isFlyer = (content: Content, enemyKey: string): boolean =>
  lookup(content.enemies, enemyKey).motion === 'fly';

/** The action whose route and window outsiders share. A leader's patrol is a last resort, as it leads nowhere. */
export function carrierAction({ actions }: WaveTemplate, flies: boolean): WaveAction | undefined {
  return (
    actions.find((action) => 'slot' in action && action.slot === (flies ? 'NF' : 'N')) ??
    actions.find(({ route }) => route.end) ??
    actions[0]
  );
}

/** Spreads bounties evenly among an action's own enemies, and all of them over its window. */
function withGuests(
  action: WaveAction,
  own: Group | null,
  guests: readonly BountyUnit[],
): (Group & Pick<SpawnSpec, 'time' | 'bounty'>)[] {
  if (guests.length === 0) return own ? [{ time: action.start, ...own }] : [];
  const units: Pick<SpawnSpec, 'enemyKey' | 'tag' | 'bounty'>[] = own
    ? Array.from({ length: own.count }, () => own)
    : [];
  guests.forEach((guest, index) => {
    units.splice(Math.floor(((index + 1) * units.length) / (guests.length + 1)), 0, {
      ...guest,
      tag: 'bounty',
    });
  });
  const gap = (action.count * action.interval) / Math.min(units.length, MAX_PER_WINDOW);
  return units.map((unit, index) => ({ ...unit, time: action.start + index * gap, count: 1, interval: 0 }));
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
