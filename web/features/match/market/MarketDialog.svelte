<script lang="ts">
  import { t } from '#web/lib/text/wording.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import TabbedDialog from '#web/lib/ui/TabbedDialog.svelte';
  import { getPlay } from '../play-state.svelte.ts';
  import BondPicker from './BondPicker.svelte';
  import Conditions from './Conditions.svelte';
  import OfferForm from './OfferForm.svelte';
  import OfferList from './OfferList.svelte';
  import TeamPlans from './TeamPlans.svelte';
  import WishPicker from './WishPicker.svelte';

  /** `firstUid` is the hand piece that starts out chosen. */
  const { firstUid, onclose }: { firstUid: number | null; onclose: () => void } = $props();
  const play = getPlay();
  const { own } = $derived(play);
  const rules = $derived(play.match.ruleset.market);
</script>

<TabbedDialog
  title={t('ui.market.title')}
  tabs={['trade', 'wishes', 'bonds']}
  nameOf={(tab) => t(`ui.market.tabs.${tab}`)}
  height="max(32rem, 420px)"
  {onclose}
>
  {#snippet tools()}
    {#if play.secondsLeft !== null}
      <b class="figure row"><Icon name="wait" />{t('ui.market.seconds', { n: play.secondsLeft })}</b>
    {/if}
    <b class="figure row lamplit"><Icon name="funds" />{t('ui.market.funds', { count: own?.funds ?? 0 })}</b>
  {/snippet}
  {#snippet page(tab)}
    {#if own && rules && tab === 'trade'}
      <div class="columns"><OfferList {own} /><OfferForm {own} {rules} {firstUid} /></div>
      <Conditions {rules} />
    {:else if own}
      <div class="columns plans">
        {#if tab === 'wishes'}<WishPicker {own} />{:else}<BondPicker {own} />{/if}<TeamPlans />
      </div>
    {/if}
  {/snippet}
</TabbedDialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: start;
    gap: 1rem;
    padding: 3px;
  }
  .plans {
    grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
  }
  .figure {
    margin-right: 0.5rem;
    font-size: var(--text-l);
  }
  @media (--below-xs) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
