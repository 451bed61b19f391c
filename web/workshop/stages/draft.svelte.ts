// The work in progress. It outlives the page, undo steps included.
import * as z from 'zod';
import { namedStage, type NamedStage } from '#room/protocol/stage.ts';
import '../wording.ts';
import { changed, MOST_STEPS, redone, undone, type History } from './history.ts';
import { localRecord } from './local-record.ts';
import { BLANK } from './painting.ts';

const unfinished = namedStage.extend({ name: z.string() });
const steps = z.array(unfinished).max(MOST_STEPS);
const record = localRecord<History>(
  'stageDraft',
  1,
  z.object({ past: steps, present: unfinished, future: steps }),
);

class Draft {
  history = $state.raw<History>(record.read() ?? { past: [], present: { name: '', ...BLANK }, future: [] });
  #gesture: unknown;

  get stage(): NamedStage {
    return this.history.present;
  }

  /** Changes in a row that name the same `gesture` are one step. */
  change(part: Partial<NamedStage>, gesture: unknown = {}): void {
    this.#adopt(changed(this.history, { ...this.stage, ...part }, gesture === this.#gesture), gesture);
  }

  undo(): void {
    this.#adopt(undone(this.history));
  }

  redo(): void {
    this.#adopt(redone(this.history));
  }

  /** Another tab may have painted, and the next stroke here must not undo that. */
  reread(): void {
    this.history = record.read() ?? this.history;
  }

  #adopt(history: History, gesture?: unknown): void {
    if (history === this.history) return;
    this.history = history;
    this.#gesture = gesture;
    record.write(history);
  }
}

export const draft = new Draft();
addEventListener('storage', () => draft.reread());
