#include "ui/house/world/previews.h"

#include "game/model/knowledge.h"
#include "ui/gfx/shapes.h"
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

static void draw_drop(const Scene *scene, const StepPreview *preview, SDL_Color colour)
{
    const Sprites *sprites = scene->canvas->sprites;
    Panel at = preview->chair.at;
    int hover = -4 - (int)(scene_beat(scene, HOVER_TIME, 0) % 2);
    bool matters = preview->hit_count > 0 || preview->chair.verdict == VERDICT_ROUTE;

    if (preview->chair.verdict != VERDICT_ALLOWED) {
        scene_stand(scene, sprites_find(sprites, "chair.refused"), at, (SDL_Point){0, 0},
                    scene_veil(matters ? 1 : 0.5F));
        return;
    }
    if (!known_creature_at(scene->game, at)) {
        scene_stand(scene, sprites_find(sprites, "chair.shadow"), at, (SDL_Point){0, 0},
                    scene_veil(0.6F));
        scene_stand(scene, sprites_find(sprites, "chair"), at, (SDL_Point){0, hover},
                    scene_veil(0.25F));
    }
    marks_draw_brackets(scene->canvas, rect_inset(scene_box(scene, at), 1), 3, 1, colour);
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
    SDL_Color gold = canvas_colour(scene->canvas, COLOUR_KEY);
    SDL_Color plain = colour_faded(canvas_colour(scene->canvas, COLOUR_TEXT), 0.7F);

    for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        const StepPreview *preview = &previews->steps[direction];
        bool good = preview->hit_count > 0 && !preview->costly;

        if (preview->drops)
            draw_drop(scene, preview, good ? gold : plain);
        if (good) {
            draw_arrow(scene, direction, canvas_colour(scene->canvas, COLOUR_BLACK), 6);
            draw_arrow(scene, direction, gold, 4);
        } else if (preview->drops && preview->chair.verdict == VERDICT_ALLOWED) {
            draw_arrow(scene, direction, plain, 2);
        }
        for (int i = 0; good && i < preview->hit_count; i++)
            draw_sights(scene, preview->hits[i], gold);
    }
}
