<!-- Why a room did not let the player in. One that is full or playing can still be watched. -->
<script lang="ts">
  import type { ErrorCode } from '#protocol/constants.ts';
  import type { Entry } from '#web/lib/state/entry.ts';
  import { t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';

  interface Props {
    entry: Entry;
    refusal: ErrorCode;
    onenter: (entry: Entry) => void;
    onback: () => void;
  }

  const { entry, refusal, onenter, onback }: Props = $props();
  const visit = $derived('code' in entry ? entry : null);
  const cause = $derived.by(() => {
    if (!visit) return null;
    if (refusal === 'ROOM_FULL') return visit.way === 'join' ? 'full' : 'noView';
    return refusal === 'ROOM_STARTED' ? 'started' : refusal === 'ROOM_NOT_FOUND' ? 'unknown' : null;
  });
</script>

<Dialog title={t(cause ? `ui.refused.${cause}.title` : 'ui.refused.other')} onclose={onback}>
  <p>{t(cause ? `ui.refused.${cause}.body` : `ui.error.${refusal}`, { code: visit?.code ?? '' })}</p>
  {#snippet actions()}
    <Button onclick={onback}>{t('ui.common.back')}</Button>
    {#if visit && (cause === 'full' || cause === 'started')}
      <Button look="primary" onclick={() => onenter({ ...visit, way: 'spectate' })}>
        <Icon name="watch" />{t('ui.lobby.watch')}
      </Button>
    {/if}
  {/snippet}
</Dialog>
