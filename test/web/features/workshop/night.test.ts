import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { onStage } from '#web/features/workshop/lab/scenario/lineup.ts';
import { linkDetailOf } from '#web/features/workshop/lab/scenario/link.ts';
import { readLink } from '#web/features/workshop/lab/scenario/reading.ts';
import { withNight } from '#web/features/workshop/lab/scenario/scenario.ts';
import { blankScenario, facing, FOES, waveChoiceOf } from '#web/features/workshop/lab/scenario/waves.ts';

const day = blankScenario(content, 'test');
const night = { ...day, spec: withNight(day.spec, true) };

test('a scenario keeps night in its link, and by day has no word of it', async () => {
  expect(await readLink(content, await linkDetailOf(night))).toEqual({ value: night });
  expect(withNight(night.spec, false)).toStrictEqual(day.spec);
});

test('night stays when the stage or the enemies change', () => {
  const choice = waveChoiceOf(content, night.spec);
  const specs = [
    onStage(content, night.spec, [...content.stages.keys()].at(-1)!),
    ...FOES.map((foe) => facing(content, night, night.spec.players[0]!, { ...choice, foe }).spec),
  ];
  expect(specs.map((spec) => spec.night)).toEqual([true, true, true, true]);
});
