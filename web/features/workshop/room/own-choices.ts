// This browser's stages as its rooms have had them. An earlier host's stage of the same name is not among them.
import * as z from 'zod';
import { defineFormat } from '#protocol/format.ts';
import { localRecord } from '#web/lib/storage/shared-record.svelte.ts';

const MOST_KEPT = 16;

const choice = z.object({ id: z.string(), name: z.string() });
type Choice = z.infer<typeof choice>;
const record = localRecord(defineFormat({ name: 'chosenStages', schema: z.array(choice) }));

export const isOwnChoice = ({ id, name }: Choice): boolean =>
  record.read()?.some((other) => other.id === id && other.name === name) ?? false;

export function noteOwnChoice(chosen: Choice): void {
  if (!isOwnChoice(chosen)) record.write([chosen, ...(record.read() ?? [])].slice(0, MOST_KEPT));
}
