// Asks before something that the player made is replaced or deleted. `Question.svelte` shows it.
import { createSubscriber } from 'svelte/reactivity';
import type { Text } from '#sim/text.ts';

export interface Question {
  /** A locale key with `title`, `body` and `confirm` under it. */
  key: string;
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

export function ask(key: string, params: Text['params'] = {}): Promise<boolean> {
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
