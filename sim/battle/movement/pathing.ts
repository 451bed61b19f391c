import { inRect, type Rect, type Tile } from '../../grid.ts';
import { layoutOf, type StageDef } from '../../stage.ts';
import { Cells, lengthOf, type Cell } from './cells.ts';

const CRATE_COST = 1000;
const UP_RIGHT_DOWN_LEFT = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

/** The ways to one destination, for each tile that has one. */
export type Flow = ReadonlyMap<Cell, Way>;

export interface Way {
  /** The next waypoint; the destination points at itself. */
  next: Cell;
  /** Tiles still to walk, in straight legs and in single steps. */
  length: number;
  cost: number;
  /** Bare tiles crossed from here on, and those of them that are deep water. */
  bare: number;
  deep: number;
}

interface Node {
  cell: Cell;
  cost: number;
  bare: number;
  /** One step nearer, and the farthest tile along that chain that can be walked to straight. */
  parent: Node | null;
  pointer: Node | null;
}

/** Nobody can be placed on a bare tile, so enemies favour the ways on which they can be met. */
const isBare = (cell: Cell): boolean => cell.walkable && cell.footing === 'closed';

export const isOpen = (cell: Cell | undefined): cell is Cell =>
  cell !== undefined && cell.walkable && !cell.crate;

export function buildFlow(cells: Cells, destination: Cell): Flow {
  const shortest = smooth(cells, search(cells, destination, false), false);
  const guarded = smooth(cells, search(cells, destination, true), true);
  const flow = new Map<Cell, Way>();
  for (const { cell, cost, pointer } of [...shortest.values()].sort((a, b) => a.cost - b.cost)) {
    const wayVia = (next: Cell): Way => {
      const onward = flow.get(next);
      const crossed = crossedCells(cells, cell, next);
      return {
        next,
        cost,
        length: lengthOf(next.col - cell.col, next.row - cell.row) + (onward?.length ?? 0),
        bare: crossed.filter(isBare).length + (onward?.bare ?? 0),
        deep: crossed.filter(({ kind }) => kind === 'deep').length + (onward?.deep ?? 0),
      };
    };
    const first = wayVia(pointer?.cell ?? cell);
    const second = wayVia(guarded.get(cell)?.pointer?.cell ?? cell);
    flow.set(cell, second.bare < first.bare && second.deep <= first.deep ? second : first);
  }
  return flow;
}

/** The waypoints from `start`, itself included. Without a way, it is a straight line. */
export function waypointsOf(flow: Flow, start: Cell, destination: Cell): Cell[] {
  const waypoints = [start];
  for (let cell = start; cell !== destination; waypoints.push(cell))
    cell = flow.get(cell)?.next ?? destination;
  return waypoints;
}

/** The way that a walker takes while the stage's crates stand. */
export function walkRoute(stage: StageDef, rect: Rect, from: Tile, to: Tile): Tile[] {
  const cells = new Cells(stage, rect);
  for (const { row, col } of layoutOf(stage).crates)
    if (inRect(rect, row, col)) cells.at(row, col).crate = true;
  const destination = cells.at(to.row, to.col);
  const waypoints = waypointsOf(buildFlow(cells, destination), cells.at(from.row, from.col), destination);
  return waypoints.map(({ row, col }) => ({ row, col }));
}

/** The tiles that a straight leg enters after its first. Touching a corner is not entering. */
export function crossedCells(cells: Cells, from: Cell, to: Cell): Cell[] {
  const rows = Math.abs(to.row - from.row);
  const cols = Math.abs(to.col - from.col);
  const crossed: Cell[] = [];
  for (let r = 0, c = 0; r < rows || c < cols;) {
    const colEdgeLead = (1 + 2 * r) * cols - (1 + 2 * c) * rows;
    if (colEdgeLead >= 0) c++;
    if (colEdgeLead <= 0) r++;
    crossed.push(
      cells.at(from.row + r * Math.sign(to.row - from.row), from.col + c * Math.sign(to.col - from.col)),
    );
  }
  return crossed;
}

function search(cells: Cells, destination: Cell, shunBare: boolean): Map<Cell, Node> {
  const root: Node = { cell: destination, cost: 0, bare: 0, parent: null, pointer: null };
  const nodes = new Map([[destination, root]]);
  // A set is a queue that holds nothing twice, and its iteration sees what is added meanwhile.
  const queue = new Set([root]);
  for (const from of queue) {
    queue.delete(from);
    for (const [dr, dc] of UP_RIGHT_DOWN_LEFT) {
      const cell = cells.find(from.cell.row + dr, from.cell.col + dc);
      if (!cell?.walkable) continue;
      const cost = from.cost + (cell.crate ? CRATE_COST : 1);
      const bare = from.bare + (shunBare && isBare(cell) ? 1 : 0);
      const node = nodes.get(cell) ?? { cell, cost: Infinity, bare, parent: null, pointer: null };
      if (cost > node.cost || (cost === node.cost && bare >= node.bare)) continue;
      nodes.set(cell, Object.assign(node, { cost, bare, parent: from, pointer: from }));
      queue.add(node);
    }
  }
  return nodes;
}

function smooth(cells: Cells, nodes: Map<Cell, Node>, shunBare: boolean): Map<Cell, Node> {
  for (const cell of cells.all) {
    const node = nodes.get(cell);
    while (node?.pointer?.pointer) {
      const beyond = node.pointer.pointer;
      const clear = (seen: Cell | undefined): boolean =>
        isOpen(seen) && !(shunBare && isBare(seen) && !isOnChain(seen, node, beyond));
      if (!sees(cells, cell, beyond.cell, clear)) break;
      node.pointer = beyond;
    }
  }
  return nodes;
}

function isOnChain(cell: Cell, from: Node, to: Node): boolean {
  for (let node: Node | null = from; node && node !== to.parent; node = node.parent) {
    if (node.cell === cell) return true;
  }
  return false;
}

/** A Bresenham line, on which a diagonal step also needs both tiles beside it. */
function sees(cells: Cells, from: Cell, to: Cell, clear: (cell: Cell | undefined) => boolean): boolean {
  const rows = Math.abs(to.row - from.row);
  const cols = Math.abs(to.col - from.col);
  let { row, col } = from;
  let error = cols - rows;
  while (clear(cells.find(row, col))) {
    if (row === to.row && col === to.col) return true;
    const dc = 2 * error > -rows ? Math.sign(to.col - col) : 0;
    const dr = 2 * error < cols ? Math.sign(to.row - row) : 0;
    if (dr && dc && !(clear(cells.find(row + dr, col)) && clear(cells.find(row, col + dc)))) return false;
    error += (dr ? cols : 0) - (dc ? rows : 0);
    row += dr;
    col += dc;
  }
  return false;
}
