import { litTiles, type FieldMeta, type Snapshot, type VisualEvent } from '#sim/battle/index.ts';
import { isLeaderField, type Side, type Tile } from '#sim/grid.ts';
import { createAssets, destroyAssets, type Assets } from './bake/assets.ts';
import type { Retries } from './bake/retries.ts';
import { BattleScene } from './battle/battle-scene.ts';
import {
  fitCamera,
  freeViewOf,
  rowDepthFor,
  toScreen,
  toWorld,
  viewOf,
  type Camera,
  type Scene,
  type Size,
} from './camera.ts';
import { CameraTween, type Move } from './camera-tween.ts';
import type { Frame, Standing } from './frame.ts';
import { lampPosts } from './night/lamps.ts';
import type { Lighting } from './night/light-map.ts';
import { NightLayer } from './night/night-layer.ts';
import { ErrorBoundary } from './render/error-boundary.ts';
import { FrameLoop } from './render/frame-loop.ts';
import { SpriteBatch } from './render/sprite-batch.ts';
import { BoardProjection, TILE, type Place } from './projection.ts';
import { drawGuides } from './prep/guides.ts';
import { PrepScene } from './prep/prep-scene.ts';
import { densityFor, jointedEnemiesFor, resolutionFor } from './render/quality.ts';
import { createSurface } from './render/renderer.ts';
import type { Surface } from './render/surface.ts';
import { stopwatch } from './stopwatch.ts';
import type {
  Board,
  BoardOptions,
  Focus,
  Guides,
  Insets,
  PastAttack,
  Pick,
  Pieces,
  Point,
  Setting,
  Spot,
  Zoom,
} from './types.ts';
import { needOf, type Need } from './world/coverage.ts';
import { drawFeatures } from './world/features.ts';
import { drawPortals, goalsAndGates } from './world/fixtures.ts';
import { pickTile } from './world/pick-tile.ts';
import { drawPrecipitation } from './world/precipitation.ts';
import { drawSky } from './world/weather.ts';
import { WorldLayer, type Picture } from './world/world-layer.ts';

/** After this many lost contexts the board stays on a 2D canvas. */
const MOST_LOSSES = 2;
/** A 2D canvas comes back by itself, but empty, as do the canvases that hold the art. */
const LOSS_EVENTS = ['webglcontextlost', 'contextrestored'];
/** Signs keep the size that they have at this camera scale, up to a limit. */
const LEGIBLE = { scale: 0.65, mostGrowth: 1.6 };

export const sizeOf = (parent: HTMLElement): Size => ({
  width: Math.max(1, parent.clientWidth),
  height: Math.max(1, parent.clientHeight),
});

/** What follows from a setting and a screen. */
interface Layout {
  projection: BoardProjection;
  fixtures: Standing[];
  need: Need;
  /** In a leader's prep: the fight that follows. */
  next: { projection: BoardProjection; need: Need } | null;
}

export class PixiBoard implements Board {
  private readonly parent: HTMLElement;
  private readonly retries: Retries;
  private readonly boundary = new ErrorBoundary((error) => reportError(error));
  private readonly prep = new PrepScene();
  private readonly night = new NightLayer();
  /** The light of the pieces and guides, until either changes. */
  private prepLight: Lighting | null = null;
  private readonly cameraTween = new CameraTween();
  private readonly observer = new ResizeObserver(() => this.resize());
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private readonly loop = new FrameLoop(
    () => this.nextFrame(),
    () => this.surface.software,
  );
  private surface: Surface;
  private losses = 0;
  private world: WorldLayer;
  private options: BoardOptions;
  private assets: Assets;
  /** The density of the newest assets asked for; null once destroyed. */
  private density: number | null;
  private screen: Size = { width: 1, height: 1 };
  private insets: Insets = { top: 0, right: 0, bottom: 0, left: 0 };
  /** Until the HUD has said what it leaves free, a picture of the world would be baked for the wrong view. */
  private isFramed = false;
  private focus: Focus = 'board';
  private zoom: Zoom = { scale: 1, x: 0, y: 0 };
  private setting: Setting | null = null;
  private layout: Layout | null = null;
  private battle: BattleScene | null = null;
  private feed: (() => void) | null = null;
  private guides: Guides = {};
  /** The canvas shows a field. */
  private hasDrawn = false;

