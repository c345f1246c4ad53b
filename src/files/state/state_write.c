#include "base/memory.h"
#include "files/state/flight_json.h"
#include "files/state/migrations.h"
#include "files/state/state_json.h"
#include "files/state/state_parts.h"
#include "game/game.h"

const char *const MODE_NAMES[MODE_COUNT + 1] = {
    [MODE_RUN] = "run", [MODE_LEVEL] = "level", [MODE_STAGE] = "stage", [MODE_ENDLESS] = "endless"};

static void put_int(json_t *object, const char *key, int value)
{
    json_object_set_new(object, key, json_integer(value));
}

static Halves player_to_json(const Player *player)
{
    json_t *relics = json_array();

    for (int relic = 0; relic < RELIC_COUNT; relic++) {
        if (player->relics[relic])
            json_array_append_new(relics, json_string(RELIC_NAMES[relic]));
    }
    return (Halves){
        json_pack("{si si ss si si si si so}", "x", player->at.x, "y", player->at.y, "facing",
                  direction_name(player->facing), "hearts", player->hearts, "wax", player->wax,
                  "light", player->light, "keys", player->keys, "relics", relics),
        json_pack("{so si sb sb}", "left", panel_to_json(player->left), "most_hearts",
                  player->most_hearts, "has_candle", player->has_candle, "thimble_spent",
                  player->thimble_spent),
    };
}

static json_t *setup_to_json(const Setup *setup)
{
    return json_pack("{ss ss sb sb}", "mode", MODE_NAMES[setup->mode], "difficulty",
                     DIFFICULTY_NAMES[setup->difficulty], "no_guards", setup->no_guards,
                     "invulnerable", setup->invulnerable);
}

static json_t *streams_to_json(const Game *game)
{
    return json_pack("{so so so so}", "chairs", random_to_json(game->random.chairs), "countdown",
                     random_to_json(game->random.countdown), "regeneration",
                     random_to_json(game->random.regeneration), "relics",
                     random_to_json(game->random.relics));
}

static json_t *internal_to_json(const Game *game, json_t *player)
{
    json_t *internal = json_object();

    put_int(internal, "version", INTERNAL_VERSION);
    json_object_set_new(internal, "setup", setup_to_json(&game->setup));
    json_object_set_new(internal, "random", streams_to_json(game));
    put_int(internal, "score", game->score);
    json_object_set_new(internal, "countdown",
                        json_pack("[ii]", game->countdown.low, game->countdown.high));
    put_int(internal, "next_id", game->next_id);
    put_int(internal, "area_entered", game->area_entered);
    put_int(internal, "chairs_allowed", game->chairs_allowed);
    put_int(internal, "chairs_refused", game->chairs_refused);
    put_int(internal, "shuttings", game->shuttings);
    put_int(internal, "lodger_in", game->lodger_in);
    json_object_set_new(internal, "spare_fuse_lit", json_boolean(game->spare_fuse_lit));
    if (game->must_clear)
        json_object_set_new(internal, "must_clear", json_true());
    if (game->phase == PHASE_DEAD)
        json_object_set_new(internal, "killer", json_string(CREATURE_NAMES[game->killer]));
    json_object_set_new(internal, "player", player);
    return internal;
}

static bool same_course(const Flight *a, const Flight *b)
{
    return same_bytes(&a->course, &b->course, sizeof a->course) &&
           a->pickup_count == b->pickup_count &&
           same_bytes(a->pickups, b->pickups, sizeof a->pickups);
}

static void add_flight(const Flight *flight, Earlier earlier, json_t *internal)
{
    json_object_set_new(internal, "flight", flight_to_json(flight));
    if (earlier.game->has_flight && same_course(flight, &earlier.game->flight))
        json_object_set(internal, "course", json_object_get(earlier.state.internal, "course"));
    else
        json_object_set_new(internal, "course", flight_course_to_json(flight));
}

static json_t *state_after(Earlier earlier, const Game *game)
{
    const Floor *floor = &game->floor;
    Halves player = player_to_json(&game->player);
    Halves state = {
        json_pack("{ss ss si ss si si si si si ss so}", "seed", game->setup.seed, "guest",
                  GUEST_NAMES[game->setup.guest], "night", game->setup.night, "phase",
                  PHASE_NAMES[game->phase], "turn", game->turn, "floor", floor->number, "chair_in",
                  game->chair_in, "area_width", floor->area_width, "area_height",
                  floor->area_height, "walkable", WALKABLE_GLYPHS, "player", player.public),
        internal_to_json(game, player.internal),
    };

    chairs_to_json(game, state);
    route_to_json(game, earlier, state);
    floor_to_json(floor, earlier, state);
    items_to_json(game, earlier, state);
    creatures_to_json(game, earlier, state);
    if (game->has_flight)
        add_flight(&game->flight, earlier, state.internal);
    json_object_set_new(state.public, "events", events_to_json(game));
    json_object_set_new(state.public, "internal", state.internal);
    return state.public;
}

void snapshot_take(Snapshot *snapshot, const Game *game)
{
    json_t *before = snapshot->json;

    if (!snapshot->game)
        snapshot->game = memory_new(1, sizeof *snapshot->game);
    snapshot->json =
        state_after((Earlier){snapshot->game, {before, json_object_get(before, "internal")}}, game);
    game_copy(snapshot->game, game);
    json_decref(before);
}

void snapshot_free(Snapshot *snapshot)
{
    json_decref(snapshot->json);
    free(snapshot->game);
}
