<script lang="ts">
  import { content } from '#data/index.ts';
  import { lookup } from '#sim/content.ts';
  import { mayPick, type DraftView, type MatchView, type PublicPlayer } from '#sim/match/index.ts';
  import { nameOf } from '#sim/text.ts';
  import { iconPath } from '#web/lib/icons/content.ts';
  import TalkButton from '#web/features/talk/TalkButton.svelte';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { t, wordName } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import { fitText } from '#web/lib/ui/fit-text.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import Screen from '#web/lib/ui/page/Screen.svelte';
  import SeatFace from '#web/lib/ui/SeatFace.svelte';
  import Sheet from '#web/lib/ui/page/Sheet.svelte';
  import StrategyCard from '../cards/StrategyCard.svelte';
  import Exit from '../Exit.svelte';
  import { playerIn } from '../shown.ts';
  import Deadline from './Deadline.svelte';
  import PickOrder from './PickOrder.svelte';
  import Setup from './Setup.svelte';

  const { session, match, draft }: { session: Session; match: MatchView; draft: DraftView } = $props();
  const { playerId: viewerId } = $derived(session);
  const { turn, untimed, offers } = $derived(draft);
  // A spectator has no offers, and sees everyone's.
  const offered = $derived(offers && (offers[viewerId] ?? Object.values(offers).flat()));
  const strategies = $derived(
    offered?.map((id) => lookup(content.strategies, id)) ?? [...content.strategies.values()],
  );
  const ownPick = $derived(draft.picks[viewerId]);
  const toPick = $derived(draft.order.includes(viewerId) && !ownPick);
  const waitingCount = $derived(draft.order.filter((id) => !draft.picks[id]).length);
  const disabled = $derived(!mayPick(draft, viewerId) || session.pending.length > 0);
  const subtitle = $derived.by(() => {
    const nameOfPlayer = (id: string): string => playerIn(match, id)?.name ?? '';
    if (draft.order.length === 1 && toPick) return t('ui.draft.line');
    if (offers && toPick) return t('ui.format.ownStrategies');
    if (offers)
      return t('ui.room.awaited', {
        names: draft.order.filter((id) => mayPick(draft, id)).map(nameOfPlayer),
      });
    if (turn === viewerId || !turn) return t('ui.draft.ownTurn');
    return t(toPick ? 'ui.draft.turnBefore' : 'ui.draft.turn', { name: nameOfPlayer(turn) });
  });
  const takerOf = (id: string): PublicPlayer | undefined =>
    match.players.find(({ playerId }) => draft.picks[playerId] === id);

  let tappedId = $state<string | null>(null);
  let showingSetup = $state(false);
  const chosenId = $derived(
    (tappedId && !takerOf(tappedId) ? tappedId : ownPick) ??
      (strategies.find(({ id }) => !takerOf(id)) ?? strategies[0])?.id ??
      '',
  );
  const chosen = $derived(lookup(content.strategies, chosenId));
  const isBanned = (bond?: string): bond is string =>
    bond !== undefined && match.disabledBonds.includes(bond);

  $effect(() => {
    // So that a turn that runs out takes what is highlighted. A refusal only means that the pick is made.
    if (toPick && !untimed) void session.request({ t: 'g.bandFocus', bandId: chosenId });
  });

  $effect(() => {
    if (turn) showingSetup = false;
  });
</script>

