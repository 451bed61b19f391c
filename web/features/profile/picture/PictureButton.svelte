<!-- The drawing and its words load only when it is pressed. -->
<script lang="ts">
  import type { ResultView } from '#sim/match/index.ts';
  import LazyDialog from '#web/app/dialogs/LazyDialog.svelte';
  import { t } from '#web/lib/text/wording.ts';
  import IconButton from '#web/lib/ui/IconButton.svelte';

  const { result, viewerId }: { result: ResultView; viewerId: string } = $props();
  let open = $state(false);
  const onclose = (): void => void (open = false);
</script>

<IconButton icon="picture" label={t('ui.result.picture')} onclick={() => (open = true)} />
{#if open}
  <LazyDialog
    title={t('ui.result.picture')}
    load={() => import('./PictureDialog.svelte')}
    props={{ result, viewerId, onclose }}
  />
{/if}
