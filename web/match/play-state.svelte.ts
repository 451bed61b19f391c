import { createContext } from 'svelte';
import { content } from '#data/index.ts';
import { fieldsOf } from '#sim/battle/spec.ts';
import type { Intent, Refusal } from '#sim/match/intents.ts';
import { lpCost } from '#sim/match/settlement.ts';
import type { BondView, PrivateView, PublicView } from '#sim/match/view-types.ts';
import { text } from '#sim/text.ts';
import { BattleRunner, type Readout } from '#web/battle/runner.ts';
import type { Board, Point, Spot } from '#web/board/types.ts';
import { commit, idleControls, type Focus, type Table } from '#web/input/controls.ts';
import type { Session } from '#web/state/session.svelte.ts';
import { toasts } from '#web/state/toasts.svelte.ts';
import { forfeits, refusalOf, withPending } from './prep-rules.ts';

/** In game seconds. It ends nothing. */
const LEADER_COUNTDOWN = 240;

interface Sources {
  readonly session: Session;
  readonly publicView: PublicView;
  readonly privateView: PrivateView;
}

/** All that the HUD and the board share, from the first round to the last. */
export class PlayState implements Table {
  readonly session: Session;
  readonly runner: BattleRunner;
  readonly controls = $state(idleControls());
  board = $state.raw<Board | null>(null);
  /** Changes whenever the camera does. */
  framing = $state.raw({});
  readout = $state.raw<Readout | null>(null);
  serverNow = $state(0);
  shopFolded = $state(false);
  offerPutOff = $state(false);
  bondsFolded = $state(false);
  lookingAtPen = $state(false);
  confirmingReady = $state(false);

  readonly match: PublicView;
  readonly view: PrivateView;
  readonly canAct: boolean;
  readonly inBattle: boolean;

  constructor(sources: Sources) {
    const { session } = sources;
    this.session = session;
    this.runner = new BattleRunner(content, {
      now: () => session.clock.now(),
      tell: (message) => session.tell(message),
      request: (message) => session.request(message),
    });
    this.match = $derived(sources.publicView);
    this.view = $derived(
      withPending(sources.privateView, session.pending, { content, stageId: this.match.stageId }),
    );
    this.canAct = $derived(this.match.phase === 'PREP' && this.view.alive && !this.view.ready);
    this.inBattle = $derived(this.readout !== null);
  }

  get pending(): readonly Intent[] {
    return this.session.pending;
  }

  get shopOpen(): boolean {
    return !this.shopFolded && !this.view.ready;
  }

  get canPause(): boolean {
    return this.session.room?.mode === 'solo' && this.readout?.done === false;
  }

  /** In a leader round, the team's. */
  get lp(): number {
    return this.readout?.leader?.teamLp ?? this.match.teamLp ?? this.view.lp;
  }

  get pendingLp(): number {
    return this.match.phase === 'COMBAT' ? lpCost(this.readout?.leaks ?? 0) : 0;
  }

  /** A battle's countdown reads the battle itself, so that it stands still in a pause. */
  get secondsLeft(): number | null {
    const { readout, match } = this;
    if (readout) {
      const gameSeconds = (readout.spec.timeLimit ?? LEADER_COUNTDOWN) - readout.gt;
      return readout.done ? null : Math.max(0, Math.ceil(gameSeconds / readout.speed));
    }
    return match.deadline > 0 ? Math.max(0, Math.ceil((match.deadline - this.serverNow) / 1000)) : null;
  }

  /** With the layers that the battle on screen has gained so far. */
  get bonds(): BondView[] {
    const { readout, view } = this;
    const players = readout ? fieldsOf(readout.spec).flatMap((field) => field.players) : [];
    const atStart = players.find(({ playerId }) => playerId === view.playerId)?.bonds ?? [];
    return view.bonds.map((bond) => {
      const before = atStart.find(({ bondId }) => bondId === bond.bondId)?.layers ?? 0;
      const gained = readout?.layers[view.playerId]?.[bond.bondId] ?? 0;
      return { ...bond, layers: Math.max(bond.layers, before + gained) };
    });
  }

  /** Brings the battle and the clocks up to now. */
  pulse(): void {
    this.runner.advance();
    this.readout = this.runner.readout();
    this.serverNow = this.session.clock.now();
  }

  locate(spot: Spot): (Point & { tileSize: number }) | null {
    return this.framing && this.board && this.board.locate(spot);
  }

  refusalOf(intent: Intent): Refusal | null {
    return refusalOf(this.view, intent, { content, stageId: this.match.stageId });
  }

  send(intent: Intent): void {
    void this.session.act(intent);
  }

  explain(refusal: Refusal): void {
    toasts.show('warn', text(`ui.error.${refusal}`));
  }

  toggleFocus(focus: Focus): void {
    this.controls.focus = JSON.stringify(this.controls.focus) === JSON.stringify(focus) ? null : focus;
  }

  /** Asks first if being ready would forfeit funds or a free pick. */
  toggleReady(): void {
    if (this.pending.some((intent) => intent.t === 'g.ready')) return;
    const { fundsLost, picksLost } = forfeits(this.view, content);
    if (!this.view.ready && this.view.canReady && fundsLost + picksLost > 0) this.confirmingReady = true;
    else commit(this.controls, this, { t: 'g.ready', ready: !this.view.ready });
  }

  togglePause(): void {
    void this.session.ask({ t: 'g.pause', on: !this.match.paused });
  }
}

export const [getPlay, setPlay] = createContext<PlayState>();
