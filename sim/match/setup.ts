import { FACTIONS, isInShop, type BondDef, type Content, type Difficulty, type Faction } from '../content.ts';
import { isOff } from './bonds.ts';
import { DEPLOY_CAP, HAND_SLOTS, TEMP_SLOTS } from './holdings.ts';
import { defaultLoadouts } from './loadouts.ts';
import { baseUpgradePrice, hasHiddenCore, operatorSlots, type ModeChoice } from './modes.ts';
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
/** How many bonds are drawn out of a full list. A shorter list loses the same share, rounded down. */
const BANS = { core: { drawn: 3, of: 8 }, addon: { drawn: 4, of: 15 } };

const noDraws = (): MatchState['draws'] => ({ setup: 0, shop: 0, drafts: 0, waves: 0, effects: 0 });

export function newMatch(options: MatchOptions, content: Content): MatchState {
  const { seed, matchNo, mode, difficulty, rules, seats, aiPicksLast = false } = options;
  return {
    seed,
    matchNo,
    mode,
    difficulty,
    rules,
    aiPicksLast,
    untimed: seats.filter(({ isBot }) => !isBot).length === 1,
    draws: noDraws(),
    lastUid: 0,
    step: 0,
    phase: 'INFO_CHECK',
    round: 0,
    setup: drawSetup(options, 0, content),
    vote: null,
    lastVoteId: 0,
    draftOrder: [],
    contingency: null,
    players: seats.toSorted((a, b) => a.seat - b.seat).map((seat) => newPlayer(seat, options)),
    battles: [],
    uniteResult: null,
    teamLp: null,
    leadersFought: [],
    reason: null,
    log: [],
    notices: [],
  };
}

function newPlayer({ playerId, seat, name, isBot, loadouts }: SeatOptions, choice: ModeChoice): PlayerState {
  const emptySlots = (count: number): null[] => new Array<null>(count).fill(null);
  return {
    playerId,
    seat,
    name,
    isBot,
    loadouts: { ...(loadouts ?? defaultLoadouts()) },
    // The briefing waits only for humans.
    ready: isBot,
    autoplay: false,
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
    terrain: [],
    choice: null,
    parcels: [],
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

/** Each revision has streams of its own. */
export function drawSetup(
  match: Pick<MatchOptions, 'mode' | 'difficulty' | 'seed' | 'stageId'>,
  revision: number,
  content: Content,
): Setup {
  const { seed, difficulty } = match;
  const streams = { seed: revision === 0 ? seed : `${seed}:${revision}`, draws: noDraws() };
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
  const drawLeader = (hidden: boolean): string | undefined =>
    draw(roll, [...content.leaders.values()], (leader) =>
      (leader.hidden ?? false) === hidden ? leader.weight : 0,
    )?.id;
  // Drawn in any case, so that a custom stage changes no other draw.
  const stageId = drawStage(roll, difficulty, content);
  return {
    revision,
    stageId: match.stageId ?? stageId,
    leaderId: required(drawLeader(false), 'leader'),
    hiddenLeaderId: hasHiddenCore(match) ? (drawLeader(true) ?? null) : null,
    factions,
    entryIds: drawEntries(streamOf(streams, 'waves'), factions, entries),
    disabledBonds,
    bannedOperators: [...content.operators.values()]
      .filter(
        (operator) => isInShop(operator) && operator.bonds.every((bondId) => disabledBonds.includes(bondId)),
      )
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
  const drawShare = (kind: BondDef['kind']): BondDef[] => {
    const { drawn, of } = BANS[kind];
    const listed = bonds.filter((bond) => bond.kind === kind).length;
    return drawKind(kind, Math.floor((drawn * Math.min(listed, of)) / of));
  };
  const drawn = difficulty === 'FUNNY' ? drawKind('addon', 1) : [...drawShare('core'), ...drawShare('addon')];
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
