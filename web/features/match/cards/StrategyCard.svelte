<script lang="ts">
  import { content } from '#data/index.ts';
  import { lookup } from '#sim/content.ts';
  import { describeAll } from '#sim/effects/index.ts';
  import { iconPath } from '#web/lib/icons/content.ts';
  import { t, wordName } from '#web/lib/text/wording.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import CardHead from './parts/CardHead.svelte';
  import Rules from './parts/Rules.svelte';

  const { id }: { id: string } = $props();
  const { lp, effects } = $derived(lookup(content.strategies, id));
</script>

<CardHead name={wordName('strategy', id)}>
  {#snippet picture()}<Icon path={iconPath('strategy', id)} />{/snippet}
  <b>{t('ui.draft.lp', { lp })}</b>
</CardHead>
<Rules heading={t('ui.card.effect')} texts={describeAll(effects)} />
