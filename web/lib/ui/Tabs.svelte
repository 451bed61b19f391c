<script lang="ts" generics="Tab extends string">
  interface Props {
    label: string;
    tabs: readonly Tab[];
    nameOf: (tab: Tab) => string;
    tab: Tab | undefined;
  }

  let { label, tabs, nameOf, tab = $bindable() }: Props = $props();
  const group = $props.id();
</script>

<div class="tabs well" role="radiogroup" aria-label={label}>
  {#each tabs as each (each)}
    <label class={['option middle', { chosen: each === tab }]}>
      <input class="cover" type="radio" name={group} value={each} bind:group={tab} />{nameOf(each)}
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
  }
  label {
    position: relative;
    min-width: var(--touch);
    min-height: max(var(--touch), 2.5rem);
    padding: 0 var(--tab-padding, 0.75rem);
    border-radius: var(--radius-m);
    color: var(--text-soft);
    white-space: nowrap;
  }
  label.chosen {
    color: var(--text);
  }
</style>
