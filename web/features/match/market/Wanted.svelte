<!-- A strip over an operator's picture that names the teammates who wish for it. -->
<script lang="ts">
  import { t } from '#web/lib/text/wording.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { getPlay } from '../play-state.svelte.ts';
  import { othersWanting } from './interest.ts';

  const { id }: { id: string } = $props();
  const play = getPlay();
  const wishers = $derived(othersWanting(play.match, play.session.playerId, 'wishes', id));
  const label = $derived(t('ui.market.wishes.by', { names: wishers.map(({ name }) => name) }));
</script>

{#if wishers[0]}
  <b role="img" aria-label={label} title={label} style:background="var(--seat-{wishers[0].seat + 1})">
    <Icon name="wish" /><bdi class="one-line">{wishers[0].name}</bdi>
    {#if wishers.length > 1}{t('ui.common.plus', { n: wishers.length - 1 })}{/if}
  </b>
{/if}

<style>
  b {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 2px;
    padding: 0 2px;
    border-top: var(--panel-border);
    color: var(--ink);
    font-size: var(--text-s);
    line-height: 1.2;
  }
</style>
