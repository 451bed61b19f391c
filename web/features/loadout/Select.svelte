<script lang="ts" generics="Value extends string | number">
  interface Props {
    label: string;
    /** The label is shown, for options that do not say what they are. */
    captioned?: boolean;
    options: readonly { value: Value; name: string }[];
    value: Value;
    onchange: (value: Value) => void;
  }

  const { label, captioned = false, options, value, onchange }: Props = $props();
</script>

<div class={{ captioned }}>
  {#if captioned}<small aria-hidden="true">{label}</small>{/if}
  <select aria-label={label} disabled={options.length < 2} bind:value={() => value, onchange}>
    {#each options as option (option.value)}<option value={option.value}>{option.name}</option>{/each}
  </select>
</div>

<style>
  div {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  small {
    position: absolute;
    top: 5px;
    left: calc(0.3rem + 5px);
    font-size: max(11px, 0.62rem);
    pointer-events: none;
  }
  .captioned select {
    height: max(var(--touch), 2.8rem);
    padding-top: 0.85rem;
  }
  select {
    min-width: 0;
    height: max(var(--touch), 2.3rem);
    padding: 0 0.3rem;
    border: 1px solid var(--night-600);
    border-radius: var(--radius-m);
    background: var(--night-700);
    color: var(--text);
    text-overflow: ellipsis;
    outline-offset: -2px;
    cursor: pointer;
  }
  @media (--phone) and (--below-l) {
    select {
      padding-inline: 0;
      font-size: var(--text-s);
    }
    small {
      left: 5px;
    }
  }
</style>
