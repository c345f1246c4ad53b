#include "ui/overlay/regeneration/sandbox.h"

#include <stdio.h>

#include "game/model/flood.h"
#include "game/model/floor.h"
#include "game/model/light.h"

enum { ROOMS = 4 };

static void turn_to(void *context, const Area *area)
{
    ((Sandbox *)context)->heard_area = area;
}

void sandbox_open(Sandbox *sandbox, const Content *content, const AreaListener *listener)
{
    FloorRules *rules = &sandbox->content.floors[0];

    sandbox->content = *content;
    sandbox->observer = (Observer){turn_to, sandbox, .regeneration = listener};
    rules->rooms = ROOMS;
    rules->newcomer_chance = 0;
}

/* A relic could change the light, and the player has the candle already. */
static void remove_gifts(Game *game)
{
    int kept = 0;

    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (item->kind != ITEM_CHEST && item->kind != ITEM_RELIC && item->kind != ITEM_CANDLE)
            game->items[kept++] = *item;
    }
    game->item_count = kept;
}

static void make_peaceful(Game *game)
{
    remove_gifts(game);
    game->creature_count = 0;
    game->player.keys = ROOMS;
    game->lodger_woken = true;
    game->player.has_candle = true;
    light_update(game);
}

void sandbox_build(Sandbox *sandbox, const char *seed, bool guard)
{
    Setup setup = {.mode = MODE_RUN, .difficulty = DIFFICULTY_NORMAL, .invulnerable = true};

    /* Always built with the guards, so that a seed is one house whichever way the switch is. */
    snprintf(setup.seed, sizeof setup.seed, "%s", seed);
    game_begin_run(&sandbox->game, &sandbox->content, &setup);
    make_peaceful(&sandbox->game);
    sandbox->game.setup.no_guards = !guard;
    sandbox->game.observer = &sandbox->observer;
}

bool sandbox_act(Sandbox *sandbox, Action action)
{
    Game *game = &sandbox->game;
    Panel ahead = panel_toward(game->player.at, action_direction(action));

    if (action_is_step(action) && floor_terrain(&game->floor, ahead) == TERRAIN_STAIRS)
        return false;
    game->chair_in = MAX_COUNTDOWN; /* so that it never runs out */

    bool applied = game_act(game, action);

    remove_gifts(game); /* a secret room sets out a relic when it is opened */
    return applied;
}

bool sandbox_way_to(const Sandbox *sandbox, Panel goal, Action *step)
{
    const Floor *floor = &sandbox->game.floor;
    Panel at = sandbox->game.player.at;
    bool found = false;

    if (!terrain_is_walkable(floor_terrain(floor, goal)) || panel_equal(goal, at))
        return false;

    Flood flood = flood_begin(floor, &WAYS_WALKING, floor->bounds, goal);

    if (flood_steps(&flood, at) != FLOOD_FAR) {
        /* Straight on is tried first, as a person would walk. */
        for (int turn = 0; turn < DIRECTION_COUNT && !found; turn++) {
            Direction way = direction_turned(sandbox->game.player.facing, turn);

            found = flood_is_downhill(&flood, at, way);
            *step = action_step(way);
        }
    }
    flood_end(&flood);
    return found;
}

Panel sandbox_furthest_from(const Sandbox *sandbox, Box box)
{
    const Floor *floor = &sandbox->game.floor;
    Panel furthest = sandbox->game.player.at;
    Box area = floor_area_box(floor, floor_area_at(floor, furthest));
    Flood flood = flood_begin(floor, &WAYS_WALKING, area, furthest);
    int most = 0;
    Panel panel;

    for (int n = 0; flood_nth(&flood, n, &panel); n++) {
        int steps = box_span(box, panel) + panel_steps(sandbox->game.player.at, panel);

        if (steps > most) {
            most = steps;
            furthest = panel;
        }
    }
    flood_end(&flood);
    return furthest;
}
