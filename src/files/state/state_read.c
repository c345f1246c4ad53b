#include <limits.h>

#include "files/json/merge_patch.h"
#include "files/state/flight_json.h"
#include "files/state/migrations.h"
#include "files/state/state_json.h"
#include "files/state/state_parts.h"
#include "game/model/light.h"
#include "game/validate.h"

static void read_setup(const NodeHalves *state, Setup *setup)
{
    Node node = node_member(&state->internal, "setup");

    node_text(&state->public, "seed", setup->seed, sizeof setup->seed);
    setup->guest = node_name(&state->public, "guest", GUEST_NAMES);
    setup->night = node_int(&state->public, "night", 0, LAST_NIGHT);
    setup->mode = node_name(&node, "mode", MODE_NAMES);
    setup->difficulty = node_name(&node, "difficulty", DIFFICULTY_NAMES);
    setup->no_guards = node_bool(&node, "no_guards");
    setup->invulnerable = node_bool(&node, "invulnerable");
}

static void read_player(const NodeHalves *state, Player *player)
{
    NodeHalves node = halves_member(state, "player");
    Node relics = node_member(&node.public, "relics");

    *player = (Player){.at = node_place(&node.public)};
    player->facing = node_direction(&node.public, "facing");
    player->most_hearts = node_int(&node.internal, "most_hearts", 1, MAX_HEARTS);
    player->hearts = node_int(&node.public, "hearts", 0, player->most_hearts);
    player->wax = node_int(&node.public, "wax", 0, MAX_WAX);
    player->light = node_int(&node.public, "light", 0, MAX_LIGHT);
    player->keys = node_int(&node.public, "keys", 0, MAX_ITEMS);
    player->left = node_pair(&node.internal, "left");
    player->has_candle = node_bool(&node.internal, "has_candle");
    player->thimble_spent = node_bool(&node.internal, "thimble_spent");
    node_flags(&relics, RELIC_NAMES, player->relics);
}

static void read_progress(const NodeHalves *state, Game *game)
{
    const Node *internal = &state->internal;
    Node random = node_member(internal, "random");

    game->phase = node_name(&state->public, "phase", PHASE_NAMES);
    game->turn = node_int(&state->public, "turn", 0, MOST_COUNT);
    game->chair_in = node_int(&state->public, "chair_in", 1, MOST_TIMER);
    node_name(&state->public, "walkable", (const char *const[]){WALKABLE_GLYPHS, NULL});
    game->score = node_int(internal, "score", 0, MOST_COUNT);
    game->countdown = node_range(internal, "countdown", 1, MAX_COUNTDOWN);
    game->next_id = node_int(internal, "next_id", 1, MOST_COUNT);
    game->area_entered = node_int(internal, "area_entered", 0, MOST_COUNT);
    game->shuttings = node_int(internal, "shuttings", 0, 9);
    game->must_clear = node_has(internal, "must_clear") && node_bool(internal, "must_clear");
    game->lodger_in = node_int(internal, "lodger_in", 0, MOST_TIMER);
    game->killer = game->phase == PHASE_DEAD ? node_name(internal, "killer", CREATURE_NAMES) : 0;
    game->chairs_allowed = node_int(internal, "chairs_allowed", 0, MOST_COUNT);
    game->chairs_refused = node_int(internal, "chairs_refused", 0, MOST_COUNT);
    game->spare_fuse_lit = node_bool(internal, "spare_fuse_lit");
    game->random.countdown = node_random(&random, "countdown");
    game->random.regeneration = node_random(&random, "regeneration");
    game->random.chairs = node_random(&random, "chairs");
    game->random.relics = node_random(&random, "relics");
}

static void read_flight(const Node *internal, const json_t *patch, Game *game)
{
    Node flight = node_member(internal, "flight");
    Node course = node_member(internal, "course");
    bool same_course = game->has_flight && !merge_patch_within(patch, "course");

    game->has_flight = flight.json != NULL;
    if (game->has_flight && same_course)
        flight_progress_from_json(&flight, &game->flight);
    else if (game->has_flight)
        flight_from_json(&flight, &course, &game->flight);
}

static bool read_changes(const json_t *json, Changes changes, Game *game, Error *error)
{
    NodeHalves state = {.public = node_root(json, error)};
    Node events = node_member(&state.public, "events");

    state.internal = node_member(&state.public, "internal");
    if (changes_touch(changes, "setup") || changes_touch(changes, "seed") ||
        changes_touch(changes, "guest") || changes_touch(changes, "night"))
        read_setup(&state, &game->setup);
    read_progress(&state, game);
    floor_from_json(&state, changes, &game->floor);
    if (changes_touch(changes, "player"))
        read_player(&state, &game->player);
    if (changes_touch(changes, "items"))
        items_from_json(&state, changes, game);
    if (changes_touch(changes, "creatures"))
        creatures_from_json(&state, changes, game);
    if (changes_touch(changes, "chairs") || changes_touch(changes, "chair_queue"))
        chairs_from_json(&state, game);
    if (changes_touch(changes, "route"))
        route_from_json(&state, game);
    events_from_json(&events, game);
    read_flight(&state.internal, changes.internal, game);
    return node_ok(&state.public) && game_validate(game, error);
}

/* How many of the MIGRATIONS a state needs, or -1 on a fault. */
static int versions_behind(const json_t *json, int steps_known, Error *error)
{
    Node root = node_root(json, error);
    Node internal = node_member(&root, "internal");
    int version = node_int(&internal, "version", INTERNAL_VERSION - steps_known, INT_MAX);

    if (version > INTERNAL_VERSION)
        node_refuse(&internal, "version %d is newer than this game, which knows up to %d", version,
                    INTERNAL_VERSION);
    return node_ok(&root) ? INTERNAL_VERSION - version : -1;
}

/* Most of a run's lines are ticks in which the rocket only flies on. Nothing else depends on where
 * it is, and every version has stored that alike. */
static bool only_flies_on(const json_t *patch, const Game *game)
{
    const json_t *internal = json_object_get(patch, "internal");
    const json_t *flight = json_object_get(internal, "flight");

    return game->has_flight && json_object_size(patch) == 1 && json_object_size(internal) == 1 &&
           json_is_object(flight) && !json_object_get(flight, "stage") &&
           !json_object_get(flight, "status");
}

static bool read_tick(const json_t *json, Game *game, Error *error)
{
    Node root = node_root(json, error);
    Node internal = node_member(&root, "internal");
    Node flight = node_member(&internal, "flight");

    flight_progress_from_json(&flight, &game->flight);
    return node_ok(&root);
}

bool state_follow(const json_t *json, const json_t *patch, Game *game, Error *error)
{
    int steps = 0;

    if (only_flies_on(patch, game))
        return read_tick(json, game, error);
    while (MIGRATIONS[steps])
        steps++;

    int behind = versions_behind(json, steps, error);

    if (behind < 0)
        return false;

    Changes changes = changes_of(patch);
    json_t *upgraded = json_incref((json_t *)json);

    for (int step = steps - behind; step < steps; step++) {
        json_t *upgrade = MIGRATIONS[step](upgraded, changes);

        upgraded = merge_patch_apply(upgraded, upgrade);
        json_decref(upgrade);
    }

    bool read = read_changes(upgraded, changes, game, error);

    json_decref(upgraded);
    return read;
}

bool state_from_json(const json_t *json, const Content *content, Game *game, Error *error)
{
    memset(game, 0, sizeof *game);
    game->content = content;
    if (!state_follow(json, json_true(), game, error))
        return false;
    light_cast(game);
    return true;
}
