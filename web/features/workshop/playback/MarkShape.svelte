<script lang="ts">
  import type { MarkKind } from './marks.ts';

  const PATHS = {
    leak: 'M1 1.5h10L6 11z',
    knockOut: 'M1 3.2 3.2 1 6 3.8 8.8 1 11 3.2 8.2 6 11 8.8 8.8 11 6 8.2 3.2 11 1 8.8 3.8 6z',
    skill: 'M6 2l3 4-3 4-3-4z',
  };

  const FILLS = { leak: 'var(--abyss)', knockOut: 'var(--paper)', skill: 'var(--sp)' };

  const { kind }: { kind: MarkKind } = $props();
</script>

<svg style:fill={FILLS[kind]} viewBox="0 0 12 12" aria-hidden="true"><path d={PATHS[kind]} /></svg>

<style>
  svg {
    display: block;
    flex: none;
    width: max(12px, 0.85rem);
    stroke: var(--ink);
    stroke-linejoin: round;
    paint-order: stroke;
  }
</style>
