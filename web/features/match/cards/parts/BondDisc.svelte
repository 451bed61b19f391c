<script lang="ts">
  import { iconPath } from '#web/lib/icons/content.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { BOND_HUES } from '#web/features/match/looks.ts';

  interface Props {
    id: string;
    active: boolean;
    struck?: boolean;
    /** The share of the ring that is lit. */
    filled?: number;
  }

  const { id, active, struck = false, filled = 1 }: Props = $props();
</script>

<span class={['disc middle', { active, struck }]} style:--lit={BOND_HUES[id]} style:--filled="{filled}turn">
  <Icon path={iconPath('bond', id)} />
</span>

<style>
  span {
    --hue: var(--night-700);
    --ring: var(--night-400);
    position: relative;
    flex: none;
    width: 1.8em;
    height: 1.8em;
    border: 0.13em solid #0000;
    border-radius: 50%;
    background:
      linear-gradient(var(--hue), color-mix(in srgb, var(--hue) 70%, var(--ink))) padding-box,
      conic-gradient(var(--ring) var(--filled), var(--night-900) 0) border-box;
    box-shadow:
      0 0 0 0.065em var(--ink),
      inset 0 0 0 0.065em var(--ink);
    color: #8590b8;
    font-size: var(--disc-size, 1.55rem);
  }
  .active {
    --hue: var(--lit);
    --ring: var(--lamp);
    color: var(--text);
  }
  .struck::after {
    content: '';
    position: absolute;
    inset: calc(50% - 0.11em) -0.22em;
    border: 1px solid var(--ink);
    background: var(--bad);
    rotate: -45deg;
  }
</style>
