<!-- Behind every screen. The picture loads after the page, which works without it. -->
<script lang="ts">
  const art = import('#web/lib/art/scenery.ts');
</script>

<div>
  {#await art then { sceneryUrl }}<img src={sceneryUrl()} alt="" draggable="false" />{/await}
</div>

<style>
  div {
    position: fixed;
    inset: 0;
    background: linear-gradient(#3a2a6a, #b8507a 45%, #17476a 46%, var(--night-900));
  }
  img {
    width: 100%;
    height: 100%;
    object-fit: cover;
    object-position: 20% 50%;
    animation: appear 0.4s;
  }
  /* Under the board it would only cost time to composite. */
  :global(body.shows-board) div {
    display: none;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
