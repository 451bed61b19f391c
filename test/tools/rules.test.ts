import { expect, onTestFinished, test } from 'vitest';
import { RULES } from '#data/rules.generated.ts';
import { CHANGES, Checkout } from '#test/support/next-build.ts';
import { hashRules } from '#tools/rules.ts';

function hashAfter(
  ...edits: (readonly [file: string, piece: string, replacement: string])[]
): Promise<string> {
  const checkout = new Checkout();
  onTestFinished(() => checkout.remove());
  for (const edit of edits) checkout.edit(...edit);
  return hashRules(checkout.dir);
}

test('the rules hash ignores comments, layout, local names, the bot and where the checkout is', async () => {
  const hash = await hashAfter(
    ['sim/digest.ts', 'const DIGEST_BYTES = 8;', '/** Enough. */\nconst   LENGTH = 8;'],
    ['sim/digest.ts', 'DIGEST_BYTES', 'LENGTH'],
    ['sim/bot/turns.ts', 'MAX_INTENTS = 1000', 'MAX_INTENTS = 999'],
  );
  expect(hash).toBe(RULES);
});

test.each([
  ...Object.entries(CHANGES),
  ['match', ['sim/match/board/holdings.ts', 'HAND_SLOTS = 10', 'HAND_SLOTS = 11']] as const,
  ['battle', ['sim/battle/spec.ts', 'TICKS_PER_SECOND = 30', 'TICKS_PER_SECOND = 31']] as const,
])('the rules hash changes with a number of the %s', async (_, edit) => {
  expect(await hashAfter(edit)).not.toBe(RULES);
});
