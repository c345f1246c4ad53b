#include "files/levels/level_file.h"
#include "files/levels/verdict_words.h"
#include "game/game.h"

bool level_fits(const char *name, const Level *level, Error *error)
{
    if (level->item_count > MAX_LEVEL_ITEMS)
        return error_set(error, "%s: it has %d items, and a game has room for %d", name,
                         level->item_count, MAX_LEVEL_ITEMS);
    if (level->creature_count > MAX_LEVEL_CREATURES)
        return error_set(error, "%s: it has %d creatures, and a game has room for %d", name,
                         level->creature_count, MAX_LEVEL_CREATURES);
    return true;
}

static bool passes(const char *name, const Level *level, const Content *content, Error *error)
{
    LevelVerdict verdict = level_search_locks(level, content, NULL);

    return verdict.outcome == LEVEL_PASSES ||
           error_set(error, "%s: %s: %s (--no-guards plays it all the same)", name,
                     verdict.outcome == LEVEL_TOO_MANY_LOCKS
                         ? "it cannot be checked"
                         : "it fails the exit check, as something is not reachable",
                     verdict_words(level, &verdict).message);
}

bool level_play(const char *name, const Level *level, const Content *content, const Setup *setup,
                Game *game, Error *error)
{
    if (!level_fits(name, level, error) ||
        (!setup->no_guards && !passes(name, level, content, error)))
        return false;

    Setup of_level = *setup;

    of_level.mode = MODE_LEVEL;
    game_begin_level(game, content, &of_level, level);
    return true;
}

Heading level_heading(const Level *level)
{
    Heading heading;

    memcpy(heading.title, level->title, sizeof heading.title);
    memcpy(heading.hint, level->hint, sizeof heading.hint);
    return heading;
}

bool level_play_file(const char *path, const Content *content, const Setup *setup, Game *game,
                     Heading *heading, Warnings *warnings, Error *error)
{
    Level level;

    if (!level_read(path, &level, warnings, error))
        return false;

    bool begun = level_play(path, &level, content, setup, game, error);

    *heading = level_heading(&level);
    level_free(&level);
    return begun;
}
