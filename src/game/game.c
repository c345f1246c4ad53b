#include "game/game.h"

#include <stddef.h>
#include <string.h>

#include "game/creatures/behaviour.h"
#include "game/house/build.h"
#include "game/model/chair.h"
#include "game/model/creature.h"
#include "game/model/light.h"
#include "game/model/stat.h"
#include "game/rules/hand.h"
#include "game/stage.h"
#include "game/turn.h"
#include "game/validate_floor.h"

static const int PLAIN_SET[CHAIR_KIND_COUNT] = {[CHAIR_PLAIN] = LEAST_SET};

static void begin(Game *game, const Content *content, const Setup *setup, Mode mode)
{
    Setup chosen = *setup; /* it may be this game's own */

    chosen.mode = mode;
    memset(game, 0, sizeof *game);
    game->content = content;
    game->setup = chosen;
    game->next_id = 1;

    int hearts =
        int_clamp(stat_of(game, STAT_HEARTS, game_difficulty(game)->hearts), 1, MAX_HEARTS);

    game->player = (Player){.hearts = hearts,
                            .most_hearts = hearts,
                            .wax = content->house.wax_start,
                            .light = content->house.light.low,
                            .has_candle = mode != MODE_RUN};
    game->random.chairs = random_stream(chosen.seed, "chairs", 0);
    hand_begin(game, mode == MODE_RUN ? game_guest(game)->chairs : PLAIN_SET);
}

void game_begin_run(Game *game, const Content *content, const Setup *setup)
{
    begin(game, content, setup, MODE_RUN);
    stage_enter_floor(game, 1);
}

void game_begin_level(Game *game, const Content *content, const Setup *setup, const Level *level)
{
    begin(game, content, setup, MODE_LEVEL);
    build_level(game, level);
    light_update(game);
    creatures_notice(game);
}

bool game_make_trap_lesson(Game *game, Error *error)
{
    if (game->floor.bounds.width % 2 || game->player.at.x >= game->floor.bounds.width / 2 ||
        !creature_lodger(game))
        return error_set(error, "it needs the Lodger, and the player in the left of two rooms");
    build_two_rooms(game);
    game->shuttings = game_shuttings_in_all(game);
    return validate_generated_floor(&game->floor, error);
}

void game_begin_flight(Game *game, const Content *content, const Setup *setup, int stage,
                       CourseMode mode)
{
    begin(game, content, setup, stage == FLIGHT_ENDLESS ? MODE_ENDLESS : MODE_STAGE);
    game->floor.number = int_max(stage, 1);
    game->floor.area_width = game_floor_rules(game)->area_width;
    game->floor.area_height = game_floor_rules(game)->area_height;
    game->countdown = game_floor_rules(game)->countdown;
    game->chair_in = game->countdown.high;
    stage_launch(game, stage, mode);
}

bool game_act(Game *game, Action action)
{
    game->event_count = 0;
    if (game->phase != (action >= ACTION_UP ? PHASE_ROCKET : PHASE_HOUSE))
        return game_excuse(game, EXCUSE_WRONG_PHASE, game->player.at);
    if (game->phase == PHASE_ROCKET) {
        stage_fly(game, action);
        return true;
    }
    if (!turn_play(game, action))
        return false;
    turn_settle(game);
    return true;
}

static void copy_floor(Floor *to, const Floor *from)
{
    size_t panels = (size_t)from->bounds.width * (size_t)from->bounds.height;

    memcpy(to, from, offsetof(Floor, areas) + (size_t)from->area_count * sizeof(Area));
    memcpy(to->terrain, from->terrain, panels);
    memcpy(to->hazards, from->hazards, panels);
    memcpy(to->memory, from->memory, panels);
}

void game_copy(Game *to, const Game *from)
{
    memcpy(to, from, offsetof(Game, items));
    memcpy(to->items, from->items, (size_t)from->item_count * sizeof(Item));
    memcpy(to->creatures, from->creatures, (size_t)from->creature_count * sizeof(Creature));
    memcpy(to->chairs, from->chairs, (size_t)from->chair_count * sizeof(Chair));
    memcpy(to->events, from->events, (size_t)from->event_count * sizeof(Event));
    copy_floor(&to->floor, &from->floor);
    if (from->has_flight)
        to->flight = from->flight;
}
