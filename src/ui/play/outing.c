#include "ui/play/outing.h"

#include "files/level_file.h"
#include "files/seed.h"
#include "game/game.h"

static bool begin_level(const char *path, const Content *content, const Setup *setup, Game *game,
                        Heading *heading, Error *error)
{
    Level level;

    if (!level_read(path, &level, error))
        return false;

    bool begun = level_play(path, &level, content, setup, game, error);

    memcpy(heading->title, level.title, sizeof heading->title);
    memcpy(heading->hint, level.hint, sizeof heading->hint);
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

Outing outing_of(const Game *game)
{
    return (Outing){game->setup, game->flight.stage, .course = game->flight.course.mode};
}
