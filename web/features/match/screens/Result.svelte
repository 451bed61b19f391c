<script lang="ts">
  import type { ResultView } from '#sim/match/index.ts';
  import LoadFailed from '#web/app/dialogs/LoadFailed.svelte';
  import DefeatPanel from '#web/features/debrief/DefeatPanel.svelte';
  import PlayAgain from '#web/features/debrief/PlayAgain.svelte';
  import { getBattleLog } from '#web/features/meter/battle-log.svelte.ts';
  import DamageByRound from '#web/features/meter/DamageByRound.svelte';
  import MeterButton from '#web/features/meter/MeterButton.svelte';
  import ReplayButton from '#web/app/screens/ReplayButton.svelte';
  import PictureButton from '#web/features/profile/picture/PictureButton.svelte';
  import TalkButton from '#web/features/talk/TalkButton.svelte';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import { phone } from '#web/lib/ui/media.ts';
  import Screen from '#web/lib/ui/page/Screen.svelte';
  import Sheet from '#web/lib/ui/page/Sheet.svelte';
  import ResultBody from './ResultBody.svelte';

  const { session, result }: { session: Session; result: ResultView } = $props();
  const log = getBattleLog();
  /** The log is then of another match, or of none. */
  const isMissed = $derived(session.results.shown?.isMissed);
  const mayPlayAgain = $derived(
    !isMissed && !session.ending && !session.spectating && session.room?.inMatch === false,
  );
</script>

<Screen name="result" dim={!result.victory} class={{ crowded: !result.victory && result.players.length > 2 }}>
  {#snippet tool()}<TalkButton {session} />{/snippet}
  <Sheet
    title={t(`ui.result.${result.reason}.title`)}
    subtitle={t(isMissed ? 'ui.away.missed' : `ui.result.${result.reason}.line`)}
    width={result.players.length > 1 ? 80 : 56}
    reading
  >
    <!-- The result stands without it, so a failure to load is left to the profile to report. -->
    {#await import('#web/features/profile/JustEarned.svelte') then loaded}
      <div class={{ aside: result.players.length > 2 }}>
        <loaded.default {result} playerId={session.playerId} token={session.seat?.token ?? ''} />
      </div>
    {:catch}{/await}
    {#if !isMissed && !session.ending}<DefeatPanel {result} />{/if}
    {#if result.daily}
      {const daily = $derived(result.daily)}
      {#await import('#web/features/daily/DailyScore.svelte') then loaded}
        <loaded.default {daily} />
      {:catch}
        <LoadFailed />
      {/await}
    {/if}
    <ResultBody {result} viewerId={session.playerId} />
    <!-- A team's cards leave no room for it, but the meter has it too. -->
    {#if result.players.length === 1 && !isMissed}<div>
        <DamageByRound battles={log.battles} playerId={session.playerId} />
      </div>{/if}
    {#snippet footer()}
      <ReplayButton {session} />
      <PictureButton {result} viewerId={session.playerId} />
      {#if !isMissed}<MeterButton
          players={result.players}
          viewerId={session.playerId}
          worded={!phone.current}
        />{/if}
      <Button
        size={mayPlayAgain ? 'normal' : 'large'}
        look={mayPlayAgain ? 'plain' : 'primary'}
        onclick={() => session.results.shown?.dismiss()}
      >
        {t(session.ending === 'left' ? 'ui.common.toTitle' : isMissed ? 'ui.pause.goOn' : 'ui.result.back')}
      </Button>
      {#if mayPlayAgain && session.room}<PlayAgain {session} room={session.room} />{/if}
    {/snippet}
  </Sheet>
</Screen>

<style>
  div > :global(figure) {
    margin-top: 0.6rem;
  }
  /* Two rows of cards need all the height, and the title leaves a corner free. */
  @media (not (--phone)) and (not (--below-xl)) {
    :global([data-screen='result'] section.panel) {
      position: relative;
    }
    .aside {
      position: absolute;
      inset: 1.2rem 1.5rem auto auto;
      max-width: 30%;
    }
    /* A defeat's causes take a further row. The top right is left to a public room's countdown. */
    :global([data-screen='result'].crowded > section.panel) {
      gap: 0.5rem;
      max-height: calc(100% - 4.4rem);
      margin-bottom: 3.8rem;
      padding-block: 0.6rem 0.9rem;
    }
    :global([data-screen='result'].crowded > section.panel > header) {
      display: flex;
      align-items: baseline;
      justify-content: center;
      gap: 0.8rem;
    }
    :global(.crowded) .aside {
      inset: 0.8rem auto auto 1.5rem;
    }
  }
</style>
