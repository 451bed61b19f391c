import { layoutOf, type Terrain } from '../../stage.ts';
import { applyBuff, endBuffIn, findBuff, removeKey, type BuffDef } from '../units/buffs.ts';
import type { TerrainKind } from '../movement/cells.ts';
import { dealSourceless } from '../combat/damage.ts';
import type { Field } from '../field.ts';
import { STEALTH } from '../units/flags.ts';
import type { HitOrigin } from '../combat/hit.ts';
import { emit } from './hooks.ts';
import type { Origin } from '../output/buff-origins.ts';
import { secondsOf } from './time.ts';
import type { Unit } from '../units/unit.ts';

/** The cosine from which an enemy moves with or against a blower. */
const ALONG_WIND = 0.7;

const numbersFor = ({ field }: Unit): Terrain => layoutOf(field.stage).terrain;

const originOf = (id: TerrainKind | 'blower'): Origin => ({ kind: 'terrain', id, holder: null });

/** Acts only on the units whose terrain or wind has changed; buffs do the rest. */
export function stepTerrain({ cells, units }: Field): void {
  if (!cells.hasTerrain) return;
  for (let index = 0, count = units.length; index < count; index++) {
    const unit = units[index] as Unit;
    if (!unit.alive) continue;
    const grounded = unit.isAlly ? !unit.flies : !unit.inAir && !unit.hidden;
    const terrain = grounded ? unit.cell.terrain : null;
    const wind = grounded && unit.cell.windy ? windOn(unit) : 0;
    if (terrain !== unit.terrain) changeTerrain(unit, terrain);
    if (wind !== unit.wind) changeWind(unit, wind);
  }
}

/** Hot ore outlasts a change of form, as no ally made it. */
export function passOnHeat(from: Unit, to: Unit): void {
  const heat = findBuff(from, 'ore');
  if (!heat) return;
  const left = secondsOf(heat.endsAt - from.field.buffClock);
  to.field.origins?.enter(originOf('ore'));
  applyBuff(to, heat.def, Math.min(left, numbersFor(to).ore.seconds));
  to.field.origins?.leave();
}

function changeTerrain(unit: Unit, terrain: TerrainKind | null): void {
  const { field, terrain: left } = unit;
  unit.terrain = terrain;
  if (left === 'ore') endBuffIn(unit, left, numbersFor(unit).ore.seconds);
  else if (left) removeKey(unit, left);
  if (left) emit(field, 'terrainLeave', { source: null, target: unit, terrain: left });
  if (!terrain || !emit(field, 'terrainEnter', { source: null, target: unit, terrain })) return;
  field.origins?.enter(originOf(terrain));
  enter(unit, terrain);
  field.origins?.leave();
}

function enter(unit: Unit, key: TerrainKind): void {
  const { ore, deep } = numbersFor(unit);
  switch (key) {
    case 'mire':
      return sink(unit, 0);
    case 'vent':
      return unit.isAlly ? applyBuff(unit, { key, flags: STEALTH }) : undefined;
    case 'deep':
      return applyBuff(unit, {
        key,
        mods: { aspd: -deep.aspd, speedTimes: deep.speedTimes },
        pulse: hurting(deep.damage, 'tick'),
      });
    case 'ore':
      return applyBuff(unit, {
        key,
        mode: 'extend',
        mods: { atkPct: ore.atkPct, aspd: ore.aspd },
        pulse: hurting(ore.damage, 'terrain'),
      });
  }
}

function hurting(damage: number, origin: HitOrigin): BuffDef['pulse'] {
  return { seconds: 1, run: (unit) => dealSourceless(null, unit, damage, 'true', origin) };
}

function sink(unit: Unit, held: number): void {
  const { mire } = numbersFor(unit);
  const stacks = Math.min(mire.stacks, held + (!unit.isAlly && unit.weight >= mire.heavyFrom ? 2 : 1));
  applyBuff(unit, {
    key: 'mire',
    mods: { aspd: -mire.aspd * stacks, speedTimes: 1 - (mire.speedPct * stacks) / 100 },
    pulse: stacks < mire.stacks ? { seconds: 1, run: () => sink(unit, stacks) } : undefined,
  });
}

/** Every blower blows down. */
function windOn(unit: Unit): number {
  if (!unit.isAlly) return unit.headingY < -ALONG_WIND ? 1 : unit.headingY > ALONG_WIND ? -1 : 0;
  if (unit.role.kind !== 'operator') return 0;
  return unit.dir === 'DOWN' ? 1 : unit.dir === 'UP' ? -1 : 0;
}

function changeWind(unit: Unit, wind: number): void {
  const { atkPct, speedPct } = numbersFor(unit).blower;
  unit.wind = wind;
  if (wind === 0) return removeKey(unit, 'wind');
  unit.field.origins?.enter(originOf('blower'));
  applyBuff(unit, {
    key: 'wind',
    mods: unit.isAlly ? { atkPct: wind * atkPct } : { speedTimes: 1 + (wind * speedPct) / 100 },
  });
  unit.field.origins?.leave();
}
