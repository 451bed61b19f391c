import type { Content } from '#sim/content.ts';
import { bodyIdOf, type ResultView } from '#sim/match/index.ts';

/** A file from a later version may name content that this one can neither word nor draw. */
export function canShow(content: Content, { leaders, players }: ResultView): boolean {
  return (
    leaders.every(({ bossId }) => content.leaders.has(bossId)) &&
    players.every(
      ({ bandId, bonds, lineup }) =>
        (bandId === null || content.strategies.has(bandId)) &&
        bonds.every(({ bondId }) => content.bonds.has(bondId)) &&
        lineup.every((piece) => content.operators.has(bodyIdOf(piece))),
    )
  );
}
