#include "support/levels.h"

#include "support/check.h"

#include "files/levels/level_file.h"

Level parsed(const char *text)
{
    Level level;
    Error error;

    if (!level_parse("level", text, strlen(text), &level, NULL, &error))
        fail_msg("%s", error.message);
    return level;
}

static bool same_grid(Grid a, Grid b)
{
    return a.width == b.width && a.height == b.height &&
           memcmp(a.cells, b.cells, (size_t)a.width * (size_t)a.height) == 0;
}

static bool has_item(const Level *level, LevelItem item)
{
    for (int i = 0; i < level->item_count; i++) {
        if (panel_equal(level->items[i].at, item.at))
            return level->items[i].kind == item.kind && level->items[i].relic == item.relic;
    }
    return false;
}

static bool has_creature(const Level *level, LevelCreature creature)
{
    for (int i = 0; i < level->creature_count; i++) {
        if (panel_equal(level->creatures[i].at, creature.at))
            return level->creatures[i].kind == creature.kind;
    }
    return false;
}

bool same_level(const Level *a, const Level *b)
{
    bool same = strcmp(a->title, b->title) == 0 && strcmp(a->hint, b->hint) == 0 &&
                a->countdown == b->countdown && a->wax == b->wax && a->hearts == b->hearts &&
                a->must_clear == b->must_clear && a->offer_count == b->offer_count &&
                memcmp(a->offer, b->offer, sizeof a->offer) == 0 &&
                same_grid(a->terrain, b->terrain) && same_grid(a->hazards, b->hazards) &&
                panel_equal(a->player, b->player) && a->item_count == b->item_count &&
                a->creature_count == b->creature_count;

    for (int i = 0; same && i < a->item_count; i++)
        same = has_item(b, a->items[i]);
    for (int i = 0; same && i < a->creature_count; i++)
        same = has_creature(b, a->creatures[i]);
    return same;
}
