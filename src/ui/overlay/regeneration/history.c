#include "ui/overlay/regeneration/history.h"

#include "base/memory.h"
#include "game/game.h"
#include "game/house/rearrange.h"
#include "game/model/floor.h"
#include "game/model/light.h"

static void forget_heard(Moment *moment)
{
    free(moment->heard);
    moment->heard = NULL;
    moment->heard_count = 0;
}

static void forget_turn(RegenerationHistory *history, int index)
{
    Moment *moment = &history->moments[index];

    forget_heard(moment);
    free(moment->game);
    memmove(moment, moment + 1, (size_t)(--history->count - index) * sizeof *moment);
}

static void keep_turns(RegenerationHistory *history, int count)
{
    while (history->count > count)
        forget_turn(history, history->count - 1);
}

void regeneration_history_clear(RegenerationHistory *history)
{
    keep_turns(history, 0);
    forget_heard(&history->coming);
}

void regeneration_history_cut(RegenerationHistory *history, const Moment *last)
{
    keep_turns(history, (int)(last - history->moments) + 1);
}

static void add_heard(Moment *moment, Heard heard)
{
    moment->heard = memory_resize(moment->heard, (size_t)moment->heard_count + 1, sizeof heard);
    moment->heard[moment->heard_count++] = heard;
}

void regeneration_history_hear(RegenerationHistory *history, int area, AreaStep step,
                               const PanelSet *floor, const AreaLayout *layout)
{
    Moment *coming = &history->coming;

    if (coming->heard_count == 0 || coming->heard[coming->heard_count - 1].area != area)
        add_heard(coming, (Heard){.area = area, .is_due = true});
    add_heard(coming, (Heard){area, false, step, *floor, *layout});
}

/* The last turn in which anything was heard, or -1. */
static int latest_heard(const RegenerationHistory *history)
{
    int index = history->count - 1;

    while (index >= 0 && history->moments[index].heard_count == 0)
        index--;
    return index;
}

/* A regeneration can be replayed only with the turn before it, which has the old layout. */
static void make_way(RegenerationHistory *history)
{
    forget_turn(history, latest_heard(history) == 1 ? 2 : 0);
    forget_heard(&history->moments[0]);
}

void regeneration_history_note(RegenerationHistory *history, const Game *game)
{
    Moment *coming = &history->coming;

    if (history->count == 0 || history->moments[0].game->floor.number != game->floor.number)
        regeneration_history_clear(history);
    if (history->count == TURNS_KEPT)
        make_way(history);

    /* Not zeroed: most of a Game is never in use, and so is never touched. */
    coming->game = memory_resize(NULL, 1, sizeof *game);
    game_copy(coming->game, game);
    coming->distance = game->content->house.regeneration_distance;
    for (int area = 0; area < game->floor.area_count; area++)
        coming->waits[area] = rearrange_wait(game, &game->floor.areas[area]);
    history->moments[history->count++] = *coming;
    *coming = (Moment){0};
}

static int parts_before(const RegenerationHistory *history, int index)
{
    int parts = 0;

    for (int i = 0; i < index; i++)
        parts += history->moments[i].heard_count + 1;
    return parts;
}

int regeneration_history_last_part(const RegenerationHistory *history)
{
    return parts_before(history, history->count) - 1;
}

int regeneration_history_latest(const RegenerationHistory *history)
{
    int index = latest_heard(history);

    return index < 0 ? NO_PART : parts_before(history, index);
}

TurnPart regeneration_history_part(const RegenerationHistory *history, int number)
{
    const Moment *moment = history->moments;

    for (; number > moment->heard_count; moment++)
        number -= moment->heard_count + 1;
    return (TurnPart){moment, (moment == history->moments ? moment : moment - 1)->game,
                      number < moment->heard_count ? &moment->heard[number] : NULL};
}

bool turn_part_regenerated(TurnPart part, int area)
{
    return part.moment->game->floor.areas[area].regenerated !=
           part.before->floor.areas[area].regenerated;
}

bool turn_part_changed(TurnPart part, Panel panel)
{
    return (floor_terrain(&part.moment->game->floor, panel) == TERRAIN_WALL) !=
           (floor_terrain(&part.before->floor, panel) == TERRAIN_WALL);
}

bool turn_part_changed_in_view(TurnPart part, Panel panel)
{
    return turn_part_changed(part, panel) && light_reaches(part.before, panel) &&
           light_reaches(part.moment->game, panel);
}

int turn_part_count(TurnPart part, int area, bool (*test)(TurnPart, Panel))
{
    const Floor *floor = &part.moment->game->floor;
    Box box = floor_area_box(floor, &floor->areas[area]);
    int count = 0;

    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++)
            count += test(part, (Panel){x, y});
    }
    return count;
}
