// The workshop's words, on top of the rules'. Importing this waits for them.
import { addPart } from '#web/text/translator.ts';

export * from '#web/text/wording.ts';

await addPart('workshop');
