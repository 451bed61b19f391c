<script lang="ts">
  import { OVERTIME } from '#sim/battle/index.ts';
  import { POINTS } from '#sim/daily/index.ts';
  import { keyFromData } from '#web/lib/text/keys.ts';
  import { formatNumber, t } from './wording.ts';
</script>

<h2 class="subheading">{t('daily.formula.title')}</h2>
<dl>
  {#each Object.entries(POINTS) as [part, points] (part)}
    <dt class="lamplit">{formatNumber(points)}</dt>
    <dd>{t(keyFromData(`daily.formula.${part}`), { seconds: OVERTIME.after })}</dd>
  {/each}
</dl>
<p class="small-print">{t('daily.attemptRule')}</p>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.2rem 0.6rem;
    font-size: var(--text-s);
  }
  dt {
    text-align: end;
  }
</style>
