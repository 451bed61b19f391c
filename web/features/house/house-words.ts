import { content } from '#data/index.ts';
import { stageName } from '#sim/custom-stage.ts';
import { changedHouseRules, STANDARD_HOUSE, type Handicap, type House } from '#sim/ruleset/index.ts';
import { nameOf } from '#sim/text.ts';
import { keyFromData } from '#web/lib/text/keys.ts';
import { formatNumber, t, word } from '#web/lib/text/wording.ts';

/** A replay or a record may name a stage or leader that this build lacks. Such an id is shown as it is. */
export function houseValue(house: House, key: Exclude<keyof House, 'depth' | 'format'>): string {
  const { timers, stageId, leaderId, maxShopLevel, enemyStrength } = house;
  switch (key) {
    case 'timers':
      return t(`ui.house.timers.${timers}`);
    case 'night':
      return t(house.night ? 'ui.house.on' : 'ui.house.off');
    case 'stageId':
      if (stageId === null) return t('ui.house.drawn');
      return content.stages.has(stageId) ? word(stageName(stageId)) : stageId;
    case 'leaderId':
      if (leaderId === null) return t('ui.house.drawn');
      return content.leaders.has(leaderId) ? word(nameOf('enemy', leaderId)) : leaderId;
    case 'maxShopLevel':
      return formatNumber(maxShopLevel);
    case 'enemyStrength':
      return t('ui.house.percent', { percent: enemyStrength });
  }
}

export const houseChanges = (house: House): string[] =>
  changedHouseRules(house).map((key) =>
    t('ui.house.change', { rule: t(`ui.house.rule.${key}`), value: houseValue(house, key) }),
  );

/** Null for the standard format, which has no label. */
export const formatLabel = (house: House | undefined): string | null =>
  house && house.format !== STANDARD_HOUSE.format ? t(`ui.room.format.${house.format}`) : null;

export const handicapName = ({ id }: Handicap): string => t(keyFromData(`ui.depth.name.${id}`));

export const handicapText = ({ kind, amount, fromRound = 1 }: Handicap): string =>
  t(`ui.depth.kind.${kind}`, { count: amount, round: fromRound });
