#include "ui/house/world/steps.h"

#include "game/model/knowledge.h"
#include "ui/gfx/shapes.h"
#include "ui/house/scene/stencil.h"
#include "ui/house/world/figures.h"
#include "ui/house/world/marks.h"

void steps_draw_trail(const Scene *scene, const Trail *trail)
{
    for (int i = 0; i < trail->count; i++) {
        SDL_Rect box = scene_box(scene, trail->panels[i]);
        int side = i < trail->sure ? 4 : 2;

        shape_box(scene->canvas, rect_centred(box, side + 2, side + 2),
                  canvas_colour(scene->canvas, COLOUR_BACKGROUND));
        shape_box(scene->canvas, rect_centred(box, side, side),
                  canvas_colour(scene->canvas, COLOUR_WHITE));
    }
}

/* The player's figure covers most of a mark, so this lights the whole panel behind it. */
void steps_draw_footing(const Scene *scene, const Outlook *outlook)
{
    const StepPreview *wait = &outlook->previews[ACTION_WAIT];
    SDL_Color colour = canvas_colour(scene->canvas, wait->struck ? COLOUR_DANGER : COLOUR_GOOD);
    SDL_Rect box = scene_box(scene, scene->game->player.at);

    if (!outlook->close)
        return;
    shape_box(scene->canvas, box, colour_faded(colour, wait->struck ? 0.8F : 0.4F));
}

static void draw_sign(const Scene *scene, const StepPreview *preview, Direction way)
{
    /* From the middle of the player's panel, which lies between two pixels. */
    enum { TO_THE_EDGE = 8, TO_THE_NEXT = 16 };
    Panel player = scene->game->player.at;
    bool small = figures_stand_on(scene->game, panel_toward(player, way));
    SDL_Point centre = scene_centre(scene, player);
    Panel middle = panel_along((Panel){centre.x - (way == WEST), centre.y - (way == NORTH)}, way,
                               small ? TO_THE_EDGE : TO_THE_NEXT);
    Colour safe = preview_strikes_home(preview) ? COLOUR_PREVIEW : COLOUR_GOOD;
    Stencil arrow = small ? STENCIL_SMALL_ARROW : STENCIL_ARROW;
    Stencil cross = small ? STENCIL_SMALL_CROSS : STENCIL_CROSS;

    stencil_draw(scene->canvas, preview->struck ? cross : arrow,
                 (Stamp){{middle.x, middle.y}, way, 1},
                 canvas_colour(scene->canvas, preview->struck ? COLOUR_WHITE : safe));
}

void steps_draw_signs(const Scene *scene, const Outlook *outlook, Focus focus)
{
    if (outlook->close)
        marks_draw_brackets(scene->canvas, rect_inset(scene_box(scene, scene->game->player.at), -2),
                            4, 2, canvas_colour(scene->canvas, COLOUR_WHITE));
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
        const StepPreview *preview = outlook_toward(outlook, focus, way);

        if (preview->struck &&
            known_creature_at(scene->game, panel_toward(scene->game->player.at, way)))
            continue;
        if (preview->applies && (outlook->close || preview_strikes_home(preview)))
            draw_sign(scene, preview, way);
    }
}
