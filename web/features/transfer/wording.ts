// The words for moving to another device. Importing this waits for them.
import { addPart } from '#web/lib/text/translator.ts';

export { t } from '#web/lib/text/translator.ts';

await addPart('transfer');
