#include "game/rules/lodger.h"

#include "game/model/creature.h"
#include "game/model/floor.h"

Flood lodger_flood(const Game *game)
{
    return flood_begin(&game->floor, &WAYS_SMASHING, game->floor.bounds, game->player.at);
}

/* Far enough, and if it can be, in a room that the player knows: it comes from behind. */
static bool find_far_panel(const Game *game, Panel *far)
{
    Flood flood = lodger_flood(game);
    int enough = game_house(game)->lodger_far;
    int best = 0;
    Panel panel;

    for (int n = 0; best <= enough && flood_nth(&flood, n, &panel); n++) {
        int steps = int_min(flood_steps(&flood, panel), enough);
        int merit = steps + (steps == enough && floor_area_at(&game->floor, panel)->visited);

        if (merit > best && creature_can_stand(game, panel)) {
            best = merit;
            *far = panel;
        }
    }
    flood_end(&flood);
    return best > 0;
}

static void form(Game *game, Creature *lodger, Panel at)
{
    game_tell(game, (Event){EVENT_CREATURE_APPEARED, at, lodger->at, lodger->id,
                            .subject = lodger->kind});
    lodger->at = at;
    lodger->awake = true;
    lodger->stunned = game_house(game)->lodger_forming_turns;
    lodger->aim_count = lodger->progress = 0;
    lodger->intent = INTENT_REACH;
}

void lodger_follow(Game *game)
{
    Panel far;
    Creature *lodger = find_far_panel(game, &far) ? creature_add(game, CREATURE_LODGER, far) : NULL;

    if (lodger)
        form(game, lodger, far);
}

void lodger_wake(Game *game)
{
    if (game->lodger_woken || game->setup.mode != MODE_RUN || game->phase != PHASE_HOUSE)
        return;
    game->lodger_woken = true;
    lodger_follow(game);

    const Creature *lodger = creature_lodger(game);

    if (lodger)
        creature_tell(game, lodger, EVENT_CREATURE_WOKE);
}

void lodger_dissolve(Game *game, Creature *lodger)
{
    Panel far = lodger->at;

    if (game->phase != PHASE_HOUSE)
        return;
    creature_tell(game, lodger, EVENT_LODGER_DISSOLVED);
    find_far_panel(game, &far);
    form(game, lodger, far);
}

void lodger_hold(Game *game, Creature *lodger)
{
    lodger->stunned = int_max(lodger->stunned, game_house(game)->lodger_held_turns);
    creature_tell(game, lodger, EVENT_LODGER_HELD);
}
