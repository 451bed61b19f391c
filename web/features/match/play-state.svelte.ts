import { createContext } from 'svelte';
import { content } from '#data/index.ts';
import { RULES } from '#data/rules.generated.ts';
import { LEADER_COUNTDOWN } from '#protocol/constants.ts';
import { fieldsOf } from '#sim/battle/index.ts';
import { isLeaderField, type Range } from '#sim/grid.ts';
import type {
  BondView,
  Ground,
  Intent,
  MatchView,
  PieceView,
  PrivateView,
  PublicPlayer,
  Refusal,
} from '#sim/match/index.ts';
import { nth } from '#sim/nth.ts';
import { text } from '#sim/text.ts';
import { BattleReceiver } from '#web/lib/battle/receiver.ts';
import { BattleRunner } from '#web/lib/battle/runner.ts';
import type { BattleSource, Readout } from '#web/lib/battle/source.ts';
import type { Board, Focus as CameraFocus, Point, Spot, Zoom } from '#web/board/types.ts';
import { commit, idleControls, type Focus, type Shown, type Table } from '#web/lib/input/controls.ts';
import { selectedPiece } from '#web/lib/input/selection.ts';
import { NO_ZOOM } from '#web/lib/input/zoom.ts';
import { secondsUntil } from '#web/lib/net/server-clock.ts';
import type { Session } from '#web/lib/state/session.svelte.ts';
import { toasts } from '#web/lib/state/toasts.svelte.ts';
import { MoveHistory } from './formations/move-history.svelte.ts';
import { liveFigures, type LiveFigures } from './live-figures.ts';
import {
  artRangeOf,
  isConsumable,
  readyWarnings,
  refusalOf,
  refusalText,
  withPending,
} from './prep-rules.ts';
import { battleField, playerIn, prepField, teammateShown, type ShownField } from './shown.ts';
import { watchRefusal } from './watch-refusal.ts';

interface Sources {
  readonly session: Session;
  readonly publicView: MatchView;
  /** A spectator has none. */
  readonly privateView: PrivateView | null;
}

/** All that the HUD and the board share, from the first round to the last. */
export class PlayState implements Table {
  readonly session: Session;
  readonly runner: BattleSource;
  readonly controls = $state(idleControls());
  readonly moves = new MoveHistory(this);
  board = $state.raw<Board | null>(null);
  /** Changes whenever the camera does. */
  framing = $state.raw({});
  camera = $state<CameraFocus>('board');
  zoom = $state.raw<Zoom>(NO_ZOOM);
  readout = $state.raw<Readout | null>(null);
  /** It stands still in a pause. */
  serverNow = $state(0);
  shopFolded = $state(false);
  offerPutOff = $state(false);
  bondsFolded = $state(false);
  confirmingReady = $state(false);
  /** While the market's dialog is open: the hand piece that it opened for, if any. */
  market = $state<{ uid: number | null } | null>(null);

  readonly match: MatchView;
  /** With the pending intents shown as done. */
  readonly own: PrivateView | null;
  /** The player whom the board and the HUD are about. */
  readonly subject: PublicPlayer;
  readonly watching: boolean;
  readonly view: Shown;
  readonly field: ShownField;
  /** The AI plays the player's seat. */
  readonly away: boolean;
  /** The player is at their own board, in a prep that is theirs to play. */
  readonly preparing: boolean;
  readonly canAct: boolean;
  readonly inBattle: boolean;

