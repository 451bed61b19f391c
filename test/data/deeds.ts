// The single actions and steps inside an effect, and a way to play a fight without one of them.
import { vi } from 'vitest';

const leavesOf = (part) => (part.parts?.length > 0 ? part.parts.flatMap(leavesOf) : part.bind ? [part] : []);

/** Empty for an effect that does one thing only, since playing without that effect already tries it. */
export function deedsOf(effect) {
  // An announcement is for those who watch, and must change no fight.
  const deeds = leavesOf(effect).filter(({ onlyShown }) => !onlyShown);
  return deeds.length > 1 ? deeds : [];
}

/** Whatever is installed during `play` has a no-op for the deed. Its selector and its limits still run. */
export function withoutDeed(deed, play) {
  if (!deed) return play();
  const spy = vi.spyOn(deed, 'bind').mockReturnValue(() => {});
  try {
    return play();
  } finally {
    spy.mockRestore();
  }
}
