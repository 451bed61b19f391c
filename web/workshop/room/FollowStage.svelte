<!-- When the host edits and saves the stage that their room has chosen, the room gets the new layout. -->
<script lang="ts" module>
  import * as z from 'zod';
  import { defineFormat } from '#room/protocol/format.ts';
  import { localRecord } from '#web/storage/shared-record.svelte.ts';

  const MOST_KEPT = 16;

  /** Saved stages as rooms have had them. A stage of the same name that an earlier host chose is not among them. */
  const ownChoices = localRecord(
    defineFormat({ name: 'chosenStages', schema: z.array(z.object({ id: z.string(), name: z.string() })) }),
  );
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import type { RoomState } from '#room/protocol/index.ts';
  import { customStageId } from '#sim/custom-stage.ts';
  import type { Session } from '#web/state/session.svelte.ts';
  import { savedStages } from '../stages/saved.ts';

  const { session, room }: { session: Session; room: RoomState } = $props();
  const id = $derived(room.stage?.id);
  const saved = $derived(room.stage && savedStages.named(room.stage.name));

  $effect(() => {
    if (!id || !saved || session.link !== 'online') return;
    const chosen = { id, name: saved.name };
    const stage = saved;
    untrack(() => {
      const choices = ownChoices.read() ?? [];
      const isOwn = choices.some((other) => other.id === chosen.id && other.name === chosen.name);
      const isEdited = customStageId(stage) !== chosen.id;
      if (isOwn && isEdited) void session.ask({ t: 'room.setStage', stage });
      else if (!isOwn && !isEdited) ownChoices.write([chosen, ...choices].slice(0, MOST_KEPT));
    });
  });
</script>
