#include "ui/house/scene/camera.h"

#include <math.h>

enum {
    SPARE_PANELS = 4, /* for the HUD */
    ROOM_SWAY = 4,    /* a held room moves by one panel for this many steps */
};

/* One of the two axes, in panels. */
typedef struct {
    int area; /* a level is one */
    int screen;
    bool is_level;
} Axis;

/* In pixels of art: the point that belongs in the middle, with the player on this panel. */
static float focus(Axis axis, int panel)
{
    float player = ((float)panel + 0.5F) * SPRITE_PANEL;
    float room = ((float)(panel - panel % axis.area) + (float)axis.area / 2) * SPRITE_PANEL;

    if (axis.is_level)
        return axis.area + SPARE_PANELS <= axis.screen ? room : player;
    return axis.area + SPARE_PANELS / 2 <= axis.screen ? room + (player - room) / ROOM_SWAY
                                                       : player;
}

static bool fits(int panels, int scale, int length)
{
    return panels * SPRITE_PANEL * scale <= length;
}

Scene camera_scene(const Cues *cues, const Canvas *canvas, const Game *game, SDL_Rect box)
{
    const Floor *floor = &game->floor;
    bool is_level = !game_has_rooms(game);
    bool closer = is_level && fits(floor->bounds.width, canvas->world_scale + 1, box.w) &&
                  fits(floor->bounds.height + SPARE_PANELS, canvas->world_scale + 1, box.h);
    int scale = canvas->world_scale + closer;
    Axis across = {floor->area_width, box.w / (SPRITE_PANEL * scale) + closer * SPARE_PANELS,
                   is_level};
    Axis down = {floor->area_height, box.h / (SPRITE_PANEL * scale), is_level};
    SDL_FPoint middle = {focus(across, game->player.at.x), focus(down, game->player.at.y)};
    SDL_FPoint lag = {0, 0};
    SDL_Point shake = cues_shake(cues, canvas);

    for (const Cue *cue = cues->cues; cue < cues->cues + cues->count; cue++) {
        const Event *step = &cue->event;
        float left = cue_remaining(cue, canvas, CAMERA_TIME);

        if (step->type == EVENT_PLAYER_MOVED) {
            lag.x += (focus(across, step->from.x) - focus(across, step->at.x)) * left * left;
            lag.y += (focus(down, step->from.y) - focus(down, step->at.y)) * left * left;
        }
    }

    /* A fast replay must not leave the player behind. */
    float most = (float)(int_min(across.screen, 2 * down.screen) * SPRITE_PANEL) / 2;
    int x = (int)lroundf(middle.x + fmaxf(-most, fminf(most, lag.x))) + shake.x;
    int y = (int)lroundf(middle.y + fmaxf(-most, fminf(most, lag.y))) + shake.y;
    SDL_Point origin = {box.x + (box.w / scale / 2 - x) * scale,
                        box.y + (box.h / scale / 2 - y) * scale};

    return scene_in(canvas, game, box, origin, scale);
}
