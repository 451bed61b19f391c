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

/** Where a creature can wear a mark. A layer offers one as `data-top="x y angle scale"`. */
export const ANCHORS = ['top', 'back', 'hand', 'heart', 'foot'] as const;

/** Badges of abilities, by anchor: `top: 'crown'` is the part `mark-crown`. */
export type Marks = Partial<Record<(typeof ANCHORS)[number], string>>;

/** One layered drawing, recoloured and marked. */
export interface CreatureFigure {
  part: string;
  marks?: Marks;
  /** Layers of the drawing that this kind lacks. */
  without?: readonly string[];
  scale?: number;
  palette: Palette;
}

export type Figure = KeeperFigure | CreatureFigure;

export const isCreature = (figure: Figure): figure is CreatureFigure => 'part' in figure;
