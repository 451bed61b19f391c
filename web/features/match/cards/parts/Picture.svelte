<!-- An operator, enemy or item on a sunburst of its tier's colour. It fills its parent's cell. -->
<script lang="ts">
  import { portraitUrl, type Crop } from '#web/lib/art/index.ts';
  import { CROWN } from '#web/lib/art/paint.ts';
  import { iconPath } from '#web/lib/icons/content.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { TIER_NUMERALS } from '#web/features/match/looks.ts';

  interface Props {
    kind: 'chess' | 'item' | 'figure';
    id: string;
    /** Enemies and summons have none. */
    tier?: number;
    golden?: boolean;
    crop?: Crop;
  }

  const { kind, id, tier, golden = false, crop = 'card' }: Props = $props();
</script>

<span class={['picture', { golden }]} style:--hue={tier ? `var(--tier-${tier})` : '#8a4a8c'}>
  {#if kind === 'item'}
    <Icon path={iconPath('item', id)} />
  {:else}
    <img class={kind} src={portraitUrl(id, crop, golden)} alt="" draggable="false" />
    {#if golden}<svg class="crown" viewBox="-13 -22 26 17" aria-hidden="true"><path d={CROWN} /></svg>{/if}
  {/if}
  {#if tier}<b>{TIER_NUMERALS[tier]}</b>{/if}
</span>

<style>
  .picture {
    position: relative;
    display: block;
    overflow: hidden;
    border-bottom: 0.2rem solid var(--hue);
    background:
      repeating-conic-gradient(at 50% 62%, #ffffff14 0 12deg, #0000 0 24deg),
      radial-gradient(
        at 50% 62%,
        color-mix(in srgb, var(--hue) 70%, #fff),
        color-mix(in srgb, var(--hue) 58%, var(--night-800)) 80%
      );
  }
  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  .chess {
    object-fit: cover;
    object-position: 50% 40%;
  }
  .picture > :global(.icon) {
    position: absolute;
    inset: 16% 14%;
    width: 72%;
    height: 72%;
    overflow: visible;
    color: var(--lamp);
    stroke: var(--ink);
    stroke-width: 30;
    stroke-linejoin: round;
    paint-order: stroke;
  }
  b {
    position: absolute;
    top: 0;
    left: 0;
    min-width: 1.7em;
    padding: 0.2em 0.3em;
    border: var(--panel-border);
    border-top: 0;
    border-left: 0;
    border-radius: 0 0 var(--radius-m);
    background: var(--hue);
    color: var(--ink);
    font: 800 var(--text-m) / 1 var(--font-ui);
    text-align: center;
  }
  .crown {
    position: absolute;
    right: 0.15rem;
    bottom: 0.15rem;
    width: clamp(14px, 36%, 1.8rem);
    fill: var(--elite);
    stroke: var(--ink);
    stroke-width: 5;
    stroke-linejoin: round;
    paint-order: stroke;
  }
  .golden::after {
    content: '';
    position: absolute;
    inset: 0;
    box-shadow: inset 0 0 0 0.15rem var(--elite);
  }
</style>