  constructor(sources: Sources) {
    const { session } = sources;
    this.session = session;
    this.serverNow = session.matchTime();
    // A server may come back from a restart in the other mode.
    const { combatMode } = $derived(sources.publicView);
    this.runner = $derived(
      combatMode === 'server'
        ? new BattleReceiver(() => performance.now())
        : new BattleRunner(content, RULES, {
            now: () => session.clock.now(),
            tell: (message) => session.tell(message),
            request: (message) => session.request(message),
          }),
    );
    this.match = $derived(sources.publicView);
    this.own = $derived.by(() => {
      const confirmed = sources.privateView;
      return (
        confirmed && withPending(confirmed, session.pending, this.#groundOf(confirmed), this.match.ruleset)
      );
    });
    this.subject = $derived(
      playerIn(this.match, session.feed.following ?? session.playerId) ?? nth(this.match.players, 1),
    );
    this.watching = $derived(this.subject.playerId !== session.playerId);
    this.view = $derived(
      (!this.watching && this.own) || teammateShown(content, this.match, this.subject, session.feed.scout),
    );
    this.field = $derived(
      this.readout
        ? battleField(this.readout.spec, this.readout.fieldId, this.view.playerId)
        : prepField(this.match, this.view),
    );
    this.away = $derived(playerIn(this.match, session.playerId)?.autoplay ?? false);
    this.preparing = $derived(
      this.match.phase === 'PREP' && this.own?.alive === true && !this.watching && !this.away,
    );
    this.canAct = $derived(this.preparing && this.own?.ready === false);
    this.inBattle = $derived(this.readout !== null);
  }

  get pending(): readonly Intent[] {
    return this.session.pending;
  }

  /** What the shown player's pieces stand on. */
  get ground(): Ground {
    return this.#groundOf(this.view);
  }

  get shopOpen(): boolean {
    return this.canAct && !this.shopFolded;
  }

  get mirrored(): boolean {
    return isLeaderField(this.field.kind) && this.field.side === 'R';
  }

  /** Both halves of the field are in use. */
  get wide(): boolean {
    return this.field.halves.some(({ side }) => side === 'R');
  }

  /** Of a solo match, whose battles may be paused at will. */
  get canPause(): boolean {
    return this.session.room?.mode === 'solo' && (this.match.paused || this.readout?.done === false);
  }

  get canPing(): boolean {
    return this.session.canTalk && this.own !== null;
  }

  /** In a leader round, the team's. */
  get lp(): number {
    return this.readout?.leader?.teamLp ?? this.match.teamLp ?? this.subject.lp;
  }

  /** A battle's countdown reads the battle itself, so that it stands still in a pause. */
  get secondsLeft(): number | null {
    const { readout, match } = this;
    if (readout) {
      const gameSeconds = (readout.spec.timeLimit ?? LEADER_COUNTDOWN) - readout.gt;
      return readout.done ? null : Math.max(0, Math.ceil(gameSeconds / readout.speed));
    }
    const waitsForPeople = match.phase === 'PREP' || match.phase === 'SP_DRAFT';
    return waitsForPeople ? secondsUntil(match.deadline, this.serverNow) : null;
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

  figuresOf(player: PublicPlayer): LiveFigures {
    const { match, readout: onScreen, serverNow: now } = this;
    return liveFigures(player, { match, onScreen, timelines: this.session.feed.timelines, now });
  }

  /** Brings the battle and the clocks up to now. */
  pulse(): void {
    this.runner.advance();
    this.readout = this.runner.readout();
    this.serverNow = this.session.matchTime();
  }

  locate(spot: Spot): (Point & { tileSize: number }) | null {
    return this.framing && this.board && this.board.locate(spot);
  }

  artRangeOf(piece: PieceView): Range | null {
    return artRangeOf(content, piece);
  }

  isConsumable(piece: PieceView): boolean {
    return isConsumable(content, piece);
  }

  refusalOf(intent: Intent): Refusal | null {
    return this.own ? refusalOf(this.own, intent, this.#groundOf(this.own)) : 'WRONG_PHASE';
  }

  send(intent: Intent): void {
    if (intent.t === 'g.move' || intent.t === 'g.arrange') this.moves.move(intent);
    else void this.session.act(intent);
  }

  explain(refusal: Refusal, intent?: Intent): void {
    toasts.show('warn', refusalText(content, this.view, refusal, intent));
  }

  toggleFocus(focus: Focus): void {
    this.controls.focus = JSON.stringify(this.controls.focus) === JSON.stringify(focus) ? null : focus;
  }

  /** Asks first if being ready would forfeit something, or leave a place empty. */
  toggleReady(): void {
    const { own } = this;
    if (!own?.alive || this.away || this.pending.some((intent) => intent.t === 'g.ready')) return;
    if (!own.ready && own.canReady && readyWarnings(own, content).length > 0) this.confirmingReady = true;
    else commit(this.controls, this, { t: 'g.ready', ready: !own.ready });
  }

  /** With the selected piece ready to be offered. */
  openMarket(): void {
    this.market = { uid: selectedPiece(this.controls, this)?.uid ?? null };
    Object.assign(this.controls, idleControls());
  }

  togglePause(): void {
    void this.session.ask({ t: 'g.pause', on: !this.match.paused });
  }

  async watch(player: PublicPlayer): Promise<void> {
    const refusal = watchRefusal(this.match, player);
    const { fieldId, playerId, name } = player;
    if (refusal) toasts.show('info', text(`ui.watch.refusal.${refusal}`, { name }));
    else if (fieldId) await this.session.ask({ t: 'g.watch', fieldId, playerId });
  }

  #groundOf({ terrain }: Shown): Ground {
    return { content, stageId: this.match.stageId, terrain };
  }
}

export const [getPlay, setPlay] = createContext<PlayState>();
