<!-- One line of news at a time, the most urgent first, under what was just said. -->
<script lang="ts">
  import LastLoss from '#web/features/debrief/LastLoss.svelte';
  import RecentLines from '#web/features/talk/RecentLines.svelte';
  import { t, word } from '#web/lib/text/wording.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { phone } from '#web/lib/ui/media.ts';
  import { getPlay } from '#web/features/match/play-state.svelte.ts';

  const SHOWN_MS = 3000;
  const ICONS = {
    merge: 'upgrade',
    upgrade: 'upgrade',
    teamCard: 'team',
    trade: 'market',
    leaderDamage: 'leader',
    eliminated: 'skull',
  } as const;
  const { session } = getPlay();
  const { feed } = session;
  const news = $derived(feed.ticker[0]);

  $effect(() => {
    const shown = news;
    if (!shown) return;
    const timer = setTimeout(() => (feed.ticker = feed.ticker.filter((other) => other !== shown)), SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class="news stack tight">
  <RecentLines {session} most={phone.current || news ? 1 : 2} />
  <div role="status">
    {#if session.talk.aiming}
      <p class="panel row lamplit" data-overlay>{t('ui.talk.aim')}</p>
    {:else if news}
      {#key news}
        <p class="panel row">
          <Icon name={ICONS[news.type]} />{word(news.text)}
        </p>
      {/key}
    {/if}
  </div>
  <LastLoss />
</div>

<style>
  .news {
    position: absolute;
    bottom: 4.8rem;
    left: var(--edge);
    max-width: 26rem;
    pointer-events: none;
  }
  p {
    width: fit-content;
    overflow-wrap: anywhere;
    gap: 0.5rem;
    padding: 0.45rem 0.9rem 0.5rem;
    animation: slide var(--time-panel) var(--ease-out);
  }
  p :global(.icon) {
    color: var(--lamp);
  }
  @keyframes slide {
    from {
      opacity: 0;
      translate: -2rem;
    }
  }
  @media (--phone) {
    .news {
      bottom: 98px;
      left: 58px;
      max-width: 110px;
      font-size: var(--text-s);
    }
    /* Clear of the team's maps. */
    :global(body.shows-maps) .news {
      left: 92px;
    }
    p {
      padding: 4px 6px;
    }
  }
</style>
