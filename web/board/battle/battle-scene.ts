import type { FieldMeta, Snapshot, VisualEvent } from '#sim/battle/index.ts';
import type { Frame, Standing } from '../frame.ts';
import type { FigureBank } from '../bake/figure-bank.ts';
import { TILE, type Place, type BoardProjection } from '../projection.ts';
import { bodyCovers } from '../figure-sprite.ts';
import type { Guides, PastAttack, Pick, Point } from '../types.ts';
import { drawHitArea } from '../hit-area.ts';
import { eyesOf } from '../night/eyes.ts';
import type { Lighting } from '../night/light-map.ts';
import { drawBars, drawCountdown, type Down } from './bars.ts';
import { drawFallen, drawHiddenOperators, exitMsOf, figureOf, leavingBody, livingBody } from './bodies.ts';
import { Callouts } from './callouts.ts';
import { chainBetween } from './chains.ts';
import { Engagements } from './engagements.ts';
import { Fighter } from './fighter.ts';
import { drawLinks } from './links.ts';
import { drawMark } from './marks.ts';
import { nextLeak } from './next-leak.ts';
import { drawLabel } from './numbers.ts';
import { Reactions, type Moment } from './reactions.ts';
import { chooseSigns } from './shown-signs.ts';

/** Tiles. */
const PICK_REACH = 0.6;
/** After a longer leap in game time, what happened in it is not shown. */
const LONGEST_STEP_SECONDS = 2;
/** A viewer whose first frame is later than this has joined midway, and sees no old effects. */
const OPENING_SECONDS = 1;

const tileOf = (projection: BoardProjection, [, , , , row, col]: Down): Place =>
  projection.foot(row, col, projection.heightAt({ row, col }));

/** One battle, drawn from its latest snapshot and the events on the way to it. */
export class BattleScene {
  readonly meta: FieldMeta;
  readonly fighters = new Map<number, Fighter>();
  readonly reactions = new Reactions(this.fighters);
  readonly engagements = new Engagements();
  nextLeak: Fighter | null = null;
  private readonly callouts = new Callouts();
  private snapshot: Snapshot | null = null;
  /** The bodies of this frame that a plate points at. They are drawn over the crowd and its sparks. */
  private foremost: Standing[] = [];

  constructor(meta: FieldMeta, attacks: readonly PastAttack[] = []) {
    this.meta = meta;
    for (const unit of meta.units) this.fighters.set(unit.id, new Fighter(unit));
    for (const attack of attacks) this.engage(attack);
  }

  get shakenAt(): number {
    return this.reactions.shakenAt;
  }

  /** Null by day, and before the first snapshot. */
  get lighting(): Lighting | null {
    return this.snapshot?.lit ? { lit: this.snapshot.lit, explored: this.snapshot.explored } : null;
  }

  show(snapshot: Snapshot, events: readonly VisualEvent[], moment: Moment): void {
    const step = Math.max(0, snapshot.gt - (this.snapshot?.gt ?? 0));
    const live = step <= (this.snapshot ? LONGEST_STEP_SECONDS : OPENING_SECONDS);
    this.snapshot = snapshot;
    this.reactions.shots.advance(step);
    for (const event of events) {
      this.reactions.remember(event);
      if (event[0] === 'atk') this.engage([snapshot.gt, event]);
      if (live) this.reactions.show(event, moment);
    }
    const missing = new Set([...this.fighters.values()].filter(({ present }) => present));
    for (const unit of snapshot.units) {
      const fighter = this.fighters.get(unit[0]);
      if (!fighter) continue;
      const { isWarded, exit } = fighter;
      missing.delete(fighter);
      const from = fighter.place(moment.projection);
      if (fighter.update(unit, step) && live) this.reactions.shove(fighter, from, moment);
      if (live && exit?.reason === 'vanished') this.reactions.reappear(fighter, moment);
      if (live && fighter.isEnemy && isWarded && !fighter.isWarded)
        this.reactions.breakShell(fighter, moment);
    }
    for (const fighter of missing) {
      fighter.present = false;
      if (live && fighter.isEnemy && !fighter.exit) this.reactions.vanish(fighter, moment);
    }
    this.nextLeak = nextLeak(snapshot, this.fighters, this.nextLeak);
  }

