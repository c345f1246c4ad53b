#include "ui/play/driving.h"

enum { WALK_STEP_MS = REPEAT_INTERVAL_MS, BOT_STEP_MS = 190, READY_MS = 900 };

static Uint64 now(const Driving *driving)
{
    return app_canvas(driving->app)->now;
}

void driving_begin_phase(Driving *driving)
{
    *driving = (Driving){driving->app,
                         driving->view,
                         driving->driver,
                         driving->bot,
                         .steps_at = now(driving) + BOT_STEP_MS,
                         .phase_began = now(driving),
                         .ticks = pacer_begin(now(driving))};
}

void driving_take_up(Driving *driving)
{
    const Game *game = driving->view->game;

    driving_begin_phase(driving);
    if (game->phase == PHASE_ROCKET && game->flight.tick > 0)
        driving->flies_at = now(driving) + READY_MS;
}

static Action bot_action(Driving *driving)
{
    if (!driving->bot)
        driving->bot = bot_new();
    return bot_choose(driving->bot, driving->view->game);
}

static bool walk_on(Driving *driving, Action *action)
{
    Direction step;

    if (!walk_next(&driving->walk, driving->view->game, &step))
        return false;
    driving->steps_at = now(driving) + WALK_STEP_MS;
    *action = action_step(step);
    return true;
}

/* The left button walks, or on the player waits. The right one throws a spark that way. */
static bool click_in_house(Driving *driving, const Command *command, Action *action)
{
    const GameView *view = driving->view;
    Panel player = view->game->player.at;
    bool began_elsewhere = command->doubled && command->gesture != driving->gesture;
    Panel panel;

    driving->gesture = command->gesture;
    if (began_elsewhere || overlay_covers(view->overlay) ||
        !house_view_panel_at(view->house, command->at, &panel))
        return false;
    if (panel_equal(panel, player)) {
        *action = ACTION_WAIT;
    } else if (command->button == POINTER_RIGHT) {
        *action = action_spark(panel_bearing(player, panel));
    } else {
        driving->walk = walk_to(panel);
        if (!walk_on(driving, action)) {
            app_play(driving->app, SOUND_DENIED);
            return false;
        }
    }
    return true;
}

static bool press_in_house(Driving *driving, const Command *command, Action action)
{
    bool acts = !command->repeated || (command->gesture == driving->gesture &&
                                       walk_may_repeat(driving->view->game, action));

    driving->gesture = acts ? command->gesture : 0;
    return acts;
}

static bool command_in_house(Driving *driving, const Command *command, Action *action)
{
    Direction direction;

    if (command->kind == COMMAND_CLICK && command->button != POINTER_MIDDLE)
        return click_in_house(driving, command, action);
    if (command->kind == COMMAND_AWAY)
        driving->walk.going = false;
    if (command_direction(command, &direction))
        *action = command->aimed ? action_spark(direction) : action_step(direction);
    else if (command_is(command, CONTROL_WAIT))
        *action = ACTION_WAIT;
    else
        return false;
    return press_in_house(driving, command, *action);
}

static bool command_in_flight(Driving *driving, const Command *command, Action *action)
{
    bool clicked = command->kind == COMMAND_CLICK && !overlay_covers(driving->view->overlay);
    bool up = command_is(command, CONTROL_NORTH) || (clicked && command->button == POINTER_LEFT);
    bool down = command_is(command, CONTROL_SOUTH) || (clicked && command->button == POINTER_RIGHT);

    if ((up || down) && !command->repeated) {
        driving->steer = up ? ACTION_UP : ACTION_DOWN;
        driving->tapped = true;
    }
    *action = ACTION_SKIP;
    return command_is(command, CONTROL_SKIP);
}

static bool is_meant(Driving *driving, Action action)
{
    const GameView *view = driving->view;
    const Outlook *outlook = house_view_outlook(view->house, view->game);

    if (!outlook || !outlook_is_a_blunder(outlook, action) ||
        (driving->warned && driving->blunder == action && driving->warned_on == view->game->turn))
        return true;
    driving->warned = true;
    driving->blunder = action;
    driving->warned_on = view->game->turn;
    driving->walk.going = false;
    house_view_warn(view->house);
    app_play(driving->app, SOUND_DENIED);
    return false;
}

bool driving_command(Driving *driving, const Command *command, Action *action)
{
    Direction direction;

    if (command_direction(command, &direction))
        driving->driver = DRIVER_PLAYER;
    if (driving->view->game->phase == PHASE_ROCKET)
        return command_in_flight(driving, command, action);
    return command_in_house(driving, command, action) && is_meant(driving, *action);
}

/* With both held, the later press wins. */
static Action steering(Driving *driving)
{
    const Input *input = &driving->app->input;
    PointerButton button =
        overlay_covers(driving->view->overlay) ? POINTER_NONE : input->pointer.button;
    bool up = held_has(&input->held, CONTROL_NORTH) || button == POINTER_LEFT;
    bool down = held_has(&input->held, CONTROL_SOUTH) || button == POINTER_RIGHT;
    bool tapped = driving->tapped;

    driving->tapped = false;
    if (tapped || (up && down && driving->steer >= ACTION_UP))
        return driving->steer;
    if (up == down)
        return ACTION_COAST;
    return up ? ACTION_UP : ACTION_DOWN;
}

/* A screenshot with no frames to wait for shows the game where its actions left it. */
static bool clock_runs(const Driving *driving)
{
    const Launch *launch = driving->app->launch;

    return !launch->screenshot || launch->frames;
}

static bool is_flying(const Driving *driving)
{
    return clock_runs(driving) && driving->view->game->phase == PHASE_ROCKET;
}

static bool is_walking(const Driving *driving)
{
    return clock_runs(driving) && driving->view->game->phase == PHASE_HOUSE &&
           (driving->driver != DRIVER_PLAYER || driving->walk.going);
}

static double ticks_a_second(const Driving *driving)
{
    return overlay_game_pace(driving->view->overlay) * TICKS_PER_SECOND *
           (double)driving->app->profile.settings.flight_speed / 100;
}

void driving_catch_up(Driving *driving)
{
    if (!is_flying(driving))
        return;
    driving->ticks_due =
        pacer_steps(&driving->ticks, now(driving),
                    now(driving) < driving->flies_at ? 0 : ticks_a_second(driving));
    driving->view->between_ticks = (float)driving->ticks.owed;
}

bool driving_next(Driving *driving, Action *action)
{
    bool by_player = driving->driver == DRIVER_PLAYER;

    if (is_flying(driving) && driving->ticks_due > 0) {
        driving->ticks_due--;
        *action = by_player ? steering(driving) : bot_action(driving);
        return true;
    }
    if (!is_walking(driving) || now(driving) < driving->steps_at)
        return false;
    if (by_player)
        return walk_on(driving, action);
    driving->steps_at = now(driving) + BOT_STEP_MS;
    *action = bot_action(driving);
    return true;
}

int driving_wait(const Driving *driving)
{
    if (is_flying(driving))
        return ticks_a_second(driving) > 0 ? NEXT_FRAME_SOON : NEXT_FRAME_NEVER;
    return is_walking(driving) ? (int)(driving->steps_at - now(driving)) : NEXT_FRAME_NEVER;
}
