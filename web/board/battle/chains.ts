import { mix, wave } from '../easing.ts';
import type { Frame, Standing } from '../frame.ts';
import type { Fighter } from './fighter.ts';

/** Art units, and for `ripple` the links in one wave of light. */
const CHAIN = { pitch: 25, height: 34, sag: 16, ripple: 9, rippleMs: 900, swell: 0.1 };

/** Link by link, so that the chain passes in front of some figures and behind others. */
export function chainBetween({ projection }: Frame, one: Fighter, other: Fighter): Standing[] {
  const from = one.place(projection);
  const to = other.place(projection);
  const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / (CHAIN.pitch * from.scale));
  return Array.from({ length: count }, (_, index): Standing => {
    const share = (index + 0.5) / count;
    const depth = mix(from.y, to.y, share);
    const scale = mix(from.scale, to.scale, share);
    const sag = 4 * CHAIN.sag * scale;
    const y = depth - CHAIN.height * scale + sag * share * (1 - share);
    const angle = Math.atan2(to.y - from.y + sag * (1 - 2 * share), to.x - from.x);
    return {
      depth,
      draw({ paint, pictures, ambient }) {
        const width = 1 + CHAIN.swell * wave(ambient, CHAIN.rippleMs, -index / CHAIN.ripple);
        paint.put(pictures.link, mix(from.x, to.x, share), y, scale, scale * width, angle);
      },
    };
  });
}
