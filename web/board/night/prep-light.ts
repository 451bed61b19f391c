// The light with which the next battle would start.
import { sameTile, type Tile } from '#sim/grid.ts';
import type { BoardProjection } from '../projection.ts';
import type { Guides, Pieces } from '../types.ts';

/** The field tiles on which operators stand, or would if the lifted piece were let go where it is. */
export function lightBearers(
  projection: BoardProjection,
  { board, hand, temp, mate = [] }: Pick<Pieces, 'board' | 'hand' | 'temp' | 'mate'>,
  lifted: Guides['lifted'],
): Tile[] {
  const at = lifted && 'area' in lifted.at ? lifted.at : null;
  const target = at?.area === 'board' ? at : null;
  const home = board.find(({ uid }) => uid === lifted?.uid);
  const held = home ?? [...hand, ...temp].find((piece) => piece && piece.uid === lifted?.uid);
  const moves = held && held.kind !== 'item';
  const displaced = board.find((piece) => moves && target && piece !== home && sameTile(piece, target));

  const own: Tile[] = board.filter(
    (piece) => piece.kind === 'chess' && piece !== home && piece !== displaced,
  );
  if (target && held?.kind === 'chess') own.push(target);
  // Two pieces of the board trade places.
  if (home && displaced?.kind === 'chess') own.push(home);
  const mateSide = projection.side === 'L' ? 'R' : 'L';
  return [
    ...own.map((tile) => projection.toField(tile)),
    ...mate.filter(({ kind }) => kind === 'chess').map((tile) => projection.toField(tile, mateSide)),
  ];
}
