// What the board does about each event of a battle.
import type { DamageType, Delivery, ExitReason, FxExtra, FxKind, VisualEvent } from '#sim/battle/index.ts';
import { GOAL } from '#sim/grid.ts';
import { SIGILS } from '#web/lib/art/sigils.ts';
import type { FigureBank } from '../bake/figure-bank.ts';
import { COLOURS, ELEMENT_COLOURS, NUMBER_COLOURS, type NumberKind } from '../colours.ts';
import type { Place, BoardProjection } from '../projection.ts';
import { GIANT_HEIGHT, USUAL_HEIGHT } from '../figure-sprite.ts';
import { chestOf, headOf, heightOfUnit } from './bodies.ts';
import { Casts } from './casts.ts';
import { showLeaderArrival, showLeaderDeath } from './leader-effects.ts';
import { Fighter } from './fighter.ts';
import { Shots } from './shots.ts';
import { Sparks } from './sparks.ts';
import { Tallies, type Subject } from './tallies.ts';

export interface Moment {
  projection: BoardProjection;
  figures: FigureBank;
  now: number;
}

const IMPACTS = { physical: 'spark', arts: 'burst', true: 'pierce', elemental: 'surge' } as const;
const CHEST_HEIGHT = 0.45;
const COLD_WAVE_RADIUS = 5;

export class Reactions {
  readonly shots = new Shots();
  readonly sparks = new Sparks();
  /** Apart, so that a crowded fight cannot crowd it out. */
  readonly leaderEffects = new Sparks();
  readonly tallies = new Tallies();
  readonly casts = new Casts();
  shakenAt = -Infinity;
  private readonly fighters: Map<number, Fighter>;

  constructor(fighters: Map<number, Fighter>) {
    this.fighters = fighters;
  }

  /** What outlasts the moment. */
  remember(event: VisualEvent): void {
    if (event[0] === 'spawn') {
      this.fighters.set(event[1].id, new Fighter(event[1]));
    } else if (event[0] === 'status') {
      this.fighters.get(event[1])?.statuses[event[3] ? 'add' : 'delete'](event[2]);
    } else if (event[0] === 'die') {
      this.fighters.get(event[1])?.statuses.clear();
    } else if (event[0] === 'fx' && event[4].id !== undefined) {
      const fighter = this.fighters.get(event[4].id);
      if (fighter && event[1] === 'form') fighter.form = event[4].form ?? null;
      if (fighter && event[1] === 'blink') fighter.blinks = true;
    }
  }

  show(event: VisualEvent, moment: Moment): void {
    if (event[0] === 'fx') return this.effect(event[1], event[2], event[3], event[4], moment);
    if (event[0] === 'layer')
      return this.gain({ about: event[1], kind: 'layer', bondId: event[2] }, event[3], event[4], moment);
    if (event[0] === 'bounty')
      return this.gain({ about: event[1], kind: 'funds' }, event[2], event[3], moment);
    const fighter = this.fighters.get(event[0] === 'spawn' ? event[1].id : event[1]);
    if (!fighter) return;
    const { projection, figures, now } = moment;
    switch (event[0]) {
      case 'spawn':
        if (fighter.isEnemy) fighter.deployedAt = now;
        if (!fighter.isLeader) return;
        this.shakenAt = now;
        showLeaderArrival(this.leaderEffects, fighter.place(projection), heightOfUnit(figures, fighter), now);
        return;
      case 'deploy':
        fighter.deployedAt = now;
        if (fighter.info.kind !== 'device' && !fighter.isEnemy)
          this.sparks.shock(COLOURS.lamp, fighter.place(projection), 0.6, now);
        return;
      case 'atk':
        return this.attack(fighter, this.fighters.get(event[2]), event[3], moment);
      case 'dmg':
        return this.damage(fighter, event[2], event[3], moment);
      case 'heal':
        if (this.tally(fighter, 'heal', event[2], moment))
          this.sparks.pop('heal', chestOf(projection, figures, fighter), now);
        return;
      case 'skill':
        if (!event[2]) return;
        fighter.cast(now);
        this.sparks.shock(SIGILS[fighter.skillFamily].colour, fighter.place(projection), 0.8, now);
        if (fighter.skill && this.casts.add(fighter.info.id, now)) return;
        return this.sparks.pop(`sigil-${fighter.skillFamily}`, headOf(projection, figures, fighter), now);
      case 'die':
        return this.exit(fighter, event[2], moment);
    }
  }

  /** An enemy that leaves the snapshot alive has gone into a portal. */
  vanish(fighter: Fighter, { projection, now }: Moment): void {
    fighter.exit = { reason: 'vanished', at: now };
    this.sparks.shock(COLOURS.portal, fighter.place(projection), 0.8, now);
  }

  reappear(fighter: Fighter, { projection, now }: Moment): void {
    fighter.deployedAt = now;
    this.sparks.shock(COLOURS.portal, fighter.place(projection), 0.8, now);
  }

  /** Dust where a push, pull or leap began. */
  shove({ isEnemy }: Fighter, from: Place, { now }: Moment): void {
    this.sparks.pop('puff', from, now, 0.8);
    if (isEnemy) this.sparks.shock(COLOURS.paper, from, 0.5, now);
  }

