#include "solver/search.h"

#include <limits.h>

#include "base/memory.h"
#include "game/game.h"
#include "solver/beam.h"
#include "solver/estimate.h"

/* Where the line comes to a floor. Going back is playing the line again from one of these. */
typedef struct {
    Game game;
    int played;
    int record;   /* the best estimate on this floor */
    int setbacks; /* since that was set */
} Landing;

struct Search {
    Goal goal;
    Line line;
    Game game; /* after `played` actions of the line */
    int played;
    Landing landings[FLOOR_COUNT];
    int landing_count, most_landings;
    Beam *beam;
    bool beam_is_out;
    Random random;
};

Search *search_new(void)
{
    Search *search = memory_new(1, sizeof *search);

    search->beam = beam_new();
    return search;
}

void search_free(Search *search)
{
    beam_free(search->beam);
    line_free(&search->line);
    free(search);
}

void search_begin(Search *search, const Game *game, Goal goal)
{
    search->goal = goal;
    search->line.count = search->played = search->landing_count = search->most_landings = 0;
    search->beam_is_out = false;
    search->random = (Random){0};
    game_copy(&search->game, game);
}

static Landing *last_landing(Search *search)
{
    return &search->landings[search->landing_count - 1];
}

static void land(Search *search)
{
    Landing *landing = &search->landings[search->landing_count++];

    game_copy(&landing->game, &search->game);
    landing->played = search->played;
    landing->record = INT_MAX;
    landing->setbacks = 0;
    search->most_landings = int_max(search->most_landings, search->landing_count);
}

static void send_beam(Search *search)
{
    if (search->landing_count == 0 ||
        last_landing(search)->game.floor.number != search->game.floor.number)
        land(search);

    int setbacks = last_landing(search)->setbacks;
    Attempt attempt = {
        .width = int_min(3 << int_min(setbacks, 5), BEAM_MOST_WIDTH),
        .patience = 30 + 10 * setbacks,
        .turns = setbacks ? (6 << int_min(setbacks, 8)) + 20 : INT_MAX,
        .noise = 4 + setbacks * 4,
        .random = {random_bits(&search->random)},
    };

    beam_begin(search->beam, &search->game, search->goal, attempt);
    search->beam_is_out = true;
}

static void go_back(Search *search)
{
    Landing *landing = last_landing(search);
    int turns = 6 << int_min(landing->setbacks, 8);

    if (landing->setbacks > 7) {
        search->landing_count =
            int_max(1, search->landing_count - 1 - random_below(&search->random, 2));
        landing = last_landing(search);
        landing->record = INT_MAX;
        landing->setbacks = 3;
        turns = INT_MAX;
    }
    search->line.count = int_max(landing->played, search->line.count - turns);
    search->played = landing->played;
    game_copy(&search->game, &landing->game);
}

static SearchStatus follow_beam(Search *search)
{
    BeamStatus status = beam_try(search->beam);
    Landing *landing = last_landing(search);

    if (status == BEAM_GOING)
        return SEARCH_GOING;
    if (status == BEAM_HOPELESS && search->played == 0)
        return SEARCH_HOPELESS;

    int estimate = beam_retrace(search->beam, &search->line);

    search->beam_is_out = false;
    if (status == BEAM_ARRIVED)
        return SEARCH_GOING;
    if (estimate < landing->record - 8 * STEP) {
        landing->record = estimate;
        landing->setbacks = 0;
        if (status == BEAM_RESTING)
            return SEARCH_GOING;
    }
    landing->setbacks++;
    go_back(search);
    return SEARCH_GOING;
}

SearchStatus search_try(Search *search)
{
    Game *game = &search->game;
    Line *line = &search->line;

    if (search->beam_is_out)
        return follow_beam(search);
    if (search->played < line->count) {
        game_act(game, line->actions[search->played++]);
        return SEARCH_GOING;
    }
    if (game->phase == PHASE_WON || (search->goal.escapes && goal_is_met(search->goal, game)))
        return SEARCH_ARRIVED;
    if (game->phase == PHASE_DEAD)
        return SEARCH_HOPELESS;
    if (game->phase == PHASE_ROCKET) {
        *line_extend(line, 1) =
            action_steer(route_steer(&game->flight.course.route, game->flight.tick + 1));
        return search_try(search);
    }
    send_beam(search);
    return follow_beam(search);
}

const Line *search_line(const Search *search)
{
    return &search->line;
}

int search_floor(const Search *search)
{
    return search->game.floor.number;
}

int search_percent(const Search *search)
{
    return int_max(0, search->most_landings - 1) * 100 / FLOOR_COUNT;
}
