// Words for a replay, whose ids this build may lack. Such an id is shown as it is.
import { content } from '#data/index.ts';
import type { UnitSpec } from '#sim/battle/index.ts';
import { hasStage, stageName } from '#sim/custom-stage.ts';
import { pieceName } from '#web/features/match/cards/parts/names.ts';
import { t, word, wordName } from '../wording.ts';
import type { Scene } from './viewer/outline.ts';

export const stageWords = (id: string): string => (hasStage(content, id) ? word(stageName(id)) : id);

export const bondWords = (id: string): string => (content.bonds.has(id) ? wordName('bond', id) : id);

/** The operator that a unit looks and fights as; null if this build has none. */
export function bodyOf({ id, standIn }: UnitSpec): string | null {
  const operator = content.operators.get(id);
  return operator ? (standIn && operator.standIn) || id : null;
}

export function operatorWords(unit: UnitSpec): string {
  const body = bodyOf(unit);
  return body ? pieceName('chess', body, unit.golden) : unit.id;
}

export function sceneWords({ spec, defenders }: Scene): string {
  return spec.kind === 'unite'
    ? t('ui.replays.unite')
    : t('ui.replays.names', { names: defenders.map(({ name }) => name) });
}

export function outcomeWords({ result, leaks, spec }: Scene): string {
  if (!result) return t('ui.replays.unfinished');
  if (spec.boss) return t(result.reason === 'cleared' ? 'ui.replays.leaderFell' : 'ui.replays.leaderStood');
  return leaks > 0 ? t('ui.replays.leaked', { count: leaks }) : t('ui.replays.held');
}
