#include "verify/regeneration.h"

#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/model/light.h"

/* The promise's own number, so that a change to the technique's cannot move it. */
enum { PROMISED_CHANGE = 12 };

static bool has_item(const Game *game, const Item *item)
{
    for (int i = 0; i < game->item_count; i++) {
        if (memcmp(item, &game->items[i], sizeof *item) == 0)
            return true;
    }
    return false;
}

/* An item in the box that is in one state and not the same in the other, or NULL. */
static const Item *item_only_in(const Game *one, const Game *other, Box box)
{
    for (const Item *item = one->items; item < one->items + one->item_count; item++) {
        if (box_holds(box, item->at) && !has_item(other, item))
            return item;
    }
    return NULL;
}

static bool terrain_is_same(const Floor *before, const Floor *after, Box box)
{
    for (int y = box.y; y < box.y + box.height; y++) {
        int row = floor_index(after, (Panel){box.x, y});

        if (memcmp(&before->terrain[row], &after->terrain[row], (size_t)box.width) != 0)
            return false;
    }
    return true;
}

bool area_is_untouched(const Game *before, const Game *after, int number)
{
    Box box = floor_area_box(&after->floor, &after->floor.areas[number]);

    return terrain_is_same(&before->floor, &after->floor, box) &&
           !item_only_in(before, after, box) && !item_only_in(after, before, box);
}

/* Counts the panels that went from wall to not wall, or back. */
static Breach compare_terrain(const Game *before, const Game *after, Box box, int *changed)
{
    for (int i = 0; i < box.width * box.height; i++) {
        Panel panel = {box.x + i % box.width, box.y + i / box.width};
        Terrain was = floor_terrain(&before->floor, panel);
        Terrain now = floor_terrain(&after->floor, panel);
        /* Walking into a door opens both its doorways. */
        bool opened = terrain_is_doorway(was) && now == TERRAIN_OPEN_DOOR &&
                      panel_steps(panel, before->player.at) <= 2;

        if (was != now && !opened && (terrain_is_target(was) || terrain_is_target(now)))
            return (Breach){"a doorway or the stairs changed", panel};
        *changed += (was == TERRAIN_WALL) != (now == TERRAIN_WALL);
    }
    return NO_BREACH;
}

/* Why the player would notice a change to the box, if at all. */
static Breach find_witness(const Game *game, Box box)
{
    if (box_holds(box, game->player.at))
        return (Breach){"an area changed under the player", game->player.at};
    for (int i = 0; i < box.width * box.height; i++) {
        Panel panel = {box.x + i % box.width, box.y + i / box.width};

        if (light_reaches(game, panel))
            return (Breach){"an area changed in view", panel};
    }
    if (box_span(box, game->player.at) < game->content->house.regeneration_distance)
        return (Breach){"an area changed at the player's heels", game->player.at};
    return NO_BREACH;
}

/* The end of the events that came before an area's regeneration. A chair may strike in the dark
 * in the very turn that a room rearranges, and what it does is not the regeneration's doing. */
static const Event *rumble_of(const Game *after, int number)
{
    for (const Event *event = after->events; event < after->events + after->event_count; event++) {
        if (event->type == EVENT_AREA_REGENERATED && event->id == number)
            return event;
    }
    return after->events;
}

static bool was_dropped(const Item *item, const Game *after, const Event *rumble)
{
    for (const Event *event = after->events; event < rumble; event++) {
        if (event->type == EVENT_ITEM_DROPPED && panel_equal(event->at, item->at) &&
            event->subject == (int)item->kind)
            return true;
    }
    return false;
}

static bool keeps_its_wounds(const Creature *boss, const Game *after, const Event *rumble)
{
    int health = boss->health;

    for (const Event *event = after->events; event < rumble; event++) {
        if (event->type == EVENT_CREATURE_HURT && event->id == boss->id)
            health -= event->amount;
    }
    for (int i = 0; i < after->creature_count; i++) {
        if (after->creatures[i].id == boss->id)
            return after->creatures[i].health == health;
    }
    return health == 0;
}

static bool could_be_a_gift(const Item *item)
{
    return (item->kind == ITEM_WAX || item->kind == ITEM_HEART) && !item->offer && !item->price;
}

static Breach compare_items(const Game *before, const Game *after, int number, const Event *rumble)
{
    const Area *area = &after->floor.areas[number];
    Box box = floor_area_box(&after->floor, area);
    const Item *lost = item_only_in(before, after, box);
    bool gift_due = area->comeback == COMEBACK_FURNISHED &&
                    !before->floor.areas[number].spent[COMEBACK_FURNISHED];

    if (lost)
        return (Breach){"what was left is no longer there", lost->at};
    for (const Item *item = after->items; item < after->items + after->item_count; item++) {
        if (!box_holds(box, item->at) || was_dropped(item, after, rumble))
            continue;
        if (floor_terrain(&before->floor, item->at) == TERRAIN_PLINTH &&
            floor_terrain(&after->floor, item->at) != TERRAIN_PLINTH)
            return (Breach){"a thing on offer has lost its plinth", item->at};
        if (has_item(before, item))
            continue;
        if (!gift_due || !could_be_a_gift(item))
            return (Breach){"an item has come that was not left there", item->at};
        gift_due = false;
    }
    return gift_due ? (Breach){"a furnished room has no gift", box_centre(box)} : NO_BREACH;
}

static Breach compare_bosses(const Game *before, const Game *after, Box box, const Event *rumble)
{
    for (int i = 0; i < before->creature_count; i++) {
        const Creature *boss = &before->creatures[i];

        if (creature_is_boss(before, boss) && box_holds(box, boss->at) &&
            !keeps_its_wounds(boss, after, rumble))
            return (Breach){"a boss did not keep its wounds", boss->at};
    }
    for (int i = 0; i < after->creature_count; i++) {
        const Creature *boss = &after->creatures[i];

        if (creature_is_boss(before, boss) && box_holds(box, boss->at) &&
            boss->id >= before->next_id)
            return (Breach){"a boss came back", boss->at};
    }
    return NO_BREACH;
}

Breach verify_regeneration(const Game *before, const Game *after, int number)
{
    const Area *area = &after->floor.areas[number];
    Box box = floor_area_box(&after->floor, area);
    bool regenerated = area->regenerated != before->floor.areas[number].regenerated;
    int changed = 0;
    Breach breach = NO_BREACH;

    if (!terrain_is_same(&before->floor, &after->floor, box))
        breach = compare_terrain(before, after, box, &changed);
    if (breach.cause)
        return breach;
    if (!regenerated && changed > 0)
        return (Breach){"walls moved with no regeneration", box_centre(box)};
    if (!regenerated) {
        bool overdue = area->status == AREA_LEFT && !find_witness(after, box).cause;

        return overdue ? (Breach){"an area that was due stayed the same", box_centre(box)} : breach;
    }
    breach = find_witness(after, box);
    if (breach.cause)
        return breach;
    if (changed < PROMISED_CHANGE)
        return (Breach){"an area came back with fewer than 12 panels changed", box_centre(box)};

    const Event *rumble = rumble_of(after, number);

    breach = compare_items(before, after, number, rumble);
    return breach.cause ? breach : compare_bosses(before, after, box, rumble);
}
