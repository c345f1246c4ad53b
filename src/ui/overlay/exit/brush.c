#include "ui/overlay/exit/brush.h"

#include "base/memory.h"
#include "game/model/state.h"

const char *const BRUSH_NAMES[BRUSH_COUNT + 1] = {"walls", "chairs", "keys"};

static Terrain terrain_of(Brush brush)
{
    return brush == BRUSH_WALLS ? TERRAIN_WALL : TERRAIN_CHAIR;
}

static LevelItem *item_on(const Level *level, Panel panel)
{
    for (int i = 0; i < level->item_count; i++) {
        if (panel_equal(level->items[i].at, panel))
            return &level->items[i];
    }
    return NULL;
}

static LevelCreature *creature_on(const Level *level, Panel panel)
{
    for (int i = 0; i < level->creature_count; i++) {
        if (panel_equal(level->creatures[i].at, panel))
            return &level->creatures[i];
    }
    return NULL;
}

static void lay(Level *level, Panel panel, Terrain terrain)
{
    *grid_at(level->terrain, panel) = (uint8_t)terrain;
}

bool brush_is_bare(const Level *level, Panel panel)
{
    return *grid_at(level->terrain, panel) == TERRAIN_FLOOR && !brush_can_drag(level, panel);
}

bool brush_can_drag(const Level *level, Panel panel)
{
    return panel_equal(panel, level->player) || *grid_at(level->terrain, panel) == TERRAIN_STAIRS ||
           item_on(level, panel) || creature_on(level, panel);
}

bool brush_drag(Level *level, Panel from, Panel to)
{
    LevelItem *item = item_on(level, from);
    LevelCreature *creature = creature_on(level, from);

    if (!brush_can_drag(level, from) || !brush_is_bare(level, to))
        return false;
    lay(level, to, *grid_at(level->terrain, from));
    lay(level, from, TERRAIN_FLOOR);
    if (item)
        item->at = to;
    if (creature)
        creature->at = to;
    if (panel_equal(from, level->player))
        level->player = to;
    return true;
}

bool brush_paint(Level *level, Panel panel, Brush brush)
{
    if (brush == BRUSH_WALLS) {
        if (brush_can_drag(level, panel) || *grid_at(level->terrain, panel) == TERRAIN_WALL)
            return false;
    } else if (!brush_is_bare(level, panel) ||
               (brush == BRUSH_KEYS && level->item_count >= MAX_ITEMS / 2)) {
        return false;
    }
    lay(level, panel, brush == BRUSH_KEYS ? TERRAIN_FLOOR : terrain_of(brush));
    if (brush == BRUSH_KEYS) {
        level->items =
            memory_resize(level->items, (size_t)level->item_count + 1, sizeof *level->items);
        level->items[level->item_count++] = (LevelItem){.kind = ITEM_KEY, .at = panel};
    }
    return true;
}

bool brush_erase(Level *level, Panel panel, Brush brush)
{
    LevelItem *item = item_on(level, panel);

    if (brush == BRUSH_KEYS && item && item->kind == ITEM_KEY)
        *item = level->items[--level->item_count];
    else if (brush != BRUSH_KEYS && *grid_at(level->terrain, panel) == terrain_of(brush))
        lay(level, panel, TERRAIN_FLOOR);
    else
        return false;
    return true;
}
