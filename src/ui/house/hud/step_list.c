#include "ui/house/hud/step_list.h"

#include <stdio.h>

#include "game/model/creature.h"
#include "game/model/knowledge.h"
#include "game/model/stat.h"
#include "ui/gfx/shapes.h"
#include "ui/house/scene/stencil.h"
#include "ui/house/scene/tiny_font.h"

/* In units. */
enum { PADDING = 5, ROW = SPRITE_PANEL + 1, LINK = 3, TALL_FACE_TOP = 3 };

/* Takes its room off the left of the row. */
static SDL_Rect draw_face(const Canvas *canvas, SDL_Rect *row, CreatureKind kind)
{
    Sprite face = sprite_frame(sprites_find(canvas->sprites, "%s.idle", CREATURE_NAMES[kind]), 0);
    SDL_Rect box = rect_cut_left(row, SPRITE_PANEL * canvas->unit);

    face.source = (SDL_Rect){face.source.x + (face.source.w - SPRITE_PANEL) / 2,
                             face.source.y + (face.source.h > SPRITE_PANEL) * TALL_FACE_TOP,
                             SPRITE_PANEL, SPRITE_PANEL};
    sprites_draw(canvas->sprites, face, box.x, box.y, canvas->unit);
    return box;
}

static void draw_fate(const Canvas *canvas, SDL_Rect face, const Hit *hit)
{
    int unit = canvas->unit;
    SDL_Color gold = canvas_colour(canvas, COLOUR_PREVIEW);
    SDL_Rect tag = {face.x + 7 * unit, face.y, 9 * unit, 7 * unit};
    char text[4] = {'-', (char)('0' + int_min(hit->damage, 9))};

    if (hit->beaten || hit->damage == 0) {
        stencil_draw(canvas, hit->beaten ? STENCIL_SKULL : STENCIL_STAR,
                     (Stamp){{face.x + 12 * unit, face.y + 3 * unit}, NORTH, unit}, gold);
        return;
    }
    shape_box(canvas, tag, canvas_colour(canvas, COLOUR_BACKGROUND));
    tiny_font_draw(canvas, text, tag.x + unit, tag.y + unit, gold);
}

/* Another's blow is shown with whoever deals it. False if there is no room. */
static bool draw_hit(const Canvas *canvas, const Game *game, SDL_Rect *row, const Hit *hit)
{
    int unit = canvas->unit;
    bool dealt = hit->cause == HARM_CREATURE;

    if (row->w < (SPRITE_PANEL + dealt * (SPRITE_PANEL + LINK)) * unit)
        return false;
    if (dealt) {
        draw_face(canvas, row, hit->by);
        stencil_draw(
            canvas, STENCIL_SMALL_ARROW,
            (Stamp){{rect_cut_left(row, LINK * unit).x + unit, row->y + 9 * unit}, EAST, unit},
            canvas_colour(canvas, COLOUR_WARNING));
    }
    draw_fate(canvas, draw_face(canvas, row, creature_with_id(game, hit->id)->kind), hit);
    return true;
}

static void draw_hits(const Canvas *canvas, const Game *game, SDL_Rect row,
                      const StepPreview *preview)
{
    bool left_out = false;

    for (const Hit *hit = preview->hits; hit < preview->hits + preview->hit_count; hit++)
        left_out |= hit_is_foreseen(preview, hit) && !draw_hit(canvas, game, &row, hit);
    if (left_out)
        tiny_font_draw(canvas, "+", row.x + canvas->unit, row.y + 6 * canvas->unit,
                       canvas_colour(canvas, COLOUR_TEXT));
}

static const char *verdict_of(const StepPreview *preview)
{
    if (!preview->applies)
        return "blocked";
    if (preview->fatal)
        return "killed by";
    return preview->struck ? "hit by" : "safe";
}

static Colour colour_of(const StepPreview *preview)
{
    if (!preview->applies)
        return COLOUR_TEXT_DIM;
    return preview->struck ? COLOUR_WARNING : COLOUR_GOOD;
}

static void draw_row(const Canvas *canvas, const Game *game, SDL_Rect row,
                     const StepPreview *preview)
{
    static const char *const ARROWS[DIRECTION_COUNT] = {"↑", "→", "↓", "←"};
    const char *thrown = twist_holds(game, TWIST_CONJURES) ? "call " : "spark ";
    char text[TITLE_SIZE];

    snprintf(text, sizeof text, "%s%s %s", action_is_spark(preview->action) ? thrown : "",
             preview->action == ACTION_WAIT ? "wait:" : ARROWS[action_direction(preview->action)],
             verdict_of(preview));
    rect_cut_left(&row,
                  2 * canvas->unit +
                      text_draw(canvas->font, text, row.x, row.y + 3 * canvas->unit,
                                canvas_style(canvas, TEXT_BODY, colour_of(preview), TEXT_LEFT)));
    if (!preview->struck)
        draw_hits(canvas, game, row, preview);
    else if (row.w >= (SPRITE_PANEL - PADDING) * canvas->unit)
        draw_face(canvas, &row, preview->striker);
}

static bool covers(const Scene *screen, SDL_Rect plate, Panel panel)
{
    SDL_Rect box = scene_box(screen, panel);

    return SDL_HasIntersection(&plate, &box);
}

static bool hides_the_fight(const Scene *screen, SDL_Rect plate)
{
    const Game *game = screen->game;
    bool hides = covers(screen, rect_inset(plate, -SPRITE_PANEL * screen->scale), game->player.at);

    for (const Creature *each = game->creatures; each < game->creatures + game->creature_count;
         each++) {
        hides |= known_creature(game, each) && covers(screen, plate, each->at);
        for (int i = 0; i < each->aim_count; i++)
            hides |= covers(screen, plate, each->aim[i]);
    }
    return hides;
}

static bool has_news(const Outlook *outlook, const StepPreview *const *rows, int count)
{
    bool news = outlook->close;

    for (int i = 0; i < count; i++)
        news |= rows[i]->struck || preview_strikes_home(rows[i]);
    return news;
}

SDL_Rect step_list_draw(const Scene *screen, const Outlook *outlook, Focus focus, SDL_Rect column)
{
    const Canvas *canvas = screen->canvas;
    const StepPreview *rows[HOUSE_ACTIONS];
    int most = (column.h / canvas->unit - 2 * PADDING) / ROW;
    int count = 0;

    for (Direction way = NORTH; way < DIRECTION_COUNT; way++)
        rows[count++] = outlook_toward(outlook, focus, way);
    rows[count++] = &outlook->previews[ACTION_WAIT];
    for (Direction way = NORTH; way < DIRECTION_COUNT && !focus.aiming && count < most; way++)
        if (outlook_shows(outlook, screen->game, (Focus){0}, action_spark(way)))
            rows[count++] = &outlook->previews[action_spark(way)];

    SDL_Rect plate = rect_cut_top(&column, (count * ROW + 2 * PADDING) * canvas->unit);

    if (!has_news(outlook, rows, count) || count > most || hides_the_fight(screen, plate))
        return (SDL_Rect){0};

    SDL_Rect room = shape_panel(canvas, plate);

    for (int i = 0; i < count; i++)
        draw_row(canvas, screen->game, rect_cut_top(&room, ROW * canvas->unit), rows[i]);
    return plate;
}
