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
    -webkit-text-stroke: 0.1em var(--ink);
    paint-order: stroke;
  }
  .urgent {
    color: var(--range);
  }
  @media (height < 560px) {
    span {
      margin: 0;
      font-size: 36px;
    }
  }
</style>
