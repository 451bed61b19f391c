<script lang="ts">
  import type { MatchView, PublicPlayer } from '#sim/match/index.ts';
  import LoadFailed from '#web/app/dialogs/LoadFailed.svelte';
  import HouseChanges from '#web/features/house/HouseChanges.svelte';
  import LoadoutButton from '#web/features/loadout/LoadoutButton.svelte';
  import TalkButton from '#web/features/talk/TalkButton.svelte';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { phone } from '#web/lib/ui/media.ts';
  import Screen from '#web/lib/ui/page/Screen.svelte';
  import Sheet from '#web/lib/ui/page/Sheet.svelte';
  import Exit from '../Exit.svelte';
  import { playerIn } from '../shown.ts';
  import Deadline from './Deadline.svelte';
  import Faces from './Faces.svelte';
  import Setup from './Setup.svelte';
  import TakeOver from './TakeOver.svelte';
  import Vote from './Vote.svelte';

  const { session, match }: { session: Session; match: MatchView } = $props();
  const { rerollVote: vote, setupRevision, players } = $derived(match);
  const viewer = $derived(playerIn(match, session.playerId));
  const isReady = ({ status }: PublicPlayer): boolean => status === 'ready';
  const busy = $derived(session.pending.length > 0);
  const subtitle = $derived.by(() => {
    if (vote) return t('ui.vote.line', { name: playerIn(match, vote.proposerId)?.name ?? '' });
    return viewer?.autoplay ? t('ui.strategies.away') : t('ui.briefing.line', { waves: match.lastRound - 1 });
  });
</script>

<Screen name="briefing" dim>
  {#snippet tool()}<TalkButton {session} />{/snippet}
  <Exit {session} />
  <Deadline {session} deadline={match.deadline} />
  <Sheet title={t(vote ? 'ui.vote.title' : 'ui.briefing.title')} {subtitle} width={73}>
    {#if match.house}<HouseChanges house={match.house} handicaps={match.ruleset.handicaps} centred />{/if}
    <Setup {match} />
    {#snippet footer()}
      {#if vote}
        <Vote {session} {match} {vote} />
      {:else}
        {#if players.length > 1}
          <Faces {players} isDone={isReady} />
          <b class={{ unseen: phone.current }} role="status">
            {t('ui.briefing.readyCount', { ready: players.filter(isReady).length, seats: players.length })}
          </b>
        {/if}
        {#if viewer}<LoadoutButton inMatch />{/if}
        {#if session.room?.daily}
          {#await import('#web/features/daily/DailyMark.svelte') then loaded}
            <loaded.default counts={session.room?.daily?.counts ?? false} />
          {:catch}
            <LoadFailed />
          {/await}
        {:else if session.isHost}
          <Button disabled={busy} onclick={() => session.act({ t: 'room.rerollSetup', setupRevision })}>
            <Icon name="reroll" />{t('ui.vote.propose')}
          </Button>
        {/if}
        {#if viewer?.autoplay}
          <TakeOver {session} />
        {:else if viewer}
          <Button
            size="large"
            look="primary"
            disabled={viewer.ready || busy}
            onclick={() => session.act({ t: 'g.infoReady', setupRevision })}
          >
            <Icon name="check" />{t('ui.common.ready')}
          </Button>
        {/if}
      {/if}
    {/snippet}
  </Sheet>
</Screen>

<style>
  b {
    white-space: nowrap;
  }
</style>
