<!-- An operator or an item as one of several to choose from. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { pieceName } from '../cards/parts/names.ts';
  import Picture from '../cards/parts/Picture.svelte';

  interface Props {
    kind: 'chess' | 'item';
    id: string;
    tier: number;
    golden?: boolean;
    chosen: boolean;
    onclick: () => void;
    /** They lie over the foot of the picture. */
    children?: Snippet;
  }

  const { kind, id, tier, golden = false, chosen, onclick, children }: Props = $props();
  const name = $derived(pieceName(kind, id, golden));
</script>

<button class="well" aria-pressed={chosen} data-piece={id} {onclick}>
  <span class="art">
    <Picture {kind} {id} {tier} {golden} crop="face" /><span>{@render children?.()}</span>
  </span>
  <span class="name">{name}</span>
</button>

<style>
  button {
    display: grid;
    grid-template: max(40px, 3.4rem) 1fr / minmax(0, 1fr);
    overflow: hidden;
  }
  [aria-pressed='true'] {
    background: var(--lamp);
    box-shadow: 0 0 0 3px var(--lamp);
    color: var(--ink);
  }
  .art {
    position: relative;
    display: grid;
  }
  .art > span {
    position: absolute;
    inset: auto 0 0;
  }
  .name {
    align-self: center;
    padding: 1px;
    line-height: 1.1;
    overflow-wrap: anywhere;
    font-size: var(--text-s);
  }
</style>
