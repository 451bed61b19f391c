import type { Intent } from '#sim/match/index.ts';
import { idleControls } from '#web/lib/input/controls.ts';
import type { UndoCommand } from '#web/lib/input/undo-keys.ts';
import type { PlayState } from '../play-state.svelte.ts';
import { nextStep, NO_STEPS, withMove, type Step, type Steps } from './steps.ts';

/** The moves that this page has made in one prep. */
export class MoveHistory {
  readonly #play: PlayState;
  #steps = $state.raw(NO_STEPS);

  constructor(play: PlayState) {
    this.#play = play;
  }

  get isEmpty(): boolean {
    return this.#steps === NO_STEPS;
  }

  clear(): void {
    this.#steps = NO_STEPS;
  }

  next(command: UndoCommand): Step | null {
    const { own, canAct, ground } = this.#play;
    return own && canAct ? nextStep(this.#steps, command, own, ground) : null;
  }

  /** Sends a move as a new step. */
  move(intent: Intent): void {
    const { own } = this.#play;
    if (own) void this.#send(intent, withMove(this.#steps, own));
  }

  /** A step that the rules refuse, as for a full hand, is kept for another try. */
  go(command: UndoCommand): void {
    const play = this.#play;
    const step = this.next(command);
    if (!step) return;
    Object.assign(play.controls, idleControls());
    const intent: Intent = { t: 'g.arrange', ...step.arrangement };
    const refusal = play.refusalOf(intent);
    if (refusal) play.explain(refusal);
    else void this.#send(intent, step.steps);
  }

  async #send(intent: Intent, steps: Steps): Promise<void> {
    const before = this.#steps;
    this.#steps = steps;
    if (!(await this.#play.session.act(intent)) && this.#steps === steps) this.#steps = before;
  }
}