  breakShell(fighter: Fighter, { projection, figures, now }: Moment): void {
    const size = heightOfUnit(figures, fighter) / USUAL_HEIGHT;
    this.sparks.pop('shell', chestOf(projection, figures, fighter), now, size);
    this.sparks.pop('pierce', chestOf(projection, figures, fighter), now, 2 * size);
  }

  /** Over the unit that earned it, or else over its player's goal. */
  private gain(
    subject: Subject,
    amount: number,
    unitId: number | null,
    { projection, figures, now }: Moment,
  ): void {
    const fighter = unitId === null ? undefined : this.fighters.get(unitId);
    const side = projection.holderOf('R')?.playerId === subject.about ? 'R' : 'L';
    const place = fighter
      ? headOf(projection, figures, fighter)
      : projection.footOf({ area: 'board', ...GOAL }, side);
    if (!fighter) place.y -= USUAL_HEIGHT * place.scale;
    if (this.tallies.add(subject, amount, place, now)) this.sparks.pop('mote', place, now);
  }

  private attack(
    source: Fighter,
    target: Fighter | undefined,
    delivery: Delivery,
    { projection, figures, now }: Moment,
  ): void {
    if (!target) return;
    if (!source.isEnemy) target.spot();
    const isJump = delivery === 'chain' && source.isEnemy === target.isEnemy;
    if (!isJump) source.attack(target, now);
    if (!isJump && heightOfUnit(figures, source) > GIANT_HEIGHT) this.shakenAt = now;
    const from = chestOf(projection, figures, source);
    const to = chestOf(projection, figures, target);
    switch (delivery) {
      case 'melee':
        return this.sparks.pop(
          source.isEnemy ? 'rake' : 'slash',
          { ...to, x: to.x + (from.x - to.x) / 3 },
          now,
          1,
          to.x < from.x ? -1 : 1,
        );
      case 'beam':
        return this.sparks.line('ray', from, to, now);
      case 'chain':
        return this.sparks.bolt(from, to, now);
      case 'heal':
        return this.sparks.line('balm', from, to, now);
      default:
        return this.shots.fire(delivery, source, target);
    }
  }

  private damage(target: Fighter, amount: number, type: DamageType, moment: Moment): void {
    target.flinch(moment.now);
    this.tally(target, type, amount, moment);
    if (!target.has('dark'))
      this.sparks.impact(IMPACTS[type], chestOf(moment.projection, moment.figures, target), moment.now);
  }

  /** True if it starts a new number. */
  private tally(
    target: Fighter,
    kind: NumberKind,
    amount: number,
    { projection, figures, now }: Moment,
  ): boolean {
    if (target.has('dark')) return false;
    return this.tallies.add(
      { about: target.info.id, kind },
      amount,
      headOf(projection, figures, target),
      now,
    );
  }

  private exit(fighter: Fighter, reason: ExitReason, { projection, figures, now }: Moment): void {
    fighter.exit = { reason, at: now };
    const place = fighter.place(projection);
    const height = heightOfUnit(figures, fighter);
    // An enemy that expires goes on in another form, or has spent itself.
    if (fighter.isEnemy && reason === 'expired') {
      this.sparks.shock(COLOURS.abyss, place, height / USUAL_HEIGHT, now);
      return this.sparks.pop(
        'puff',
        chestOf(projection, figures, fighter),
        now,
        (1.6 * height) / USUAL_HEIGHT,
      );
    }
    if (reason === 'leak' || height > GIANT_HEIGHT) {
      this.shakenAt = now;
      this.sparks.shock(COLOURS.abyss, place, height / USUAL_HEIGHT + 0.5, now);
    }
    if (reason === 'leak') return;
    if (fighter.isLeader) return showLeaderDeath(this.leaderEffects, place, height, now);
    if (fighter.info.kind === 'device') this.sparks.pop('splinters', place, now);
    else if (fighter.isEnemy) this.sparks.pop('splash', place, now, height / USUAL_HEIGHT);
    else if (fighter.info.kind === 'token')
      this.sparks.pop('puff', chestOf(projection, figures, fighter), now);
  }

  private effect(
    kind: FxKind,
    col: number,
    row: number,
    { radius, type, element }: FxExtra,
    { projection, now }: Moment,
  ): void {
    const ground = projection.foot(row, col);
    const chest = projection.foot(row, col, CHEST_HEIGHT);
    switch (kind) {
      case 'burst':
        this.sparks.shock(NUMBER_COLOURS[type ?? 'physical'], ground, radius ?? 1, now);
        return this.sparks.pop(IMPACTS[type ?? 'physical'], chest, now, 1.5);
      case 'elementBurst':
        this.sparks.shock(element ? ELEMENT_COLOURS[element] : NUMBER_COLOURS.elemental, ground, 0.9, now);
        return this.sparks.pop(element ? `burst-${element}` : 'surge', chest, now);
      case 'coldWave':
        return this.sparks.shock(COLOURS.frost, ground, radius ?? COLD_WAVE_RADIUS, now);
      case 'dodge':
        return this.sparks.pop('dodge', chest, now);
      case 'blink':
      case 'form':
        return this.sparks.pop('puff', chest, now, 1.5);
      case 'save':
        this.sparks.pop('skill', ground, now);
        return this.sparks.pop('ward', chest, now);
      case 'hitCap':
        return this.sparks.pop('ward', chest, now, 0.7);
    }
  }
}
