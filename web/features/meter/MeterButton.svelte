<!-- Absent until the match has had a battle. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Caption from '#web/lib/ui/Caption.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { getBattleLog } from './battle-log.svelte.ts';
  import Meter from './Meter.svelte';

  type Props = Pick<ComponentProps<typeof Meter>, 'players' | 'viewerId'> & { worded?: boolean };

  const { players, viewerId, worded = false }: Props = $props();
  const log = getBattleLog();
  let open = $state(false);
</script>

{#if log.battles.length > 0}
  <Button
    size={worded ? 'normal' : 'square'}
    captioned={!worded}
    aria-label={t('ui.meter.title')}
    onclick={() => (open = true)}
  >
    <Icon name="chart" />{#if worded}{t('ui.meter.title')}{:else}<Caption
        words={t('ui.caption.meter')}
      />{/if}
  </Button>
{/if}
{#if open}<Meter battles={log.battles} {players} {viewerId} onclose={() => (open = false)} />{/if}
