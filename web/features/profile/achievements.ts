// Each achievement is a figure of the career and the goal for it. No further match can lower such a figure.
import type { Content } from '#sim/content.ts';
import { DIFFICULTIES, type Difficulty } from '#sim/ruleset/index.ts';
import { featsOf } from '#web/features/statistics/feats.ts';
import type { MatchRecord } from '#web/features/statistics/record.ts';
import type { CONTENT_ICONS, IconKind } from '#web/lib/icons/names.ts';
import { careerOf, pairsBeaten, type Career } from './career.ts';
import { bestStreak } from './streak.ts';

type ContentIcon = { [Kind in IconKind]: [Kind, keyof (typeof CONTENT_ICONS)[Kind]] }[IconKind];
type Measure = (career: Career, content: Content) => number;

interface Achievement {
  /** Its name and its rule are under `profile.achievements`. */
  id: string;
  icon: ContentIcon;
  goal: number;
  measure: Measure;
}

export interface Standing extends Omit<Achievement, 'measure'> {
  /** At most the goal. */
  progress: number;
  isEarned: boolean;
}

const kinds = (values: (string | null)[]): number => new Set(values.filter((value) => value !== null)).size;
const isAtLeast = ({ difficulty }: MatchRecord, least: Difficulty): boolean =>
  DIFFICULTIES.indexOf(difficulty) >= DIFFICULTIES.indexOf(least);

const finished: Measure = ({ matches }) => matches.filter(({ outcome }) => outcome !== 'abandoned').length;
const won: Measure = ({ wins }) => wins.length;
const deepest: Measure = ({ depth }) => depth ?? 0;
const streak: Measure = ({ matches }) => bestStreak(matches);
const cores: Measure = ({ matches }) => matches.filter(({ clearedCore }) => clearedCore).length;
const trophies: Measure = (career) => career.trophies;
const titles: Measure = ({ matches }) => kinds(matches.map(({ title }) => title));
const strategies: Measure = ({ wins }) => kinds(wins.map(({ strategyId }) => strategyId));
const bonds: Measure = ({ beaten }) => kinds([...beaten.values()].flatMap((each) => [...each]));
const kills: Measure = ({ matches }) => matches.reduce((total, { totals }) => total + totals.kills, 0);

function winsThat(holds: (record: MatchRecord) => boolean): Measure {
  return ({ wins }) => wins.filter(holds).length;
}

function mostInAMatch(total: keyof MatchRecord['totals']): Measure {
  return ({ matches }) => Math.max(0, ...matches.map(({ totals }) => totals[total]));
}

function leaders(kind: 'open' | 'hidden'): Measure {
  return ({ beaten }, content) =>
    [...beaten.keys()].filter((id) => (content.leaders.get(id)?.hidden ? 'hidden' : 'open') === kind).length;
}

const winsOn = (least: Difficulty): Measure => winsThat((record) => isAtLeast(record, least));
const winsWith = (people: number): Measure => winsThat((record) => (featsOf(record)?.people ?? 0) >= people);
const shortWins = winsThat(({ house }) => house?.format === 'short');
const nightWins = winsThat(({ house }) => house?.night === true);
/** A latecomer's figures leave out the rounds before them. */
const tightWins = winsThat(
  (record) => record.totals.leaks === 0 && isAtLeast(record, 'NORMAL') && !featsOf(record)?.joinedLate,
);

const ACHIEVEMENTS: readonly Achievement[] = [
  { id: 'firstWatch', icon: ['item', 'spare-wick'], goal: 1, measure: finished },
  { id: 'oldSalt', icon: ['tactic', 'salt-cure'], goal: 50, measure: finished },
  { id: 'firstLight', icon: ['item', 'winter-lamp'], goal: 1, measure: won },
  { id: 'lampTrimmer', icon: ['item', 'dark-lantern'], goal: 10, measure: won },
  { id: 'keeper', icon: ['strategy', 'signal-tower'], goal: 50, measure: won },
  { id: 'seaLegs', icon: ['strategy', 'breakwater'], goal: 1, measure: winsOn('NORMAL') },
  { id: 'stormRider', icon: ['tactic', 'fair-wind'], goal: 1, measure: winsOn('HARD') },
  { id: 'abyssGazer', icon: ['status', 'revealed'], goal: 1, measure: winsOn('ABYSS') },
  { id: 'firstSounding', icon: ['status', 'groundBind'], goal: 1, measure: deepest },
  { id: 'fullFathomFive', icon: ['strategy', 'deep-tithe'], goal: 5, measure: deepest },
  { id: 'seabed', icon: ['strategy', 'salvage-rights'], goal: 10, measure: deepest },
  { id: 'pearlDiver', icon: ['item', 'changeling-pearl'], goal: 1, measure: cores },
  { id: 'roguesGallery', icon: ['item', 'false-colours'], goal: 7, measure: leaders('open') },
  { id: 'whatLiesBeneath', icon: ['bond', 'leviathan'], goal: 3, measure: leaders('hidden') },
  { id: 'everyFlag', icon: ['strategy', 'many-flags'], goal: 8, measure: bonds },
  { id: 'chartmaker', icon: ['item', 'sextant'], goal: 40, measure: pairsBeaten },
  { id: 'manyTacks', icon: ['strategy', 'wardroom'], goal: 10, measure: strategies },
  { id: 'watertight', icon: ['bond', 'seawall'], goal: 1, measure: tightWins },
  { id: 'dogWatch', icon: ['strategy', 'short-watches'], goal: 1, measure: shortWins },
  { id: 'middleWatch', icon: ['strategy', 'eighth-night'], goal: 1, measure: nightWins },
  { id: 'cableLaid', icon: ['item', 'oath-knot'], goal: 500, measure: mostInAMatch('activeLayers') },
  { id: 'pickedCrew', icon: ['tactic', 'commission'], goal: 6, measure: mostInAMatch('merges') },
  { id: 'ebbTide', icon: ['item', 'cutlass'], goal: 10_000, measure: kills },
  { id: 'shipmates', icon: ['item', 'lifeline'], goal: 1, measure: winsWith(2) },
  { id: 'allHands', icon: ['item', 'bosuns-whistle'], goal: 1, measure: winsWith(4) },
  { id: 'prizeMoney', icon: ['tactic', 'prize-share'], goal: 100, measure: trophies },
  { id: 'manyHats', icon: ['item', 'brevet'], goal: 6, measure: titles },
  { id: 'morningTide', icon: ['item', 'moon-dial'], goal: 1, measure: streak },
  { id: 'sevenBells', icon: ['strategy', 'three-bells'], goal: 7, measure: streak },
  { id: 'moonToMoon', icon: ['bond', 'almanac'], goal: 30, measure: streak },
];

export function standingsOf(content: Content, career: Career): Standing[] {
  return ACHIEVEMENTS.map(({ measure, ...achievement }) => {
    const progress = Math.min(achievement.goal, measure(career, content));
    return { ...achievement, progress, isEarned: progress === achievement.goal };
  });
}

/** What the history would lack without this match, whether or not it has been saved yet. */
export function earnedBy(content: Content, record: MatchRecord, history: readonly MatchRecord[]): Standing[] {
  const others = history.filter(({ id }) => id !== record.id);
  const before = standingsOf(content, careerOf(content, others));
  return standingsOf(content, careerOf(content, [record, ...others])).filter(
    ({ isEarned }, index) => isEarned && !before[index]?.isEarned,
  );
}
