#include "ui/play/outing.h"

#include "files/folder.h"
#include "files/level_file.h"
#include "files/scores.h"
#include "files/seed.h"
#include "game/game.h"

Heading heading_of(const Level *level)
{
    Heading heading;

    memcpy(heading.title, level->title, sizeof heading.title);
    memcpy(heading.hint, level->hint, sizeof heading.hint);
    return heading;
}

static bool begin_level(const char *path, const Content *content, const Setup *setup, Game *game,
                        Heading *heading, Error *error)
{
    Level level;

    if (!level_read(path, &level, error))
        return false;

    bool begun = level_play(path, &level, content, setup, game, error);

    *heading = heading_of(&level);
    level_free(&level);
    return begun;
}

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
        return begin_level(outing->file.text, content, &setup, game, heading, error);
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
