// What the lab keeps in this browser: the scenario on the board, its undo steps, and the named scenarios.
import * as z from 'zod';
import { content } from '#data/index.ts';
import { RULES } from '#data/rules.generated.ts';
import { BATTLE_LIMITS } from '#protocol/bounds.ts';
import { defineFormat } from '#protocol/format.ts';
import { digestOf } from '#sim/digest.ts';
import { text } from '#sim/text.ts';
import { ask } from '#web/lib/state/question.ts';
import { toasts } from '#web/lib/state/toasts.svelte.ts';
import { SharedRecord } from '#web/lib/storage/shared-record.svelte.ts';
import { NamedList } from '#web/lib/storage/named-list.ts';
import { t } from '#web/features/workshop/wording.ts';
import { scenarioFault } from './faults.ts';
import { SCENARIO_KIND } from './reading.ts';
import { playersOf, type Scenario } from './scenario.ts';
import { blankScenario } from './waves.ts';

export const NAME_LENGTH = 40;
const UNDO_STEPS = 100;
/** Local storage holds about 5 MB in all. */
const UNDO_CHARACTERS = 500_000;

export interface NamedScenario {
  name: string;
  scenario: Scenario;
}

const isPlayable = (scenario: Scenario): boolean => !scenarioFault(content, scenario);
export const sameScenario = (a: Scenario, b: Scenario): boolean => digestOf(a.spec) === digestOf(b.spec);

export const workingScenario = new SharedRecord<Scenario>(
  { ...SCENARIO_KIND, schema: SCENARIO_KIND.schema.refine(isPlayable) },
  { initial: blankScenario(content, RULES) },
);

/** Each goes through `checked` as it is opened, so one that this version cannot run is still kept. */
export const savedScenarios = new NamedList<NamedScenario>(
  defineFormat({
    name: 'scenarios',
    schema: z.object({ name: z.string().min(1).max(NAME_LENGTH), scenario: SCENARIO_KIND.schema }),
    limits: BATTLE_LIMITS,
  }),
);

const steps = new SharedRecord<{ earlier: readonly Scenario[]; opened?: string | undefined }>(
  defineFormat({
    name: 'scenarioSteps',
    schema: z.object({
      earlier: z.array(SCENARIO_KIND.schema).transform((all) => all.filter(isPlayable)),
      /** The digest of the last spec that came from elsewhere, and so is none of the player's work. */
      opened: z.string().optional(),
    }),
    limits: { ...BATTLE_LIMITS, entriesOf: { ...BATTLE_LIMITS.entriesOf, earlier: UNDO_STEPS } },
  }),
  { initial: { earlier: [] } },
);

function newestThatFit(scenarios: readonly Scenario[]): Scenario[] {
  let room = UNDO_CHARACTERS;
  const newestFirst = scenarios.slice(-UNDO_STEPS).reverse();
  return newestFirst.filter((scenario) => (room -= JSON.stringify(scenario).length) >= 0).reverse();
}

export const canUndo = (): boolean => steps.value.earlier.length > 0;

export function changeScenario(scenario: Scenario): void {
  const before = workingScenario.refresh();
  if (digestOf(scenario) === digestOf(before)) return;
  workingScenario.apply(() => scenario);
  steps.apply((all) => ({ ...all, earlier: newestThatFit([...all.earlier, before]) }));
}

export function undoScenario(): void {
  const last = steps.refresh().earlier.at(-1);
  if (!last) return;
  workingScenario.apply(() => last);
  steps.apply((all) => ({ ...all, earlier: all.earlier.slice(0, -1) }));
}

export const freeScenarioName = (): string =>
  savedScenarios.freeName((number) => t('ui.lab.saved.numbered', { number }));

function isUnsavedWork(scenario: Scenario): boolean {
  const kept = [
    blankScenario(content, scenario.spec.rules),
    ...savedScenarios.refresh().map((each) => each.scenario),
  ];
  return (
    digestOf(scenario.spec) !== steps.refresh().opened && !kept.some((other) => sameScenario(other, scenario))
  );
}

/** Unsaved work is saved under a name first, since undo steps run out. False if the player called it off. */
export async function replaceScenario(scenario: Scenario): Promise<boolean> {
  const before = workingScenario.refresh();
  if (sameScenario(before, scenario)) {
    changeScenario(scenario);
    return true;
  }
  if (isUnsavedWork(before)) {
    const name = freeScenarioName();
    const failure = savedScenarios.put({ name, scenario: before });
    if (!failure) toasts.show('info', text('ui.lab.saved.keptAs', { name }));
    else if (!(await ask('ui.lab.saved.notKept', { failure }))) return false;
  } else if (playersOf(before.spec).some(({ units }) => units.length > 0)) {
    toasts.show('info', text('ui.lab.share.replaced'));
  }
  changeScenario(scenario);
  steps.apply((all) => ({ ...all, opened: digestOf(scenario.spec) }));
  return true;
}
