#include "ui/play/game_plan.h"

#include "files/profile/scores.h"
#include "files/seed.h"
#include "game/game.h"
#include "platform/folder.h"

static bool begin_level(const GamePlan *plan, const Content *content, const Setup *setup,
                        Game *game, Heading *heading, Warnings *warnings, Error *error)
{
    const char *path = plan->file.text;

    if (!level_play_file(path, content, setup, game, heading, warnings, error))
        return false;
    return plan->lesson != TRAP_LESSON || game_make_trap_lesson(game, error) ||
           error_prefix(error, "%s: ", path);
}

bool game_plan_begin(const GamePlan *plan, const Content *content, Game *game, Heading *heading,
                     Warnings *warnings, Error *error)
{
    Setup setup = plan->setup;

    /* A level is a puzzle, so it plays the same each time, and as it does in `sim`. */
    if (!*setup.seed && setup.mode == MODE_LEVEL)
        seed_set(&setup, "1", error);
    else if (!*setup.seed)
        seed_draw(&setup);
    if (plan->draft) {
        *heading = level_heading(plan->draft);
        return level_play(plan->file.text, plan->draft, content, &setup, game, error);
    }
    if (setup.mode == MODE_LEVEL)
        return begin_level(plan, content, &setup, game, heading, warnings, error);
    if (setup.mode == MODE_RUN)
        game_begin_run(game, content, &setup);
    else
        game_begin_flight(game, content, &setup, plan->stage, plan->course);
    return true;
}

bool game_plan_of_lesson(int lesson, GamePlan *plan)
{
    Path folder;
    Error error;
    int count;

    if (lesson > MOST_LESSONS || !data_folder_find("levels/lessons", &folder, &error))
        return false;

    FolderEntry *files = folder_list(folder.text, ".txt", &count);

    *plan = (GamePlan){{.mode = MODE_LEVEL, .difficulty = DIFFICULTY_NORMAL}, .lesson = lesson};

    bool found =
        lesson <= count && path_join(&plan->file, folder.text, files[lesson - 1].name, &error);

    free(files);
    return found;
}

GamePlan game_plan_of(const Game *game)
{
    return (GamePlan){game->setup, game->flight.stage, .course = game->flight.course.mode};
}
