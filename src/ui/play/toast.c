#include "ui/play/toast.h"

#include "ui/app/screen.h"
#include "ui/gfx/shapes.h"
#include "ui/menu/portrait.h"

/* It fits between the two panels of the hud. */
enum { SHOWN_MS = 4500, WIDTH = 204, MARGIN = 4, PICTURE = 20 };

void toasts_post(Toasts *toasts, Toast toast)
{
    if (toasts->count < MOST_TOASTS)
        toasts->queue[toasts->count++] = toast;
}

int toasts_update(Toasts *toasts, const Canvas *canvas)
{
    if (toasts->until && canvas->now >= toasts->until) {
        toasts->until = 0;
        toasts->count--;
        memmove(toasts->queue, toasts->queue + 1, (size_t)toasts->count * sizeof(Toast));
    }
    if (toasts->count == 0)
        return NEXT_FRAME_NEVER;
    if (!toasts->until) {
        toasts->until = canvas->now + SHOWN_MS;
        sound_cue(canvas->sound, (SoundCue){"feat_earned", .volume = SOUND_FULL_VOLUME});
    }
    return (int)(toasts->until - canvas->now);
}

void toasts_draw(const Toasts *toasts, const Canvas *canvas, const HouseView *house)
{
    if (!toasts->until)
        return;

    const Toast *toast = toasts->queue;
    int unit = canvas->unit;
    int line = canvas_line_height(canvas, TEXT_BODY);
    int width = (WIDTH - PICTURE - 3 * MARGIN) * unit;
    SDL_Rect box = {(canvas->width - WIDTH * unit) / 2, MARGIN * unit, WIDTH * unit,
                    line + text_wrapped_height(canvas->font, toast->text, width, unit) +
                        2 * MARGIN * unit};

    if (house)
        box = house_view_free_place(house, canvas, box.w, box.h);
    shape_panel(canvas, box);
    shape_outline(canvas, box, unit, canvas_colour(canvas, COLOUR_ACCENT));
    box = rect_inset(box, MARGIN * unit);
    portrait_draw_bare(canvas, sprites_find(canvas->sprites, "%s", toast->sprite),
                       rect_cut_left(&box, PICTURE * unit));
    rect_cut_left(&box, MARGIN * unit);
    text_draw_clipped(canvas->font, toast->title, box.x, box.y, width,
                      canvas_style(canvas, TEXT_BODY, COLOUR_ACCENT, TEXT_LEFT));
    text_draw_wrapped(canvas->font, toast->text, box.x, box.y + line, width,
                      canvas_style(canvas, TEXT_BODY, COLOUR_TEXT, TEXT_LEFT));
}
