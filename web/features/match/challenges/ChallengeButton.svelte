<!-- The round's offers, and then the challenge that was taken. It opens their cards. -->
<script lang="ts">
  import { commit } from '#web/lib/input/controls.ts';
  import { t, word } from '#web/lib/text/wording.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { getPlay } from '../play-state.svelte.ts';
  import ChallengeDialog from './ChallengeDialog.svelte';
  import ChallengeStatus from './ChallengeStatus.svelte';
  import { challengeInBattle, takenChallenge, wordState } from './shown-challenge.ts';

  const play = getPlay();
  const { phase } = $derived(play.match);
  const shown = $derived.by(() => {
    const taken = play.own && !play.watching ? takenChallenge(play.own) : null;
    // The room's verdict counts over the page's own run.
    return taken?.status ? taken : ((play.readout && challengeInBattle(play.readout)) ?? taken);
  });
  const offers = $derived((play.canAct && play.own?.challenges?.offers) || []);
  const cards = $derived(offers.length > 0 ? offers : shown ? [shown.card] : []);
  const label = $derived(
    shown
      ? t('ui.challenge.standing', {
          name: shown.card.name,
          state: wordState(shown),
        })
      : t('ui.challenge.offered', { count: offers.length }),
  );
  let open = $state(false);

  // Left open, it would cover the next phase.
  $effect(() => {
    if (phase) open = false;
  });

  function take(id: string | null): void {
    commit(play.controls, play, { t: 'g.challenge', id });
    if (id) open = false;
  }
</script>

{#if cards.length > 0}
  <button
    class={['panel', { offered: !shown }]}
    aria-label={label}
    aria-haspopup="dialog"
    title={shown ? word(shown.card.desc) : label}
    onclick={() => (open = true)}
  >
    {#if shown}
      <ChallengeStatus {...shown} />
    {:else}
      <Icon name="challenge" /><b>{t('ui.challenge.title', { count: 1 })}</b>
    {/if}
  </button>
  {#if open}
    <ChallengeDialog
      {cards}
      takenId={shown?.card.goal.id}
      status={shown?.status}
      ontake={offers.length > 0 ? take : undefined}
      onclose={() => (open = false)}
    />
  {/if}
{/if}

<style>
  button {
    --status-direction: column;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.15rem;
    width: max(44px, 3.8rem);
    height: max(44px, 3.4rem);
    font-size: max(11px, 0.75rem);
  }
  button > :global(.icon) {
    font-size: max(20px, 1.6rem);
  }
  .offered {
    background: var(--button-frost-fill);
  }
  @media (--phone) {
    button {
      width: 44px;
      letter-spacing: -0.04em;
    }
  }
</style>
