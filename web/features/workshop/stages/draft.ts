// The work in progress. It outlives the page, undo steps included.
import * as z from 'zod';
import { DEFAULT_LIMITS, defineFormat } from '#protocol/format.ts';
import { namedStage, type NamedStage } from '#protocol/stage.ts';
import { SharedRecord } from '#web/lib/storage/shared-record.svelte.ts';
import '../wording.ts';
import { changed, MOST_STEPS, redone, undone, type History } from './history.ts';
import { BLANK } from './painting.ts';

const unfinished = namedStage.extend({ name: z.string() });
const steps = z.array(unfinished);

export const draftRecord = new SharedRecord<History>(
  defineFormat({
    name: 'stageDraft',
    schema: z.object({ past: steps, present: unfinished, future: steps }),
    limits: { ...DEFAULT_LIMITS, entriesOf: { past: MOST_STEPS, future: MOST_STEPS } },
  }),
  { initial: { past: [], present: { name: '', ...BLANK }, future: [] } },
);

class Draft {
  #gesture: unknown;
  /** As this tab left it. A change that another tab has made since is a step of its own. */
  #last: History | undefined;

  get history(): History {
    return draftRecord.value;
  }

  get stage(): NamedStage {
    return this.history.present;
  }

  /** Changes in a row that name the same `gesture` are one step. */
  change(part: Partial<NamedStage>, gesture: unknown = {}): void {
    this.#step((history) => {
      const joins = gesture === this.#gesture && history === this.#last;
      return changed(history, { ...history.present, ...part }, joins);
    }, gesture);
  }

  undo(): void {
    this.#step(undone);
  }

  redo(): void {
    this.#step(redone);
  }

  #step(change: (history: History) => History, gesture?: unknown): void {
    const before = draftRecord.refresh();
    const after = change(before);
    if (after === before) return;
    this.#gesture = gesture;
    this.#last = after;
    draftRecord.apply(() => after);
  }
}

export const draft = new Draft();