  constructor(
    parent: HTMLElement,
    options: BoardOptions,
    surface: Surface,
    assets: Assets,
    retries: Retries,
  ) {
    this.parent = parent;
    this.options = options;
    this.surface = surface;
    this.retries = retries;
    retries.onSuccess = () => this.loop.change();
    this.world = new WorldLayer(retries);
    this.assets = assets;
    this.density = assets.density;
    this.mount();
    this.resize();
    this.observer.observe(parent);
  }

  setSetting(setting: Setting): void {
    this.setting = setting;
    this.arrange('glide');
  }

  setCamera(insets: Insets, focus: Focus): void {
    const sweeps = this.layout?.projection.wide && focus !== this.focus;
    this.insets = insets;
    this.isFramed = true;
    this.focus = focus;
    this.arrange(sweeps ? 'sweep' : 'glide');
  }

  setZoom(zoom: Zoom): void {
    this.zoom = zoom;
    this.arrange('cut');
  }

  setPieces(pieces: Pieces): void {
    this.prep.setPieces(pieces, performance.now());
    this.prepLight = null;
    this.loop.change();
  }

  setGuides(guides: Guides): void {
    this.guides = guides;
    this.prepLight = null;
    this.loop.change();
  }

  setOptions(options: BoardOptions): void {
    this.options = options;
    this.resize();
    this.loop.change();
  }

  setField(meta: FieldMeta | null, attacks?: readonly PastAttack[]): void {
    this.battle = meta && new BattleScene(meta, attacks);
    this.prep.inBattle = meta !== null;
    this.arrange('glide');
  }

  setFeed(feed: (() => void) | null): void {
    this.feed = feed;
    this.loop.change();
  }

  showFrame(snapshot: Snapshot, events: readonly VisualEvent[]): void {
    if (!this.layout) return;
    const moment = {
      projection: this.layout.projection,
      figures: this.assets.figures,
      now: performance.now(),
    };
    stopwatch.time('drawing', () => this.battle?.show(snapshot, events, moment));
    this.loop.stir();
    this.loop.change();
  }

  spotAt(point: Point): Spot | null {
    return this.layout?.projection.spotAt(toWorld(this.cameraTween.target, point)) ?? null;
  }

  tileAt(point: Point): Tile | null {
    return this.layout?.projection.tileAt(toWorld(this.cameraTween.target, point)) ?? null;
  }

  pickAt(point: Point, byFeet = false): Pick | null {
    if (!this.layout) return null;
    const { projection } = this.layout;
    const world = toWorld(this.cameraTween.target, point);
    const where = [projection, this.assets.figures, world] as const;
    return (
      this.battle?.pickAt(...where, byFeet) ??
      this.prep.pickAt(...where) ??
      pickTile(projection, world, this.battle !== null)
    );
  }

  locate(spot: Spot, side?: Side): Point & { tileSize: number } {
    return this.onScreen(this.layout?.projection.placeOf(spot, side) ?? { x: 0, y: 0, scale: 0 });
  }

  locateEnemy(enemyKey: string): (Point & { tileSize: number }) | null {
    const place = this.layout && this.prep.placeOfEnemy(this.layout.projection, enemyKey);
    return place ? this.onScreen(place) : null;
  }

  fieldPointAt(point: Point): Point {
    return this.layout?.projection.fieldPointAt(toWorld(this.cameraTween.target, point)) ?? point;
  }

  locateFieldPoint(point: Point): Point {
    return this.layout ? this.onScreen(this.layout.projection.foot(point.y, point.x)) : point;
  }

