import { createContext } from 'svelte';
import { content } from '#data/index.ts';
import { RULES } from '#data/rules.generated.ts';
import type { BattleSpec } from '#sim/battle/index.ts';
import { DIRS, isLeaderField } from '#sim/grid.ts';
import {
  bondViewsOf,
  moveRefusal,
  spawnPreviews,
  type Deployed,
  type Intent,
  type Refusal,
} from '#sim/match/index.ts';
import { nth } from '#sim/nth.ts';
import { ownRules } from '#sim/replay/index.ts';
import { text } from '#sim/text.ts';
import type { Board, Point, Spot } from '#web/board/types.ts';
import { commit, idleControls, type Shown, type Table } from '#web/lib/input/controls.ts';
import { refusalText } from '#web/features/match/prep-rules.ts';
import { toasts } from '#web/lib/state/toasts.svelte.ts';
import { Playback } from '../playback/playback.svelte.ts';
import { groundOf, holdingsIn, moved, without, type Lineup } from './scenario/lineup.ts';
import type { Outcome } from './runs/outcomes.ts';
import { canUndo, changeScenario, replaceScenario, undoScenario, workingScenario } from './scenario/saved.ts';
import { rulesetOf, shownField, shownPlayer, type Scenario } from './scenario/scenario.ts';
import { SeedRuns } from './runs/seed-runs.svelte.ts';

export const TABS = ['lineup', 'bonds', 'battle', 'results'] as const;

interface Run {
  spec: BattleSpec;
  outcome: Outcome;
}

/** All that the lab's board and panel share. */
export class LabState implements Table {
  readonly controls = $state(idleControls());
  readonly pending = [];
  board = $state.raw<Board | null>(null);
  /** Changes whenever the camera does. */
  framing = $state.raw({});
  tab = $state<(typeof TABS)[number]>('lineup');
  folded = $state(false);
  playback = $state.raw<Playback | null>(null);
  /** The latest first. */
  runs = $state.raw<readonly Run[]>([]);
  seedRuns = $state.raw<SeedRuns | null>(null);
  /** The spread was asked for after the latest run, and so is shown above it. */
  spreadLeads = $state(false);
  #playerId = $state<string | null>(null);

  readonly scenario = $derived(workingScenario.value);
  readonly spec = $derived(this.scenario.spec);
  readonly field = $derived(shownField(this.scenario));
  readonly player = $derived(shownPlayer(this.scenario, this.#playerId));
  readonly lineup: Lineup = $derived({ content, spec: this.spec, player: this.player });

  readonly view: Shown = $derived.by(() => {
    const { playerId, seat, bandId, bonds, playerEffects = [], terrain = [] } = this.player;
    return {
      ...{ playerId, seat, bandId, playerEffects, terrain, effects: [], ...holdingsIn(this.lineup) },
      nextEnemies: spawnPreviews(this.spec.kind, this.field),
      bonds: bondViewsOf(content, rulesetOf(content, this.spec), bonds),
    };
  });

  get inBattle(): boolean {
    return this.playback !== null;
  }

  get canAct(): boolean {
    return !this.inBattle;
  }

  get mirrored(): boolean {
    return isLeaderField(this.spec.kind) && this.player.side === 'R';
  }

  /** With the rules that it has been run under here, which may be newer than those it was made under. */
  get shared(): Scenario {
    return { ...this.scenario, spec: { ...this.spec, rules: RULES } };
  }

  get canUndo(): boolean {
    return canUndo();
  }

  /** The piece of the board that has the focus. */
  get selected(): Deployed | undefined {
    const { focus } = this.controls;
    return focus?.what === 'piece' ? this.view.board.find(({ uid }) => uid === focus.uid) : undefined;
  }

  change(scenario: Scenario): void {
    changeScenario(scenario);
    this.stopIfOutdated();
  }

  edit(spec: BattleSpec): void {
    this.change({ ...this.scenario, spec });
  }

  /** Another scenario altogether, which the runs so far say nothing of. */
  async open(scenario: Scenario): Promise<void> {
    if (!(await replaceScenario(scenario))) return;
    if (scenario.spec.rules !== RULES) toasts.show('warn', text('ui.lab.otherRules'));
    this.stop();
    this.seedRuns?.stop();
    this.seedRuns = this.controls.focus = null;
    this.runs = [];
    this.tab = 'lineup';
  }

  undo(): void {
    undoScenario();
    this.stopIfOutdated();
  }

  /** The battle on show is of a scenario that has changed since, here or in another tab. */
  stopIfOutdated(): void {
    if (this.playback && this.playback.spec !== this.spec) this.stop();
  }

  /** A battle that is on show goes on from the same moment. */
  showPlayer(playerId: string): void {
    const { playback, spec } = this;
    const { fieldId } = spec.linked?.players.some((each) => each.playerId === playerId) ? spec.linked : spec;
    this.#playerId = playerId;
    if (fieldId === this.scenario.fieldId) return;
    workingScenario.apply(() => ({ spec, fieldId }));
    if (!playback) return;
    this.playback = new Playback(ownRules(content), spec, fieldId);
    this.playback.seek(playback.tick);
  }

  run(): void {
    this.playback = new Playback(ownRules(content), this.spec, this.scenario.fieldId);
    this.playback.play();
    this.spreadLeads = false;
    this.controls.focus = null;
    this.tab = 'results';
  }

  stop(): void {
    this.playback = null;
  }

  /** The same spec run twice is one run. */
  record(run: Run): void {
    if (this.runs[0]?.spec !== run.spec) this.runs = [run, ...this.runs.slice(0, 1)];
  }

  runSeeds(): void {
    this.seedRuns?.stop();
    this.seedRuns = new SeedRuns(this.spec);
    this.spreadLeads = true;
    this.controls.focus = null;
    this.tab = 'results';
    this.folded = false;
  }

  showEnemy(enemyKey: string): void {
    this.stop();
    this.controls.focus = { what: 'preview', enemyKey };
  }

  /** A quarter, clockwise on the screen even where the half is mirrored. */
  turn({ uid, row, col, dir: from }: Deployed): void {
    const dir = nth(DIRS, ((DIRS.indexOf(from) + (this.mirrored ? 3 : 1)) % DIRS.length) + 1);
    commit(this.controls, this, { t: 'g.move', uid, to: { area: 'board', row, col }, dir });
  }

  remove(piece: Deployed): void {
    this.edit(without(this.lineup, piece));
  }

  locate(spot: Spot): (Point & { tileSize: number }) | null {
    return this.framing && this.board && this.board.locate(spot);
  }

  isConsumable(): boolean {
    return false;
  }

  artRangeOf(): null {
    return null;
  }

  refusalOf(intent: Intent): Refusal | null {
    return intent.t === 'g.move' ? moveRefusal(this.view, intent, groundOf(this.lineup)) : 'BAD_TARGET';
  }

  /** The piece stays selected, ready to be turned. */
  send(intent: Intent): void {
    if (intent.t !== 'g.move') return;
    this.edit(moved(this.lineup, intent));
    const { to } = intent;
    const placed = this.view.board.find(
      ({ row, col }) => to.area === 'board' && row === to.row && col === to.col,
    );
    if (placed) this.controls.focus = { what: 'piece', uid: placed.uid };
  }

  explain(refusal: Refusal, intent?: Intent): void {
    toasts.show('warn', refusalText(content, this.view, refusal, intent));
  }
}

export const [getLab, setLab] = createContext<LabState>();
