<script lang="ts">
  import type { MarketRules } from '#sim/ruleset/index.ts';
  import { text } from '#sim/text.ts';
  import { entriesIn } from '#web/lib/entries.ts';
  import { t } from '#web/lib/text/wording.ts';
  import { TIER_NUMERALS } from '../looks.ts';

  const { rules }: { rules: MarketRules } = $props();
  const terms = $derived({
    kinds: t('ui.market.terms.list', {
      kinds: rules.kinds.map((kind) => text(`ui.market.kinds.${kind}`)),
    }),
    topTier: TIER_NUMERALS[rules.topTier],
    tax: t('ui.market.terms.percent', { n: rules.taxPercent }),
    offers: rules.offersPerRound,
    takes: t('ui.market.series', { names: rules.takeRounds.map(String) }),
  });
</script>

<dl class="small-print">
  {#each entriesIn(terms) as [term, value] (term)}
    <div class="row tight">
      <dt>{t(`ui.market.terms.${term}`)}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>
<p class="small-print">{t('ui.market.terms.rest')}</p>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 1.2rem;
  }
  dd {
    color: var(--text);
    font-weight: 800;
  }
</style>
