<!-- The offers to choose from, or the one challenge that can no longer be changed. -->
<script lang="ts">
  import type { GoalStatus } from '#sim/battle/index.ts';
  import type { ChallengeCard } from '#sim/match/index.ts';
  import { t, word } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import Picture from '../cards/parts/Picture.svelte';
  import ChallengeStatus from './ChallengeStatus.svelte';

  interface Props {
    cards: ChallengeCard[];
    takenId: string | undefined;
    status: GoalStatus | undefined;
    /** Absent once the choice is closed. */
    ontake: ((id: string | null) => void) | undefined;
    onclose: () => void;
  }

  const { cards, takenId, status, ontake, onclose }: Props = $props();
</script>

<Dialog title={t('ui.challenge.title', { count: cards.length })} wide={cards.length > 1} {onclose}>
  {#if ontake}<p class="line">{t('ui.challenge.line')}</p>{/if}
  <ul>
    {#each cards as card (card.goal.id)}
      {const { id, enemyKey, operatorId } = $derived(card.goal)}
      {const targetId = $derived(enemyKey ?? operatorId)}
      {const taken = $derived(id === takenId)}
      <li class={['well', { taken }]}>
        <header>
          {#if targetId}<span class="target"><Picture kind="figure" id={targetId} /></span>{/if}
          <h3>{word(card.name)}</h3>
          {#if taken}<ChallengeStatus {card} {status} />{/if}
        </header>
        <p>{word(card.desc)}</p>
        <dl>
          <dt class="reward">{t('ui.challenge.reward')}</dt>
          <dd>{word(card.reward)}</dd>
          <dt class="stake">{t('ui.challenge.stake')}</dt>
          <dd>{word(card.stake)}</dd>
        </dl>
        {#if ontake}
          {const label = $derived(t(taken ? 'ui.challenge.drop' : 'ui.challenge.take', { name: card.name }))}
          <Button look={taken ? 'plain' : 'primary'} onclick={() => ontake(taken ? null : id)}>
            {label}
          </Button>
        {/if}
      </li>
    {/each}
  </ul>
</Dialog>

<style>
  .line {
    color: var(--text-soft);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(240px, 100%), 1fr));
    gap: 0.8rem;
  }
  li {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    padding: 0.8rem;
    text-align: start;
  }
  .taken {
    box-shadow: inset 0 0 0 2px var(--lamp);
  }
  header {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: 3rem;
  }
  .target {
    display: grid;
    flex: none;
    width: 3rem;
    height: 3rem;
  }
  h3 {
    flex: 1;
    font: 700 max(18px, 1.5rem) / 1 var(--font-display);
  }
  li > p {
    flex: 1;
    font-size: var(--text-l);
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.3rem 0.6rem;
  }
  dt {
    font-weight: 800;
  }
  .reward {
    color: var(--good);
  }
  .stake {
    color: var(--warn);
  }
</style>
