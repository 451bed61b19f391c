<!-- The host picks one of the stages saved in their browser. The others see what was picked. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import type { RoomState } from '#protocol/index.ts';
  import type { NamedStage } from '#protocol/stage.ts';
  import { customStageId, hasStage, stageOf } from '#sim/custom-stage.ts';
  import StageMap from '#web/features/match/screens/StageMap.svelte';
  import { openPage } from '#web/lib/state/route.svelte.ts';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { savedStages } from '../stages/saved.ts';
  import { t } from '../wording.ts';
  import { noteOwnChoice } from './own-choices.ts';

  const { session, room, onclose }: { session: Session; room: RoomState; onclose: () => void } = $props();

  async function choose(stage: NamedStage | null): Promise<void> {
    if (stage) noteOwnChoice({ id: customStageId(stage), name: stage.name });
    if (await session.ask({ t: 'room.setStage', stage })) onclose();
  }

  function openEditor(): void {
    onclose();
    openPage('stages');
  }
</script>

<Dialog title={t('ui.stageChoice.title')} wide={session.isHost} {onclose}>
  {#if session.isHost}
    <p>{t(savedStages.value.length > 0 ? 'ui.stageChoice.pick' : 'ui.stageChoice.none')}</p>
    <div class="stages">
      <button class="well" aria-pressed={!room.stage} onclick={() => choose(null)}>
        <span class="dice"><Icon name="reroll" /></span>
        <b>
          {#if !room.stage}<Icon name="check" />{/if}{t('ui.stageChoice.drawn')}
        </b>
      </button>
      {#each savedStages.value as stage (stage.name)}
        {const id = $derived(customStageId(stage))}
        {const chosen = $derived(room.stage?.id === id && room.stage.name === stage.name)}
        <button class="well" aria-pressed={chosen} aria-label={stage.name} onclick={() => choose(stage)}>
          <StageMap stage={stageOf(content, id)} />
          <b>
            {#if chosen}<Icon name="check" />{/if}<bdi>{stage.name}</bdi>
          </b>
        </button>
      {/each}
    </div>
  {:else if room.stage && hasStage(content, room.stage.id)}
    <p>{t('ui.stageChoice.chosen')} <b><bdi>{room.stage.name}</bdi></b></p>
    <StageMap stage={stageOf(content, room.stage.id)} />
  {:else}
    <p>{t('ui.stageChoice.hostChooses')}</p>
  {/if}
  {#snippet actions()}<Button onclick={openEditor}>{t('ui.stageChoice.editor')}</Button>{/snippet}
</Dialog>

<style>
  p {
    margin-bottom: 0.6rem;
  }
  .stages {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(140px, 12rem), 1fr));
    gap: 0.6rem;
  }
  button {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    gap: 0.3rem;
    place-items: center;
    padding: 0.5rem;
    border: 2px solid transparent;
  }
  [aria-pressed='true'] {
    border-color: var(--lamp);
    color: var(--lamp);
  }
  button b {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    overflow-wrap: anywhere;
  }
  .dice {
    font-size: 3.4rem;
    line-height: 1;
  }
</style>
