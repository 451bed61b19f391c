import type { BondDef, Content } from '../content.ts';
import { applyHandicap, type Handicap } from './handicaps.ts';
import { earnsTrophies, STANDARD_HOUSE, type House } from './house.ts';
import type { ModeChoice } from './modes.ts';
import { firstRoundFrom, toSixDecimals, type Ruleset } from './ruleset.ts';
import { shorten } from './shorten.ts';
import type { RulesetTable } from './tables.ts';

/** For what is shown or checked outside any match. */
export const usualRuleset = (content: Content): Ruleset => resolveRuleset(content, content.usualMode);

/** The one place where a mode, a difficulty and house rules become numbers. */
export function resolveRuleset(
  content: Content,
  { mode, difficulty, house = STANDARD_HOUSE, stageId }: ModeChoice & { house?: House; stageId?: string },
): Ruleset {
  // A copy, since the match owns its ruleset.
  const full: RulesetTable = JSON.parse(JSON.stringify(content.rulesets[mode][difficulty]));
  const shortening = content.formats[house.format];
  const table = shortening ? shorten(full, shortening, { mode, difficulty }) : full;
  const { stages, bans, ...setup } = table.setup;
  const seconds = (usual: number): number =>
    house.timers === 'off' ? usual : Math.round(usual * content.timerScales[house.timers]);
  const strength = house.enemyStrength / 100;
  const poolFactor = strength * (shortening?.factors[mode][difficulty].leaderHp ?? 1);
  const bonds = [...content.bonds.values()];
  const bansOf = (kind: BondDef['kind']): number => {
    const { drawn, of } = bans[kind];
    return Math.floor((drawn * Math.min(bonds.filter((bond) => bond.kind === kind).length, of)) / of);
  };
  const stageIds = [...content.stages.keys()];
  const { briefing, strategyTurn, firstCardTurn, laterCardTurn } = table.timers;
  const hasTrophies = earnsTrophies(house, stageId);

  const ruleset: Ruleset = {
    ...table,
    house: { ...house },
    handicaps: content.handicaps[difficulty]
      .slice(0, house.depth)
      .map((handicap) => inRoundsOf(table, handicap)),
    rounds: table.rounds.map(({ prepSeconds, enemies, ...round }) => ({
      ...round,
      prepSeconds: seconds(prepSeconds),
      trophies: hasTrophies ? round.trophies : 0,
      enemies: {
        ...enemies,
        hp: toSixDecimals(enemies.hp * strength),
        atk: toSixDecimals(enemies.atk * strength),
      },
    })),
    timers: {
      briefing: seconds(briefing),
      strategyTurn: seconds(strategyTurn),
      firstCardTurn: seconds(firstCardTurn),
      laterCardTurn: seconds(laterCardTurn),
    },
    shopRules: { ...table.shopRules, maxLevel: house.maxShopLevel },
    setup: {
      ...setup,
      stageIds: stageIds.slice(...stages),
      bans: { core: bansOf('core'), addon: bansOf('addon') },
    },
    offBonds: bonds.filter(({ offIn }) => offIn?.includes(difficulty)).map(({ id }) => id),
    leaderHp: Object.fromEntries(
      [...content.leaders.values()].map(({ id, pool, teamPool = pool }) => [
        id,
        {
          alone: Math.round(pool[difficulty] * poolFactor),
          inTeam: Math.round(teamPool[difficulty] * poolFactor),
        },
      ]),
    ),
  };
  for (const handicap of ruleset.handicaps) applyHandicap(ruleset, handicap);
  return ruleset;
}

/** A copy, whose first round counts as the table does. */
function inRoundsOf({ rounds }: RulesetTable, handicap: Handicap): Handicap {
  const { fromRound } = handicap;
  if (fromRound === undefined) return { ...handicap };
  return { ...handicap, fromRound: firstRoundFrom(rounds, fromRound) };
}
