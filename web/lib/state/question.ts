// Asks before something that the player made is replaced or deleted. `Question.svelte` shows it.
import { createSubscriber } from 'svelte/reactivity';
import type { Text } from '#sim/text.ts';
import type { TextKey } from '#web/lib/text/keys.ts';

type Above<Key> = Key extends `${infer Stem}.confirm`
  ? `${Stem}.${'title' | 'body'}` extends TextKey
    ? Stem
    : never
  : never;
/** A key with `title`, `body` and `confirm` under it. */
export type QuestionKey = Above<TextKey>;

export interface Question {
  key: QuestionKey;
  params: Text['params'];
  answer(agreed: boolean): void;
}

let waiting: readonly Question[] = [];
let redraw: (() => void) | undefined;
const follow = createSubscriber((update) => void (redraw = update));

export function currentQuestion(): Question | undefined {
  follow();
  return waiting[0];
}

export function ask(key: QuestionKey, params: Text['params'] = {}): Promise<boolean> {
  return new Promise((resolve) => {
    const question: Question = {
      key,
      params,
      answer(agreed) {
        waiting = waiting.filter((other) => other !== question);
        redraw?.();
        resolve(agreed);
      },
    };
    waiting = [...waiting, question];
    redraw?.();
  });
}
