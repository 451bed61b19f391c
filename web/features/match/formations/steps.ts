// The layouts that undo and redo lead to. Going to one only moves the pieces that are still held.
import {
  arranged,
  fielded,
  isSummon,
  locate,
  type Arrangement,
  type Ground,
  type Holdings,
} from '#sim/match/index.ts';
import type { UndoCommand } from '#web/lib/input/undo-keys.ts';
import { BoardPlan } from './board-plan.ts';

const MOST_STEPS = 100;

/** The nearest comes last. */
export type Steps = Readonly<Record<UndoCommand, readonly Holdings[]>>;

export const NO_STEPS: Steps = { undo: [], redo: [] };

export function withMove({ undo }: Steps, before: Holdings): Steps {
  return { undo: [...undo, before].slice(-MOST_STEPS), redo: [] };
}

export interface Step {
  arrangement: Arrangement;
  /** Once it is made. */
  steps: Steps;
}

/** It passes over the layouts that would change nothing, such as one whose moved piece is sold. */
export function nextStep(steps: Steps, command: UndoCommand, now: Holdings, ground: Ground): Step | null {
  const opposite = command === 'undo' ? 'redo' : 'undo';
  for (const [index, then] of [...steps[command].entries()].reverse()) {
    const arrangement = restoring(then, now, ground);
    if (arranged(now, arrangement, ground) === 'ALREADY') continue;
    const rest = steps[command].slice(0, index);
    return { arrangement, steps: { ...steps, [command]: rest, [opposite]: [...steps[opposite], now] } };
  }
  return null;
}

function restoring(then: Holdings, now: Holdings, ground: Ground): Arrangement {
  const newcomers = fielded(now).filter(({ uid }) => !locate(then, uid));
  const { arrangement } = restoredBoard(then, now, ground, new Set(newcomers.map(({ uid }) => uid)));
  const result = arranged(now, arrangement, ground);
  const next = typeof result === 'string' ? now : result;
  const hand = then.hand.flatMap((piece, idx) => {
    const area = piece && locate(next, piece.uid)?.area;
    return piece && area && area !== 'board' && next.hand[idx]?.uid !== piece.uid
      ? { uid: piece.uid, idx }
      : [];
  });
  return hand.length > 0 ? { ...arrangement, hand } : arrangement;
}

/** An operator that cannot have its old tile stays where it is, which may keep another from its own. */
function restoredBoard(then: Holdings, now: Holdings, ground: Ground, staying: Set<number>): BoardPlan {
  const plan = new BoardPlan(ground, now.deployCap);
  for (const operator of fielded(now)) if (staying.has(operator.uid)) plan.place(operator, operator);
  for (const was of fielded(then)) {
    const held = locate(now, was.uid);
    if (!held || staying.has(was.uid) || plan.place(held.piece, was)) continue;
    if (held.area === 'board') return restoredBoard(then, now, ground, new Set([...staying, was.uid]));
  }
  const summonsOf = ({ board }: Holdings, stays: boolean): Holdings['board'] =>
    board.filter((piece) => isSummon(piece) && staying.has(piece.ownerUid ?? 0) === stays);
  for (const summon of [...summonsOf(now, true), ...summonsOf(then, false)]) plan.placeSummon(summon);
  return plan;
}