<Screen name="draft" dim>
  {#snippet tool()}<TalkButton {session} />{/snippet}
  <Exit {session} />
  <Deadline {session} deadline={draft.turnDeadline} />
  <Sheet title={t('ui.draft.title')} {subtitle} width={70}>
    <div class="draft">
      {#if draft.order.length > 1}<PickOrder {match} {draft} {viewerId} />{/if}
      <div class="grid scroller">
        {#each strategies as { id, lp, bond }, index (id)}
          {const taker = $derived(takerOf(id))}
          {const name = $derived(wordName('strategy', id))}
          <button
            class="paper-card"
            disabled={taker !== undefined}
            aria-pressed={id === chosenId}
            data-strategy={id}
            style:--hue={(215 + index * 47) % 360}
            onclick={() => (tappedId = id)}
          >
            <span class="art middle">
              <Icon path={iconPath('strategy', id)} />
              <b class="lp"><Icon name="lp" />{lp}</b>
              {#if taker}<b class="taker">
                  <SeatFace seat={taker.seat} /><bdi class="one-line">{taker.name}</bdi>
                </b>{:else if isBanned(bond)}<b class="banned">{t('ui.draft.bannedTag')}</b>{/if}
            </span>
            <span class="name" {@attach fitText(name)}>{name}</span>
          </button>
        {/each}
      </div>
      <div class="pane well" aria-live="polite">
        <StrategyCard id={chosenId} />
        {#if isBanned(chosen.bond)}<p class="problem">
            {t('ui.draft.banned', { bond: nameOf('bond', chosen.bond) })}
          </p>{/if}
      </div>
    </div>
    {#snippet footer()}
      <Button onclick={() => (showingSetup = true)}><Icon name="map" />{t('ui.briefing.title')}</Button>
      {#if toPick && draft.skipsLeft[viewerId] && waitingCount > 1}
        <Button {disabled} title={t('ui.draft.skipHint')} onclick={() => session.act({ t: 'g.bandSkip' })}>
          {t('ui.draft.skip')}
        </Button>
      {/if}
      {#if toPick}
        <Button
          size="large"
          look="primary"
          {disabled}
          onclick={() => session.act({ t: 'g.band', bandId: chosenId })}
        >
          {t('ui.draft.confirm')}
        </Button>
      {/if}
    {/snippet}
  </Sheet>
  {#if showingSetup}
    <Dialog title={t('ui.briefing.title')} wide onclose={() => (showingSetup = false)}>
      <Setup {match} />
    </Dialog>
  {/if}
</Screen>

<style>
  .draft {
    display: flex;
    gap: 0.9rem;
    max-height: calc(100dvh - 21rem);
  }
  .grid {
    display: grid;
    flex: 2;
    grid-auto-rows: max-content;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.6rem;
  }
  button {
    display: grid;
    grid-template: min(8.5rem, 22vh) 1fr / minmax(0, 1fr);
  }
  button:enabled:hover {
    filter: brightness(1.08);
  }
  button:disabled {
    background: #9c98a0;
  }
  :disabled .art {
    background: var(--night-600);
    color: var(--night-400);
  }
  .taker {
    position: absolute;
    inset: auto 0 0;
    display: grid;
    grid-template: 1.8rem / 1.8rem minmax(0, 1fr);
    align-items: center;
    overflow: hidden;
    background: var(--ink);
    color: var(--text);
    font-size: var(--text-s);
    white-space: nowrap;
  }
  .taker > :global(span) {
    height: 100%;
  }
  [aria-pressed='true'] {
    box-shadow:
      0 0 0 0.2rem var(--lamp),
      0 0 1rem 0.2rem #ffd23f80;
  }
  .art {
    position: relative;
    padding-top: 0.7rem;
    background:
      repeating-conic-gradient(#ffffff12 0 12deg, #0000 0 24deg),
      radial-gradient(hsl(var(--hue) 42% 52%), hsl(var(--hue) 42% 27%) 85%);
    color: var(--paper);
  }
  .art > :global(.icon) {
    overflow: visible;
    font-size: min(5.2rem, 12vh);
    stroke: var(--ink);
    stroke-width: 28;
    stroke-linejoin: round;
    paint-order: stroke;
  }
  .lp {
    position: absolute;
    display: flex;
    gap: 0.2rem;
    padding: 0.2rem 0.45rem 0.25rem 0.3rem;
    border-radius: 0 0 var(--radius-m);
    background: var(--ink);
    color: var(--lamp);
  }
  .banned {
    position: absolute;
    inset: auto 0 0;
    padding: 0.15rem;
    background: #a52a48;
    font-size: var(--text-xs);
  }
  .name {
    align-self: center;
    padding: 0.4rem 0.1rem 0.5rem;
    font: 700 1.3rem / 0.9 var(--font-display);
  }
  .name:lang(zh) {
    line-height: 1.1;
  }
  .pane {
    --text-s: max(12px, 1.05rem);
    display: flex;
    flex: 1;
    flex-direction: column;
    overflow-y: auto;
    gap: 0.8rem;
    padding: 0.7rem;
  }
  @media (--phone) {
    .draft {
      gap: 8px;
      max-height: calc(100dvh - 84px - env(safe-area-inset-bottom));
    }
  }
  @media (--below-s) {
    .grid {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
    /* The grid shows the picture already, and the name needs the width. */
    .pane :global(.picture) {
      display: none;
    }
  }
</style>
