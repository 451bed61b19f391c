<script lang="ts">
  import { PHRASES, type Phrase } from '#protocol/constants.ts';
  import { t } from '#web/lib/text/wording.ts';

  const { onpick }: { onpick: (id: Phrase) => void } = $props();
</script>

<div>
  {#each PHRASES as id (id)}
    <button onclick={() => onpick(id)}>{t(`ui.talk.phrases.${id}`)}</button>
  {/each}
</div>

<style>
  div {
    display: grid;
    flex: 1;
    grid-auto-rows: minmax(min-content, 1fr);
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 2px;
    overflow-y: auto;
  }
  button {
    min-height: var(--touch);
    padding: 0.2rem 0.4rem;
    border-radius: var(--radius-m);
    outline-offset: -3px;
    background: var(--night-600);
    line-height: 1.15;
  }
  @media (hover: hover) {
    button:hover {
      filter: brightness(1.2);
    }
  }
</style>
