import { FACTIONS, isInShop, type Content, type Faction } from '../../content.ts';
import { nth } from '../../nth.ts';
import { hasHiddenCore, resolveRuleset, upgradePriceAt, type Ruleset } from '../../ruleset/index.ts';
import { HAND_SLOTS, TEMP_SLOTS } from '../board/holdings.ts';
import { defaultLoadouts } from '../loadouts.ts';
import { nothingDeclared } from '../market/conditions.ts';
import { MATCH_FORMAT } from './migrations.ts';
import { draw, drawSeveral, shuffled, streamOf, type Roll } from '../random.ts';
import {
  emptyTally,
  identityOf,
  isUntimed,
  type MatchOptions,
  type MatchState,
  type PlayerState,
  type SeatOptions,
  type Setup,
} from '../state.ts';
import type { WaveEntry } from '../rounds/wave-defs.ts';

const noDraws = (): MatchState['draws'] => ({ setup: 0, shop: 0, drafts: 0, waves: 0, effects: 0 });

export function newMatch(options: MatchOptions, content: Content): MatchState {
  const { seed, matchNo, mode, difficulty, rules, seats, aiPicksLast = false } = options;
  const ruleset = resolveRuleset(content, options);
  return {
    format: MATCH_FORMAT,
    ruleset,
    seed,
    matchNo,
    mode,
    difficulty,
    rules,
    aiPicksLast,
    untimed: isUntimed(ruleset, seats),
    draws: noDraws(),
    lastUid: 0,
    step: 0,
    phase: 'INFO_CHECK',
    round: 0,
    setup: drawSetup({ ...options, ruleset }, 0, content),
    vote: null,
    lastVoteId: 0,
    lastOfferId: 0,
    draftOrder: [],
    contingency: null,
    players: seats.toSorted((a, b) => a.seat - b.seat).map((seat) => newPlayer(seat, ruleset)),
    battles: [],
    uniteResult: null,
    teamLp: null,
    leadersFought: [],
    reason: null,
    log: [],
    notices: [],
  };
}

function newPlayer(seat: SeatOptions, ruleset: Ruleset): PlayerState {
  const emptySlots = (count: number): null[] => new Array<null>(count).fill(null);
  return {
    ...identityOf(seat),
    loadouts: { ...(seat.loadouts ?? defaultLoadouts()) },
    // The briefing waits only for humans.
    ready: seat.isBot,
    autoplay: false,
    strategyId: null,
    focusId: null,
    skipped: false,
    lp: 0,
    funds: 0,
    pendingFunds: 0,
    shop: {
      level: 1,
      upgradePrice: upgradePriceAt(ruleset, 1),
      freeRefreshes: 0,
      frozen: false,
      slots: emptySlots(nth(ruleset.shopRules.operatorSlots, 1) + 1),
    },
    offers: [],
    hand: emptySlots(HAND_SLOTS),
    temp: emptySlots(TEMP_SLOTS),
    board: [],
    deployCap: ruleset.limits.deployCap,
    layers: {},
    lasting: [],
    terrain: [],
    choice: null,
    parcels: [],
    listings: [],
    paidFor: {},
    declared: nothingDeclared(),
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
  match: Pick<MatchOptions, 'seed' | 'stageId'> & { ruleset: Ruleset },
  revision: number,
  content: Content,
): Setup {
  const { seed, ruleset } = match;
  const { setup, house } = ruleset;
  const streams = { seed: revision === 0 ? seed : `${seed}:${revision}`, draws: noDraws() };
  const roll = streamOf(streams, 'setup');
  const entries = [...content.waveEntries.values()].filter(({ hard }) => !hard || setup.hardWaves);
  const themes = FACTIONS.filter(
    (theme) => theme !== 'SPECIAL' && entries.some(({ faction }) => faction === theme),
  );
  // Listed in a fixed order, which says nothing of the rounds.
  const drawnThemes = drawSeveral(roll, themes, setup.factions);
  const factions = themes.filter((theme) => drawnThemes.includes(theme));
  const disabledBonds = drawDisabledBonds(roll, ruleset, content);
  const drawLeader = (hidden: boolean): string | undefined =>
    draw(roll, [...content.leaders.values()], (leader) =>
      (leader.hidden ?? false) === hidden && leader.id in ruleset.leaderHp ? leader.weight : 0,
    )?.id;
  // Both are drawn in any case, so that choosing one changes no other draw.
  const stageId = required(draw(roll, setup.stageIds) ?? [...content.stages.keys()][0], 'stage');
  const leaderId = required(drawLeader(false), 'leader');
  return {
    revision,
    stageId: match.stageId ?? house.stageId ?? stageId,
    leaderId: house.leaderId ?? leaderId,
    hiddenLeaderId: hasHiddenCore(ruleset) ? (drawLeader(true) ?? null) : null,
    factions,
    entryIds: drawEntries(streamOf(streams, 'waves'), setup, factions, entries),
    disabledBonds,
    bannedOperators: [...content.operators.values()]
      .filter(
        (operator) => isInShop(operator) && operator.bonds.every((bondId) => disabledBonds.includes(bondId)),
      )
      .map(({ id }) => id),
  };
}

function drawDisabledBonds(roll: Roll, { setup, offBonds }: Ruleset, content: Content): string[] {
  const bonds = [...content.bonds.values()];
  const drawn = (['core', 'addon'] as const).flatMap((kind) => {
    const candidates = bonds.filter((bond) => bond.kind === kind && !offBonds.includes(bond.id));
    return drawSeveral(roll, candidates, setup.bans[kind], ({ banWeight }) => banWeight);
  });
  return bonds.filter((bond) => drawn.includes(bond) || offBonds.includes(bond.id)).map(({ id }) => id);
}

export function drawEntries(
  roll: Roll,
  setup: Ruleset['setup'],
  factions: readonly Faction[],
  entries: readonly WaveEntry[],
): string[] {
  const slots = Array.from(
    { length: setup.waves },
    (_, index): Faction => factions[Math.floor(index / setup.wavesPerFaction)] ?? 'SPECIAL',
  );
  return shuffled(roll, slots).map((faction, index) => {
    const half = index < setup.lastEarlyRound ? 'early' : 'late';
    const drawOf = (wanted: Faction): WaveEntry | undefined =>
      draw(roll, entries, (entry) => (entry.faction === wanted && entry.half === half ? entry.weight : 0));
    return required(drawOf(faction) ?? drawOf('SPECIAL'), `${half} SPECIAL wave entry`).id;
  });
}

function required<T>(drawn: T | undefined, what: string): T {
  if (drawn === undefined) throw new Error(`The content has no ${what}`);
  return drawn;
}
