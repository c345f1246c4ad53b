#include "game/sandbox.h"

#include <stdio.h>

#include "base/memory.h"
#include "game/model/flood.h"
#include "game/model/floor.h"
#include "game/model/light.h"

enum { ROOMS = 4 };

struct Sandbox {
    Content content; /* a copy, which the rules are written into */
    const Observer *observer;
    Game game;
};

Sandbox *sandbox_new(const Content *content, const Observer *observer)
{
    Sandbox *sandbox = memory_new(1, sizeof *sandbox);

    sandbox->content = *content;
    sandbox->content.floors[0].rooms = ROOMS;
    sandbox->content.floors[0].newcomer_chance = 0;
    sandbox->content.house.furnished_chairs = MAX_PANELS;
    memset(sandbox->content.purposes, 0, sizeof sandbox->content.purposes);
    sandbox->observer = observer;
    return sandbox;
}

const Game *sandbox_game(const Sandbox *sandbox)
{
    return &sandbox->game;
}

static void set_house_rules(HouseRules *house, SandboxRules rules)
{
    house->light = (Range){rules.light, rules.light};
    house->regeneration_distance = rules.distance;
}

/* A chest would offer nothing, and the player has the candle already. */
static void remove_gifts(Game *game)
{
    int kept = 0;

    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (item->kind != ITEM_CHEST && item->kind != ITEM_CANDLE)
            game->items[kept++] = *item;
    }
    game->item_count = kept;
}

static void make_peaceful(Game *game)
{
    remove_gifts(game);
    game->creature_count = 0;
    game->player.keys = ROOMS;
    game->lodger_in = 0;
    game->player.has_candle = true;
    light_update(game);
}

void sandbox_build(Sandbox *sandbox, const char *seed, SandboxRules rules)
{
    Setup setup = {.mode = MODE_RUN, .difficulty = DIFFICULTY_NORMAL, .invulnerable = true};

    /* Always built with the guards, so that a seed is one house whichever way the switch is. */
    snprintf(setup.seed, sizeof setup.seed, "%s", seed);
    set_house_rules(&sandbox->content.house, rules);
    game_begin_run(&sandbox->game, &sandbox->content, &setup);
    make_peaceful(&sandbox->game);
    sandbox->game.setup.no_guards = !rules.guard;
    sandbox->game.observer = sandbox->observer;
}

void sandbox_rewind(Sandbox *sandbox, const Game *turn, SandboxRules rules)
{
    game_copy(&sandbox->game, turn);
    set_house_rules(&sandbox->content.house, rules);
    sandbox->game.setup.no_guards = !rules.guard;
}

bool sandbox_act(Sandbox *sandbox, Action action)
{
    Game *game = &sandbox->game;
    Panel ahead = panel_toward(game->player.at, action_direction(action));

    if (action_is_step(action) && floor_terrain(&game->floor, ahead) == TERRAIN_STAIRS)
        return false;
    game->chair_in = MAX_COUNTDOWN; /* so that it never runs out */
    return game_act(game, action);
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
        Descents down = flood_descents(&flood, at, sandbox->game.player.facing);

        found = down.count > 0;
        *step = action_step(down.ways[0]);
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

static bool has_same_walls(const Floor *a, const Floor *b)
{
    return memcmp(a->terrain, b->terrain, (size_t)a->bounds.width * (size_t)a->bounds.height) == 0;
}

static void act_on_copy(Game *copy, const Game *game, Action action, const Observer *observer)
{
    game_copy(copy, game);
    copy->observer = observer;
    game_act(copy, action);
}

void sandbox_repeat_turn(const Game *before, const Game *after, const Observer *observer)
{
    Game *copy = memory_new(1, sizeof *copy);

    for (Action action = ACTION_NORTH; action <= ACTION_WAIT; action++) {
        act_on_copy(copy, before, action, NULL);
        if (copy->floor.number == after->floor.number &&
            has_same_walls(&copy->floor, &after->floor)) {
            act_on_copy(copy, before, action, observer);
            break;
        }
    }
    free(copy);
}
