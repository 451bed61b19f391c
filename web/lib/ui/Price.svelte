<script lang="ts">
  const { amount, base = amount }: { amount: number; base?: number } = $props();
</script>

<span class={['price', { lowered: amount < base, raised: amount > base }]}>{amount}</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    min-width: 1.6em;
    height: 1.6em;
    padding: 0 0.25em;
    border: var(--panel-border);
    border-radius: var(--radius-pill);
    background: var(--lamp);
    box-shadow: inset 0 0 0 0.13em #e89a2c;
    color: #40200e;
    font: 800 var(--price-size, var(--text-m)) / 1 var(--font-ui);
  }
  .lowered {
    background: #a6f5b4;
    box-shadow: inset 0 0 0 0.13em #3cb46a;
    color: #0e3a22;
  }
  .raised {
    background: #ffb9b4;
    box-shadow: inset 0 0 0 0.13em var(--bad);
    color: #4a0e18;
  }
  .lowered::before,
  .raised::before {
    content: '';
    width: 0.5em;
    height: 0.42em;
    margin-right: 0.08em;
    background: currentColor;
    clip-path: polygon(0 0, 100% 0, 50% 100%);
  }
  .raised::before {
    rotate: 180deg;
  }
</style>
