<!-- Absent until this browser has the last match's replay. -->
<script lang="ts">
  import { openPage } from '#web/lib/state/route.svelte.ts';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';

  const { session }: { session: Session } = $props();
  const replayId = $derived((session.results.shown ?? session.results.last)?.replayId);
</script>

{#if replayId}
  <Button onclick={() => openPage('replays', replayId)}>
    <Icon name="play" />{t('ui.room.replay')}
  </Button>
{/if}
