#include "files/levels/verdict_words.h"

#include <stdio.h>

#include "game/model/terrain.h"

enum { MOST_LOCKS_NAMED = 2 * MOST_LOCKS_SEARCHED };

static const char *name_of(const Level *level, const LevelVerdict *verdict)
{
    Terrain terrain = *grid_at(level->terrain, verdict->cut_off);

    for (int i = 0; i < level->item_count; i++) {
        if (panel_equal(level->items[i].at, verdict->cut_off))
            return ITEM_NAMES[level->items[i].kind];
    }
    if (verdict->is_boss)
        return level->must_clear ? "creature" : "boss";
    return terrain == TERRAIN_STAIRS ? "staircase" : "doorway";
}

static Error order_words(const LevelVerdict *verdict)
{
    int named = int_min(verdict->order_count, MOST_LOCKS_NAMED);
    Error words = {""};

    if (verdict->order_count > named)
        error_set(&words, " and %d more", verdict->order_count - named);
    for (int i = named - 1; i >= 0; i--)
        error_prefix(&words, "%s%d,%d", i > 0 ? " then " : "", verdict->order[i].x,
                     verdict->order[i].y);
    error_prefix(&words, " if %s spent on the lock%s at ", named > 1 ? "keys are" : "a key is",
                 named > 1 ? "s" : "");
    return words;
}

Error verdict_words(const Level *level, const LevelVerdict *verdict)
{
    Error words = {""};

    if (verdict->outcome == LEVEL_TOO_MANY_LOCKS) {
        error_set(&words, "it has %d locks that matter, and the check can try every order of %d",
                  verdict->locks_that_matter, MOST_LOCKS_SEARCHED);
        return words;
    }
    if (verdict->order_count > 0)
        words = order_words(verdict);
    else if (verdict->outcome == LEVEL_LOCKED_OUT)
        error_set(&words, " by a lock, and no key can be reached");
    error_prefix(&words, "the %s at %d,%d is cut off", name_of(level, verdict), verdict->cut_off.x,
                 verdict->cut_off.y);
    return words;
}
