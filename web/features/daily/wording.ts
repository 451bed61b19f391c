// The daily challenge's words, on top of the rules'. Importing this waits for them.
import { addPart } from '#web/lib/text/translator.ts';

export * from '#web/lib/text/wording.ts';

await addPart('daily');