  locateEnemies(enemyKey: string): (Point & { tileSize: number })[] {
    if (!this.layout) return [];
    const { projection } = this.layout;
    const places = this.battle?.placesOfEnemy(projection, enemyKey) ?? [
      this.prep.placeOfEnemy(projection, enemyKey),
    ];
    return places.flatMap((place) => (place ? this.onScreen(place) : []));
  }

  destroy(): void {
    if (this.density === null) return;
    this.density = null;
    this.loop.stop();
    this.observer.disconnect();
    this.retries.stop();
    this.unmount();
    destroyAssets(this.assets);
    this.setting = this.layout = this.battle = this.feed = null;
  }

  private onScreen(place: Place): Point & { tileSize: number } {
    const camera = this.cameraTween.target;
    return { ...toScreen(camera, place), tileSize: TILE * place.scale * camera.scale };
  }

  private mount(): void {
    const { canvas } = this.surface;
    for (const name of LOSS_EVENTS) canvas.addEventListener(name, this.recover);
    this.parent.append(canvas);
  }

  private unmount(): void {
    for (const name of LOSS_EVENTS) this.surface.canvas.removeEventListener(name, this.recover);
    this.world.destroy();
    this.night.clear();
    this.night.releaseRetired();
    this.surface.destroy();
  }

  /** A browser need not give a lost context back, so the board starts afresh on a new canvas. */
  private readonly recover = async (): Promise<void> => {
    const surface = await createSurface(++this.losses < MOST_LOSSES);
    if (this.density === null) return surface.destroy();
    this.unmount();
    this.surface = surface;
    this.world = new WorldLayer(this.retries);
    this.mount();
    // Neither matches any screen, so that the canvas is sized and the art is baked again.
    this.screen = { width: 0, height: 0 };
    this.density = 0;
    this.resize();
  };

  private resize(): void {
    if (this.density === null) return;
    const screen = sizeOf(this.parent);
    const { quality } = this.options;
    const resolution = resolutionFor(screen, devicePixelRatio, quality, this.surface.software);
    if (
      screen.width !== this.screen.width ||
      screen.height !== this.screen.height ||
      resolution !== this.surface.resolution
    ) {
      this.screen = screen;
      this.surface.resize(screen, resolution);
      this.hasDrawn = false;
      this.arrange('cut');
      // Resizing clears the canvas, which would show for a frame.
      this.draw(performance.now());
    }
    const density = densityFor(screen, resolution, quality);
    if (density !== this.density) void this.replaceAssets(density);
  }

  private async replaceAssets(density: number): Promise<void> {
    this.density = density;
    const assets = await createAssets(density, this.retries);
    if (this.density !== density) return destroyAssets(assets);
    const old = this.assets;
    this.assets = assets;
    this.hasDrawn = false;
    this.loop.change();
    this.draw(performance.now());
    destroyAssets(old);
  }

  private arrange(move: Move): void {
    if (!this.setting) return;
    this.loop.change();
    const { stage, side, holders, night } = this.setting;
    const { screen, insets } = this;
    const kind = this.battle?.meta.kind ?? this.setting.kind;
    const viewFor = (scene: Scene): { projection: BoardProjection; need: Need } => {
      const projection = new BoardProjection(stage, kind, side, holders, rowDepthFor(scene, screen));
      return {
        projection,
        need: needOf(projection, screen, insets, this.surface.resolution, scene),
      };
    };
    const fight = isLeaderField(kind) ? 'climax' : 'battle';
    const scene = this.battle ? fight : 'prep';
    const { projection, need } = viewFor(scene);
    const last = this.layout?.projection;
    // Another field has another picture, which may not reach as far as the camera's old place.
    const cut =
      projection.wide !== last?.wide || projection.rowDepth !== last.rowDepth || this.reducedMotion.matches;
    const fixtures = [...goalsAndGates(projection), ...(night ? lampPosts(projection) : [])];
    this.layout = {
      projection,
      need,
      fixtures,
      next: scene === 'prep' && fight === 'climax' ? viewFor(fight) : null,
    };
    this.prepLight = null;
    if (!night) this.night.clear();
    const fitted = fitCamera(projection, screen, insets, this.focus, scene);
    const target = { ...toScreen(this.zoom, fitted), scale: fitted.scale * this.zoom.scale };
    this.cameraTween.moveTo(target, performance.now(), cut ? 'cut' : move);
  }

