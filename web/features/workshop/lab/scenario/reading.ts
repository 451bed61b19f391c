// Scenarios from strangers, in a file or a link.
import * as z from 'zod';
import { BATTLE_LIMITS, boundedSpec } from '#protocol/bounds.ts';
import { fieldId } from '#protocol/scalars.ts';
import type { Content } from '#sim/content.ts';
import { text, type Text } from '#sim/text.ts';
import { quoted, readFile, type FileKind } from '#protocol/files.ts';
import { scenarioFault } from './faults.ts';
import { fileInLink } from './link.ts';
import { SCENARIO_FILE, type Scenario } from './scenario.ts';

export type Reading = { value: Scenario } | { problem: Text };

/** Its schema checks shapes and sizes. What it gives goes through `checked` before anything runs it. */
export const SCENARIO_KIND: FileKind<Scenario> = {
  ...SCENARIO_FILE,
  limits: BATTLE_LIMITS,
  schema: z.object({ spec: boundedSpec, fieldId }),
};

const PATH_LENGTH = 120;
const BROKEN_LINK = { problem: text('ui.lab.link.cutShort') };

export function checked(content: Content, scenario: Scenario): Reading {
  const fault = scenarioFault(content, scenario);
  if (!fault) return { value: scenario };
  const place = quoted(['value', ...fault.path].join('.'), PATH_LENGTH);
  return { problem: text('ui.lab.refused', { place, why: text(`ui.lab.fault.${fault.why}`) }) };
}

export async function readScenario(content: Content, file: Blob): Promise<Reading> {
  const read = await readFile(SCENARIO_KIND, file);
  return 'value' in read ? checked(content, read.value) : read;
}

export async function readLink(content: Content, detail: string): Promise<Reading> {
  const file = fileInLink(detail);
  const read = file ? await readScenario(content, file) : BROKEN_LINK;
  const unpacked = 'value' in read || !['ui.file.badGzip', 'ui.file.notJson'].includes(read.problem.key);
  return unpacked ? read : BROKEN_LINK;
}
