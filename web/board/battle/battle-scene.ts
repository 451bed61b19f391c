import type { FieldMeta, Snapshot, VisualEvent } from '#sim/battle/frames.ts';
import { drawTally } from './numbers.ts';
import type { Frame, Standing } from '../frame.ts';
import type { FigureBank } from '../bake/figure-bank.ts';
import { ROW_DEPTH, TILE, type Place, type Plot } from '../plot.ts';
import { bodyCovers } from '../puppet.ts';
import type { Guides, Pick, Point } from '../types.ts';
import { clamp01 } from '../easing.ts';
import { drawBars, drawCountdown, type Down } from './bars.ts';
import { drawFallen, EXIT_MS, leavingBody, livingBody } from './bodies.ts';
import { Fighter } from './fighter.ts';
import { Reactions, type Moment } from './reactions.ts';

/** Tiles. */
const PICK_REACH = 0.6;
const AREA = { radius: 50, fadeSeconds: 0.5 };
/** After a longer leap in game time, what happened in it is not shown. */
const LONGEST_STEP_SECONDS = 2;

const tileOf = (plot: Plot, [, , , , row, col]: Down): Place =>
  plot.foot(row, col, plot.heightAt({ row, col }));

/** One battle, drawn from its latest snapshot and the events on the way to it. */
export class BattleScene {
  readonly meta: FieldMeta;
  private readonly fighters = new Map<number, Fighter>();
  private readonly reactions = new Reactions(this.fighters);
  private snapshot: Snapshot | null = null;

  constructor(meta: FieldMeta) {
    this.meta = meta;
    for (const unit of meta.units) this.fighters.set(unit.id, new Fighter(unit));
  }

  get shakenAt(): number {
    return this.reactions.shakenAt;
  }

  show(snapshot: Snapshot, events: readonly VisualEvent[], moment: Moment): void {
    const step = Math.max(0, snapshot.gt - (this.snapshot?.gt ?? 0));
    this.snapshot = snapshot;
    this.reactions.shots.advance(step);
    for (const event of events) {
      this.reactions.remember(event, moment.now);
      if (step <= LONGEST_STEP_SECONDS) this.reactions.show(event, moment);
    }
    for (const fighter of this.fighters.values()) fighter.present = false;
    for (const unit of snapshot.units) this.fighters.get(unit[0])?.update(unit, step);
  }

  /** Draws what lies on the ground, and adds what stands on it to `standing`. */
  drawGround(frame: Frame, { selectedUid }: Guides, standing: Standing[], jointedEnemies: number): void {
    const { paint, pictures, plot, now } = frame;
    if (!this.snapshot) return;
    const { marks = [], down = [], gt } = this.snapshot;
    for (const [, look, col, row, radius, endsAt] of marks) {
      const { x, y, scale } = plot.foot(row, col);
      const reach = (scale * radius) / AREA.radius;
      paint.put(
        pictures[`area-${look}`],
        x,
        y,
        reach * TILE,
        reach * ROW_DEPTH,
        0,
        clamp01((endsAt - gt) / AREA.fadeSeconds),
      );
    }
    for (const entry of down) {
      const fighter = this.fighters.get(entry[0]);
      if (fighter) drawFallen(frame, fighter, tileOf(plot, entry));
    }
    let enemies = 0;
    for (const fighter of this.fighters.values()) {
      const { info, exit } = fighter;
      if (fighter.present) {
        if (selectedUid !== undefined && info.uid === selectedUid)
          paint.at(pictures.chosen, fighter.place(plot));
        standing.push(livingBody(frame, fighter, !fighter.isEnemy || enemies++ < jointedEnemies));
      } else if (
        exit &&
        now - exit.at < EXIT_MS &&
        info.kind !== 'device' &&
        !down.some(([id]) => id === info.id)
      ) {
        standing.push(leavingBody(frame, fighter, (now - exit.at) / EXIT_MS));
      }
    }
  }

  drawEffects(frame: Frame): void {
    this.reactions.shots.draw(frame);
    this.reactions.sparks.draw(frame);
  }

  drawSigns(frame: Frame, damageNumbers: boolean): void {
    const { snapshot } = this;
    if (!snapshot) return;
    // Allies' bars go on top.
    for (const isEnemy of [true, false]) {
      for (const fighter of this.fighters.values()) {
        if (fighter.present && fighter.isEnemy === isEnemy) drawBars(frame, fighter, snapshot);
      }
    }
    for (const entry of snapshot.down ?? [])
      drawCountdown(frame, entry, tileOf(frame.plot, entry), snapshot.gt);
    if (damageNumbers) for (const tally of this.reactions.tallies.alive(frame.now)) drawTally(frame, tally);
  }

  /** The body in front, or else the nearest feet within reach. */
  pickAt(plot: Plot, figures: FigureBank, world: Point): Pick | null {
    const downIds = this.snapshot?.down?.map(([id]) => id) ?? [];
    const candidates = [...this.fighters.values()]
      .filter(({ present, info }) => present || downIds.includes(info.id))
      .map((fighter) => {
        const { info, present } = fighter;
        const place = fighter.place(plot);
        const covered =
          present &&
          info.kind !== 'device' &&
          bodyCovers(figures.get(info.defId, info.golden).rig, place, world);
        const tiles = Math.hypot((world.x - place.x) / TILE, (world.y - place.y) / ROW_DEPTH) / place.scale;
        return { id: info.id, depth: place.y, covered, tiles };
      });
    const hit =
      candidates.filter(({ covered }) => covered).sort((a, b) => b.depth - a.depth)[0] ??
      candidates.filter(({ tiles }) => tiles <= PICK_REACH).sort((a, b) => a.tiles - b.tiles)[0];
    return hit ? { what: 'unit', id: hit.id } : null;
  }
}
