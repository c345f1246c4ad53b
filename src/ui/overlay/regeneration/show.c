#include "ui/overlay/regeneration/show.h"

#include "ui/overlay/regeneration/plan.h"
#include "ui/overlay/regeneration/story.h"

/* Pages a second: a walk is quick, and each step of a generation has to be taken in. */
enum { WALKING_RATE = 4, GENERATING_RATE = 1 };

static void hear(void *context, AreaStep step, const PanelSet *floor, const AreaLayout *layout)
{
    Show *show = context;

    chronicle_hear(&show->chronicle, (*show->heard_area)->room.number, step, floor, layout);
}

void show_open(Show *show, const ExhibitKind *kind, const Area *const *heard_area)
{
    show->exhibit = exhibit_of(kind, WALKING_RATE);
    show->exhibit.viewport.grain = 1;
    show->listener = (AreaListener){hear, show};
    show->heard_area = heard_area;
}

static Page page_on_show(const Show *show)
{
    return chronicle_page(&show->chronicle, show->exhibit.timeline.step);
}

void show_turn_to(Show *show, int page)
{
    timeline_load(&show->exhibit.timeline, chronicle_last_page(&show->chronicle), page);
    show->following = false;
}

void show_replay(Show *show)
{
    int first = chronicle_latest_regeneration(&show->chronicle);

    if (first == NO_PAGE)
        return;
    show_turn_to(show, first);
    timeline_play(&show->exhibit.timeline);
}

static bool walked_into_replay(const Show *show, const Game *game)
{
    const Heard *heard = page_on_show(show).heard;

    return heard && heard->area < game->floor.area_count &&
           game->floor.areas[heard->area].status == AREA_OCCUPIED;
}

/* The direction keys walk, so a picture that is zoomed in pans by following the player. */
static void keep_player_in_sight(Viewport *viewport, const Game *game)
{
    Panel at = game->player.at;
    Panel middle = box_centre(game->floor.bounds);

    if (viewport->zoom > 1 && !box_holds(viewport_visible(viewport, game->floor.bounds), at))
        viewport->pan = (SDL_FPoint){(float)(at.x - middle.x), (float)(at.y - middle.y)};
}

void show_note(Show *show, const Game *game)
{
    Chronicle *chronicle = &show->chronicle;
    Timeline *timeline = &show->exhibit.timeline;
    int progress = timeline->step - chronicle_latest_regeneration(chronicle);
    bool was_following = show->following && timeline->playing && !walked_into_replay(show, game);

    chronicle_note(chronicle, game);
    keep_player_in_sight(&show->exhibit.viewport, game);

    int first = chronicle_latest_regeneration(chronicle);

    if (chronicle->moments[chronicle->count - 1].heard_count > 0) {
        show_replay(show);
        show->following = true;
    } else if (was_following && first != NO_PAGE) {
        timeline->last = chronicle_last_page(chronicle);
        timeline->step = int_min(first + progress, timeline->last);
    } else {
        show_turn_to(show, chronicle_last_page(chronicle));
    }
}

const Moment *show_moment(const Show *show)
{
    const Chronicle *chronicle = &show->chronicle;

    return show->following ? &chronicle->moments[chronicle->count - 1] : page_on_show(show).moment;
}

void show_explain(Exhibit *exhibit, const Canvas *canvas)
{
    Show *show = (Show *)exhibit;
    Timeline *timeline = &exhibit->timeline;
    Panel hovered;

    if (!timeline->playing)
        show->following = false;
    else if (show->following && !page_on_show(show).heard)
        show_turn_to(show, timeline->last);

    Page page = page_on_show(show);
    Box bounds = page.moment->game->floor.bounds;

    timeline->rate = page.moment->heard_count > 0 ? GENERATING_RATE : WALKING_RATE;
    exhibit->viewport.content = (SDL_FRect){0, 0, (float)bounds.width, (float)bounds.height};
    story_tell(exhibit, page);
    if (viewport_hovers(&exhibit->viewport, canvas, &hovered))
        story_describe(exhibit, show_moment(show), hovered);
}

void show_draw(Exhibit *exhibit, const Canvas *canvas)
{
    const Show *show = (const Show *)exhibit;

    plan_draw(page_on_show(show), show_moment(show), &exhibit->viewport, canvas);
}

void show_free(Exhibit *exhibit)
{
    chronicle_clear(&((Show *)exhibit)->chronicle);
    free(exhibit);
}
