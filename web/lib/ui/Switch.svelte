<script lang="ts">
  interface Props {
    label: string;
    on: boolean;
    /** Without it, the state is only shown. */
    onchange?: (on: boolean) => void;
  }

  const { label, on, onchange }: Props = $props();
</script>

<button class="row" role="switch" aria-checked={on} disabled={!onchange} onclick={() => onchange?.(!on)}>
  <i></i>{label}
</button>

<style>
  button {
    flex: none;
    gap: 0.5rem;
    min-height: max(var(--touch), 2.4rem);
  }
  button:disabled {
    color: var(--text-soft);
  }
  i {
    width: 2.6rem;
    height: 1.5rem;
    border: var(--panel-border);
    border-radius: var(--radius-pill);
    background: radial-gradient(circle, var(--paper) 0.5rem, #0000 0.55rem) left / 1.3rem no-repeat
      var(--night-600);
    transition: background-position var(--time-move);
  }
  [aria-checked='true'] i {
    background-color: #3cb46a;
    background-position: right;
  }
</style>
