<!-- The host picks one of the game's stages, or one saved in their browser. The others see what was picked. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import type { RoomState } from '#protocol/index.ts';
  import type { NamedStage } from '#protocol/stage.ts';
  import { customStageId, hasStage, stageName, stageOf } from '#sim/custom-stage.ts';
  import type { HouseDraft } from '#web/features/house/house-draft.svelte.ts';
  import StageMap from '#web/features/match/screens/StageMap.svelte';
  import { openPage } from '#web/lib/state/route.svelte.ts';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { savedStages } from '../stages/saved.ts';
  import { t, word } from '../wording.ts';
  import { noteOwnChoice } from './own-choices.ts';

  interface Props {
    session: Session;
    room: RoomState;
    draft: HouseDraft;
    onclose: () => void;
  }

  const { session, room, draft, onclose }: Props = $props();
  const chosenId = $derived(room.stage?.id ?? draft.house.stageId);

  async function chooseCustom(stage: NamedStage): Promise<void> {
    noteOwnChoice({ id: customStageId(stage), name: stage.name });
    if (await session.ask({ t: 'room.setStage', stage })) onclose();
  }

  function chooseBuiltIn(stageId: string | null): void {
    if (stageId === null && room.stage) void session.ask({ t: 'room.setStage', stage: null });
    else draft.change({ stageId });
    onclose();
  }

  function openEditor(): void {
    onclose();
    openPage('stages');
  }
</script>

<Dialog title={t('ui.stageChoice.title')} wide={session.isHost} {onclose}>
  {#if session.isHost}
    <p>{t('ui.stageChoice.pick')}</p>
    <div class="stages">
      <button class="well" aria-pressed={!chosenId} onclick={() => chooseBuiltIn(null)}>
        <span class="dice"><Icon name="reroll" /></span>
        <b class="row tight">
          {#if !chosenId}<Icon name="check" />{/if}{t('ui.stageChoice.drawn')}
        </b>
      </button>
      {#each savedStages.value as stage (stage.name)}
        {const id = $derived(customStageId(stage))}
        {const chosen = $derived(room.stage?.id === id && room.stage.name === stage.name)}
        <button
          class="well"
          aria-pressed={chosen}
          aria-label={stage.name}
          onclick={() => chooseCustom(stage)}
        >
          <StageMap stage={stageOf(content, id)} />
          <b class="row tight">
            {#if chosen}<Icon name="check" />{/if}<bdi>{stage.name}</bdi>
          </b>
        </button>
      {/each}
      {#each content.stages.values() as stage (stage.id)}
        {const name = $derived(word(stageName(stage.id)))}
        {const chosen = $derived(stage.id === chosenId)}
        <button class="well" aria-pressed={chosen} aria-label={name} onclick={() => chooseBuiltIn(stage.id)}>
          <StageMap {stage} />
          <b class="row tight">
            {#if chosen}<Icon name="check" />{/if}{name}
          </b>
        </button>
      {/each}
    </div>
  {:else if chosenId && hasStage(content, chosenId)}
    <p>{t('ui.stageChoice.chosen')} <b><bdi>{room.stage?.name ?? word(stageName(chosenId))}</bdi></b></p>
    <StageMap stage={stageOf(content, chosenId)} />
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
    overflow-wrap: anywhere;
  }
  .dice {
    font-size: 3.4rem;
    line-height: 1;
  }
</style>
