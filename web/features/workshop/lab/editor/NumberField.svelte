<!-- A whole number. One that is out of range gives way to the nearest, and any other text to the last. -->
<script lang="ts">
  import { clamp } from '#sim/battle/index.ts';

  interface Props {
    caption: string;
    /** For a screen reader, if the caption alone would not tell it from its neighbours. */
    label?: string;
    value: number;
    min?: number;
    max: number;
    onchange: (value: number) => void;
  }

  const { caption, label = caption, value, min = 0, max, onchange }: Props = $props();

  function commit({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (!Number.isNaN(input.valueAsNumber)) onchange(clamp(Math.round(input.valueAsNumber), min, max));
    input.valueAsNumber = value;
  }
</script>

<div>
  <small aria-hidden="true">{caption}</small>
  <input
    class="well"
    type="number"
    inputmode="numeric"
    aria-label={label}
    {min}
    {max}
    {value}
    onchange={commit}
  />
</div>

<style>
  div {
    position: relative;
    min-width: 0;
  }
  small {
    position: absolute;
    top: 5px;
    left: calc(0.3rem + 5px);
    font-size: max(11px, 0.62rem);
    white-space: nowrap;
    pointer-events: none;
  }
  input {
    width: 100%;
    height: max(var(--touch), 2.8rem);
    padding: 0.85rem 0.2rem 0 calc(0.3rem + 4px);
    border: 1px solid var(--night-600);
    outline-offset: -2px;
  }
  /* iOS zooms the page in on a smaller one. */
  @media (pointer: coarse) {
    input {
      font-size: 16px;
    }
  }
</style>
