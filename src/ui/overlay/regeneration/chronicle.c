#include "ui/overlay/regeneration/chronicle.h"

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

static void forget_turn(Chronicle *chronicle, int index)
{
    Moment *moment = &chronicle->moments[index];

    forget_heard(moment);
    free(moment->game);
    memmove(moment, moment + 1, (size_t)(--chronicle->count - index) * sizeof *moment);
}

static void keep_turns(Chronicle *chronicle, int count)
{
    while (chronicle->count > count)
        forget_turn(chronicle, chronicle->count - 1);
}

void chronicle_clear(Chronicle *chronicle)
{
    keep_turns(chronicle, 0);
    forget_heard(&chronicle->coming);
}

void chronicle_cut(Chronicle *chronicle, const Moment *last)
{
    keep_turns(chronicle, (int)(last - chronicle->moments) + 1);
}

static void add_heard(Moment *moment, Heard heard)
{
    moment->heard = memory_resize(moment->heard, (size_t)moment->heard_count + 1, sizeof heard);
    moment->heard[moment->heard_count++] = heard;
}

void chronicle_hear(Chronicle *chronicle, int area, AreaStep step, const PanelSet *floor,
                    const AreaLayout *layout)
{
    Moment *coming = &chronicle->coming;

    if (coming->heard_count == 0 || coming->heard[coming->heard_count - 1].area != area)
        add_heard(coming, (Heard){.area = area, .is_due = true});
    add_heard(coming, (Heard){area, false, step, *floor, *layout});
}

/* The last turn in which anything was heard, or -1. */
static int latest_heard(const Chronicle *chronicle)
{
    int index = chronicle->count - 1;

    while (index >= 0 && chronicle->moments[index].heard_count == 0)
        index--;
    return index;
}

/* A regeneration can be replayed only with the turn before it, which has the old layout. */
static void make_way(Chronicle *chronicle)
{
    forget_turn(chronicle, latest_heard(chronicle) == 1 ? 2 : 0);
    forget_heard(&chronicle->moments[0]);
}

void chronicle_note(Chronicle *chronicle, const Game *game)
{
    Moment *coming = &chronicle->coming;

    if (chronicle->count == 0 || chronicle->moments[0].game->floor.number != game->floor.number)
        chronicle_clear(chronicle);
    if (chronicle->count == CHRONICLE_TURNS)
        make_way(chronicle);

    /* Not zeroed: most of a Game is never in use, and so is never touched. */
    coming->game = memory_resize(NULL, 1, sizeof *game);
    game_copy(coming->game, game);
    coming->distance = game->content->house.regeneration_distance;
    for (int area = 0; area < game->floor.area_count; area++)
        coming->waits[area] = rearrange_wait(game, &game->floor.areas[area]);
    chronicle->moments[chronicle->count++] = *coming;
    *coming = (Moment){0};
}

static int pages_before(const Chronicle *chronicle, int index)
{
    int pages = 0;

    for (int i = 0; i < index; i++)
        pages += chronicle->moments[i].heard_count + 1;
    return pages;
}

int chronicle_last_page(const Chronicle *chronicle)
{
    return pages_before(chronicle, chronicle->count) - 1;
}

int chronicle_latest_regeneration(const Chronicle *chronicle)
{
    int index = latest_heard(chronicle);

    return index < 0 ? NO_PAGE : pages_before(chronicle, index);
}

Page chronicle_page(const Chronicle *chronicle, int number)
{
    const Moment *moment = chronicle->moments;

    for (; number > moment->heard_count; moment++)
        number -= moment->heard_count + 1;
    return (Page){moment, (moment == chronicle->moments ? moment : moment - 1)->game,
                  number < moment->heard_count ? &moment->heard[number] : NULL};
}

bool page_regenerated(Page page, int area)
{
    return page.moment->game->floor.areas[area].regenerated !=
           page.before->floor.areas[area].regenerated;
}

bool page_changed(Page page, Panel panel)
{
    return (floor_terrain(&page.moment->game->floor, panel) == TERRAIN_WALL) !=
           (floor_terrain(&page.before->floor, panel) == TERRAIN_WALL);
}

bool page_changed_in_view(Page page, Panel panel)
{
    return page_changed(page, panel) && light_reaches(page.before, panel) &&
           light_reaches(page.moment->game, panel);
}

int page_count(Page page, int area, bool (*test)(Page, Panel))
{
    const Floor *floor = &page.moment->game->floor;
    Box box = floor_area_box(floor, &floor->areas[area]);
    int count = 0;

    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++)
            count += test(page, (Panel){x, y});
    }
    return count;
}
