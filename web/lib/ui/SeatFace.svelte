<!-- The face and colour that stand for a seat. It fills its parent's cell. -->
<script lang="ts">
  const FACES = ['commodore', 'fathom', 'wick', 'bellwright'];

  const { seat }: { seat: number } = $props();
  const face = $derived(FACES[seat]);
  const art = import('#web/lib/art/index.ts');
</script>

<span style:--hue="var(--seat-{seat + 1})">
  {#await art then { portraitUrl }}
    {#if face}<img src={portraitUrl(face, 'face')} alt="" draggable="false" />{/if}
  {/await}
</span>

<style>
  span {
    display: block;
    min-height: 0;
    overflow: hidden;
    border-bottom: 0.2rem solid var(--hue);
    background: color-mix(in srgb, var(--hue) 55%, var(--night-700));
  }
  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
</style>
