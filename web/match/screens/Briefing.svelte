<script lang="ts">
  import type { PublicView } from '#sim/match/view-types.ts';
  import type { Session } from '#web/state/session.svelte.ts';
  import { t } from '#web/text/wording.ts';
  import Button from '#web/ui/Button.svelte';
  import Icon from '#web/ui/Icon.svelte';
  import Screen from '#web/ui/Screen.svelte';
  import Sheet from '#web/ui/Sheet.svelte';
  import Exit from '../Exit.svelte';
  import Setup from './Setup.svelte';

  const { session, match }: { session: Session; match: PublicView } = $props();
  const ready = $derived(match.players.some(({ playerId, ready }) => playerId === session.playerId && ready));
</script>

<Screen name="briefing" dim>
  <Exit {session} />
  <Sheet
    title={t('ui.briefing.title')}
    subtitle={t('ui.briefing.line', { waves: match.lastRound - 1 })}
    width={64}
  >
    <Setup {match} />
    {#snippet footer()}
      <Button
        size="large"
        look="primary"
        disabled={ready || session.pending.length > 0}
        onclick={() => session.act({ t: 'g.infoReady', setupRevision: match.setupRevision })}
      >
        <Icon name="check" />{t('ui.hud.ready')}
      </Button>
    {/snippet}
  </Sheet>
</Screen>
