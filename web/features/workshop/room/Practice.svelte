<!-- Players claim the last match's seats, and the host picks the round to play again. -->
<script lang="ts">
  import type { RoomState } from '#protocol/index.ts';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { t } from '../wording.ts';
  import { startPractice } from './start-practice.ts';

  const { session, room, onclose }: { session: Session; room: RoomState; onclose: () => void } = $props();
  const { lastRound, seats } = $derived(room.origin ?? { lastRound: 0, seats: [] });
  const humans = $derived(room.seats.filter((member) => member?.isBot === false));
  const crowded = $derived(humans.length > seats.length);
  let round = $derived(lastRound);
  const group = $props.id();
</script>

<Dialog title={t('ui.practice.title')} wide {onclose}>
  <div class="practice">
    <p>{t('ui.practice.about')}</p>
    {#if session.isHost}
      <div class="rounds" role="radiogroup" aria-label={t('ui.practice.round')}>
        {#each { length: lastRound }, index (index)}
          <label class={['well', { chosen: round === index + 1 }]}>
            <input class="cover" type="radio" name={group} value={index + 1} bind:group={round} />{index + 1}
          </label>
        {/each}
      </div>
    {/if}
    {#if room.mode === 'coop'}
      <div class="seats" role="group" aria-label={t('ui.practice.seats')}>
        {#each seats as place (place.seat)}
          {const claimant = $derived(humans.find((member) => member?.playerId === place.claimedBy))}
          {const own = $derived(place.claimedBy === session.playerId)}
          <button
            class="well middle"
            aria-pressed={own}
            disabled={Boolean(claimant) && !own}
            onclick={() => session.ask({ t: 'room.claimSeat', seat: own ? null : place.seat })}
          >
            <b>{t('ui.practice.board', { name: place.name })}</b>
            <span class="row tight lamplit">
              <Icon name={own ? 'check' : claimant ? 'place' : 'bot'} />
              <bdi>{own ? t('ui.common.you') : (claimant?.name ?? t('ui.practice.claim'))}</bdi>
            </span>
            {#if place.lastRound < lastRound}<small>
                {t('ui.practice.out', { round: place.lastRound })}
              </small>{/if}
          </button>
        {/each}
      </div>
      <p class={{ crowded }}>{t(crowded ? 'ui.practice.crowded' : 'ui.practice.rest')}</p>
    {/if}
  </div>
  {#snippet actions()}
    {#if session.isHost}
      <Button size="large" look="primary" disabled={crowded} onclick={() => startPractice(session, round)}>
        {t('ui.practice.start', { round })}
      </Button>
    {:else}
      <p>{t('ui.practice.hostStarts')}</p>
    {/if}
  {/snippet}
</Dialog>

<style>
  .practice {
    display: grid;
    gap: min(0.8rem, 1.8vh);
  }
  p {
    color: var(--text-soft);
  }
  .crowded {
    color: var(--warn);
  }
  .rounds {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }
  label {
    position: relative;
    display: grid;
    place-items: center;
    width: max(var(--touch), 2.6rem);
    height: max(var(--touch), 2.6rem);
    font-size: 1.2rem;
  }
  label.chosen {
    background: var(--button-primary-fill);
    color: #40200e;
    font-weight: 800;
  }
  .seats {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.5rem;
  }
  button {
    justify-items: center;
    min-height: var(--touch);
    padding: 0.5rem;
    border: 2px solid transparent;
    overflow-wrap: anywhere;
  }
  [aria-pressed='true'] {
    border-color: var(--lamp);
  }
</style>
