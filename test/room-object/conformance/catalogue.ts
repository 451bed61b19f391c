// Every message and field of the protocol of Stronghold Protocol, which Redoubt's wire format follows.
// A path is `type/field.field`. It passes through lists, `*` is any key of a map, and `=x` asks for that value.

const words = (list: string): string[] => list.match(/\S+/g) ?? [];
const under = (parent: string, fields: string): string =>
  [parent, ...words(fields).map((field) => `${parent}.${field}`)].join(' ');
const oneOf = (field: string, values: string): string =>
  words(values)
    .map((value) => `${field}=${value}`)
    .join(' ');
const message = (type: string, ...fields: string[]): string[] => [
  type,
  ...words(fields.join(' ')).map((field) => `${type}/${field}`),
];

const FIELD_KINDS = 'normal unite boss hidden';
const BOND = 'bondId count active tier layers harmony';
const PIECE = 'uid kind id golden tier';
const UNIT =
  'id kind side ownerId defId name tier golden spine avatar x y facing dir maxHp skillIndex moduleId items form ammoSkill';
const STATS = 'maxHp atk def res interval blockCnt moveSpeed';
const EFFECT = 'id name desc iconKind iconId counter counterText';

const FROM_CLIENT = [
  message('hello', 'name token version noReplace claimAt'),
  message('ping', 'c'),
  message('room.create', oneOf('mode', 'solo coop'), 'difficulty rid'),
  message('room.join', 'code'),
  message('room.spectate', 'code'),
  message('room.leave'),
  message('room.ready', 'ready'),
  message('room.setDifficulty', 'difficulty'),
  message('room.setAiPicksLast', 'on'),
  message('room.addBot', 'seat'),
  message('room.removeBot', 'seat'),
  message('room.kick', 'seat playerId'),
  message('room.removeSpectator', 'playerId'),
  message('room.start'),
  message('room.loadout', 'entries ops'),
  message('room.ownership', 'notOwned'),
  message('room.diy', 'picks'),
  message('room.rerollSetup', 'setupRevision'),
  message('room.cancelReroll', 'voteId'),
  message('g.rerollVote', 'voteId agree'),
  message('g.infoReady', 'setupRevision'),
  message('g.band', 'bandId'),
  message('g.bandSkip'),
  message('g.bandFocus', 'bandId'),
  message('g.buy', 'slot'),
  message('g.refresh'),
  message('g.freeze'),
  message('g.levelUp'),
  message('g.sell', 'uid'),
  message('g.move', 'uid dir', under('to', 'area=board area=hand row col dir idx')),
  message('g.equip', 'itemUid targetUid replaceUid'),
  message('g.art', 'itemUid row col dir'),
  message('g.destroy', 'uid'),
  message('g.reward', 'idx'),
  message('g.choice', 'idx choiceId'),
  message('g.ready', 'ready'),
  message('g.emote', 'id'),
  message('g.watch', 'fieldId playerId'),
  message('g.autoplay', 'on'),
  message('g.pause', 'on'),
  message('g.unitStats', 'seq'),
  message('g.leave'),
  message('b.progress', 'battleId gt killed total resolved leaks left.* bossDmg by.* leaksBy.* done'),
  message(
    'b.result',
    'battleId',
    under('result', 'reason killed total resolved unspawned'),
    under(
      'result.perPlayer.*',
      'killed total resolved perfect coins layerGains.* unitStats unitsEnd.uid unitsEnd.hpPct',
    ),
    under('result.perPlayer.*.leaked', 'enemyKey counted lpr mods'),
  ),
];

