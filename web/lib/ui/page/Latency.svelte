<script lang="ts">
  import { t } from '#web/lib/text/translator.ts';

  const { ms }: { ms: number | null } = $props();
  const bars = $derived(ms === null ? 0 : ms < 60 ? 3 : ms < 200 ? 2 : 1);
  const label = $derived(ms === null ? t('ui.link.offline') : t('ui.link.latency', { ms }));
</script>

<span class="latency" data-bars={bars} role="img" aria-label={label}>
  {#each [1, 2, 3] as bar (bar)}<i class={{ lit: bar <= bars }} style:--height={bar}></i>{/each}
  <span>{label}</span>
</span>

<style>
  .latency {
    display: flex;
    align-items: end;
    gap: 2px;
    padding: 0.25rem 0.4rem;
    border-radius: var(--radius-m);
    background: #141428c8;
    color: var(--bad);
    font-size: var(--text-s);
  }
  [data-bars='2'] {
    color: var(--warn);
  }
  [data-bars='3'] {
    color: var(--good);
  }
  i {
    width: 0.25rem;
    height: calc(0.1rem + var(--height) * 0.24rem);
    background: var(--night-600);
  }
  .lit {
    background: currentColor;
  }
  span span {
    margin-left: 0.25rem;
  }
  @media (--phone) {
    span span {
      display: none;
    }
  }
</style>
