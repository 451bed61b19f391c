<!-- One of a few, each with an icon. -->
<script lang="ts" generics="Value extends string">
  import type { IconName } from '#web/lib/icons/names.ts';
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    icons: Record<Value, IconName>;
    nameOf: (option: Value) => string;
    value: Value;
    /** Without it, the choice is only shown. */
    onchange?: (value: Value) => void;
  }

  const { label, icons, nameOf, value, onchange }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each Object.keys(icons) as Value[] as option (option)}
    <button aria-pressed={option === value} disabled={!onchange} onclick={() => onchange?.(option)}>
      <span class="row"><Icon name={icons[option]} />{nameOf(option)}</span>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.4rem;
  }
  button {
    container-type: inline-size;
    min-height: max(var(--touch), 3rem);
    padding-bottom: 0.15rem;
    border: var(--panel-border);
    border-radius: var(--radius-m);
    background: var(--night-700);
    color: var(--text-soft);
    font: 700 1.4rem / 1 var(--font-display);
  }
  span {
    justify-content: center;
    gap: 0.35rem;
  }
  @container (width < 5.4em) {
    span {
      flex-direction: column;
      gap: 0.1rem;
      font-size: 0.85em;
    }
  }
  button:enabled:hover {
    filter: brightness(1.15);
  }
  [aria-pressed='true'] {
    background: var(--paper);
    box-shadow: 0 0 0 2px var(--lamp);
    color: var(--text-on-paper);
  }
  [aria-pressed='false']:disabled {
    opacity: 0.5;
  }
</style>
