<!-- The host edits the room's house rules here, and everyone else reads them. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import type { RoomState } from '#protocol/index.ts';
  import {
    changedHouseKeys,
    earnsTrophies,
    ENEMY_STRENGTH,
    STANDARD_HOUSE,
    TIMER_SETTINGS,
    TOP_SHOP_LEVEL,
  } from '#sim/ruleset/index.ts';
  import Select from '#web/features/loadout/Select.svelte';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import type { HouseDraft } from './house-draft.svelte.ts';
  import { houseValue } from './house-words.ts';

  interface Props {
    session: Session;
    room: RoomState;
    draft: HouseDraft;
    onstage: () => void;
    onclose: () => void;
  }

  const RULES = ['timers', 'night', 'stageId', 'leaderId', 'maxShopLevel', 'enemyStrength'] as const;
  const STRENGTH_STEP = 5;
  const OPTIONS = {
    timers: TIMER_SETTINGS,
    night: [false, true],
    leaderId: [null, ...[...content.leaders.values()].filter(({ hidden }) => !hidden).map(({ id }) => id)],
    maxShopLevel: Array.from({ length: TOP_SHOP_LEVEL }, (_, index) => index + 1),
  };

  const { session, room, draft, onstage, onclose }: Props = $props();
  const { house } = $derived(draft);
  const changed = $derived([...changedHouseKeys(house), ...(room.stage ? ['stageId'] : [])]);
  const isAlone = $derived(room.seats.filter((member) => member?.isBot === false).length < 2);

  const valueOf = (key: (typeof RULES)[number]): string =>
    key === 'stageId' && room.stage ? room.stage.name : houseValue(house, key);

  function reset(): void {
    draft.change({ ...STANDARD_HOUSE, format: house.format, depth: house.depth });
    if (room.stage) void session.ask({ t: 'room.setStage', stage: null });
  }
</script>

<Dialog title={t('ui.room.house')} wide {onclose}>
  <dl>
    {#each RULES as key (key)}
      {const label = $derived(t(`ui.house.rule.${key}`))}
      <div class={['well', { changed: changed.includes(key) }]}>
        <dt>
          <b>{label}</b>
          <small>{t(`ui.house.about.${key === 'timers' && isAlone ? 'alone' : key}`)}</small>
        </dt>
        <dd>
          {#if !session.isHost || (key === 'timers' && room.mode === 'solo')}
            <bdi>{valueOf(key)}</bdi>
          {:else if key === 'stageId'}
            <Button aria-label={t('ui.house.change', { rule: label, value: valueOf(key) })} onclick={onstage}>
              <Icon name="map" /><bdi>{valueOf(key)}</bdi>
            </Button>
          {:else if key === 'enemyStrength'}
            <label>
              <input
                type="range"
                {...ENEMY_STRENGTH}
                step={STRENGTH_STEP}
                aria-label={label}
                aria-valuetext={valueOf(key)}
                bind:value={() => house.enemyStrength, (enemyStrength) => draft.change({ enemyStrength })}
              />
              <span>{valueOf(key)}</span>
            </label>
          {:else}
            <Select
              {label}
              options={OPTIONS[key].map((option, value) => ({
                value,
                name: houseValue({ ...house, [key]: option }, key),
              }))}
              value={OPTIONS[key].findIndex((option) => option === house[key])}
              onchange={(index) => draft.change({ [key]: OPTIONS[key][index] })}
            />
          {/if}
        </dd>
      </div>
    {/each}
    <div class="reset">
      <dt><small>{t(session.isHost ? 'ui.house.counted' : 'ui.house.hostSets')}</small></dt>
      <dd>
        {#if session.isHost}<Button onclick={reset}>{t('ui.house.reset')}</Button>{/if}
      </dd>
    </div>
  </dl>
  {#if room.mode === 'coop'}
    {const earns = $derived(earnsTrophies(house, room.stage?.id))}
    <p class={['small-print', { forfeit: !earns }]} role="status">
      {t(earns ? 'ui.house.trophies' : 'ui.house.noTrophies')}
    </p>
  {/if}
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(280px, 40%), 1fr));
    gap: 0.5rem;
  }
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: center;
    gap: 0.6rem;
    padding: 0.5rem 0.7rem;
    border: 2px solid transparent;
  }
  .changed {
    border-color: var(--lamp);
  }
  .forfeit,
  .changed b {
    color: var(--lamp);
  }
  dt,
  dd {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15rem;
  }
  dt small {
    letter-spacing: normal;
    text-transform: none;
  }
  bdi {
    overflow: hidden;
    text-align: end;
    text-overflow: ellipsis;
  }
  label {
    display: flex;
    align-items: center;
  }
  span {
    flex: none;
    width: 3em;
    text-align: end;
  }
  input {
    flex: 1;
    min-width: 0;
    height: max(var(--touch), 2.3rem);
    margin: 0;
    accent-color: var(--lamp);
  }
</style>
