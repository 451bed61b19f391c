<script lang="ts">
  import { EMOTES, type Emote } from '#protocol/constants.ts';
  import { emoteUrl } from '#web/lib/art/index.ts';
  import { t } from '#web/lib/text/wording.ts';

  const { onpick }: { onpick: (id: Emote) => void } = $props();
</script>

<div>
  {#each EMOTES as id (id)}
    {const name = $derived(t(`ui.emote.names.${id}`))}
    <button aria-label={name} title={name} onclick={() => onpick(id)}>
      <img src={emoteUrl(id)} alt="" draggable="false" />
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-auto-rows: max-content;
    grid-template-columns: repeat(7, 1fr);
    overflow-y: auto;
  }
  button {
    padding: 0.2rem;
    outline-offset: -3px;
  }
  img {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    padding: 0.1rem;
    border-radius: var(--radius-l);
    background: var(--paper);
  }
</style>
