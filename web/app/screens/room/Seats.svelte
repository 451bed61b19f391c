<script lang="ts">
  import type { RoomState } from '#protocol/index.ts';
  import { ask } from '#web/lib/state/question.ts';
  import { keptSeatIn } from '#web/lib/state/seats.ts';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import BotLevelDialog from './BotLevelDialog.svelte';
  import SeatCard from './SeatCard.svelte';

  type Member = NonNullable<RoomState['seats'][number]>;

  const { session, room }: { session: Session; room: RoomState } = $props();
  const seats = $derived(room.mode === 'solo' ? room.seats.slice(0, 1) : room.seats);
  /** Another tab of this browser plays here. */
  const isSeatedElsewhere = $derived.by(() => {
    const keptId = keptSeatIn(room.code, 'player')?.room?.playerId;
    return room.seats.some((member) => member && member.playerId === keptId);
  });
  let kicking = $state.raw<Member | null>(null);
  let openedBotId = $state<string | null>(null);
  const openedBot = $derived(room.seats.find((member) => member?.playerId === openedBotId));

  function remove(member: Member): void {
    if (member.isBot) void session.ask({ t: 'room.removeBot', seat: member.seat });
    else kicking = member;
  }

  async function promote({ playerId, name }: Member): Promise<void> {
    if (await ask('ui.room.askHost', { name })) await session.ask({ t: 'room.setHost', playerId });
  }

  function kick({ seat, playerId }: Member): void {
    kicking = null;
    void session.ask({ t: 'room.kick', seat, playerId });
  }
</script>

<ul>
  {#each seats as member, seat (seat)}
    {#if member}
      {const own = $derived(member.playerId === session.playerId)}
      <SeatCard
        {member}
        {own}
        host={member.playerId === room.hostId}
        onpromote={session.isHost && !own && !member.isBot && member.connected
          ? () => promote(member)
          : undefined}
        onlevel={() => (openedBotId = member.playerId)}
        onremove={session.isHost && !own ? () => remove(member) : undefined}
      />
    {:else}
      <li class="middle">
        <small>{t('ui.room.free')}</small>
        {#if seat === seats.indexOf(null) && session.isHost}
          <Button onclick={() => session.ask({ t: 'room.addBot' })}>
            <Icon name="bot" />{t('ui.room.addBot')}
          </Button>
        {:else if seat === seats.indexOf(null) && session.spectating && !isSeatedElsewhere}
          <Button onclick={() => session.ask({ t: 'room.join', code: room.code })}>{t('ui.room.sit')}</Button>
        {/if}
      </li>
    {/if}
  {/each}
</ul>
{#if openedBot?.level}
  {const { seat, name } = $derived(openedBot)}
  <BotLevelDialog
    {name}
    level={openedBot.level}
    onchange={session.isHost ? (level) => session.ask({ t: 'room.setBotLevel', seat, level }) : undefined}
    onclose={() => (openedBotId = null)}
  />
{/if}
{#if kicking}
  {const member = $derived(kicking)}
  <Dialog title={t('ui.room.kick.title', { name: member.name })} onclose={() => (kicking = null)}>
    <p>{t('ui.room.kick.body')}</p>
    {#snippet actions()}
      <Button onclick={() => (kicking = null)}>{t('ui.common.cancel')}</Button>
      <Button look="danger" onclick={() => kick(member)}>{t('ui.room.kick.confirm')}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  ul {
    display: grid;
    grid-auto-rows: clamp(104px, 34vh, 13.5rem);
    grid-template-columns: repeat(auto-fit, minmax(100px, calc(25% - 0.45rem)));
    justify-content: center;
    gap: 0.6rem;
  }
  li {
    justify-items: center;
    gap: 0.6rem;
    border: 2px dashed var(--night-600);
    border-radius: var(--radius-m);
    background: #0d112680;
  }
  @media (--below-xs) {
    ul {
      grid-auto-rows: clamp(104px, 14vh, 13.5rem);
      grid-template-columns: repeat(auto-fit, calc(50% - 0.3rem));
    }
  }
</style>
