<!-- Absent until the match has had a battle. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import LazyDialog from '#web/app/dialogs/LazyDialog.svelte';
  import { getDebrief } from '#web/features/debrief/debrief.svelte.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Caption from '#web/lib/ui/Caption.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { getBattleLog } from './battle-log.svelte.ts';
  import Meter from './Meter.svelte';

  type Props = Pick<ComponentProps<typeof Meter>, 'players' | 'viewerId'> & { worded?: boolean };

  const { players, viewerId, worded = false }: Props = $props();
  const log = getBattleLog();
  const debrief = getDebrief();
  let open = $state<'meter' | 'leaks' | null>(null);
  const onclose = (): void => void (open = null);
  const onleaks = $derived(debrief.losses.length > 0 ? () => void (open = 'leaks') : undefined);
</script>

{#if log.battles.length > 0}
  <Button
    size={worded ? 'normal' : 'square'}
    captioned={!worded}
    aria-label={t('ui.meter.title')}
    onclick={() => (open = 'meter')}
  >
    <Icon name="chart" />{#if worded}{t('ui.meter.title')}{:else}<Caption
        words={t('ui.caption.meter')}
      />{/if}
  </Button>
{/if}
{#if open === 'meter'}
  <Meter battles={log.battles} {players} {viewerId} {onleaks} {onclose} />
{:else if open === 'leaks'}
  <LazyDialog
    title={t('ui.debrief.title')}
    load={() => import('#web/features/workshop/debrief/LeakDialog.svelte')}
    props={{ onclose }}
  />
{/if}
