// All that a result's picture shows. The drawing is given nothing else, so no room code or seed can reach it.
import { bodyIdOf, type ResultPlayer, type ResultView } from '#sim/match/index.ts';
import { changedHouseRules, STANDARD_HOUSE } from '#sim/ruleset/index.ts';
import { isCustomStage } from '#sim/custom-stage.ts';
import { nameWithLevel } from '#web/lib/text/player-name.ts';
import { formatNumber, t, wordName } from '../wording.ts';

export interface Figure {
  label: string;
  value: string;
}

export interface Teammate {
  name: string;
  seat: number;
  isViewer: boolean;
  /** The title and the strategy. */
  honour: string;
  figures: string;
  lineup: { id: string; tier: number; golden: boolean }[];
}

export interface Captions {
  game: string;
  isVictory: boolean;
  outcome: string;
  line: string;
  /** The difficulty, and whatever else set this match apart. */
  rules: string;
  leaders: { id: string; name: string; fate: string; defeated: boolean }[];
  figures: Figure[];
  team: Teammate[];
}

const MS_PER_MINUTE = 60_000;
const JOINT = ' · ';

function rulesOf({ difficulty, house = STANDARD_HOUSE, practice, stageId, daily }: ResultView): string[] {
  const name = t(`ui.difficulty.${difficulty}`);
  const isHouseRuled = !daily && (changedHouseRules(house).length > 0 || isCustomStage(stageId));
  return [
    ...(daily ? [t('profile.picture.daily', { date: daily.date })] : []),
    house.depth > 0 ? t('ui.depth.row', { difficulty: name, depth: house.depth }) : name,
    ...(house.format === 'short' ? [t('ui.statistics.rules.short')] : []),
    ...(isHouseRuled ? [t('profile.picture.house')] : []),
    ...(practice ? [t('profile.picture.practice')] : []),
  ];
}

function figuresOf({ roundsPassed, lastRound, durationMs, players, daily }: ResultView): Figure[] {
  const teamTotal = (total: 'dmgDealt' | 'kills'): Figure => ({
    label: t(`ui.result.totals.${total}`),
    value: formatNumber(Math.round(players.reduce((sum, { stats }) => sum + stats[total], 0))),
  });
  const minutes = Math.max(1, Math.round(durationMs / MS_PER_MINUTE));
  const scoreLabel = t(daily?.unranked ? 'profile.picture.unranked' : 'profile.picture.score');
  return [
    ...(daily ? [{ label: scoreLabel, value: formatNumber(daily.score) }] : []),
    {
      label: t('ui.result.rounds'),
      value: t('profile.share', { part: roundsPassed, whole: Math.max(roundsPassed, lastRound) }),
    },
    { label: t('ui.result.time'), value: t('ui.result.minutes', { minutes }) },
    teamTotal('dmgDealt'),
    teamTotal('kills'),
  ];
}

function teammateOf(player: ResultPlayer, viewerId: string): Teammate {
  const { seat, playerId, title, bandId, stats, lineup } = player;
  return {
    name: nameWithLevel(player),
    seat,
    isViewer: playerId === viewerId,
    honour: [
      ...(title ? [t(`ui.result.titles.${title}.name`)] : []),
      ...(bandId ? [wordName('strategy', bandId)] : []),
    ].join(JOINT),
    figures: (['dmgDealt', 'activeLayers'] as const)
      .map((total) => `${t(`ui.result.totals.${total}`)} ${formatNumber(Math.round(stats[total]))}`)
      .join(JOINT),
    lineup: lineup.map((piece) => ({ id: bodyIdOf(piece), tier: piece.tier, golden: piece.golden })),
  };
}

export function captionsOf(result: ResultView, viewerId: string): Captions {
  return {
    game: t('ui.title.name'),
    isVictory: result.victory,
    outcome: t(`ui.result.${result.reason}.title`),
    line: t(`ui.result.${result.reason}.line`),
    rules: rulesOf(result).join(JOINT),
    leaders: result.leaders.map(({ bossId: id, defeated }) => ({
      id,
      name: wordName('enemy', id),
      fate: t(defeated ? 'ui.result.defeated' : 'ui.result.undefeated'),
      defeated,
    })),
    figures: figuresOf(result),
    team: result.players.map((player) => teammateOf(player, viewerId)),
  };
}
