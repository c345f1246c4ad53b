#include "ui/house/world/floating_numbers.h"

#include <stdio.h>

#include "ui/gfx/shapes.h"
#include "ui/house/scene/tiny_font.h"

enum { TALLY_TIME = 780 };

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
                      width, TINY_FONT_HEIGHT + 2};

    if (tally.amount) {
        shape_box(canvas, plate, colour_faded(canvas_colour(canvas, COLOUR_BACKGROUND), opacity));
        tiny_font_draw(canvas, text, plate.x + 1, plate.y + 1,
                       colour_faded(canvas_colour(canvas, tally.colour), opacity));
    }
    if (tally.icon)
        sprites_draw_tinted(canvas->sprites, icon, plate.x + width, centre.y - icon.source.h / 2, 1,
                            scene_veil(opacity));
}

void floating_numbers_draw(const Scene *scene, const Cues *cues)
{
    for (const Cue *cue = cues->cues; cue < cues->cues + cues->count; cue++) {
        float t = cue_progress(cue, scene->canvas->now, TALLY_TIME);
        SDL_Point centre = scene_centre(scene, cue->event.at);

        if (t < 0 || t >= 1)
            continue;
        centre.y -= 12 + (scene_is_still(scene) ? 4 : (int)(10 * t * (2 - t)));
        draw_tally(scene->canvas, tally_of(&cue->event), centre, 4 * (1 - t));
    }
}
