<!-- The ready check before a practice. The host's page starts the match once everyone has agreed. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { t } from '../wording.ts';
  import { awaitedBy } from './start-practice.ts';

  const { session }: { session: Session } = $props();
  const { room } = $derived(session);
  const { round, agreed } = $derived(room?.practiceCheck ?? { round: 0, agreed: [] as string[] });
  const names = $derived(room ? awaitedBy(room, agreed).map(({ name }) => name) : []);
  const host = $derived(room?.seats.find((seat) => seat?.playerId === room.hostId));
  const isDue = $derived(session.isHost && session.link === 'online' && round > 0 && names.length === 0);
  const answer = (to: number | null): void => void session.ask({ t: 'room.agreePractice', round: to });

  async function start(): Promise<void> {
    if (!(await session.ask({ t: 'room.branch', round })) && session.link === 'online') answer(null);
  }

  $effect(() => {
    if (isDue) void untrack(start);
  });
</script>

<Dialog title={t('ui.practice.check.title', { round })} onclose={() => answer(null)}>
  {#if !session.isHost}<p>{t('ui.practice.check.asks', { name: host?.name ?? '' })}</p>{/if}
  <p class="soft" role="status">
    {names.length > 0 ? t('ui.room.awaited', { names }) : t('ui.room.awaitHost')}
  </p>
  {#snippet actions()}
    <Button onclick={() => answer(null)}>
      {t(session.isHost ? 'ui.common.cancel' : 'ui.practice.check.decline')}
    </Button>
    {#if !agreed.includes(session.playerId)}
      <Button look="primary" onclick={() => answer(round)}>
        <Icon name="check" />{t('ui.common.ready')}
      </Button>
    {/if}
  {/snippet}
</Dialog>
