#include "verify/comeback.h"

#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/model/stat.h"

static bool is_enough(const Game *game, int chairs, int usual)
{
    return chairs > 0 && chairs >= stat_of(game, STAT_ENOUGH_CHAIRS, usual);
}

/* The player's step comes first in a turn, so a room is left just as the last turn left it. */
static Comeback earned_by(const Game *game, const Area *area)
{
    const HouseRules *house = game_house(game);
    Box box = floor_area_box(&game->floor, area);
    int to_trap = game_in_last_fight(game) ? house->shutting_chairs : house->lodger_held_chairs;
    int chairs = 0;
    bool lodger = false;
    bool company = false;

    for (int i = 0; i < box.width * box.height; i++) {
        Panel panel = {box.x + i % box.width, box.y + i / box.width};
        const Creature *creature = creature_at(game, panel);

        if (!creature)
            chairs += floor_terrain(&game->floor, panel) == TERRAIN_CHAIR;
        else if (creature_is_in_disguise(game, creature))
            chairs++;
        else if (creature_is_lodger(creature))
            lodger = true;
        else
            company = true;
    }
    if (lodger && !area->spent[COMEBACK_TRAP] && is_enough(game, chairs, to_trap))
        return COMEBACK_TRAP;
    if (company)
        return COMEBACK_HAUNTED;
    return !area->spent[COMEBACK_FURNISHED] && is_enough(game, chairs, house->furnished_chairs)
               ? COMEBACK_FURNISHED
               : COMEBACK_PLAIN;
}

static bool is_booked_rightly(const Area *was, const Area *now, bool left)
{
    bool back = now->regenerated != was->regenerated;
    bool trapped = was->spent[COMEBACK_TRAP] || (left && now->comeback == COMEBACK_TRAP);

    for (Comeback once = COMEBACK_HAUNTED; once <= COMEBACK_FURNISHED; once++) {
        if (now->spent[once] != (was->spent[once] || (back && now->comeback == once)))
            return false;
    }
    return now->spent[COMEBACK_TRAP] == (trapped && !back);
}

static bool is_told_rightly(const Game *after, const Area *area)
{
    for (const Event *event = after->events; event < after->events + after->event_count; event++) {
        if (event->type == EVENT_AREA_REGENERATED && event->id == area->room.number)
            return event->subject == (int)area->comeback;
    }
    return after->event_count == MAX_EVENTS;
}

/* In the last fight a trap counts against it instead. */
static bool is_held(const Game *before, const Game *after, const Creature *lodger)
{
    if (game_in_last_fight(before))
        return after->shuttings < before->shuttings;
    return game_in_last_fight(after) ||
           lodger->stunned >=
               stat_of(before, STAT_TRAP_TURNS, game_house(after)->lodger_held_turns);
}

static Breach compare_residents(const Game *before, const Game *after, int number)
{
    const Area *area = &after->floor.areas[number];
    Box box = floor_area_box(&after->floor, area);
    bool haunted = area->comeback == COMEBACK_HAUNTED;
    bool bounty = haunted && !before->floor.areas[number].spent[COMEBACK_HAUNTED];
    int crowns = haunted ? bounty : twist_holds(after, TWIST_RESTLESS);

    for (int i = 0; i < after->creature_count; i++) {
        const Creature *now = &after->creatures[i];
        const Creature *was = creature_with_id(before, now->id);
        bool crowned = now->strong && !(was && was->strong);

        if (!box_holds(box, now->at))
            continue;
        if (now->native && !(was && was->native) && !(crowned && bounty))
            return (Breach){"a newcomer would pay as if it had always been there", now->at};
        if (crowned && crowns-- == 0)
            return (Breach){"a creature grew strong, and the room had no crown to give", now->at};
        if (haunted && kind_is_ordinary(after->content, now->kind) &&
            now->health < creature_full_health(after, now))
            return (Breach){"a haunted room left a creature wounded", now->at};
        if (area->comeback == COMEBACK_TRAP && creature_is_lodger(now) &&
            !is_held(before, after, now))
            return (Breach){"a trap did not hold the Lodger", now->at};
    }
    return NO_BREACH;
}

/* A boss that strayed would bar the stairs from a room where nobody looks for it. */
static Breach find_stray(const Game *before, const Game *after, Box box)
{
    for (int i = 0; i < before->creature_count; i++) {
        const Creature *was = &before->creatures[i];
        const Creature *now = box_holds(box, was->at) ? creature_with_id(after, was->id) : NULL;

        if (now && !creature_is_lodger(now) && !box_holds(box, now->at))
            return (Breach){"a creature has left its room", now->at};
    }
    return NO_BREACH;
}

Breach verify_comeback(const Game *before, const Game *after, int number)
{
    const Area *was = &before->floor.areas[number];
    const Area *now = &after->floor.areas[number];
    Box box = floor_area_box(&after->floor, now);
    bool left = box_holds(box, before->player.at) && !box_holds(box, after->player.at);

    if (now->comeback != (left ? earned_by(before, was) : was->comeback))
        return (Breach){"a room is not to come back as it was left", box_centre(box)};
    if (!is_booked_rightly(was, now, left))
        return (Breach){"a room has lost count of what it has given", box_centre(box)};
    if (now->regenerated == was->regenerated)
        return find_stray(before, after, box);
    if (!is_told_rightly(after, now))
        return (Breach){"a room was said to come back as what it did not", box_centre(box)};
    return compare_residents(before, after, number);
}
