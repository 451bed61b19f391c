import { FACTIONS, type BondDef, type Content, type Difficulty, type Faction } from '../content.ts';
import { isOff } from './bonds.ts';
import { DEPLOY_CAP, HAND_SLOTS, TEMP_SLOTS } from './holdings.ts';
import { baseUpgradePrice, operatorSlots, type ModeChoice } from './modes.ts';
import { draw, drawSeveral, shuffled, streamOf, type Roll } from './random.ts';
import {
  emptyTally,
  type MatchOptions,
  type MatchState,
  type PlayerState,
  type SeatOptions,
  type Setup,
} from './state.ts';
import type { WaveEntry } from './wave-defs.ts';

const ROUND_SLOTS = 15;
const LAST_EARLY_ROUND = 7;
const THEMED_FACTIONS = 3;
const SLOTS_PER_FACTION = 3;

export function newMatch(options: MatchOptions, content: Content): MatchState {
  const { seed, matchNo, mode, difficulty, rules, seats, aiPicksLast = false } = options;
  const draws = { setup: 0, shop: 0, drafts: 0, waves: 0, effects: 0 };
  return {
    seed,
    matchNo,
    mode,
    difficulty,
    rules,
    aiPicksLast,
    untimed: seats.filter(({ isBot }) => !isBot).length === 1,
    draws,
    lastUid: 0,
    step: 0,
    phase: 'INFO_CHECK',
    round: 0,
    setup: drawSetup({ seed, draws }, difficulty, content),
    draftOrder: [],
    players: seats.toSorted((a, b) => a.seat - b.seat).map((seat) => newPlayer(seat, options)),
    battles: [],
    reason: null,
    log: [],
    notices: [],
  };
}

function newPlayer({ playerId, seat, name, isBot }: SeatOptions, choice: ModeChoice): PlayerState {
  const emptySlots = (count: number): null[] => new Array<null>(count).fill(null);
  return {
    playerId,
    seat,
    name,
    isBot,
    // The briefing waits only for humans.
    ready: isBot,
    strategyId: null,
    focusId: null,
    skipped: false,
    lp: 0,
    funds: 0,
    pendingFunds: 0,
    shop: {
      level: 1,
      upgradePrice: baseUpgradePrice(choice, 1),
      freeRefreshes: 0,
      frozen: false,
      slots: emptySlots(operatorSlots(choice, 1) + 1),
    },
    offers: [],
    hand: emptySlots(HAND_SLOTS),
    temp: emptySlots(TEMP_SLOTS),
    board: [],
    deployCap: DEPLOY_CAP,
    layers: {},
    lasting: [],
    counters: {},
    thisRound: emptyTally(),
    stats: {
      dmgDealt: 0,
      kills: 0,
      leaks: 0,
      gold: 0,
      refreshes: 0,
      merges: 0,
      bossDamage: 0,
      itemsEquipped: 0,
      lpLost: 0,
    },
    left: false,
    out: null,
  };
}

function drawSetup(
  streams: Pick<MatchState, 'seed' | 'draws'>,
  difficulty: Difficulty,
  content: Content,
): Setup {
  const roll = streamOf(streams, 'setup');
  const entries = [...content.waveEntries.values()].filter(
    ({ hard }) => !hard || difficulty === 'HARD' || difficulty === 'ABYSS',
  );
  const themes = FACTIONS.filter(
    (theme) => theme !== 'SPECIAL' && entries.some(({ faction }) => faction === theme),
  );
  // Listed in a fixed order, which says nothing of the rounds.
  const drawnThemes = drawSeveral(roll, themes, THEMED_FACTIONS);
  const factions = themes.filter((theme) => drawnThemes.includes(theme));
  const disabledBonds = drawDisabledBonds(roll, difficulty, content);
  return {
    revision: 0,
    stageId: drawStage(roll, difficulty, content),
    leaderId: required(
      draw(roll, [...content.leaders.values()], ({ weight }) => weight),
      'leader',
    ).id,
    factions,
    entryIds: drawEntries(streamOf(streams, 'waves'), factions, entries),
    disabledBonds,
    bannedOperators: [...content.operators.values()]
      .filter(({ bonds }) => bonds.every((bondId) => disabledBonds.includes(bondId)))
      .map(({ id }) => id),
  };
}

function drawStage(roll: Roll, difficulty: Difficulty, content: Content): string {
  const all = [...content.stages.keys()];
  const allowed = { FUNNY: all.slice(0, 1), NORMAL: all, HARD: all.slice(1), ABYSS: all.slice(1) }[
    difficulty
  ];
  return required(draw(roll, allowed) ?? all[0], 'stage');
}

function drawDisabledBonds(roll: Roll, difficulty: Difficulty, content: Content): string[] {
  const bonds = [...content.bonds.values()];
  const drawKind = (kind: BondDef['kind'], count: number): BondDef[] => {
    const candidates = bonds.filter((bond) => bond.kind === kind && !isOff(bond, difficulty));
    return drawSeveral(roll, candidates, count, ({ banWeight }) => banWeight);
  };
  const drawn =
    difficulty === 'FUNNY' ? drawKind('addon', 1) : [...drawKind('core', 3), ...drawKind('addon', 4)];
  return bonds.filter((bond) => drawn.includes(bond) || isOff(bond, difficulty)).map(({ id }) => id);
}

function drawEntries(roll: Roll, factions: readonly Faction[], entries: readonly WaveEntry[]): string[] {
  const slots = Array.from(
    { length: ROUND_SLOTS },
    (_, index): Faction => factions[Math.floor(index / SLOTS_PER_FACTION)] ?? 'SPECIAL',
  );
  return shuffled(roll, slots).map((faction, index) => {
    const half = index < LAST_EARLY_ROUND ? 'early' : 'late';
    const drawOf = (wanted: Faction): WaveEntry | undefined =>
      draw(roll, entries, (entry) => (entry.faction === wanted && entry.half === half ? entry.weight : 0));
    return required(drawOf(faction) ?? drawOf('SPECIAL'), `${half} SPECIAL wave entry`).id;
  });
}

function required<T>(drawn: T | undefined, what: string): T {
  if (drawn === undefined) throw new Error(`The content has no ${what}`);
  return drawn;
}
