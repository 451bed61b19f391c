import { sum } from '#sim/battle/index.ts';
import { nameOf } from '#sim/text.ts';
import { t } from '#web/lib/text/wording.ts';
import type { LeakGroup } from './leak-report.ts';
import { percent, reasonText } from './reasons.ts';

export const whatLeaked = ({ enemyKey, leaks }: LeakGroup): string =>
  t('ui.debrief.what', { enemy: nameOf('enemy', enemyKey), number: leaks.length });

export const whyItLeaked = ({ reason, leaks }: LeakGroup): string =>
  t('ui.debrief.reason', { why: reasonText(reason, leaks) });

/** On average. One that got through alive never reads 0%. */
export function hpLeft({ leaks }: LeakGroup): string {
  const share = sum(leaks, ({ hpShare }) => hpShare) / leaks.length;
  return t('ui.debrief.hpLeft', { percent: Math.max(1, percent(share)) });
}
