#include "ui/house/hud/pointing.h"

#include "ui/gfx/shapes.h"
#include "ui/house/hud/card_view.h"
#include "ui/house/words/outcomes.h"

static void draw_snag(const Canvas *canvas, Snag snag, SDL_Rect panel, SDL_Rect box)
{
    const char *text = outcome_of_snag(snag);
    TextStyle style = canvas_style(
        canvas, TEXT_SMALL, snag == SNAG_UNSEEN ? COLOUR_TEXT_DIM : COLOUR_WARNING, TEXT_CENTRE);
    SDL_Rect tag =
        rect_centred(panel, text_width(canvas->font, text, style.scale) + 4 * style.scale,
                     canvas_line_height(canvas, TEXT_SMALL));

    if (snag == SNAG_NONE || snag == SNAG_ARRIVED)
        return;
    tag.x = int_clamp(tag.x, box.x, box.x + box.w - tag.w);
    tag.y = panel.y - tag.h;
    shape_box(canvas, tag, canvas_colour(canvas, COLOUR_PANEL));
    text_draw(canvas->font, text, tag.x + tag.w / 2, tag.y, style);
}

static void draw_on_panel(const Scene *screen, const Outlook *outlook, Pointing pointing,
                          SDL_Rect box)
{
    SDL_Rect panel = scene_box(screen, pointing.focus.panel);
    Card card = card_for_panel(screen->game, pointing.focus.panel);

    if (outlook)
        outcomes_add(&card, screen->game, outlook, pointing.focus);
    if (!card.plain || pointing.by_cursor)
        (outlook && outlook->fight ? card_draw_aside : card_draw_beside)(screen->canvas, &card,
                                                                         panel, box);
    draw_snag(screen->canvas, pointing.snag, panel, box);
}

void pointing_draw(const Scene *screen, const Hud *hud, const Outlook *outlook, Pointing pointing,
                   SDL_Rect box)
{
    const Canvas *canvas = screen->canvas;

    if (pointing.focus.looking)
        draw_on_panel(screen, outlook, pointing, box);
    for (int slot = 0; slot < GAUGE_COUNT + RELIC_COUNT; slot++) {
        SDL_Rect target = slot < GAUGE_COUNT ? hud->gauges[slot] : hud->relics[slot - GAUGE_COUNT];

        if (!canvas_hovers(canvas, target) && slot != pointing.slot)
            continue;

        Card card = slot < GAUGE_COUNT ? card_for_gauge(screen->game, (Gauge)slot)
                                       : card_for_relic(screen->game, (Relic)(slot - GAUGE_COUNT));

        card_draw_beside(canvas, &card, target, box);
    }
}
