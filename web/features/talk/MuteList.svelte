<script lang="ts">
  import { personOf } from '#web/lib/state/person.ts';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { isMuted, setMuted } from '#web/lib/state/talk.svelte.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';

  const { session }: { session: Session } = $props();
  const { room } = $derived(session);
  const members = $derived<{ playerId: string; name: string; seat?: number }[]>([
    ...(room?.seats ?? []).flatMap((seat) => (seat && !seat.isBot ? seat : [])),
    ...(room?.spectators ?? []),
  ]);
  const others = $derived(members.filter(({ playerId }) => playerId !== session.playerId));
</script>

<div class="stack scroller">
  <p class="small-print">{t(others.length > 0 ? 'ui.talk.mute.about' : 'ui.talk.mute.nobody')}</p>
  {#each others as { playerId, name, seat } (playerId)}
    {const person = $derived(personOf(room, playerId))}
    {const action = $derived(t(isMuted(person) ? 'ui.talk.mute.off' : 'ui.talk.mute.on'))}
    <div class="row">
      {#if seat === undefined}<Icon name="watch" />{/if}
      <b class="one-line" style:color={seat === undefined ? undefined : `var(--seat-${seat + 1})`}>
        <bdi>{name}</bdi>
      </b>
      <Button
        look={isMuted(person) ? 'danger' : 'plain'}
        aria-label="{action} {name}"
        onclick={() => setMuted(person, !isMuted(person))}
      >
        {action}
      </Button>
    </div>
  {/each}
</div>

<style>
  .stack {
    grid-auto-rows: max-content;
    grid-template-columns: minmax(0, 1fr);
  }
  b {
    flex: 1;
    line-height: 1.3;
  }
</style>