  private nextFrame(): void {
    if (this.feed) {
      this.loop.change();
      this.boundary.run(this.feed);
    }
    // The time is read after the feed, or what that has just set off would lie in the future.
    stopwatch.time('drawing', () => this.boundary.run(() => this.draw(performance.now())));
  }

  private draw(now: number): void {
    if (document.hidden) return;
    const { surface, layout } = this;
    const world = layout && this.isFramed ? this.world.whole(layout.projection, layout.need, now) : null;
    if (world && layout?.next) this.world.prepare(layout.next.projection, layout.next.need, now);
    // The last frame stays up while the next field is baked, so that nobody stands on the sea.
    if (!world && this.hasDrawn) return;
    this.hasDrawn = Boolean(world);
    const camera = this.cameraTween.at(now, this.reducedMotion.matches ? undefined : this.battle?.shakenAt);
    surface.begin(camera);
    if (layout && world) this.drawScene(layout, world, camera, now);
    for (const atlas of this.assets.atlases) atlas.flush();
    surface.end();
    this.world.releaseRetired();
    this.night.releaseRetired();
    stopwatch.countFrame();
  }

  private lightingOn(projection: BoardProjection): Lighting {
    const { stage, kind } = projection;
    return (
      this.battle?.lighting ??
      (this.prepLight ??= { lit: litTiles(stage, kind, this.prep.lightBearers(projection, this.guides)) })
    );
  }

  private drawScene({ projection, fixtures }: Layout, whole: Picture, camera: Camera, now: number): void {
    const { prep, battle, guides, boundary } = this;
    const paint = new SpriteBatch(this.surface);
    const calm = this.reducedMotion.matches;
    const atRest = this.surface.software && this.cameraTween.hasArrived(now);
    const world = atRest
      ? this.world.crop(this.cameraTween.target, this.screen, this.surface.resolution)
      : whole;
    if (!world) return;
    const signScale = Math.min(LEGIBLE.mostGrowth, Math.max(1, LEGIBLE.scale / camera.scale));
    const lighting = this.setting?.night ? this.lightingOn(projection) : null;
    const { ambient, liveliness } = calm ? { ambient: 0, liveliness: 1 } : this.loop.pace;
    const { density, atlases, pictures, badges, plates, figures } = this.assets;
    // Not spread, which would give each frame a shape of its own and slow all that reads it.
    const frame: Frame = {
      density,
      atlases,
      pictures,
      badges,
      plates,
      figures,
      paint,
      projection,
      lit: lighting?.lit,
      now,
      calm,
      ambient,
      liveliness,
      signScale,
      pixel: 1 / camera.scale,
      free: freeViewOf(camera, this.screen, this.insets),
    };

    paint.backdrop(lighting ? this.night.darken(world, projection, lighting) : world);
    const standing = [...fixtures];
    const jointedEnemies = jointedEnemiesFor(this.options.quality, this.surface.software);
    boundary.run(() => drawSky(frame, this.setting?.omen ?? null));
    boundary.run(() => drawPortals(frame));
    boundary.run(() => drawFeatures(frame));
    boundary.run(() => prep.drawRoutes(frame));
    boundary.run(() => drawGuides(frame, guides));
    boundary.run(() => prep.drawGround(frame, guides, (point) => toWorld(camera, point), standing));
    boundary.run(() => battle?.drawGround(frame, guides, standing, jointedEnemies));
    for (const upright of standing.sort((a, b) => a.depth - b.depth)) boundary.run(() => upright.draw(frame));
    boundary.run(() => battle?.drawEffects(frame));
    boundary.run(() => drawPrecipitation(frame, viewOf(camera, this.screen)));
    boundary.run(() => battle?.drawSigns(frame, this.options.damageNumbers, guides));
    boundary.run(() => prep.drawSigns(frame));
  }
}
