<script lang="ts">
  import { t } from '#web/lib/text/wording.ts';

  const { lp }: { lp: number } = $props();
</script>

{#key lp}<b class="loss">{t('ui.common.minus', { n: lp })}</b>{/key}

<style>
  b {
    padding: 0.1rem 0.35rem;
    border: var(--panel-border);
    border-radius: var(--radius-m);
    background: #c8243c;
    font-size: max(12px, 1.05rem);
    animation: pop var(--time-panel) var(--ease-pop);
  }
  @keyframes pop {
    from {
      scale: 1.8;
    }
  }
</style>
