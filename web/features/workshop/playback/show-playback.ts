import { untrack } from 'svelte';
import { fieldStage } from '#sim/terrain.ts';
import { BattleCues } from '#web/lib/audio/battle-cues.ts';
import { sound } from '#web/lib/audio/sound.svelte.ts';
import type { Board } from '#web/board/types.ts';
import { battleField } from '#web/features/match/shown.ts';
import type { Playback } from './playback.svelte.ts';

/** Any faster, and a battle's sounds are only noise. */
const FASTEST_HEARD = 4;

/**
 * Runs a playback, and draws it if there is a board, until the function that it returns is called:
 * `$effect(() => showPlayback(board, playback))`.
 */
export function showPlayback(board: Board | null, playback: Playback): () => void {
  const { spec, fieldId } = playback;
  const battle = untrack(() => playback.battle);
  if (battle) {
    const { kind, side, halves } = battleField(spec, fieldId, '');
    const stage = fieldStage(battle.stage, halves);
    board?.setSetting({ stage, kind, side, omen: null, night: spec.night, holders: halves });
  }

  const cues = new BattleCues(spec.bossId);
  let drawnAt: number | null = null;
  let request = requestAnimationFrame(function draw() {
    // Asked for first, so that a frame that throws is not the last.
    request = requestAnimationFrame(draw);
    const now = performance.now();
    playback.advance((now - (drawnAt ?? now)) / 1000);
    const frame = playback.takeFrame(drawnAt === null);
    drawnAt = now;
    if (!frame || !board) return;
    if (frame.meta) board.setField(frame.meta, playback.recentAttacks);
    board.showFrame(frame.snapshot, frame.events, frame.speed);
    for (const [name, pan] of cues.of(frame)) if (frame.speed <= FASTEST_HEARD) sound.play(name, pan);
  });
  return () => {
    cancelAnimationFrame(request);
    board?.setField(null);
  };
}
