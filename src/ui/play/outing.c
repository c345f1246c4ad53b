#include "ui/play/outing.h"

#include "files/folder.h"
#include "files/scores.h"
#include "files/seed.h"
#include "game/game.h"

bool outing_begin(const Outing *outing, const Content *content, Game *game, Heading *heading,
                  Error *error)
{
    Setup setup = outing->setup;

    /* A level is a puzzle, so it plays the same each time, and as it does in `sim`. */
    if (!*setup.seed && setup.mode == MODE_LEVEL)
        seed_set(&setup, "1", error);
    else if (!*setup.seed)
        seed_draw(&setup);
    if (setup.mode == MODE_LEVEL)
        return level_play_file(outing->file.text, content, &setup, game, heading, error);
    if (setup.mode == MODE_RUN)
        game_begin_run(game, content, &setup);
    else
        game_begin_flight(game, content, &setup, outing->stage, outing->course);
    return true;
}

bool outing_of_lesson(int lesson, Outing *outing)
{
    Path folder;
    Error error;
    int count;

    if (lesson > MOST_LESSONS || !data_folder_find("levels/lessons", &folder, &error))
        return false;

    FolderEntry *files = folder_list(folder.text, ".txt", &count);

    *outing = (Outing){{.mode = MODE_LEVEL, .difficulty = DIFFICULTY_NORMAL}, .lesson = lesson};

    bool found =
        lesson <= count && path_join(&outing->file, folder.text, files[lesson - 1].name, &error);

    free(files);
    return found;
}

Outing outing_of(const Game *game)
{
    return (Outing){game->setup, game->flight.stage, .course = game->flight.course.mode};
}
