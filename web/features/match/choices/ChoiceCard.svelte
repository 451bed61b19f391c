<script lang="ts">
  import { content } from '#data/index.ts';
  import type { ChoiceCard, PublicPlayer } from '#sim/match/index.ts';
  import { iconPath } from '#web/lib/icons/content.ts';
  import Passage from '#web/features/learn/keywords/Passage.svelte';
  import { t, word } from '#web/lib/text/wording.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import SeatFace from '#web/lib/ui/SeatFace.svelte';
  import Picture from '../cards/parts/Picture.svelte';
  import { describeBountyEnemy } from './bounty-enemy.ts';

  interface Props {
    card: ChoiceCard;
    index: number;
    armed: boolean;
    taker?: PublicPlayer;
    onclick: () => void;
  }

  const { card, index, armed, taker, onclick }: Props = $props();
  const soldOut = $derived(card.kind === 'item' && card.soldOut === true);

  /** On a phone, the strip that asks for the second tap may lie below the fold. */
  function showWhole(button: HTMLElement): void {
    if (armed) button.scrollIntoView({ block: 'nearest' });
  }
</script>

<button
  class="paper-card"
  aria-pressed={armed}
  disabled={taker !== undefined || soldOut}
  data-choice={index}
  {onclick}
  {@attach showWhole}
>
  <span class="head">
    {#if card.kind === 'item'}
      <Picture kind="item" id={card.id} tier={card.tier} />
    {:else if card.kind === 'bounty'}
      <Picture kind="figure" id={card.enemyKey} />
    {:else}
      <span class="sign middle"><Icon path={iconPath('tactic', card.series)} /></span>
    {/if}
    <span class="name">{word(card.name)}</span>
    <span class="tags">
      {#if card.kind === 'bounty'}
        <b class="pay"><Icon name="funds" />{t('ui.common.plus', { n: card.pay })}</b>
        <b><Icon name="fight" />{t('ui.choice.battles', { count: card.battles })}</b>
      {:else if card.kind === 'tactic' && card.team}
        <b class="team"><Icon name="team" />{t('ui.choice.team')}</b>
      {/if}
    </span>
  </span>
  <span class="rules">
    <Passage text={card.desc} inButton />
    {#if card.kind === 'bounty'}
      <span class="enemy">
        {#each describeBountyEnemy(content, card.enemyKey) as text (text)}
          <span><Passage {text} inButton /></span>
        {/each}
      </span>
    {/if}
  </span>
  {#if taker}
    <b class="strip">
      <SeatFace seat={taker.seat} /><bdi class="one-line" dir="ltr">
        {t('ui.choice.takenBy', { name: taker.name })}
      </bdi>
    </b>
  {:else if soldOut}
    <b class="strip">{t('ui.choice.soldOut')}</b>
  {:else if armed}
    <b class="strip confirm">{t('ui.choice.confirm')}</b>
  {/if}
</button>

<style>
  button {
    --strip: 1.9rem;
    position: relative;
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    padding-bottom: var(--strip);
    text-align: start;
  }
  button:enabled:hover {
    filter: brightness(1.05);
  }
  button:disabled {
    background: #9c98a0;
  }
  :disabled .head {
    filter: grayscale(0.8) brightness(0.7);
  }
  [aria-pressed='true'] {
    box-shadow: 0 0 0 0.25rem var(--good);
  }
  .head {
    display: grid;
    grid-template: 1fr auto / auto minmax(0, 1fr);
    column-gap: 0.6rem;
    background: var(--paper-dark);
  }
  .head > :global(:first-child) {
    grid-row: span 2;
    width: min(5rem, 12vh);
    min-height: min(5rem, 12vh);
  }
  .sign {
    background: radial-gradient(#4f7fc0, var(--night-700));
    color: var(--lamp);
    font-size: min(3.4rem, 8.5vh);
  }
  .name {
    align-self: center;
    font: 700 max(16px, 1.4rem) / 0.95 var(--font-display);
  }
  .tags,
  .tags b,
  .strip {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }
  .tags b {
    margin-bottom: min(0.5rem, 0.8vh);
    padding: 0.15rem 0.4rem;
    border-radius: var(--radius-pill);
    background: var(--paper);
    font-size: var(--text-s);
    white-space: nowrap;
  }
  .tags .pay {
    background: var(--lamp);
  }
  .tags .team {
    background: var(--frost);
  }
  .rules {
    padding: 0.5rem 0.7rem 0.1rem;
    font-size: max(12px, 1rem);
    line-height: 1.2;
  }
  .enemy {
    display: grid;
    margin-top: 0.25rem;
    padding-top: 0.25rem;
    border-top: 1px solid var(--paper-dark);
    font-size: var(--text-s);
  }
  .strip {
    position: absolute;
    inset: auto 0 0;
    justify-content: center;
    height: var(--strip);
    background: var(--ink);
    color: var(--text);
  }
  .strip > :global(span) {
    flex: none;
    width: var(--strip);
    height: 100%;
  }
  .confirm {
    background: var(--good);
    color: var(--ink);
  }
  @media (--phone) {
    button {
      --strip: 18px;
    }
    .name {
      font-size: 14px;
    }
    .rules {
      padding: 3px 6px 1px;
    }
  }
</style>
