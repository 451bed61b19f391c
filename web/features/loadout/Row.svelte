<!-- An operator in a list, with its controls. Touching any part of it shows its card. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { OperatorDef } from '#sim/content.ts';
  import { t, wordName } from '#web/lib/text/wording.ts';
  import Face from './Face.svelte';

  interface Props {
    operator: OperatorDef;
    line: string;
    shown: boolean;
    changed: boolean;
    onshow: () => void;
    children: Snippet;
  }

  const { operator, line, shown, changed, onshow, children }: Props = $props();
  const name = $derived(wordName('operator', operator.id));
</script>

<li class={{ shown }} aria-label={name} onfocusin={onshow}>
  <button class="row loose" aria-pressed={shown} onclick={onshow}>
    <Face id={operator.id} tier={operator.tier} />
    <span class="stack tight">
      <b>
        {name}
        {#if changed}<small>{t('ui.loadout.changed')}</small>{/if}
      </b>
      <span class="line small-print">{line}</span>
    </span>
  </button>
  {@render children()}
</li>

<style>
  li {
    display: grid;
    grid-auto-columns: minmax(0, 3fr);
    grid-auto-flow: column;
    grid-template-columns: minmax(0, 5fr);
    align-items: center;
    gap: 0.4rem;
    padding: 4px;
    border-radius: var(--radius-m);
    content-visibility: auto;
    contain-intrinsic-height: auto max(44px, 3rem);
  }
  .shown {
    background: var(--night-600);
    box-shadow: inset 0 0 0 2px var(--lamp);
  }
  button {
    text-align: start;
    outline-offset: -2px;
  }
  small {
    margin-left: 0.3rem;
    color: var(--lamp);
  }
</style>
