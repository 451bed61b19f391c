<script lang="ts">
  import type { Overview } from '#protocol/admin.ts';
  import { t } from '#web/lib/text/translator.ts';
  import { wordTime } from './times.ts';

  const METERS = ['rows', 'requests'] as const;

  const { budget }: { budget: Overview['budget'] } = $props();
</script>

<section>
  <h2>{t('admin.budget.title')}</h2>
  {#if budget}
    {#each METERS as meter (meter)}
      {const words = $derived(t(`admin.budget.${meter}`, budget[meter]))}
      <div class="stack">
        <p>{words}</p>
        <progress class="well" aria-label={words} value={budget[meter].spent} max={budget[meter].limit}
        ></progress>
      </div>
    {/each}
    {#if budget.refusesNewMatches}<p class="problem">{t('admin.budget.refusing')}</p>{/if}
    <p class="soft">{t('admin.budget.about', { time: wordTime(budget.resetsAt) })}</p>
  {:else}
    <p class="soft">{t('admin.budget.none')}</p>
  {/if}
</section>

<style>
  progress {
    width: 100%;
    height: 0.8rem;
    overflow: hidden;
    border: 0;
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    background: var(--lamp);
  }
  progress::-moz-progress-bar {
    background: var(--lamp);
  }
</style>
