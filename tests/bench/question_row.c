/* The exit check against libtcod, on the questions that the game asks as the bot plays: may this
 * chair stand here, with every target still in reach?
 *
 * libtcod can answer with an A* to each target, or with one Dijkstra. Its map of the room and its
 * searchers are made outside the timing, so it pays only for putting the chair in and searching. */
#include <libtcod/fov.h>
#include <libtcod/path.h>

#include "base/memory.h"
#include "bench/measure.h"
#include "bench/race.h"
#include "bench/rows.h"
#include "bench/runs.h"
#include "bot/bot.h"

enum { SEEDS = 10, MOST_TURNS = 1500, MOST_QUESTIONS = 4000 };

typedef struct {
    ExitQuestion question; /* it owns the grid, and the panels from its candidates on */
    bool allowed;
    TCOD_map_t map;
    TCOD_path_t a_star;
    TCOD_dijkstra_t dijkstra;
} Case;

typedef struct {
    int count;
    Case cases[MOST_QUESTIONS];
} Cases;

static bool is_crossed(const ExitQuestion *question, Panel panel)
{
    return question->footings->of[*grid_at(question->grid, panel)] == FOOTING_CROSSED;
}

static void set_open(const Case *asked, Panel panel, bool open)
{
    TCOD_map_set_properties(asked->map, panel.x, panel.y, true, open);
}

/* Stairs, plinths and shut doors may be reached but not crossed, so each is opened in its turn. */
static bool a_star_reaches(const Case *asked, Panel target)
{
    Panel start = asked->question.start;

    if (panel_equal(start, target))
        return true;
    set_open(asked, target, true);

    bool reached = TCOD_path_compute(asked->a_star, start.x, start.y, target.x, target.y);

    set_open(asked, target, is_crossed(&asked->question, target));
    return reached;
}

static bool dijkstra_reaches(const Case *asked, Panel target)
{
    bool reached = panel_equal(asked->question.start, target);

    for (Direction side = NORTH; side < DIRECTION_COUNT && !reached; side++) {
        Panel beside = panel_toward(target, side);

        reached = grid_holds(asked->question.grid, beside) &&
                  TCOD_dijkstra_get_distance(asked->dijkstra, beside.x, beside.y) >= 0;
    }
    return reached;
}

static bool allows(Racer racer, const Case *asked)
{
    const ExitQuestion *question = &asked->question;
    bool allowed = true;

    if (racer == RACER_EXIT_CHECK)
        return exit_check(question, NULL).reachable;
    for (int i = 0; i < exit_candidate_count(question); i++)
        set_open(asked, question->candidate[i], false);
    if (racer == RACER_DIJKSTRA)
        TCOD_dijkstra_compute(asked->dijkstra, question->start.x, question->start.y);
    for (int i = 0; allowed && i < question->target_count; i++)
        allowed = (racer == RACER_A_STAR ? a_star_reaches : dijkstra_reaches)(asked,
                                                                              question->targets[i]);
    for (int i = 0; i < exit_candidate_count(question); i++)
        set_open(asked, question->candidate[i], true);
    return allowed;
}

static ExitQuestion question_copy(const ExitQuestion *question)
{
    ExitQuestion copy = *question;
    size_t candidates = (size_t)exit_candidate_count(question);
    size_t targets = (size_t)question->target_count;
    Panel *panels = memory_new(candidates + targets, sizeof *panels);
    Grid grid = question->grid;

    copy.candidate = memcpy(panels, question->candidate, candidates * sizeof *panels);
    copy.targets = memcpy(panels + candidates, question->targets, targets * sizeof *panels);
    copy.grid =
        grid_over(memory_new((size_t)grid.width, (size_t)grid.height), grid.width, grid.height);
    for (int y = 0; y < grid.height; y++)
        memcpy(grid_at(copy.grid, (Panel){0, y}), grid_at(grid, (Panel){0, y}), (size_t)grid.width);
    return copy;
}

static Case case_make(const ExitQuestion *question, bool allowed)
{
    const float no_diagonals = 0;
    TCOD_map_t map = TCOD_map_new(question->grid.width, question->grid.height);
    Case asked = {question_copy(question), allowed, map, TCOD_path_new_using_map(map, no_diagonals),
                  TCOD_dijkstra_new(map, no_diagonals)};

    for (int y = 0; y < question->grid.height; y++) {
        for (int x = 0; x < question->grid.width; x++)
            set_open(&asked, (Panel){x, y}, is_crossed(question, (Panel){x, y}));
    }
    return asked;
}

static void case_free(const Case *asked)
{
    TCOD_dijkstra_delete(asked->dijkstra);
    TCOD_path_delete(asked->a_star);
    TCOD_map_delete(asked->map);
    free(asked->question.grid.cells);
    free((Panel *)asked->question.candidate);
}

/* A chair that meets a wall or a thing needs no search from anyone, and is left out. */
static void hear(void *context, const ExitStep *step)
{
    Cases *all = context;

    if (step->kind == EXIT_STEP_ENDED && step->question->candidate && !step->answer.occupied &&
        all->count < MOST_QUESTIONS)
        all->cases[all->count++] = case_make(step->question, step->answer.reachable);
}

static void gather(Cases *all, const Content *content)
{
    const ExitListener listener = {hear, all};
    const Observer observer = {.exit_check = &listener};
    Game *game = memory_new(1, sizeof *game);

    for (int seed = 1; seed <= SEEDS; seed++) {
        Bot *bot = bot_new();

        bench_begin_run(game, content, seed);
        while (game->phase != PHASE_WON && game->turn < MOST_TURNS) {
            Action action = game->phase == PHASE_ROCKET ? ACTION_SKIP : bot_choose(bot, game);

            game->observer = &observer;
            game_act(game, action);
            game->observer = NULL;
        }
        bot_free(bot);
    }
    free(game);
}

/* Each is asked once a round. Asked over and over, its branches would be learnt by the processor.
 */
static double seconds_to_answer(Racer racer, const Cases *all)
{
    double began = work_clock();

    for (const Case *asked = all->cases; asked < all->cases + all->count; asked++) {
        if (allows(racer, asked) != asked->allowed)
            bench_fail("the exit check and libtcod disagree about a chair");
    }
    return work_clock() - began;
}

void question_row(const Content *content)
{
    Cases *all = memory_new(1, sizeof *all);

    gather(all, content);

    Race race = {.trips = all->count};

    for (int round = 0; round < RACE_ROUNDS; round++) {
        for (Racer racer = 0; racer < RACER_COUNT; racer++)
            race.seconds[racer][round] = seconds_to_answer(racer, all);
    }
    race_report(&race, "exit check: the game's own questions", 10);
    for (int i = 0; i < all->count; i++)
        case_free(&all->cases[i]);
    free(all);
}
