<script lang="ts">
  const URGENT_SECONDS = 10;
  const { seconds }: { seconds: number | null } = $props();
</script>

{#if seconds !== null}<span class={{ urgent: seconds <= URGENT_SECONDS }} role="timer">{seconds}</span>{/if}

<style>
  span {
    display: block;
    margin-top: -0.5rem;
    font: 800 4.5rem / 1 var(--font-ui);
    font-variant-numeric: tabular-nums;
    text-align: center;
    text-shadow:
      0.05em 0 var(--ink),
      -0.05em 0 var(--ink),
      0 0.05em var(--ink),
      0 -0.05em var(--ink),
      0.035em 0.035em var(--ink),
      0.035em -0.035em var(--ink),
      -0.035em 0.035em var(--ink),
      -0.035em -0.035em var(--ink);
  }
  .urgent {
    color: var(--range);
  }
  @media (--phone) {
    span {
      margin: 0;
      font-size: 36px;
    }
  }
</style>
