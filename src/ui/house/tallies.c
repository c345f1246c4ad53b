#include "ui/house/tallies.h"

#include <stdio.h>

enum { WORD_TIME = 780 };

/* Leaves the text empty for an event that has no word. */
static Colour word_for(const Event *event, char *text, size_t size)
{
    switch (event->type) {
    case EVENT_PLAYER_HURT:
        snprintf(text, size, "-%d♥", event->amount);
        return COLOUR_WARNING;
    case EVENT_CREATURE_HURT:
        snprintf(text, size, "-%d", event->amount);
        return COLOUR_WHITE;
    case EVENT_CREATURE_SHRUGGED:
        snprintf(text, size, "unharmed");
        return COLOUR_GHOST;
    case EVENT_WAX_EATEN:
        snprintf(text, size, "-%d wax", event->amount);
        return COLOUR_WARNING;
    case EVENT_COUNTDOWN_SHIFTED:
        snprintf(text, size, "%+d steps", event->amount);
        return COLOUR_WARNING;
    case EVENT_ITEM_TAKEN:
        if (event->subject == ITEM_WAX || event->subject == ITEM_HEART)
            snprintf(text, size, "+%d%s", event->amount, event->subject == ITEM_WAX ? " wax" : "♥");
        return COLOUR_GOOD;
    default:
        return COLOUR_TEXT;
    }
}

void tallies_draw(const Scene *scene, const Cues *cues)
{
    const Canvas *canvas = scene->canvas;

    for (const Cue *cue = cues->cues; cue < cues->cues + cues->count; cue++) {
        char text[32] = "";
        float t = cue_progress(cue, canvas->now, WORD_TIME);

        if (t < 0 || t >= 1)
            continue;

        Colour colour = word_for(&cue->event, text, sizeof text);
        TextStyle style = canvas_style(canvas, TEXT_BODY, colour, TEXT_CENTRE);
        SDL_Point centre = scene_centre(scene, cue->event.at);
        float rise = 12 + (scene_is_still(scene) ? 4 : 10 * t * (2 - t));

        style.shadow = true;
        style.colour = colour_faded(style.colour, 4 * (1 - t));
        text_draw(canvas->font, text, centre.x,
                  centre.y - (int)(rise * (float)scene->scale) - 5 * style.scale, style);
    }
}
