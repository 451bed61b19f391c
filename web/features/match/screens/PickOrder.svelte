<script lang="ts">
  import { mayPick, type DraftView, type PublicView } from '#sim/match/index.ts';
  import { t, wordName } from '#web/lib/text/wording.ts';
  import SeatFace from '#web/lib/ui/SeatFace.svelte';
  import { playerIn } from '../shown.ts';

  const { match, draft, viewerId }: { match: PublicView; draft: DraftView; viewerId: string } = $props();
</script>

<ol aria-label={t(draft.offers ? 'ui.format.team' : 'ui.draft.order')}>
  {#each draft.order.flatMap((id) => playerIn(match, id) ?? []) as { playerId, seat, name, connected, isBot } (playerId)}
    {const pick = $derived(draft.picks[playerId])}
    <li class="well" aria-current={mayPick(draft, playerId)}>
      <SeatFace {seat} />
      <bdi class="one-line">{playerId === viewerId ? t('ui.common.you') : name}</bdi>
      <p class={['small-print', { pick }]}>
        {#if pick}
          {wordName('strategy', pick)}
        {:else if !connected && !isBot}
          {t('ui.link.offline')}
        {:else}
          {t(mayPick(draft, playerId) ? 'ui.draft.choosing' : 'ui.draft.waiting')}
        {/if}
      </p>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    flex: 0 0 max(15%, 88px);
    align-content: start;
    gap: 0.5rem;
    min-width: 0;
  }
  li {
    display: grid;
    grid-template: 1fr 1fr / 32% minmax(0, 1fr);
    column-gap: 0.45rem;
    min-height: 4rem;
    overflow: hidden;
  }
  li > :global(span) {
    grid-row: span 2;
  }
  [aria-current='true'] {
    background: var(--night-600);
    box-shadow: 0 0 0 2px var(--lamp);
  }
  bdi {
    align-self: end;
    font-weight: 800;
    line-height: 1.3;
  }
  p {
    line-height: 1;
  }
  .pick {
    color: var(--lamp);
  }
  @media (--below-xs) {
    ol {
      flex: none;
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    li {
      grid-template-columns: 3rem minmax(0, 1fr);
      min-height: 3rem;
    }
  }
</style>
