<!-- Why a room did not let the player in. One that is full or playing can still be watched, or asked for an AI's seat. -->
<script lang="ts">
  import type { RoomInfo } from '#protocol/http.ts';
  import type { Refusal } from '#web/lib/net/connection.ts';
  import type { Entry } from '#web/lib/state/entry.ts';
  import { t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import Loading from '../screens/Loading.svelte';

  interface Props {
    entry: Entry;
    refusal: Refusal;
    onenter: (entry: Entry) => void;
    onback: () => void;
  }

  const { entry, refusal, onenter, onback }: Props = $props();
  const visit = $derived('code' in entry ? entry : null);
  /** Undefined until the answer has come, and null if none did: the dialog then only offers less. */
  let info = $state.raw<RoomInfo | null>();
  const needsInfo = $derived(visit !== null && (refusal === 'ROOM_FULL' || refusal === 'ROOM_STARTED'));
  const cause = $derived.by(() => {
    if (!visit) return null;
    if (info?.mode === 'solo') return 'solo';
    if (refusal === 'ROOM_FULL') return visit.way === 'join' ? 'full' : 'noView';
    return refusal === 'ROOM_STARTED' ? 'started' : refusal === 'ROOM_NOT_FOUND' ? 'unknown' : null;
  });
  const mayWatch = $derived(cause === 'full' || cause === 'started' || visit?.way === 'ask');
  const hasAiSeat = $derived(info?.aiSeats !== undefined);

  $effect(() => {
    if (!visit || !needsInfo) return;
    // The schema brings those of all requests with it, which the title does without.
    Promise.all([fetch(`/api/rooms/${visit.code}`), import('#protocol/http.ts')])
      .then(async ([answer, { roomInfo }]) => (info = roomInfo.parse(await answer.json())))
      .catch(() => (info = null));
  });
</script>

{#if needsInfo && info === undefined}
  <Loading oncancel={onback} />
{:else}
  <Dialog title={t(cause ? `ui.refused.${cause}.title` : 'ui.refused.other')} onclose={onback}>
    <p>{t(cause ? `ui.refused.${cause}.body` : `ui.error.${refusal}`, { code: visit?.code ?? '' })}</p>
    {#if visit && hasAiSeat}
      <p>{t('ui.refused.aiSeat')}</p>
      <Button look="frost" onclick={() => onenter({ ...visit, way: 'ask' })}>
        <Icon name="team" />{t('ui.refused.ask')}
      </Button>
    {/if}
    {#snippet actions()}
      <Button onclick={onback}>{t('ui.common.back')}</Button>
      {#if visit && mayWatch}
        <Button look="primary" onclick={() => onenter({ ...visit, way: 'spectate' })}>
          <Icon name="watch" />{t('ui.lobby.watch')}
        </Button>
      {/if}
    {/snippet}
  </Dialog>
{/if}
