#include "files/flight_json.h"
#include "files/migrations.h"
#include "files/sky_json.h"
#include "files/state_json.h"
#include "files/state_parts.h"
#include "files/whole_file.h"
#include "game/chair.h"

const char *const MODE_NAMES[MODE_COUNT + 1] = {
    [MODE_RUN] = "run", [MODE_LEVEL] = "level", [MODE_STAGE] = "stage", [MODE_ENDLESS] = "endless"};

static Halves player_to_json(const Player *player)
{
    json_t *relics = json_array();

    for (int relic = 0; relic < RELIC_COUNT; relic++) {
        if (player->relics[relic])
            json_array_append_new(relics, json_string(RELIC_NAMES[relic]));
    }
    return (Halves){
        json_pack("{si si ss si si si si}", "x", player->at.x, "y", player->at.y, "facing",
                  direction_name(player->facing), "hearts", player->hearts, "wax", player->wax,
                  "light", player->light, "keys", player->keys),
        json_pack("{so si sb sb so}", "left", panel_to_json(player->left), "most_hearts",
                  player->most_hearts, "has_candle", player->has_candle, "thimble_spent",
                  player->thimble_spent, "relics", relics),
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
    return json_pack("{so so so}", "countdown", random_to_json(game->random.countdown),
                     "regeneration", random_to_json(game->random.regeneration), "relics",
                     random_to_json(game->random.relics));
}

static json_t *internal_to_json(const Game *game, json_t *player)
{
    return json_pack("{si so so si s[ii] si si sb ss* si si sb so so* so*}", "version",
                     INTERNAL_VERSION, "setup", setup_to_json(&game->setup), "random",
                     streams_to_json(game), "score", game->score, "countdown", game->countdown.low,
                     game->countdown.high, "next_id", game->next_id, "area_entered",
                     game->area_entered, "lodger_woken", game->lodger_woken, "killer",
                     game->phase == PHASE_DEAD ? CREATURE_NAMES[game->killer] : NULL,
                     "chairs_allowed", game->chairs_allowed, "chairs_refused", game->chairs_refused,
                     "spare_fuse_lit", game->spare_fuse_lit, "player", player, "flight",
                     game->has_flight ? flight_to_json(&game->flight) : NULL, "course",
                     game->has_flight ? flight_course_to_json(&game->flight) : NULL);
}

json_t *state_to_json(const Game *game)
{
    const Floor *floor = &game->floor;
    Halves player = player_to_json(&game->player);
    Halves state = {
        json_pack("{ss ss si si si si si ss so}", "seed", game->setup.seed, "phase",
                  PHASE_NAMES[game->phase], "turn", game->turn, "floor", floor->number, "chair_in",
                  game->chair_in, "area_width", floor->area_width, "area_height",
                  floor->area_height, "walkable", WALKABLE_GLYPHS, "player", player.public),
        internal_to_json(game, player.internal),
    };

    floor_to_json(floor, state);
    items_to_json(game, state);
    creatures_to_json(game, state);
    json_object_set_new(state.public, "events", events_to_json(game));
    json_object_set_new(state.public, "internal", state.internal);
    return state.public;
}

static json_t *view_to_json(const Game *game)
{
    json_t *chairs = json_object();

    for (Direction step = 0; game->phase == PHASE_HOUSE && step < DIRECTION_COUNT; step++) {
        ChairPreview chair;

        if (chair_preview(game, step, &chair))
            json_object_set_new(chairs, direction_name(step),
                                json_pack("{si si sb}", "x", chair.at.x, "y", chair.at.y, "falls",
                                          chair.verdict == VERDICT_ALLOWED));
    }
    return json_pack("{so so*}", "chairs", chairs, "flight",
                     game->phase == PHASE_ROCKET ? sky_of_flight_json(&game->flight) : NULL);
}

bool state_print(const Game *game, Error *error)
{
    json_t *state = state_to_json(game);

    json_object_set_new(state, "view", view_to_json(game));

    char *line = json_dumps(state, 0);
    bool printed = (puts(line) >= 0 && fflush(stdout) == 0) || file_fault(error, "standard output");

    free(line);
    json_decref(state);
    return printed;
}
