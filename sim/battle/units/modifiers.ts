/** Modifiers that add up. Those ending in `Pct` are percentages. */
const SUMS = {
  atk: 0,
  atkPct: 0,
  atkFinal: 0,
  def: 0,
  defPct: 0,
  hp: 0,
  hpPct: 0,
  res: 0,
  aspd: 0,
  intervalPct: 0,
  speed: 0,
  block: 0,
  weight: 0,
  taunt: 0,
  /** Tiles of range extension. */
  reach: 0,
  /** Rounds added to the magazine of an ammo skill. */
  ammo: 0,
  redeployPct: 0,
  spRate: 0,
  spCost: 0,
  regen: 0,
  regenPct: 0,
  ignoreDef: 0,
  ignoreDefPct: 0,
  ignoreRes: 0,
  ignoreResPct: 0,
  elementalResPct: 0,
  gaugeResPct: 0,
};

/** Modifiers that multiply. */
const FACTORS = {
  atkTimes: 1,
  defTimes: 1,
  hpTimes: 1,
  resTimes: 1,
  speedTimes: 1,
  blockTimes: 1,
  ammoTimes: 1,
  redeployTimes: 1,
  spCostTimes: 1,
  dealt: 1,
  /** Physical, arts and true damage alike. */
  taken: 1,
  physicalTaken: 1,
  artsTaken: 1,
  elementalTaken: 1,
  gaugeTaken: 1,
  healDealt: 1,
  healTaken: 1,
  /** The chance not to dodge. */
  hitChance: 1,
};

export const NO_MODIFIERS = { ...SUMS, ...FACTORS };

export type Totals = typeof NO_MODIFIERS;
export type Stat = keyof Totals;
export type Modifiers = Partial<Totals>;
/** For a rate, such as so much for each layer: a factor would compound. */
export type AdditiveModifiers = Partial<typeof SUMS>;

export const freshTotals = (): Totals => ({ ...NO_MODIFIERS });

/** Shared by every unit that has had no modifier yet. */
export const UNTOUCHED: Readonly<Totals> = freshTotals();

export const isFactor = (stat: Stat): boolean => NO_MODIFIERS[stat] === 1;
