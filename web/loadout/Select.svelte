<script lang="ts" generics="Value extends string | number">
  interface Props {
    label: string;
    options: readonly { value: Value; name: string }[];
    value: Value;
    onchange: (value: Value) => void;
  }

  const { label, options, value, onchange }: Props = $props();
</script>

<select aria-label={label} disabled={options.length < 2} bind:value={() => value, onchange}>
  {#each options as option (option.value)}<option value={option.value}>{option.name}</option>{/each}
</select>

<style>
  select {
    min-width: 0;
    height: max(var(--touch), 2.3rem);
    padding: 0 0.3rem;
    border: 1px solid var(--night-600);
    border-radius: var(--radius-m);
    background: var(--night-700);
    color: var(--text);
    font: inherit;
    text-overflow: ellipsis;
    outline-offset: -2px;
    cursor: pointer;
  }
</style>