  /** Draws what lies on the ground, and adds what stands on it to `standing`. */
  drawGround(frame: Frame, { selectedUnitId }: Guides, standing: Standing[], jointedEnemies: number): void {
    const { paint, pictures, projection, now } = frame;
    if (!this.snapshot) return;
    const { marks = [], down = [], links = [], gt } = this.snapshot;
    for (const { present, isEnemy, seen, info, x, y } of this.fighters.values()) {
      if (present && isEnemy && seen > 0) drawHitArea(frame, info.defId, { x, y });
    }
    for (const mark of marks) {
      const owner = mark[7] === null ? undefined : this.fighters.get(mark[7]);
      drawMark(frame, mark, { gt, hostile: owner?.isEnemy ?? true }, standing);
    }
    for (const entry of down) {
      const fighter = this.fighters.get(entry[0]);
      if (fighter) drawFallen(frame, fighter, tileOf(projection, entry));
    }
    for (const ids of links) {
      const [one, other] = ids.map((id) => this.fighters.get(id));
      if (one?.present && other?.present && one.seen + other.seen > 0)
        standing.push(...chainBetween(frame, one, other));
    }
    const casterId = this.reactions.casts.shown(now)[0]?.casterId;
    this.foremost = [];
    let enemies = 0;
    for (const fighter of this.fighters.values()) {
      const { info, exit } = fighter;
      if (fighter.present) {
        if (fighter.seen < 1) standing.push(eyesOf(frame, fighter));
        if (fighter.seen === 0) continue;
        if (info.id === selectedUnitId) paint.at(pictures.chosen, fighter.place(projection));
        const outlined = !fighter.isLeader && (fighter === this.nextLeak || info.id === casterId);
        const body = livingBody(frame, fighter, !fighter.isEnemy || enemies++ < jointedEnemies, outlined);
        (outlined ? this.foremost : standing).push(body);
      } else if (
        exit &&
        now - exit.at < exitMsOf(fighter) &&
        info.kind !== 'device' &&
        !fighter.has('dark') &&
        !down.some(([id]) => id === info.id)
      ) {
        standing.push(leavingBody(frame, fighter, (now - exit.at) / exitMsOf(fighter)));
      }
    }
  }

  drawEffects(frame: Frame): void {
    drawHiddenOperators(
      frame,
      [...this.fighters.values()].filter(({ present, seen }) => present && seen > 0),
    );
    this.reactions.shots.draw(frame);
    this.reactions.sparks.draw(frame);
    for (const body of this.foremost.sort((a, b) => a.depth - b.depth)) body.draw(frame);
    this.reactions.leaderEffects.draw(frame);
  }

  drawSigns(frame: Frame, damageNumbers: boolean, { selectedUnitId }: Guides = {}): void {
    const { snapshot } = this;
    if (!snapshot) return;
    const seen = [...this.fighters.values()].filter((fighter) => fighter.present && !fighter.has('dark'));
    const selected = seen.find(({ info }) => info.id === selectedUnitId);
    for (const [fighter, signs] of chooseSigns(seen, selected, this.nextLeak))
      drawBars(frame, fighter, snapshot, signs);
    if (selected) drawLinks(frame, selected, this.engagements.of(selected, snapshot.gt));
    const { projection, now, calm, signScale, pixel } = frame;
    for (const entry of snapshot.down ?? []) {
      const seat = projection.seatOf(this.fighters.get(entry[0])?.info.ownerId ?? null);
      drawCountdown(frame, entry, tileOf(projection, entry), snapshot.gt, seat);
    }
    const plates = this.callouts.draw(frame, seen, this.nextLeak, this.reactions.casts.shown(now));
    const style = { now, calm, zoom: Math.sqrt(signScale), pixel, damageNumbers };
    for (const label of this.reactions.tallies.labels(style, plates)) drawLabel(frame, label);
  }

  placesOfEnemy(projection: BoardProjection, enemyKey: string): Place[] {
    return [...this.fighters.values()]
      .filter((each) => each.present && each.isEnemy && each.info.defId === enemyKey && !each.has('dark'))
      .map((fighter) => fighter.place(projection));
  }

  /** The body in front, or else the nearest feet within reach. */
  pickAt(projection: BoardProjection, figures: FigureBank, world: Point, byFeet = false): Pick | null {
    const downIds = this.snapshot?.down?.map(([id]) => id) ?? [];
    const candidates = [...this.fighters.values()]
      .filter((fighter) => (fighter.present ? !fighter.has('dark') : downIds.includes(fighter.info.id)))
      .map((fighter) => {
        const { info, present } = fighter;
        const place = fighter.place(projection);
        const covered =
          !byFeet &&
          present &&
          info.kind !== 'device' &&
          bodyCovers(figureOf(figures, fighter).rig, place, world);
        const tiles =
          Math.hypot((world.x - place.x) / TILE, (world.y - place.y) / projection.rowDepth) / place.scale;
        return { id: info.id, depth: place.y, covered, tiles };
      });
    const hit =
      candidates.filter(({ covered }) => covered).sort((a, b) => b.depth - a.depth)[0] ??
      candidates.filter(({ tiles }) => tiles <= PICK_REACH).sort((a, b) => a.tiles - b.tiles)[0];
    return hit ? { what: 'unit', id: hit.id } : null;
  }

  private engage([gt, [, sourceId, targetId, delivery]]: PastAttack): void {
    const [source, target] = [this.fighters.get(sourceId), this.fighters.get(targetId)];
    if (source && target) this.engagements.add(source, target, delivery, gt);
  }
}
