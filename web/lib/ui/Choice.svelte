<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: readonly Value[];
    nameOf: (option: Value) => string;
    value: Value;
    onchange: (value: Value) => void;
  }

  const { label, options, nameOf, value, onchange }: Props = $props();
  const group = $props.id();
</script>

<div class={['row', { many: options.length > 2 }]} role="radiogroup" aria-labelledby={group}>
  <span id={group}>{label}</span>
  {#each options as option (option)}
    <label class={['well row', { chosen: option === value }]}>
      <input type="radio" name={group} checked={option === value} onchange={() => onchange(option)} />
      {nameOf(option)}
    </label>
  {/each}
</div>

<style>
  span {
    flex: 1;
  }
  label {
    width: max(6.4rem, 88px);
    min-height: max(var(--touch), 2.3rem);
    padding: 0 0.6rem;
    color: var(--text-soft);
    cursor: pointer;
  }
  .many label {
    gap: 0.2rem;
    width: auto;
    padding: 0 0.35rem;
  }
  label.chosen {
    box-shadow: inset 0 0 0 2px var(--lamp);
    color: var(--text);
  }
  input {
    margin: 0;
  }
</style>