const FROM_SERVER = [
  message('welcome', 'playerId token name serverNow resumed version diyKitted'),
  message('pong', 'c s'),
  message('ok', 'rid'),
  message('error', 'rid code msg detail'),
  message(
    'room.state',
    'code hostId mode difficulty aiPicksLast inMatch',
    under('seats', 'seat playerId name isBot ready connected'),
    under('spectators', 'playerId name connected'),
  ),
  message('room.closed', oneOf('reason', 'timeout kicked empty shutdown')),
  message(
    'm.public',
    'phase round lastRound deadline serverNow modeId difficulty stageId factions disabledBonds bannedChess',
    'bossId hiddenBossId teamLp bossHp.hp bossHp.max overtimeAt paused=true paused=false setupRevision',
    oneOf('combatMode', 'client server'),
    under('rerollVote', 'id proposerId voters agreed'),
    under('draft', 'order turn picks.* skipsLeft.* turnDeadline turnSeconds untimed'),
    under('sp', 'family cards cards.descRaw cards.soldOut turn picks.*'),
    under('uniteResult', 'through helpers leakers losses.*'),
    under(
      'players',
      'playerId seat name isBot connected alive lp bandId shopLevel boardCount ready fieldId pendingLp uniteLeft',
    ),
    oneOf('players.status', 'acting ready deciding combat done helping left dead'),
    under('players.bonds', BOND),
    under('fields', `${oneOf('kind', FIELD_KINDS)} ${oneOf('fieldId', 'u b1 b2')} players live`),
    under('fields.progress', 'killed resolved total done'),
  ),
  message(
    'm.private',
    'playerId seat alive lp funds bandId ready canReady deployCap deployCount',
    'loadout ops standIns diy diyBanned prepMapChars',
    under('personalChoice', 'id round sourceItemId'),
    under('personalChoice.cards', 'kind=bounty id name desc descRaw'),
    under('shop', 'level maxLevel upgradePrice refreshPrice freeRefreshes frozen'),
    under('shop.slots', 'kind=chess kind=item id price basePrice sold frozen'),
    under('shop.rewardOffer', 'tier source=merge source=special label queued'),
    under('shop.rewardOffer.slots', 'kind=chess kind=item id price=0 sold'),
    under('hand', `${PIECE} ${oneOf('kind', 'chess item token')} count ownerUid`),
    under('temp', PIECE),
    under('board', `${PIECE} items.uid items.id row col dir`),
    under('bonds', `${BOND} thresholds countsHand off`),
    under('effects', `${EFFECT} ${oneOf('iconKind', 'band choice team item garrison')}`),
    under('nextEnemies', 'enemyKey count tag start'),
    under('stats', 'dmgDealt kills leaks gold refreshes merges'),
    under('bossMate', 'playerId side units'),
  ),
  message(
    'm.field',
    'fieldId kind=normal kind=boss rect stageId prep side nextEnemies.start prepMapChars',
    under('units', `${UNIT} kind=item`),
    under('effects', EFFECT),
  ),
  message(
    'm.unitStats',
    'seq round',
    under('units', `id uid defId hp alive range dir ${STATS} ${under('base', STATS)}`),
  ),
  message('m.toast', 'kind text'),
  message('m.ticker', 'text id type priority playerId'),
  message('m.emote', 'playerId id'),
  message('m.result'),
  message(
    'b.start',
    'battleId fieldId authoritative startAt serverNow elapsed speed watch done',
    oneOf('kind', FIELD_KINDS),
    under(
      'spec',
      'v battleId fieldId kind seed modeId round stageId rect timeLimit players players.playerEffects',
    ),
    under('spec', 'spawns routes flags enemyOverrides waveId bossId content boss.poolHp boss.poolMax'),
  ),
  message('b.pool', 'hp max teamLp acked.*'),
  message('b.end', 'battleId fieldId', oneOf('reason', 'cleared forced takeover')),
  message(
    'b.snap',
    'fieldId gt units dp killed total resolved down elem ammo coins wolves neg stand standCut',
  ),
  message('b.ev', 'fieldId gt ev'),
];

export const CATALOGUE = [...new Set([...FROM_CLIENT, ...FROM_SERVER].flat())];

/** What Redoubt does not carry, by reason. A message's type stands for all its fields too. */
export const LEFT_OUT: Record<string, string[]> = {
  'A strategy sets its units up as the battle starts, not in prep': words(`
    m.private/prepMapChars m.field/prepMapChars`),
  'A room survives a restart': ['room.closed/reason=shutdown'],
  'Text travels as a key with parameters, and a name is looked up by id': words(`
    m.public/sp.cards.descRaw m.private/personalChoice.cards.descRaw m.field/units.name`),
  'A figure is drawn from its id, so there is no art file to name': words(
    'm.field/units.spine m.field/units.avatar',
  ),
  '`spec.rules` identifies the content': ['b.start/spec.content'],
};
