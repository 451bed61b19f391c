// A layout that grows one operator at a time, each on the best tile that is left.
import { lookup, type SummonDef } from '../content.ts';
import { stageOf } from '../custom-stage.ts';
import {
  BOARD,
  DIRS,
  offsetTile,
  rangeTiles,
  sameTile,
  tilesOf,
  type Dir,
  type Placement,
  type Range,
  type Tile,
} from '../grid.ts';
import { isSummon } from '../match/board/holdings.ts';
import { bodyIdOf } from '../match/board/kits.ts';
import { fitsTile } from '../match/board/moves.ts';
import type { Deployed, Piece } from '../match/state.ts';
import { remembered } from '../remembered.ts';
import { groundOf, recordOf, type LayoutView } from './bot-view.ts';
import { Lighting } from './lighting.ts';
import { blocks } from './team.ts';
import type { Lane } from './threat.ts';

/** By `indexOf`: the share of the wave that passes a tile, or that will queue there. */
type Heat = Float64Array;

/** Wide enough that no range wraps round to another row. */
const STRIDE = 32;
const indexOf = ({ row, col }: Tile): number => (row - BOARD.r0) * STRIDE + col;
const cold = (): Heat => new Float64Array((BOARD.r1 - BOARD.r0 + 1) * STRIDE);

/** Blocked enemies stand still, so the tile before a blocker sees this many times more of them. */
const QUEUE_HEAT = 5;
/** For each tile that enemies walk before the fight starts: a late fight may run out of time. */
const DELAY_COST = 0.8;
const FACINGS = ['RIGHT', ...DIRS.filter((dir) => dir !== 'RIGHT')] as const;

/** For each facing, the steps by `indexOf` from a unit to the tiles of its range. */
const facingsOf = remembered((range: Range) =>
  FACINGS.map((dir) => ({ dir, steps: rangeTiles({ row: BOARD.r0, col: 0, dir }, range).map(indexOf) })),
);

const BOARD_TILES = tilesOf(BOARD);

/** A huge leader is in range for the whole battle. */
const HUGE_HEAT = 10;
const BITE_WORTH = -50;
/** At night, the share of its heat that a dark tile keeps: an operator placed later may light it. */
const DARK_SHARE = 0.25;

export class Site {
  readonly layout: Deployed[] = [];
  score = 0;
  private readonly botView: LayoutView;
  private readonly biters: ReadonlySet<number>;
  private readonly biteWorth: number;
  private readonly ground = cold();
  private readonly groundAndAir = cold();
  /** Walkers that reach a tile before any blocker, and walkers that reach it only past one. */
  private readonly exposed = cold();
  private readonly sheltered = cold();
  private readonly huge = cold();
  private readonly hasHuge: boolean;
  /** What healing the operator on a tile is worth. */
  private readonly patients = cold();
  /** Null by day. */
  private readonly lighting: Lighting | null;

  constructor(
    botView: LayoutView,
    lanes: readonly Lane[],
    choke: Tile | undefined,
    biters: ReadonlySet<number>,
    biteWorth = BITE_WORTH,
  ) {
    this.biteWorth = biteWorth;
    this.botView = botView;
    this.biters = biters;
    this.hasHuge = lanes.some(({ huge }) => huge);
    const { ruleset, content, match } = botView;
    this.lighting = ruleset.house.night ? new Lighting(stageOf(content, match.stageId), indexOf) : null;
    for (const { tiles, flies, huge, share } of lanes) {
      if (huge) {
        for (const tile of tiles) warm(this.huge, tile, share * HUGE_HEAT);
        continue;
      }
      const stop = flies || !choke ? -1 : tiles.findIndex((tile) => sameTile(tile, choke));
      this.score -= share * Math.max(0, stop) * DELAY_COST;
      tiles.forEach((tile, index) => {
        const passed = stop >= 0 && index > stop;
        const queues = stop >= 0 && index === stop - 1;
        const heat = share * (queues ? QUEUE_HEAT : passed ? 0.5 : 1);
        warm(this.groundAndAir, tile, heat);
        if (flies) return;
        warm(this.ground, tile, heat);
        warm(passed ? this.sheltered : this.exposed, tile, share);
      });
    }
  }

