<script lang="ts">
  import { t } from '#web/lib/text/translator.ts';

  interface Props {
    text: string;
    /** What a screen reader says in its place. */
    label: string;
  }
  const { text, label }: Props = $props();

  /** The blank margin that the QR standard asks for, in modules. */
  const QUIET_ZONE = 4;

  const code = $derived(draw(text));

  async function draw(content: string): Promise<{ size: number; path: string }> {
    const { encode } = await import('uqr');
    const { size, data } = encode(content, { ecc: 'M', border: QUIET_ZONE });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, path: squares.join('') };
  }
</script>

<!-- Its side is `--qr-size`. It is dark on light in any theme, since some scanners read nothing else. -->
<div class="qr-code">
  {#await code then { size, path }}
    <svg role="img" aria-label={label} viewBox="0 0 {size} {size}" shape-rendering="crispEdges">
      <rect width={size} height={size} fill="white" />
      <path d={path} fill="black" />
    </svg>
  {:catch}
    <p class="small-print" role="alert">{t('ui.loadFailed.title')}</p>
  {/await}
</div>

<style>
  .qr-code {
    flex: none;
    width: var(--qr-size, min(12rem, 50vh));
    aspect-ratio: 1;
  }
  svg {
    display: block;
    forced-color-adjust: none;
  }
</style>
