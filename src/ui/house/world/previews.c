#include "ui/house/world/previews.h"

#include "game/model/chair.h"
#include "game/model/knowledge.h"
#include "game/model/light.h"
#include "ui/gfx/shapes.h"
#include "ui/house/world/furniture.h"
#include "ui/house/world/marks.h"

enum { HOVER_TIME = 400 };

void previews_update(Previews *previews, const Game *game)
{
    if (previews->fresh && previews->turn == game->turn &&
        panel_equal(previews->player, game->player.at))
        return;
    previews->fresh = true;
    previews->turn = game->turn;
    previews->player = game->player.at;
    for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++)
        previews->steps[direction] = preview_step(game, direction, &previews->copy);
}

/* An arrowhead on the panel that must be stepped to. */
static void draw_arrow(const Scene *scene, Direction direction, SDL_Color colour, int size)
{
    SDL_Point centre = scene_centre(scene, panel_toward(scene->game->player.at, direction));
    Panel ahead = panel_toward((Panel){0, 0}, direction);

    for (int row = 0; row < size; row++) {
        int half = size - row;
        int along = row - size / 2;
        SDL_Rect slice = ahead.x
                             ? (SDL_Rect){centre.x + ahead.x * along, centre.y - half, 1, 2 * half}
                             : (SDL_Rect){centre.x - half, centre.y + ahead.y * along, 2 * half, 1};

        shape_box(scene->canvas, slice, colour);
    }
}

static bool is_by_chair(const Hit *hit)
{
    return hit->cause == HARM_FALL || hit->cause == HARM_KICK || hit->cause == HARM_BURST;
}

static bool strikes_home(const StepPreview *preview)
{
    for (int i = 0; i < preview->hit_count; i++) {
        if (is_by_chair(&preview->hits[i]))
            return !preview->costly;
    }
    return false;
}

static void draw_half(const Scene *scene, Chair half)
{
    const Sprites *sprites = scene->canvas->sprites;
    int hover = -4 - (int)(scene_beat(scene, HOVER_TIME, 0) % 2);

    if (known_creature_at(scene->game, half.at) || panel_equal(half.at, scene->game->player.at))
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

    if (preview.verdict != VERDICT_ALLOWED && !panel_equal(chair.at, scene->game->player.at)) {
        scene_stand(scene, sprites_find(scene->canvas->sprites, "chair.refused"), chair.at,
                    (SDL_Point){0, 0}, scene_veil(preview.verdict == VERDICT_ROUTE ? 1 : 0.5F));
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

    shape_ring(scene->canvas, centre, SPRITE_PANEL / 2 + 2, 3,
               colour_faded(canvas_colour(scene->canvas, COLOUR_BLACK), 0.6F));
    shape_ring(scene->canvas, centre, SPRITE_PANEL / 2 + 1, 1, colour);
}

void previews_draw(const Previews *previews, const Scene *scene)
{
    const Game *game = scene->game;
    SDL_Color gold = canvas_colour(scene->canvas, COLOUR_KEY);
    SDL_Color plain = colour_faded(canvas_colour(scene->canvas, COLOUR_TEXT), 0.7F);

    for (const Chair *chair = game->chairs; chair < game->chairs + game->chair_count; chair++) {
        if (chair->turns == 1 && chair_rules(game, chair->kind)->flare > 0 &&
            light_reaches(game, chair->at))
            draw_reach(scene, box_around(chair->at, 1), gold);
    }
    for (const StepPreview *step = previews->steps; step < previews->steps + DIRECTION_COUNT;
         step++) {
        bool good = strikes_home(step);

        if (good && step->burst.width > 0)
            draw_reach(scene, step->burst, gold);
        if (step->drops)
            draw_drop(scene, step->chair, good ? gold : plain);
        if (good) {
            draw_arrow(scene, step->way, canvas_colour(scene->canvas, COLOUR_BLACK), 6);
            draw_arrow(scene, step->way, gold, 4);
        } else if (step->drops && step->chair.verdict == VERDICT_ALLOWED) {
            draw_arrow(scene, step->way, plain, 2);
        }
        for (const Hit *hit = step->hits; good && hit < step->hits + step->hit_count; hit++) {
            if (is_by_chair(hit))
                draw_sights(scene, hit->at, gold);
        }
    }
}