  /** Nothing happens if no tile is left for it. */
  place(piece: Piece, tiles: readonly Tile[] = BOARD_TILES): void {
    const { lighting } = this;
    const ground = groundOf(this.botView);
    const { range, attack, blocks } = this.fightingOf(piece);
    const supports = !attack || attack.type === 'heal';
    // A summon that does not attack is a trap or a decoy, and belongs in the enemy's way.
    const isBait = !attack && isSummon(piece);
    const targets = supports ? this.patients : attack.antiAir ? this.groundAndAir : this.ground;
    const footingAt = (at: number): number => {
      if (isBait) return 6 * heatAt(this.ground, at);
      return !supports && blocks ? 3 * heatAt(this.sheltered, at) : -6 * heatAt(this.exposed, at);
    };
    const facings = facingsOf(range);
    const seeksHuge = this.hasHuge && !supports;
    let choice: Placement | undefined;
    let top = -Infinity;
    for (const tile of tiles) {
      const at = indexOf(tile);
      if (heatAt(this.patients, at) > 0 || !fitsTile({ board: this.layout }, piece, tile, ground)) continue;
      const bearer = isSummon(piece) ? undefined : at;
      const footing = footingAt(at) + (lighting && bearer !== undefined ? lighting.worthAt(at) : 0);
      for (const { dir, steps } of facings) {
        let worth = footing + (this.isBitten(piece, tile, dir) ? this.biteWorth : 0);
        let leader = 0;
        for (const step of steps) {
          const heat = heatAt(targets, at + step);
          const isDark = heat > 0 && !supports && lighting && !lighting.isLit(at + step, bearer);
          worth += isDark ? heat * DARK_SHARE : heat;
          if (seeksHuge) leader = Math.max(leader, heatAt(this.huge, at + step));
        }
        worth += leader;
        if (worth > top) {
          choice = { row: tile.row, col: tile.col, dir };
          top = worth;
        }
      }
    }
    if (!choice) return;
    this.score += top;
    this.adopt({ ...piece, ...choice });
  }

  adopt(piece: Deployed): void {
    this.layout.push(piece);
    warm(this.patients, piece, 0.5 + 3 * heatAt(this.exposed, indexOf(piece)));
    if (this.lighting) this.illuminate(this.lighting, piece);
  }

  /** Notes the piece's own light, and what it could attack if others lit more. */
  private illuminate(lighting: Lighting, piece: Deployed): void {
    if (!isSummon(piece)) lighting.addLight(indexOf(piece));
    const { range, attack } = this.fightingOf(piece);
    if (!attack || attack.type === 'heal') return;
    const targets = attack.antiAir ? this.groundAndAir : this.ground;
    // One lit tile under a huge enemy shows all of it.
    const seesHuge = this.huge.some((heat, index) => heat > 0 && lighting.isLit(index));
    for (const at of rangeTiles(piece, range).map(indexOf))
      lighting.want(at, heatAt(targets, at) * (1 - DARK_SHARE) + (seesHuge ? 0 : heatAt(this.huge, at)));
  }

  private fightingOf(piece: Piece): Pick<SummonDef, 'range' | 'attack'> & { blocks: boolean } {
    if (isSummon(piece)) {
      const summon = lookup(this.botView.content.summons, piece.id);
      return { range: summon.range, attack: summon.attack, blocks: summon.stats.block > 0 };
    }
    const operator = recordOf(this.botView, { id: bodyIdOf(piece) });
    return { range: operator.branch.range, attack: operator.branch.attack, blocks: blocks(operator) };
  }

  /** Whether it would bite a neighbour, or be bitten by one. */
  private isBitten({ uid }: Piece, { row, col }: Tile, dir: Dir): boolean {
    if (this.biters.size === 0) return false;
    const place = { row, col, dir };
    const bites = (biter: number, from: Placement, prey: Tile): boolean =>
      this.biters.has(biter) && sameTile(offsetTile(from, [0, 1]), prey);
    return this.layout.some((other) => bites(uid, place, other) || bites(other.uid, other, place));
  }
}

const heatAt = (heat: Heat, index: number): number =>
  index >= 0 && index < heat.length ? (heat[index] ?? 0) : 0;

function warm(heat: Heat, tile: Tile, amount: number): void {
  heat[indexOf(tile)] = heatAt(heat, indexOf(tile)) + amount;
}
