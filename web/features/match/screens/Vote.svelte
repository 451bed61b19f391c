<script lang="ts">
  import type { PublicView, RerollVote } from '#sim/match/index.ts';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Faces from './Faces.svelte';

  const { session, match, vote }: { session: Session; match: PublicView; vote: RerollVote } = $props();
  const { id: voteId, voters, agreed, proposerId } = $derived(vote);
  const { playerId: viewerId } = $derived(session);
  const disabled = $derived(session.pending.length > 0);
</script>

<Faces
  players={match.players.filter(({ playerId }) => voters.includes(playerId))}
  isDone={({ playerId }) => agreed.includes(playerId)}
/>
{#if viewerId === proposerId && session.isHost}
  <Button {disabled} onclick={() => session.act({ t: 'room.cancelReroll', voteId })}>
    {t('ui.vote.cancel')}
  </Button>
{:else if voters.includes(viewerId) && !agreed.includes(viewerId)}
  <Button size="large" {disabled} onclick={() => session.act({ t: 'g.rerollVote', voteId, agree: false })}>
    {t('ui.vote.no')}
  </Button>
  <Button
    size="large"
    look="frost"
    {disabled}
    onclick={() => session.act({ t: 'g.rerollVote', voteId, agree: true })}
  >
    {t('ui.vote.yes')}
  </Button>
{/if}
