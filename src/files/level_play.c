#include "files/level_file.h"
#include "game/game.h"
#include "game/level_check.h"

bool level_play(const char *name, const Level *level, const Content *content, const Setup *setup,
                Game *game, Error *error)
{
    if (level->item_count > MAX_ITEMS / 2)
        return error_set(error, "%s: it has %d items, and a game has room for %d", name,
                         level->item_count, MAX_ITEMS / 2);
    if (level->creature_count > MAX_CREATURES / 2)
        return error_set(error, "%s: it has %d creatures, and a game has room for %d", name,
                         level->creature_count, MAX_CREATURES / 2);
    if (!setup->no_guards && !level_check(level, NULL, NULL).reachable)
        return error_set(error,
                         "%s: it fails the exit check: a doorway, an item or the stairs is not "
                         "reachable (--no-guards plays it all the same)",
                         name);

    Setup of_level = *setup;

    of_level.mode = MODE_LEVEL;
    game_begin_level(game, content, &of_level, level);
    return true;
}
