#include "ui/house/world/previews.h"

#include "game/model/chair.h"
#include "game/model/light.h"
#include "ui/gfx/shapes.h"
#include "ui/house/world/figures.h"
#include "ui/house/world/furniture.h"
#include "ui/house/world/marks.h"

enum { HOVER_TIME = 400 };

static void draw_half(const Scene *scene, Chair half)
{
    const Sprites *sprites = scene->canvas->sprites;
    int hover = -4 - (int)(scene_beat(scene, HOVER_TIME, 0) % 2);

    if (figures_stand_on(scene->game, half.at))
        return;
    scene_stand(scene, sprites_find(sprites, "chair.shadow"), half.at, (SDL_Point){0, 0},
                scene_veil(0.6F));
    scene_stand(scene, furniture_chair(sprites, half), half.at, (SDL_Point){0, hover},
                scene_veil(0.3F));
}

static SDL_Rect box_between(const Scene *scene, Panel first, Panel last)
{
    SDL_Rect box = scene_box(scene, first);
    SDL_Rect other = scene_box(scene, last);

    SDL_UnionRect(&box, &other, &box);
    return box;
}

static void draw_drop(const Scene *scene, ChairPreview preview, SDL_Color colour)
{
    Chair chair = preview.chair;

    if (preview.verdict != VERDICT_ALLOWED) {
        if (!figures_stand_on(scene->game, chair.at))
            scene_stand(scene, scene_sprite(scene, "chair.refused"), chair.at, (SDL_Point){0, 0},
                        scene_veil(preview.verdict == VERDICT_ROUTE ? 1 : 0.4F));
        return;
    }
    draw_half(scene, chair);
    if (chair_is_wide(chair))
        draw_half(scene, (Chair){chair.kind, chair.other, .other = chair.at});
    marks_draw_brackets(scene->canvas, rect_inset(box_between(scene, chair.at, chair.other), 1), 3,
                        1, colour);
}

/* The square that a burst or a flare fills. */
static void draw_reach(const Scene *scene, Box reach, SDL_Color colour)
{
    SDL_Rect box = box_between(scene, (Panel){reach.x, reach.y},
                               (Panel){reach.x + reach.width - 1, reach.y + reach.height - 1});

    shape_box(scene->canvas, box, colour_faded(colour, 0.1F));
    shape_outline(scene->canvas, box, 1, colour_faded(colour, 0.4F));
    marks_draw_brackets(scene->canvas, box, 6, 1, colour);
}

static void draw_sights(const Scene *scene, Panel panel, SDL_Color colour)
{
    SDL_Point centre = scene_centre(scene, panel);

    shape_ring(scene->canvas, centre, SPRITE_PANEL / 2 + 2, 4,
               colour_faded(canvas_colour(scene->canvas, COLOUR_BLACK), 0.6F));
    shape_ring(scene->canvas, centre, SPRITE_PANEL / 2 + 1, 2, colour);
}

static void draw_action(const Scene *scene, const StepPreview *preview)
{
    SDL_Color gold = canvas_colour(scene->canvas, COLOUR_PREVIEW);
    SDL_Color plain = colour_faded(canvas_colour(scene->canvas, COLOUR_TEXT), 0.7F);
    bool good = preview_strikes_home(preview);

    if (good && preview->burst.width > 0)
        draw_reach(scene, preview->burst, gold);
    if (preview->drops)
        draw_drop(scene, preview->chair, good ? gold : plain);
    if (preview->drops && action_is_spark(preview->action))
        scene_stand(scene, sprite_frame(scene_sprite(scene, "spark"), 0), preview->chair.chair.at,
                    (SDL_Point){0, -4}, scene_veil(1));
    for (const Hit *hit = preview->hits; good && hit < preview->hits + preview->hit_count; hit++) {
        if (hit_is_the_players(preview, hit))
            draw_sights(scene, hit->at, gold);
    }
}

void previews_draw(const Scene *scene, const Outlook *outlook, Focus focus)
{
    const Game *game = scene->game;

    for (const Chair *chair = game->chairs; chair < game->chairs + game->chair_count; chair++) {
        if (chair->turns == 1 && chair_rules(game, chair->kind)->flare > 0 &&
            light_reaches(game, chair->at))
            draw_reach(scene, box_around(chair->at, 1),
                       canvas_colour(scene->canvas, COLOUR_PREVIEW));
    }
    for (int action = 0; action < HOUSE_ACTIONS; action++) {
        if (outlook_shows(outlook, game, focus, (Action)action))
            draw_action(scene, &outlook->previews[action]);
    }
}
