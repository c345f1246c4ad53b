#include "ui/house/view_state.h"

#include "ui/house/scene/camera.h"

/* The panels that are wholly on screen. */
static Box look_range(const HouseView *view, const Canvas *canvas, const Game *game)
{
    SDL_Rect box = SDL_RectEmpty(&view->box) ? canvas_box(canvas) : view->box;
    Scene scene = camera_scene(&view->world.cues, canvas, game, box);
    Panel first = scene_panel_at(scene.origin, scene.scale, (SDL_Point){box.x - 1, box.y - 1});
    Panel end =
        scene_panel_at(scene.origin, scene.scale, (SDL_Point){box.x + box.w, box.y + box.h});

    return (Box){first.x + 1, first.y + 1, end.x - first.x - 1, end.y - first.y - 1};
}

static void toggle(HouseView *view, Showing showing)
{
    view->showing = view->showing == showing ? SHOWING_WORLD : showing;
    view->log_back = 0;
}

static void scroll_log(HouseView *view, int lines)
{
    view->log_back = int_clamp(view->log_back + lines, 0, message_log_length(&view->log) - 1);
}

static void set_out(HouseView *view, const Canvas *canvas, const Game *game)
{
    if (!map_page_may_go(&view->map, game)) {
        sound_play(canvas->sound, SOUND_DENIED, 0);
        return;
    }
    view->journey = walk_to_room(game, &game->floor.areas[view->map.room]);
    view->showing = SHOWING_WORLD;
}

/* While anything is open, no control that would play a turn gets past it. */
static bool work(HouseView *view, const Canvas *canvas, const Game *game, Control control)
{
    Box range = look_range(view, canvas, game);

    if (control == CONTROL_BACK || control == CONTROL_PAUSE)
        view->showing = SHOWING_WORLD;
    else if (control > CONTROL_CONFIRM)
        return false;
    else if (view->showing == SHOWING_LOOK && control <= CONTROL_WEST)
        look_move(&view->look, (Direction)control, range);
    else if (view->showing == SHOWING_LOOK && control != CONTROL_AIM)
        look_next(&view->look, game, range);
    else if (view->showing == SHOWING_LOG)
        scroll_log(view, (control == CONTROL_NORTH) - (control == CONTROL_SOUTH));
    else if (view->showing == SHOWING_MAP && control <= CONTROL_WEST)
        map_page_move(&view->map, game, (Direction)control);
    else if (view->showing == SHOWING_MAP && view->map.travels && control != CONTROL_AIM)
        set_out(view, canvas, game);
    return true;
}

static bool press(HouseView *view, const Canvas *canvas, const Game *game, Control control)
{
    if (control == CONTROL_MAP || control == CONTROL_LOG) {
        toggle(view, control == CONTROL_MAP ? SHOWING_MAP : SHOWING_LOG);
        view->map = map_page_open(game, view->playing);
    } else if (control == CONTROL_LOOK) {
        toggle(view, SHOWING_LOOK);
        view->look = look_begin(game, look_range(view, canvas, game));
    } else {
        return view->showing != SHOWING_WORLD && work(view, canvas, game, control);
    }
    return true;
}

static bool click(HouseView *view, const Canvas *canvas, const Game *game, SDL_Point pixel)
{
    const Prompt *prompt = prompts_at(&view->prompts, pixel);

    if (prompt)
        return press(view, canvas, game, prompt->control);
    if (!SDL_PointInRect(&pixel, &view->box))
        return false;
    if (view->showing == SHOWING_MAP && map_page_point(&view->map, canvas, game, pixel))
        return press(view, canvas, game, CONTROL_CONFIRM);
    if (view->showing != SHOWING_WORLD)
        return press(view, canvas, game, CONTROL_BACK);
    return SDL_PointInRect(&pixel, &view->hud.map) && press(view, canvas, game, CONTROL_MAP);
}

bool house_view_command(HouseView *view, const Canvas *canvas, const Game *game,
                        const Command *command)
{
    if (command->kind == COMMAND_PRESS || command->kind == COMMAND_CLICK) {
        house_view_hurry(view, canvas);
        cues_end_entrance(&view->world.cues);
    }
    if (command->kind == COMMAND_POINT && view->showing == SHOWING_MAP)
        map_page_point(&view->map, canvas, game, command->at);
    if (command->kind == COMMAND_PRESS)
        return press(view, canvas, game, command->control);
    if (command->kind == COMMAND_CLICK)
        return click(view, canvas, game, command->at);
    if (command->kind != COMMAND_WHEEL || view->showing != SHOWING_LOG)
        return false;
    scroll_log(view, command->notches);
    return true;
}
