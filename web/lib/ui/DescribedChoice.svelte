<!-- One of several, each with a line about it. -->
<script lang="ts" generics="Value">
  interface Option {
    value: Value;
    name: string;
    about: string;
    /** It applies too, though another is chosen. */
    included?: boolean;
    locked?: boolean;
  }

  interface Props {
    label: string;
    options: readonly Option[];
    value: Value;
    /** Without it, the choice is only shown. */
    onchange?: (value: Value) => void;
  }

  const { label, options, value, onchange }: Props = $props();
  const group = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each options as option (option.value)}
    {const chosen = $derived(option.value === value)}
    {const enabled = $derived(onchange && !option.locked)}
    <label class={['well', { chosen, enabled, included: option.included, locked: option.locked }]}>
      <input
        type="radio"
        name={group}
        checked={chosen}
        disabled={!enabled}
        onchange={() => onchange?.(option.value)}
      />
      <b>{option.name}</b>
      <span>{option.about}</span>
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(15rem, 210px)), 1fr));
    gap: 0.4rem;
  }
  label {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: start;
    align-items: center;
    gap: 0.1rem 0.5rem;
    min-height: var(--touch);
    padding: 0.4rem 0.6rem 0.5rem;
  }
  label.enabled {
    cursor: pointer;
  }
  label.chosen {
    box-shadow: inset 0 0 0 2px var(--lamp);
  }
  .included b,
  :checked + b {
    color: var(--lamp);
  }
  .locked {
    opacity: 0.55;
  }
  input {
    margin: 0;
    accent-color: var(--lamp);
  }
  span {
    grid-column: 2;
    color: var(--text-soft);
    font-size: var(--text-s);
  }
</style>
