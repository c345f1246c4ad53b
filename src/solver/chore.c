#include "solver/chore.h"

#include "game/model/creature.h"
#include "game/model/flood.h"
#include "game/model/floor.h"
#include "game/model/item.h"

static const Ways WAYS_ROUND_CHAIRS = {
    {[TERRAIN_FLOOR] = true, [TERRAIN_OPEN_DOOR] = true, [TERRAIN_HIDDEN_DOOR] = true}};
static const Ways WAYS_THROUGH_CHAIRS = {{[TERRAIN_FLOOR] = true,
                                          [TERRAIN_OPEN_DOOR] = true,
                                          [TERRAIN_HIDDEN_DOOR] = true,
                                          [TERRAIN_CHAIR] = true}};

typedef bool Wish(const Game *game, Panel panel);

static bool is_foe(const Game *game, const Creature *creature)
{
    return creature_is_boss(game, creature) ||
           (game->must_clear && !creature_rules(game, creature)->deathless);
}

Foes foes_of(const Game *game)
{
    Panel player = game->player.at;
    Foes foes = {0};

    for (const Creature *each = game->creatures; each < game->creatures + game->creature_count;
         each++) {
        if (!is_foe(game, each))
            continue;
        foes.count++;
        foes.health += each->health * (creature_rules(game, each)->splits ? each->health : 1);
        if (!foes.nearest || panel_steps(each->at, player) < panel_steps(foes.nearest->at, player))
            foes.nearest = each;
    }
    return foes;
}

int chores_left(const Game *game)
{
    int left = game->player.keys + (foes_of(game).count > 0);

    for (int i = 0; i < game->item_count; i++)
        left += 2 * (game->items[i].kind == ITEM_KEY);
    return left;
}

static bool is_the_end(const Game *game, Panel panel)
{
    const Creature *creature = creature_at(game, panel);

    return (creature && is_foe(game, creature)) ||
           (floor_terrain(&game->floor, panel) == TERRAIN_STAIRS && !creature_bars_stairs(game));
}

static bool is_key_or_lock(const Game *game, Panel panel)
{
    const Item *item = item_at(game, panel);

    return (item && item->kind == ITEM_KEY) ||
           (game->player.keys > 0 && floor_terrain(&game->floor, panel) == TERRAIN_LOCKED_DOOR);
}

static bool find_nearest(const Game *game, const Ways *ways, Wish *wish, Panel *nearest)
{
    Flood flood = flood_begin(&game->floor, ways, game->floor.bounds, game->player.at);
    bool found = false;
    Panel panel;

    for (int n = 0; !found && flood_nth(&flood, n, &panel); n++) {
        for (Direction side = NORTH; !found && side < DIRECTION_COUNT; side++) {
            *nearest = panel_toward(panel, side);
            found = wish(game, *nearest);
        }
    }
    flood_end(&flood);
    return found;
}

/* False if there is no way to any such panel. */
static bool chart(Chore *chore, const Game *game, const Ways *ways, Wish *wish)
{
    Panel panel;

    if (!find_nearest(game, ways, wish, &panel))
        return false;

    Flood flood = flood_begin(&game->floor, ways, game->floor.bounds, panel);

    for (int n = 0; flood_nth(&flood, n, &panel); n++)
        chore->steps[floor_index(&game->floor, panel)] = (uint16_t)flood_steps(&flood, panel);
    flood_end(&flood);
    return true;
}

void chore_choose(Chore *chore, const Game *game, bool thorough)
{
    Wish *first = thorough ? is_key_or_lock : is_the_end;
    Wish *second = thorough ? is_the_end : is_key_or_lock;

    chore->left = chores_left(game);
    chore->foes = foes_of(game).count;
    memset(chore->steps, UINT8_MAX, sizeof chore->steps);
    if (!chart(chore, game, &WAYS_ROUND_CHAIRS, first) &&
        !chart(chore, game, &WAYS_ROUND_CHAIRS, second) &&
        !chart(chore, game, &WAYS_THROUGH_CHAIRS, first))
        chart(chore, game, &WAYS_THROUGH_CHAIRS, second);
}
