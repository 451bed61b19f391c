<!-- When the host edits and saves the stage that their room has chosen, the room gets the new layout. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { RoomState } from '#protocol/index.ts';
  import { customStageId } from '#sim/custom-stage.ts';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { savedStages } from '../stages/saved.ts';
  import { isOwnChoice, noteOwnChoice } from './own-choices.ts';

  const { session, room }: { session: Session; room: RoomState } = $props();
  const id = $derived(room.stage?.id);
  const saved = $derived(room.stage && savedStages.named(room.stage.name));

  $effect(() => {
    if (!id || !saved || session.link !== 'online') return;
    const chosen = { id, name: saved.name };
    const stage = saved;
    untrack(() => {
      if (customStageId(stage) === chosen.id) noteOwnChoice(chosen);
      else if (isOwnChoice(chosen)) void session.ask({ t: 'room.setStage', stage });
    });
  });
</script>
