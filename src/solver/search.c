#include "solver/search.h"

#include <limits.h>

#include "base/memory.h"
#include "game/game.h"
#include "solver/beam.h"
#include "solver/estimate.h"
#include "solver/rank.h"

enum {
    LEAST_WIDTH = 4,
    PATIENCE_TURNS = 10, /* for each setback or restart, and three times over to begin with */
    BACK_TURNS = 12,     /* at the first setback */
    HEADWAY = 8 * STEP,  /* by which a record must be beaten */
    MOST_SETBACKS = 6,
    MOST_RESTARTS = 16,
};

/* Where the line comes to a floor. Going back is playing the line again from one of these. */
typedef struct {
    Game game;
    int played;
    int record;   /* the best estimate since the floor was last begun */
    int setbacks; /* since that was set */
    int restarts; /* times that this floor has been given up */
} Landing;

struct Search {
    Goal goal;
    Line line;
    Game game; /* after `played` actions of the line */
    int played;
    Landing landings[FLOOR_COUNT];
    int landing_count;
    int highest_floor;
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
    search->line.count = search->played = search->landing_count = 0;
    search->highest_floor = game->floor.number;
    search->beam_is_out = false;
    search->random = (Random){0};
    for (int i = 0; i < FLOOR_COUNT; i++)
        search->landings[i].restarts = 0;
    game_copy(&search->game, game);
}

static Landing *last_landing(Search *search)
{
    return &search->landings[search->landing_count - 1];
}

static void note_landing(Search *search)
{
    int floor = search->game.floor.number;

    if (search->landing_count > 0 && last_landing(search)->game.floor.number == floor)
        return;

    Landing *landing = &search->landings[search->landing_count++];

    game_copy(&landing->game, &search->game);
    landing->played = search->played;
    landing->record = INT_MAX;
    landing->setbacks = 0;
    search->highest_floor = int_max(search->highest_floor, floor);
}

/* None at first, and then each of those on offer in turn. */
static ChairKind chair_to_try(const Landing *landing)
{
    const Game *game = &landing->game;
    int turn = landing->restarts % (MAX_OFFER + 1);

    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (item->kind == ITEM_CHAIR && --turn == 0)
            return item->chair;
    }
    return CHAIR_PLAIN;
}

/* A narrow beam does for most of a run. After a setback it is wider, more patient and more erratic,
 * until it is well past the place. After a restart it takes more care of its wax, and tries other
 * chores and chairs. */
static Attempt attempt_from(const Landing *landing, Random *random)
{
    int setbacks = landing->setbacks;

    return (Attempt){
        .width =
            int_min(LEAST_WIDTH << (setbacks + int_min(landing->restarts, 2)), RANK_MOST_WIDTH),
        .patience = PATIENCE_TURNS * (3 + setbacks + landing->restarts),
        .target = setbacks > 0 ? landing->record - 2 * HEADWAY : INT_MIN,
        .noise = STEP * (1 + setbacks) / 4,
        .thrift = 100 + 50 * (landing->restarts % 4),
        .fancy = chair_to_try(landing),
        .fussy = setbacks % 2,
        .thorough = landing->restarts % 2,
        .random = {random_bits(random)},
    };
}

static void send_beam(Search *search)
{
    note_landing(search);
    beam_begin(search->beam, &search->game, search->goal,
               attempt_from(last_landing(search), &search->random));
    search->beam_is_out = true;
}

static void cut_line(Search *search, int count)
{
    const Landing *landing = last_landing(search);

    search->line.count = int_max(count, landing->played);
    search->played = landing->played;
    game_copy(&search->game, &landing->game);
}

/* The trouble may be what the player came with, so every other time that a floor is begun again,
 * the one below is too. */
static void restart(Search *search)
{
    while (++last_landing(search)->restarts % 2 == 0 && search->landing_count > 1)
        search->landing_count--;
    last_landing(search)->record = INT_MAX;
    last_landing(search)->setbacks = 0;
    cut_line(search, 0);
}

/* Twice as far each time. */
static void go_back(Search *search)
{
    int setbacks = last_landing(search)->setbacks++;

    if (setbacks < MOST_SETBACKS)
        cut_line(search, search->line.count - (BACK_TURNS << setbacks));
    else
        restart(search);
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
    if (estimate < landing->record - HEADWAY) {
        landing->record = estimate;
        landing->setbacks = 0;
    }
    if (status != BEAM_RESTING)
        go_back(search);
    return search->landings[0].restarts < MOST_RESTARTS ? SEARCH_GOING : SEARCH_HOPELESS;
}

/* The route that the course was laid round. From anywhere else it may end in a crash, which costs
 * no heart; and nothing but a crash ends an endless flight. */
static Action steer(const Flight *flight)
{
    if (flight->stage == FLIGHT_ENDLESS)
        return ACTION_COAST;
    return action_steer(route_steer(&flight->course.route, flight->tick + 1));
}

SearchStatus search_try(Search *search)
{
    Game *game = &search->game;
    Line *line = &search->line;

    if (search->beam_is_out)
        return follow_beam(search);
    if (search->played == line->count) {
        if (goal_is_met(search->goal, game))
            return SEARCH_ARRIVED;
        if (game->phase == PHASE_DEAD)
            return SEARCH_HOPELESS;
        if (game->phase == PHASE_HOUSE) {
            send_beam(search);
            return follow_beam(search);
        }
        *line_extend(line, 1) = steer(&game->flight);
    }
    game_act(game, line->actions[search->played++]);
    return SEARCH_GOING;
}

const Line *search_line(const Search *search)
{
    return &search->line;
}

int search_floor(const Search *search)
{
    return search->highest_floor;
}
