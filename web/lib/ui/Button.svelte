<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    look?: 'plain' | 'primary' | 'frost' | 'danger';
    size?: 'normal' | 'square' | 'large';
    /** It holds a `Caption`, which goes under its icon on a phone. */
    captioned?: boolean;
  }

  const { look = 'plain', size = 'normal', captioned = false, children, ...attributes }: Props = $props();
</script>

<button
  type="button"
  title={attributes['aria-label']}
  {...attributes}
  class={['button', look, size, { captioned }]}
>
  {@render children?.()}
</button>

<style>
  button {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
    min-width: var(--touch);
    min-height: max(var(--touch), 2.5rem);
    padding: 0 0.8rem 3px;
    border: var(--panel-border);
    border-radius: var(--radius-m);
    background: var(--button-fill);
    box-shadow: var(--button-shadow);
    font-size: max(var(--text-m), 1.05rem);
    white-space: nowrap;
    transition:
      translate var(--time-press),
      filter var(--time-press);
  }
  button:enabled:active {
    translate: 0 3px;
    box-shadow: none;
  }
  @media (hover: hover) {
    button:enabled:hover {
      filter: brightness(1.15);
    }
  }
  button:disabled {
    filter: var(--button-disabled-filter);
  }
  .primary {
    background: var(--button-primary-fill);
    box-shadow: var(--button-primary-shadow);
    color: #40200e;
  }
  .frost {
    background: var(--button-frost-fill);
  }
  .danger {
    background: var(--button-danger-fill);
  }
  .square {
    flex: none;
    width: max(var(--touch), 2.7rem);
    height: max(var(--touch), 2.7rem);
    padding: 0 0 3px;
    font-size: max(20px, 1.45rem);
    font-weight: 800;
  }
  .large {
    min-height: max(var(--touch), 3.3rem);
    padding: 0 1.2rem 0.3rem;
    font: 700 1.8rem / 1 var(--font-display);
  }
  .large :global(.icon) {
    font-size: 1.2rem;
  }
  @media (--phone) {
    .captioned {
      flex-direction: column;
      gap: 1px;
      padding-inline: 0;
    }
  }
</style>
