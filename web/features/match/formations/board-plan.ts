// A board that is being put together, piece by piece, for one `g.arrange`.
import type { Placement, Tile } from '#sim/grid.ts';
import {
  fielded,
  fitsTile,
  occupantOf,
  placeableOf,
  type Arrangement,
  type Deployed,
  type Ground,
  type Piece,
} from '#sim/match/index.ts';

export class BoardPlan {
  /** Its summons have no uid yet. */
  readonly board: Deployed[] = [];
  readonly #ground: Ground;
  readonly #deployCap: number;

  constructor(ground: Ground, deployCap: number) {
    this.#ground = ground;
    this.#deployCap = deployCap;
  }

  get isFull(): boolean {
    return fielded(this).length >= this.#deployCap;
  }

  get arrangement(): Arrangement {
    const board = fielded(this).map(({ uid, row, col, dir }) => ({ uid, row, col, dir }));
    const summons = this.board.flatMap(({ ownerUid, id, row, col, dir }) =>
      ownerUid === undefined ? [] : { ownerUid, id, row, col, dir },
    );
    return summons.length > 0 ? { board, summons } : { board };
  }

  has({ uid }: Piece): boolean {
    return this.board.some((piece) => piece.uid === uid);
  }

  hasRoomFor(piece: Piece, tile: Tile): boolean {
    return !occupantOf(this, tile) && fitsTile(this, piece, tile, this.#ground);
  }

  /** False if the rules do not allow it, and then nothing is placed. */
  place(operator: Piece, { row, col, dir }: Placement): boolean {
    const allowed = !this.isFull && this.hasRoomFor(operator, { row, col });
    if (allowed) this.board.push({ ...operator, row, col, dir });
    return allowed;
  }

  /** Like `place`. Its owner must have been placed. */
  placeSummon({ ownerUid, id, row, col, dir }: Placement & Pick<Piece, 'id' | 'ownerUid'>): boolean {
    const owner = fielded(this).find(({ uid }) => uid === ownerUid);
    const limit = (owner && placeableOf(this.#ground.content, owner, id)?.limit) ?? 0;
    const copies = this.board.filter((piece) => piece.ownerUid === ownerUid && piece.id === id);
    const summon: Deployed = { uid: 0, kind: 'token', golden: false, tier: 1, ownerUid, id, row, col, dir };
    const allowed = copies.length < limit && this.hasRoomFor(summon, summon);
    if (allowed) this.board.push(summon);
    return allowed;
  }
}
