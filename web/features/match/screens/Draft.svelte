<script lang="ts">
  import { content } from '#data/index.ts';
  import { lookup, type StrategyDef } from '#sim/content.ts';
  import { mayPick, type DraftView, type MatchView, type PublicPlayer } from '#sim/match/index.ts';
  import { nameOf } from '#sim/text.ts';
  import TalkButton from '#web/features/talk/TalkButton.svelte';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import Screen from '#web/lib/ui/page/Screen.svelte';
  import Sheet from '#web/lib/ui/page/Sheet.svelte';
  import Tabs from '#web/lib/ui/Tabs.svelte';
  import StrategyCard from '../cards/StrategyCard.svelte';
  import Exit from '../Exit.svelte';
  import { playerIn } from '../shown.ts';
  import { draftLine } from '../strategies/draft-line.ts';
  import { FILTERS, passes, type Filter } from '../strategies/filters.ts';
  import StrategyTile from '../strategies/StrategyTile.svelte';
  import { suggestStrategies } from '../strategies/suggestions.ts';
  import Deadline from './Deadline.svelte';
  import PickOrder from './PickOrder.svelte';
  import Setup from './Setup.svelte';
  import TakeOver from './TakeOver.svelte';

  const { session, match, draft }: { session: Session; match: MatchView; draft: DraftView } = $props();
  const confirmId = $props.id();
  const { playerId: viewerId } = $derived(session);
  const { turn, untimed, offers } = $derived(draft);
  const ownPick = $derived(draft.picks[viewerId]);
  const waiting = $derived(draft.order.filter((id) => !draft.picks[id]));
  const toPick = $derived(waiting.includes(viewerId));
  const disabled = $derived(!mayPick(draft, viewerId) || session.pending.length > 0);
  const takerOf = (id: string): PublicPlayer | undefined =>
    match.players.find(({ playerId }) => draft.picks[playerId] === id);
  const isFree = ({ id }: StrategyDef): boolean => !takerOf(id);
  const isBanned = (bond?: string): bond is string =>
    bond !== undefined && match.disabledBonds.includes(bond);

  // A spectator has no offers, and sees everyone's.
  const offered = $derived(offers && (offers[viewerId] ?? Object.values(offers).flat()));
  const choices = $derived(
    offered?.map((id) => lookup(content.strategies, id)) ?? [...content.strategies.values()],
  );
  const suggestions = $derived(suggestStrategies(choices.filter(isFree), match, content));
  /** The suggested come first. One that is taken keeps its place, so that the player sees who has it. */
  const strategies = $derived.by(() => {
    if (offered) return choices;
    const leading = [...suggestStrategies(choices, match, content), ...suggestions];
    return [...new Set([...leading.map(({ id }) => lookup(content.strategies, id)), ...choices])];
  });

  /** Each player starts on another tile, so that one who confirms theirs takes nobody else's. */
  function firstHighlight(): string {
    const free = strategies.filter(isFree);
    const own = offered ? suggestions[0] : free[waiting.indexOf(viewerId)];
    return (own ?? free[0] ?? strategies[0])?.id ?? '';
  }

  let filter = $state<Filter>('all');
  let showingSetup = $state(false);
  /** Only the player moves it, or their own pick does. */
  let highlightedId = $state(firstHighlight());
  const chosen = $derived(lookup(content.strategies, highlightedId));
  const lostTo = $derived(toPick ? takerOf(highlightedId) : undefined);

  $effect(() => {
    if (ownPick) highlightedId = ownPick;
  });

  $effect(() => {
    // So that a turn that runs out takes what is highlighted. A refusal only means that the pick is made.
    if (toPick && !untimed) void session.request({ t: 'g.bandFocus', bandId: highlightedId });
  });

  $effect(() => {
    if (turn) showingSetup = false;
  });
</script>

