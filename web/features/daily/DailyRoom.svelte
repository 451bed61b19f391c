<!-- In a daily room, in place of the host's choices: the day's setup, and whether the next match counts. -->
<script lang="ts">
  import type { DailyState } from '#protocol/daily.ts';
  import type { RoomState } from '#protocol/index.ts';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import DaySetup from './DaySetup.svelte';
  import TimeLeft from './TimeLeft.svelte';
  import { t } from './wording.ts';

  const { session, room, daily }: { session: Session; room: RoomState; daily: DailyState } = $props();
  const verdict = $derived.by(() => {
    if (daily.counts) return t(`daily.counts.${room.mode}`);
    if (room.mode === 'solo') return t('daily.repeat.solo');
    const names = room.seats.flatMap((seat) =>
      seat && daily.repeaters.includes(seat.playerId) ? seat.name : [],
    );
    return t('daily.repeat.coop', { names });
  });
</script>

<section class="well stack tight" aria-label={t('ui.lobby.daily')}>
  <div class="row">
    <h2 class="subheading">{t('daily.of', { date: daily.date })}</h2>
    <TimeLeft endsAt={daily.endsAt} now={() => session.clock.now()} />
  </div>
  <p class={['row', { problem: !daily.counts }]} role="status">
    <Icon name={daily.counts ? 'trophy' : 'retreat'} />{verdict}
  </p>
  <DaySetup difficulty={room.difficulty} house={room.house} twist={daily.twist} />
</section>

<style>
  section {
    padding: min(0.7rem, 1.5vh) 0.9rem;
  }
  div {
    flex-wrap: wrap;
    justify-content: space-between;
    font-size: var(--text-s);
  }
</style>
