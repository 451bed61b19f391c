<!-- A public lobby's time to its match. It stands apart from the room, so that a result's reader sees it too. -->
<script lang="ts">
  import { secondsLeft } from '#web/lib/state/seconds-left.svelte.ts';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { t } from '#web/lib/text/wording.ts';

  const { session }: { session: Session } = $props();
  // svelte-ignore state_referenced_locally
  const seconds = secondsLeft(session.clock, () => session.room?.countdown?.at);
</script>

<p class="panel row" role="timer">
  {t('ui.public.startsIn')}
  <b class="lamplit">{t('ui.public.seconds', { seconds: seconds() ?? 0 })}</b>
</p>
<p class="unseen" role="alert">{t('ui.public.startsSoon')}</p>

<style>
  .panel {
    position: fixed;
    top: calc(var(--edge) / 2 + env(safe-area-inset-top));
    right: calc(var(--edge) + env(safe-area-inset-right));
    padding: 0.3rem 0.8rem;
    pointer-events: none;
  }
  b {
    font-size: var(--text-xl);
    font-variant-numeric: tabular-nums;
    line-height: 1;
  }
  @media (--phone) {
    .panel {
      inset: 60px auto auto calc(var(--edge) + env(safe-area-inset-left));
      flex-direction: column;
      width: 88px;
      padding: 0.4rem;
      text-align: center;
    }
  }
</style>
