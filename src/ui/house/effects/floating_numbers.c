#include "ui/house/effects/floating_numbers.h"

#include <stdio.h>

#include "game/model/creature.h"
#include "game/model/knowledge.h"
#include "ui/gfx/shapes.h"
#include "ui/house/scene/tiny_font.h"

enum { TALLY_TIME = 700, TALLY_HEIGHT = TINY_FONT_HEIGHT + 2 };

/* One with no amount and no icon is not shown. */
typedef struct {
    int amount;
    const char *icon;
    Colour colour;
} Tally;

static Tally tally_of(const Event *event)
{
    bool gain = event->type == EVENT_ITEM_TAKEN && event->amount > 0;

    if (gain && (event->subject == ITEM_WAX || event->subject == ITEM_HEART))
        return (Tally){event->amount, ITEM_NAMES[event->subject], COLOUR_GOOD};
    switch (event->type) {
    case EVENT_PLAYER_HURT:
        return (Tally){-event->amount, "heart", COLOUR_WARNING};
    case EVENT_CREATURE_HURT:
        return (Tally){-event->amount, NULL, COLOUR_WHITE};
    case EVENT_CREATURE_SHRUGGED:
        return (Tally){.icon = "shield"};
    case EVENT_WAX_SPENT:
    case EVENT_WAX_EATEN:
        return (Tally){-event->amount, "wax", COLOUR_WARNING};
    case EVENT_COUNTDOWN_SHIFTED:
        return (Tally){event->amount, "chair", COLOUR_WARNING};
    default:
        return (Tally){0};
    }
}

static void draw_tally(const Canvas *canvas, Tally tally, SDL_Point centre, float opacity)
{
    char text[16];
    int width =
        tally.amount ? snprintf(text, sizeof text, "%+d", tally.amount) * TINY_FONT_PITCH + 1 : 0;
    Sprite icon = tally.icon ? sprites_find(canvas->sprites, "icon.%s", tally.icon) : (Sprite){0};
    SDL_Rect plate = {centre.x - (width + icon.source.w) / 2, centre.y - TINY_FONT_HEIGHT / 2 - 1,
                      width, TALLY_HEIGHT};

    if (tally.amount) {
        shape_box(canvas, plate, colour_faded(canvas_colour(canvas, tally.colour), opacity));
        tiny_font_draw(canvas, text, plate.x + 1, plate.y + 1,
                       colour_faded(canvas_colour(canvas, COLOUR_BACKGROUND), opacity));
    }
    if (tally.icon)
        sprites_draw_tinted(canvas->sprites, icon, plate.x + width, centre.y - icon.source.h / 2, 1,
                            scene_veil(opacity));
}

static bool is_showing(const Scene *scene, const Cue *cue)
{
    float t = cue_progress(cue, scene->canvas->now, TALLY_TIME);
    Tally tally = tally_of(&cue->event);

    return t >= 0 && t < 1 && (tally.amount || tally.icon);
}

static bool are_alike(const Cue *one, const Cue *other)
{
    return one->event.id == other->event.id && one->event.type == other->event.type &&
           (one->event.type != EVENT_ITEM_TAKEN || one->event.subject == other->event.subject);
}

/* A figure has one number at a time: its latest, with any others of the kind added in. Only a heart
 * that is lost keeps its place against later news. */
static Tally tally_shown(const Scene *scene, const Cues *cues, const Cue *cue)
{
    Tally tally = tally_of(&cue->event);
    bool grave = cue->event.type == EVENT_PLAYER_HURT;

    for (const Cue *other = cues->cues; other < cues->cues + cues->count; other++) {
        if (other == cue || other->event.id != cue->event.id || !is_showing(scene, other))
            continue;
        if (are_alike(cue, other) && other < cue)
            tally.amount += tally_of(&other->event).amount;
        else if (are_alike(cue, other) || other->event.type == EVENT_PLAYER_HURT ||
                 (other > cue && !grave))
            return (Tally){0};
    }
    return tally;
}

/* False if its owner has gone, and the number would be taken for another's. */
static bool find_owner(const Game *game, const Cue *cue, Panel *panel)
{
    const Creature *creature = creature_with_id(game, cue->event.id);

    if (cue->event.id == CUE_PLAYER || creature) {
        *panel = creature ? creature->at : game->player.at;
        return !creature || known_creature(game, creature);
    }
    *panel = cue->event.at;
    return !known_creature_at(game, *panel) && !panel_equal(*panel, game->player.at);
}

void floating_numbers_draw(const Scene *scene, const Cues *cues)
{
    Panel panel;

    for (const Cue *cue = cues->cues; cue < cues->cues + cues->count; cue++) {
        if (!is_showing(scene, cue) || !find_owner(scene->game, cue, &panel))
            continue;

        float t = cue_progress(cue, scene->canvas->now, TALLY_TIME);
        SDL_Point centre = scene_centre(scene, panel);
        SDL_Point shift = cues_shift(cues, scene->canvas, cue->event.id);

        centre.x += shift.x;
        centre.y += shift.y - (scene_is_still(scene) ? 4 : (int)(4 * SDL_min(1, 5 * t)));
        draw_tally(scene->canvas, tally_shown(scene, cues, cue), centre, 4 * (1 - t));
    }
}
