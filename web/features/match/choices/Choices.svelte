<!-- Free cards over the board, taken with two taps. It folds away, since the board may decide the pick. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ChoiceCard as Card, PublicPlayer, Refusal } from '#sim/match/index.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { enabled } from '../keyboard.ts';
  import { getPlay } from '../play-state.svelte.ts';
  import ChoiceCard from './ChoiceCard.svelte';

  interface Props {
    title: string;
    line: string;
    cards: readonly Card[];
    takerOf?: (index: number) => PublicPlayer | undefined;
    /** Absent while the viewer may only read. */
    ontake?: (index: number) => void;
    /** Why the viewer may only read. */
    refusal?: Refusal;
    children?: Snippet;
  }

  const { title, line, cards, takerOf, ontake, refusal = 'NOT_YOUR_TURN', children }: Props = $props();
  const play = getPlay();
  const canTake = $derived(ontake !== undefined);
  let armed = $state<number | null>(null);
  let folded = $state(false);

  $effect(() => {
    armed = null;
    if (canTake) folded = false;
  });

  // The board's cursor keeps the arrows to itself, so it must hand over.
  $effect(() => {
    if (canTake && !folded && document.activeElement?.matches('[data-cursor]'))
      enabled('[data-choice]')[0]?.focus();
  });

  function tap(index: number): void {
    if (!ontake) return play.own?.alive ? play.explain(refusal) : undefined;
    if (play.pending.length > 0) return;
    if (armed === index) ontake(index);
    armed = armed === index ? null : index;
  }
</script>

<svelte:window
  onkeydown={({ key }) => key === 'Escape' && (armed = null)}
  onpointerdown={({ target }) =>
    target instanceof Element && !target.closest('[data-choice]') && (armed = null)}
/>

{#if folded}
  <div class="folded">
    <Button size="large" look="frost" onclick={() => (folded = false)}><Icon name="card" />{title}</Button>
  </div>
{:else}
  <section class="panel" aria-label={title} data-overlay>
    <header class="row">
      <div>
        <h2>{title}</h2>
        <p class={['soft', { canTake }]} role="status">{line}</p>
      </div>
      {@render children?.()}
      <Button aria-label={t('ui.choice.seeBoard')} onclick={() => (folded = true)}>
        <Icon name="map" /><span>{t('ui.choice.seeBoard')}</span>
      </Button>
    </header>
    <div class="cards scroller">
      {#each cards as card, index (index)}
        <ChoiceCard
          {card}
          {index}
          armed={armed === index}
          taker={takerOf?.(index)}
          onclick={() => tap(index)}
        />
      {/each}
    </div>
  </section>
{/if}

<style>
  .folded {
    position: absolute;
    top: 5.2rem;
  }
  section {
    position: absolute;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.8rem;
    width: min(58rem, 100% - 14rem);
    max-height: calc(100% - 10rem);
    margin-top: 1.5rem;
    padding: 1rem 1.2rem 1.3rem;
    box-shadow:
      var(--panel-shadow),
      0 0 6rem 3rem #0d1126c0;
  }
  header {
    gap: 0.8rem;
  }
  header div {
    flex: 1;
  }
  h2 {
    color: var(--lamp);
    font-size: 2.2rem;
  }
  .canTake {
    color: var(--good);
  }
  .cards {
    display: grid;
    grid-auto-rows: max-content;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.7rem;
  }
  @media (--phone) {
    section {
      top: 50px;
      right: 54px;
      left: 58px;
      z-index: 1;
      gap: 4px;
      width: auto;
      max-height: calc(100% - 54px);
      margin: 0;
      padding: 4px 8px 8px;
      box-shadow: var(--panel-shadow);
    }
    h2 {
      font-size: 22px;
    }
    p {
      font-size: var(--text-s);
    }
    .cards {
      gap: 6px;
    }
  }
</style>
