<script lang="ts">
  import KeyCap from '#web/lib/ui/KeyCap.svelte';
  import { t } from '../wording.ts';
  import { keyOf } from './keys.ts';
  import { tileName } from './names.ts';
  import { BRUSHES, type Brush } from './painting.ts';
  import { pictureUrl } from './tile-pictures.ts';

  let { brush = $bindable() }: { brush: Brush } = $props();
  const group = $props.id();
</script>

<div class="panel" role="radiogroup" aria-label={t('ui.stages.palette')}>
  {#each BRUSHES as each (each)}
    <label class={['small-print', { chosen: each === brush }]} title={tileName(each)}>
      <input
        class="cover"
        type="radio"
        name={group}
        value={each}
        aria-keyshortcuts={keyOf(each)}
        bind:group={brush}
      />
      <img src={pictureUrl(each)} alt="" draggable="false" />
      <span>{tileName(each)}</span>
      <i aria-hidden="true"><KeyCap name={keyOf(each)} /></i>
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-auto-columns: minmax(44px, 5.8rem);
    grid-auto-flow: column;
    justify-content: center;
    padding: 0.4rem;
  }
  label {
    position: relative;
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 0.35rem;
    padding: 0.45rem 0.15rem;
    border-radius: var(--radius-m);
    text-align: center;
  }
  label:hover {
    background: var(--night-700);
  }
  label.chosen {
    background: var(--night-600);
    box-shadow: inset 0 0 0 2px var(--lamp);
    color: var(--lamp);
  }
  input {
    z-index: 1;
    outline-offset: -1px;
  }
  img {
    width: max(34px, 3.3rem);
    aspect-ratio: 1;
    border: 1.5px solid var(--ink);
    border-radius: var(--radius-m);
    background: var(--night-800);
  }
  i {
    position: absolute;
    top: 0.3rem;
    left: 0.25rem;
    color: var(--text);
  }
  i :global(kbd) {
    background: var(--night-900);
  }
  @media (pointer: coarse), (--phone) {
    i {
      display: none;
    }
  }
  @media (--phone) {
    div {
      grid-auto-columns: minmax(44px, 54px);
      padding: 2px;
    }
    label {
      padding: 4px 0;
    }
    img {
      width: 36px;
    }
    span {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
