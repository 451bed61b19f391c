<!-- Every screen that needs the rules and the content. -->
<script lang="ts">
  import { Debrief, setDebrief } from '#web/features/debrief/debrief.svelte.ts';
  import { BattleLog, setBattleLog } from '#web/features/meter/battle-log.svelte.ts';
  import { fetchHistory } from '#web/features/meter/fetch-history.svelte.ts';
  import LoadFailed from '#web/app/dialogs/LoadFailed.svelte';
  import Loading from '#web/app/screens/Loading.svelte';
  import { preloadBoard } from '#web/board/preload.ts';
  import { isQuickStarting } from '#web/lib/state/quick-start.svelte.ts';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { recordMatches } from '#web/features/statistics/recorder.svelte.ts';
  import { driveQuickStart } from './quick-start.svelte.ts';
  import Briefing from './screens/Briefing.svelte';
  import Draft from './screens/Draft.svelte';
  import Play from './screens/Play.svelte';
  import Result from './screens/Result.svelte';

  const { session }: { session: Session } = $props();
  const { result, publicView, privateView, room, canTalk } = $derived(session);
  void preloadBoard();

  const log = setBattleLog(new BattleLog());
  // svelte-ignore state_referenced_locally
  fetchHistory(session, log);
  // svelte-ignore state_referenced_locally
  setDebrief(new Debrief(session, log));
  // svelte-ignore state_referenced_locally
  recordMatches(session);
  // svelte-ignore state_referenced_locally
  driveQuickStart(session);
</script>

{#if isQuickStarting()}
  <!-- The shell shows that the match is loading. -->
{:else if result}
  <Result {session} {result} />
{:else if publicView?.phase === 'INFO_CHECK'}
  <Briefing {session} match={publicView} />
{:else if publicView?.phase === 'BAND_DRAFT' && publicView.draft}
  <Draft {session} match={publicView} draft={publicView.draft} />
{:else if publicView && (privateView || session.spectating)}
  <Play {session} {publicView} {privateView} />
{:else if room?.inMatch}
  <Loading />
{/if}
{#if room?.countdown?.kind === 'start' && !session.ending}
  {#await import('#web/features/public/StartCountdown.svelte') then loaded}
    <loaded.default {session} />
  {:catch}
    <LoadFailed />
  {/await}
{/if}
{#if canTalk}
  {#await import('#web/features/talk/TalkLayer.svelte') then loaded}
    <loaded.default {session} />
  {:catch}
    <LoadFailed />
  {/await}
{/if}