<Screen name="draft" dim>
  {#snippet tool()}<TalkButton {session} />{/snippet}
  <Exit {session} />
  <Deadline {session} deadline={draft.turnDeadline} />
  <Sheet title={t('ui.draft.title')} subtitle={draftLine(match, draft, viewerId)} width={73}>
    <div class={['draft', { filtered: !offered }]}>
      {#if draft.order.length > 1}<PickOrder {match} {draft} {viewerId} />{/if}
      <div class="choices scroller">
        {#if !offered}
          <Tabs
            label={t('ui.strategies.filter.label')}
            tabs={FILTERS}
            nameOf={(each) => t(`ui.strategies.filter.${each}`)}
            bind:tab={filter}
          />
        {/if}
        <div class="grid" role="radiogroup" aria-label={t('ui.draft.title')}>
          {#each strategies.filter((each) => passes(each, filter)) as strategy (strategy.id)}
            <StrategyTile
              {strategy}
              highlighted={strategy.id === highlightedId}
              bondIsBanned={isBanned(strategy.bond)}
              taker={takerOf(strategy.id)}
              why={suggestions.find(({ id }) => id === strategy.id)?.why}
              onhighlight={() => (highlightedId = strategy.id)}
              onenter={() => document.getElementById(confirmId)?.focus()}
            />
          {/each}
        </div>
      </div>
      <div class="pane well" aria-live="polite">
        {#if lostTo}<p class="problem">
            {t('ui.strategies.taken', { name: lostTo.name, strategy: nameOf('strategy', highlightedId) })}
          </p>{/if}
        <StrategyCard id={highlightedId} />
        {#if isBanned(chosen.bond)}<p class="problem">
            {t('ui.draft.banned', { bond: nameOf('bond', chosen.bond) })}
          </p>{/if}
      </div>
    </div>
    {#snippet footer()}
      <Button onclick={() => (showingSetup = true)}><Icon name="map" />{t('ui.briefing.title')}</Button>
      {#if playerIn(match, viewerId)?.autoplay}
        <TakeOver {session} />
      {:else if toPick}
        {#if draft.skipsLeft[viewerId] && waiting.length > 1}
          <Button {disabled} title={t('ui.draft.skipHint')} onclick={() => session.act({ t: 'g.bandSkip' })}>
            {t('ui.draft.skip')}
          </Button>
        {/if}
        <Button
          id={confirmId}
          size="large"
          look="primary"
          disabled={disabled || lostTo !== undefined}
          onclick={() => session.act({ t: 'g.band', bandId: highlightedId })}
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
    --room: calc(100dvh - 21rem);
    display: flex;
    gap: 0.9rem;
    max-height: var(--room);
  }
  /* A filter must not move the sheet from under the finger. */
  .filtered {
    height: var(--room);
  }
  .choices {
    display: grid;
    flex: 2.8;
    grid-auto-rows: max-content;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
  }
  .choices :global(.tabs > label) {
    --tab-padding: 0.3rem;
    flex: auto;
  }
  .grid {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(12.8rem, 160px), 1fr));
    gap: inherit;
  }
  .pane {
    --text-s: max(12px, 1.05rem);
    display: flex;
    flex: 1;
    flex-direction: column;
    overflow-y: auto;
    gap: 0.8rem;
    padding: 0.7rem;
    overflow-wrap: anywhere;
  }
  @media (--phone) {
    .draft {
      --room: calc(100dvh - 84px - env(safe-area-inset-bottom));
      gap: 8px;
    }
    .choices {
      flex: 2.3;
    }
  }
  @media (--below-xl) {
    /* The grid shows the picture already, and the name needs the width. */
    .pane :global(.picture) {
      display: none;
    }
  }
  @media (--below-xs) {
    .draft {
      --room: calc(100dvh - 26rem);
      flex-direction: column;
    }
    .choices,
    .pane {
      flex-basis: auto;
    }
    .pane {
      flex: 0 0 11rem;
    }
  }
</style>
