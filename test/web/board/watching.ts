// A real battle on the board's scene, with no canvas.
import { drainEvents, fieldMeta, snapshot } from '#sim/battle/index.ts';
import { rigOf } from '#web/lib/art/figure.ts';
import { BattleScene } from '#web/board/battle/battle-scene.ts';
import { BoardProjection } from '#web/board/projection.ts';
import { TERRACED } from './fixtures.ts';

export const figures = { get: () => ({ rig: rigOf('pennant') }) };

/** Starts to watch a battle where it now stands. Each `show` is one frame. */
export function watch({ battle, spec }, holders = []) {
  const projection = new BoardProjection(TERRACED, spec.kind, 'L', holders);
  const scene = new BattleScene(fieldMeta(battle, 'f1'));
  const show = (now = 0) =>
    scene.show(snapshot(battle, 'f1'), drainEvents(battle, 'f1'), { projection, figures, now });
  const labels = (now = 0) =>
    scene.reactions.tallies.labels({ now, calm: true, zoom: 1, pixel: 1, damageNumbers: true });
  show();
  return { scene, projection, show, labels };
}

const plate = (name: string) => ({ box: { width: 80, height: 22 }, toString: () => name });

/** A frame in which a stamp is its own name, and that notes what is painted. */
export function recorder(projection) {
  const painted = [];
  const note = (stamp) => painted.push(String(stamp));
  const names = (nameOf) => new Proxy({}, { get: (_, name) => nameOf(name) });
  const frame = {
    ...{ projection, figures, now: 0, ambient: 0, calm: true, signScale: 1, pixel: 1 },
    free: { x: 0, y: 0, width: 1920, height: 1080 },
    pictures: names((name) => name),
    badges: names(
      (name) =>
        (first = '') =>
          `${name} ${first}`.trim(),
    ),
    plates: { leak: () => plate('leak'), skill: ({ name }) => plate(name.key), pointer: () => 'pointer' },
    paint: {
      ...{ at: note, put: note, spin: note, flat: note, line: note },
      block: (stamp, ...[, , , width]) => width > 0 && note(`${stamp} ${width}`),
    },
  };
  return { frame, painted };
}
