export type PaletteSlot =
  'main' | 'alt' | 'dark' | 'trim' | 'skin' | 'hair' | 'metal' | 'wood' | 'glow' | 'white';

/** Colours as `#rrggbb`. A slot left out keeps the kit's default. */
export type Palette = Partial<Record<PaletteSlot, string>>;

/** A person, assembled on the shared skeleton. Each part is named without its slot: `hat: 'kettle'` is `hat-kettle`. */
export interface KeeperFigure {
  body: string;
  /** Left out under a helmet that hides it. */
  head?: string;
  hair?: string;
  hat?: string;
  weapon: string;
  off?: string;
  back?: string;
  /** Stature, from about 0.85 for a child to 1.15 for a giant. */
  scale?: number;
  palette: Palette;
}

/** A badge of an ability, fixed to one layer of a creature. */
export interface Mark {
  mark: string;
  on: string;
  at: readonly [x: number, y: number];
  scale?: number;
  angle?: number;
}

/** One layered drawing, recoloured and marked. */
export interface CreatureFigure {
  part: string;
  marks?: readonly Mark[];
  /** Layers of the drawing that this kind lacks. */
  without?: readonly string[];
  scale?: number;
  palette: Palette;
}

export type Figure = KeeperFigure | CreatureFigure;

export const isCreature = (figure: Figure): figure is CreatureFigure => 'part' in figure;
