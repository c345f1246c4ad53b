#include "ui/house/world/furniture.h"

#include "game/model/chair.h"
#include "game/model/item.h"

Sprite furniture_chair(const Sprites *sprites, Chair chair)
{
    const char *kind = CHAIR_NAMES[chair.kind];
    const char *toward = direction_name(panel_bearing(chair.at, chair.other));

    if (chair_is_wide(chair) && sprites_has(sprites, "chair.%s.%s", kind, toward))
        return sprites_find(sprites, "chair.%s.%s", kind, toward);
    return sprites_find(sprites, "chair.%s", kind);
}

Sprite furniture_item(const Sprites *sprites, const Item *item)
{
    if (item->kind == ITEM_RELIC)
        return sprites_find(sprites, "relic.%s", RELIC_NAMES[item->relic]);
    if (item_has_chair(item))
        return sprites_find(sprites, "chair.%s", CHAIR_NAMES[item->chair]);
    return sprites_find(sprites, "item.%s", ITEM_NAMES[item->kind]);
}
