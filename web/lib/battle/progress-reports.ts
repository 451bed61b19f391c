// When an authority tells the room how its battle is going.
import { PROGRESS_EVERY_MS } from '#protocol/constants.ts';
import type { ClientMessage } from '#protocol/index.ts';
import { battleProgress, type Battle } from '#sim/battle/index.ts';

export class ProgressReports {
  readonly #battle: Battle;
  #lookedAt: number;
  #sent = { at: -Infinity, figures: '' };

  constructor(battle: Battle, now: number) {
    this.#battle = battle;
    // The first second leaves the room time to send its timeline, which a leader round does not have.
    this.#lookedAt = battle.spec.boss ? -Infinity : now;
  }

  /** Null unless a report is due. */
  next(now: number): ClientMessage | null {
    const { spec, reason } = this.#battle;
    const gap = PROGRESS_EVERY_MS[spec.boss ? 'leader' : 'field'];
    if (reason === null && now - this.#lookedAt < gap) return null;
    this.#lookedAt = now;
    const progress = battleProgress(this.#battle);
    const { killed, total, resolved, leaks, left } = progress;
    const figures = JSON.stringify([killed, total, resolved, leaks, left]);
    // A leader round's reports also show that its authority is still there.
    const isKnown = figures === this.#sent.figures && now - this.#sent.at < PROGRESS_EVERY_MS.unchanged;
    if (isKnown && !spec.boss) return null;
    this.#sent = { at: now, figures };
    return { t: 'b.progress', battleId: spec.battleId, ...progress };
  }
}
