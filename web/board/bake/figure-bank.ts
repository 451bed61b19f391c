import { figureMarkup, paletteOf, rigOf } from '#web/lib/art/figure.ts';
import { edgesOf, LIGHT_FILTER, paint, silhouette } from '#web/lib/art/paint.ts';
import { AT_REST, type Rig } from '#web/lib/art/rig-types.ts';
import { place } from '#web/lib/art/svg.ts';
import { Assemblies } from './assemblies.ts';
import type { Atlas, Drawing, Stamp } from './atlas.ts';
import { grow, measure } from './raster.ts';
import type { Retries } from './retries.ts';

/** Each look of a figure is baked on first need, and is missing until then. */
interface Looks {
  /** The whole figure at rest, which costs one sprite. */
  still: Stamp;
  /** A stamp for each piece, for each outline and then for the paint. */
  pieces: Stamp[][];
  /** One pass of the same kind: a wide white edge for each piece. */
  halo: Stamp[][];
  flash: Stamp;
  fallen: Stamp;
  /** A leader on the horizon. */
  omen: Stamp;
}

const FALLEN_WASH = '#4a466066';
const STROKE_MARGIN = 2;
/** Units on the board. */
const HALO_WIDTH = 21;
const OMEN_SHADE = '#1c2748';
const OMEN_DETAIL = 0.5;
/** Units of a leader that lie under the waves. */
const OMEN_SUNK = 34;

export class BakedFigure {
  readonly rig: Rig;
  readonly assemblies: Assemblies;
  /** Its halo in the same postures. */
  readonly haloAssemblies: Assemblies;
  /** When it was first asked for, in real milliseconds. */
  readonly wantedAt = performance.now();
  private readonly defId: string;
  private readonly elite: boolean;
  private readonly bank: FigureBank;
  private readonly looks: Partial<Looks> = {};
  private readonly asked = new Set<keyof Looks>();

  constructor(bank: FigureBank, defId: string, elite: boolean) {
    this.bank = bank;
    this.defId = defId;
    this.elite = elite;
    this.rig = rigOf(defId);
    this.assemblies = new Assemblies(this.rig);
    this.haloAssemblies = new Assemblies(this.rig);
  }

  look<K extends keyof Looks>(name: K): Looks[K] | undefined {
    const look = this.looks[name];
    if (!look && !this.asked.has(name)) {
      this.asked.add(name);
      this.bank.enqueue(name === 'still', (atlas) => this.bake(name, atlas));
    }
    return look;
  }

  /** Asks ahead for what a battle will need. */
  prepare(): void {
    this.look('pieces');
    this.look('flash');
    this.look('halo');
  }

  private async bake(name: keyof Looks, atlas: Atlas): Promise<void> {
    if (name !== 'pieces' && name !== 'halo') {
      [this.looks[name]] = await atlas.bake([this.wholeDrawing(name)], '');
      return;
    }
    const { pieces, scale: detail } = this.rig;
    const boxes = measure(pieces);
    const pass = (margin: number, finish: (piece: string) => string): Drawing[] =>
      boxes.map((box, index) => ({ markup: finish(pieces[index] ?? ''), box: grow(box, margin), detail }));
    if (name === 'halo') {
      const edge = { colour: '#fff', width: HALO_WIDTH / detail };
      const edges = pass(edge.width / 2 + STROKE_MARGIN, (piece) => silhouette(piece, edge));
      const coarse = edges.map((each) => ({ ...each, detail: detail / 2 }));
      this.looks.halo = [await atlas.bake(coarse, '')];
      return;
    }
    const passes = [
      ...edgesOf(this.elite).map((edge) =>
        pass(edge.width / 2 + STROKE_MARGIN, (piece) => silhouette(piece, edge)),
      ),
      pass(STROKE_MARGIN, (piece) => paint(piece, paletteOf(this.rig, this.elite))),
    ];
    const stamps = await atlas.bake(passes.flat(), LIGHT_FILTER);
    this.looks.pieces = passes.map(() => stamps.splice(0, pieces.length));
  }

  private wholeDrawing(name: Exclude<keyof Looks, 'pieces' | 'halo'>): Drawing {
    const rig = name === 'fallen' ? rigOf(this.defId, true) : this.rig;
    const shape = rig
      .pose(AT_REST)
      .map(({ x, y, angle }, index) => place(x, y, rig.pieces[index] ?? '', `rotate(${angle})`))
      .join('');
    const [bounds = rig.crops.full] = measure([shape]);
    const edgeWidth = Math.max(...edgesOf(this.elite).map(({ width }) => width));
    const box = grow(bounds, edgeWidth / 2 + STROKE_MARGIN);
    const detail = rig.scale;
    switch (name) {
      case 'still':
        return { markup: figureMarkup(rig, this.elite), box, detail };
      case 'flash':
        return {
          markup: silhouette(shape, { colour: '#fff', width: STROKE_MARGIN }),
          box,
          detail: detail / 2,
        };
      case 'fallen':
        return { markup: figureMarkup(rig, false), box, detail, wash: FALLEN_WASH };
      case 'omen': {
        const shaded = Object.keys(rig.palette).map((slot) => [slot, OMEN_SHADE]);
        const palette = { ...Object.fromEntries(shaded), glow: rig.palette.glow };
        return {
          markup: figureMarkup({ ...rig, palette }, false),
          box: { ...box, height: -box.y - OMEN_SUNK },
          detail: OMEN_DETAIL,
        };
      }
    }
  }
}

/** Bakes one look at a time, so that frames are drawn in between. */
export class FigureBank {
  private readonly atlas: Atlas;
  private readonly retries: Retries;
  private readonly normal = new Map<string, BakedFigure>();
  private readonly elite = new Map<string, BakedFigure>();
  private readonly jobs: ((atlas: Atlas) => Promise<void>)[] = [];
  private working = false;

  constructor(atlas: Atlas, retries: Retries) {
    this.atlas = atlas;
    this.retries = retries;
  }

  get(defId: string, elite: boolean): BakedFigure {
    const figures = elite ? this.elite : this.normal;
    let figure = figures.get(defId);
    if (!figure) figures.set(defId, (figure = new BakedFigure(this, defId, elite)));
    return figure;
  }

  enqueue(urgent: boolean, job: (atlas: Atlas) => Promise<void>): void {
    if (urgent) this.jobs.unshift(job);
    else this.jobs.push(job);
    if (!this.working) void this.work();
  }

  cancel(): void {
    this.jobs.length = 0;
  }

  private async work(): Promise<void> {
    this.working = true;
    for (let job = this.jobs.shift(); job; job = this.jobs.shift())
      await this.retries.run(job.bind(null, this.atlas));
    this.working = false;
  }
}
