<!-- `now` is the server's clock, since the device's may be wrong. -->
<script lang="ts">
  import Icon from '#web/lib/ui/Icon.svelte';
  import { t } from './wording.ts';

  const MINUTE_MS = 60_000;
  const TICK_MS = 5_000;
  /** A short match may take this long. */
  const HURRY_MINUTES = 30;

  const { endsAt, now }: { endsAt: number; now: () => number } = $props();
  let left = $state(0);

  $effect.pre(() => {
    const update = (): void => void (left = Math.max(0, Math.ceil((endsAt - now()) / MINUTE_MS)));
    update();
    const timer = setInterval(update, TICK_MS);
    return () => clearInterval(timer);
  });
</script>

<p class={['row', left <= HURRY_MINUTES ? 'problem' : 'soft']}>
  <Icon name="wait" />
  {#if left === 0}
    {t('daily.over')}
  {:else if left <= HURRY_MINUTES}
    {t('daily.hurry', { minutes: left })}
  {:else}
    {t('daily.timeLeft', { hours: Math.floor(left / 60), minutes: left % 60 })}
  {/if}
</p>
