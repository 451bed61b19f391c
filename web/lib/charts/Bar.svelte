<!-- A figure over a bar of its share of the greatest. The figure says it all, so the bar is only for the eye. -->
<script lang="ts">
  interface Props {
    text: string;
    value: number;
    most: number;
    colour?: string;
  }

  const { text, value, most, colour = 'var(--brass)' }: Props = $props();
</script>

<span
  class={{ none: value === 0 }}
  style:--share="{most > 0 ? (100 * value) / most : 0}%"
  style:--colour={colour}
>
  {text}
</span>

<style>
  span {
    display: block;
    /* The bar hangs below the line, so that the figure stays level with its neighbours. */
    margin-bottom: calc(-1 * max(6px, 0.45rem));
    padding-bottom: max(6px, 0.45rem);
    background:
      linear-gradient(var(--colour) 0 0) left bottom / var(--share) max(4px, 0.3rem) no-repeat,
      linear-gradient(#ffffff14 0 0) left bottom / 100% max(4px, 0.3rem) no-repeat;
    font-weight: 800;
    white-space: nowrap;
  }
  .none {
    color: var(--text-soft);
    font-weight: 600;
  }
</style>
