#include "ui/play/driving.h"

#include "ui/play/play.h"

enum { WALK_STEP_MS = REPEAT_INTERVAL_MS, BOT_STEP_MS = 190, READY_MS = 900 };

static Uint64 now(const Play *play)
{
    return app_canvas(play->screen.app)->now;
}

void driving_begin_phase(Play *play)
{
    play->driving = (Driving){.bot = play->driving.bot,
                              .steps_at = now(play) + BOT_STEP_MS,
                              .phase_began = now(play),
                              .ticks = pacer_begin(now(play))};
    input_stop_repeating(&play->screen.app->input);
}

void driving_take_up(Play *play)
{
    const Game *game = play->view.game;

    driving_begin_phase(play);
    if (game->phase == PHASE_ROCKET && game->flight.tick > 0)
        play->driving.flies_at = now(play) + READY_MS;
}

static Action bot_action(Play *play)
{
    if (!play->driving.bot)
        play->driving.bot = bot_new();
    return bot_choose(play->driving.bot, play->view.game);
}

static bool walk_on(Play *play)
{
    Direction step;

    if (!walk_next(&play->driving.walk, play->view.game, &step))
        return false;
    play->driving.steps_at = now(play) + WALK_STEP_MS;
    play_act(play, action_step(step));
    return true;
}

/* The left button walks, or on the player waits. The right one throws a spark that way. */
static void click_in_house(Play *play, const Command *command)
{
    Panel player = play->view.game->player.at;
    Panel panel;

    if (overlay_shown(play->view.overlay) ||
        !house_view_panel_at(play->view.house, command->at, &panel))
        return;
    if (panel_equal(panel, player)) {
        play_act(play, ACTION_WAIT);
    } else if (command->button == POINTER_RIGHT) {
        play_act(play, action_spark(panel_bearing(player, panel)));
    } else {
        play->driving.walk = walk_to(panel);
        if (!walk_on(play))
            app_play(play->screen.app, SOUND_DENIED);
    }
}

static void command_in_house(Play *play, const Command *command)
{
    Direction direction;

    if (command_direction(command, &direction))
        play_act(play, command->aimed ? action_spark(direction) : action_step(direction));
    else if (command_is(command, CONTROL_WAIT))
        play_act(play, ACTION_WAIT);
    else if (command->kind == COMMAND_CLICK && command->button != POINTER_MIDDLE)
        click_in_house(play, command);
    else if (command->kind == COMMAND_AWAY)
        play->driving.walk.going = false;
    if (walk_is_threatened(play->view.game))
        input_stop_repeating(&play->screen.app->input);
}

static void command_in_flight(Play *play, const Command *command)
{
    bool clicked = command->kind == COMMAND_CLICK && !overlay_shown(play->view.overlay);
    bool up = command_is(command, CONTROL_NORTH) || (clicked && command->button == POINTER_LEFT);
    bool down = command_is(command, CONTROL_SOUTH) || (clicked && command->button == POINTER_RIGHT);

    if (command_is(command, CONTROL_SKIP)) {
        play_act(play, ACTION_SKIP);
    } else if ((up || down) && !command->repeated) {
        play->driving.steer = up ? ACTION_UP : ACTION_DOWN;
        play->driving.tapped = true;
    }
}

void driving_command(Play *play, const Command *command)
{
    Direction direction;

    if (command_direction(command, &direction))
        play->outing.driver = DRIVER_PLAYER;
    if (play->view.game->phase == PHASE_ROCKET)
        command_in_flight(play, command);
    else
        command_in_house(play, command);
}

/* With both held, the later press wins. */
static Action steering(Play *play)
{
    const Input *input = &play->screen.app->input;
    PointerButton button = overlay_shown(play->view.overlay) ? POINTER_NONE : input->pointer_button;
    bool up = input_held(input, CONTROL_NORTH) || button == POINTER_LEFT;
    bool down = input_held(input, CONTROL_SOUTH) || button == POINTER_RIGHT;
    bool tapped = play->driving.tapped;

    play->driving.tapped = false;
    if (tapped || (up && down && play->driving.steer >= ACTION_UP))
        return play->driving.steer;
    if (up == down)
        return ACTION_COAST;
    return up ? ACTION_UP : ACTION_DOWN;
}

static int fly(Play *play)
{
    Driving *driving = &play->driving;
    double rate = overlay_game_pace(play->view.overlay) * TICKS_PER_SECOND *
                  (double)play->screen.app->profile.settings.flight_speed / 100;
    int ticks = pacer_steps(&driving->ticks, now(play), now(play) < driving->flies_at ? 0 : rate);

    for (; ticks > 0 && play->view.game->phase == PHASE_ROCKET; ticks--)
        play_act(play, play->outing.driver == DRIVER_PLAYER ? steering(play) : bot_action(play));
    play->view.between_ticks = (float)driving->ticks.owed;
    return rate > 0 ? NEXT_FRAME_SOON : NEXT_FRAME_NEVER;
}

int driving_update(Play *play)
{
    Driving *driving = &play->driving;
    const Launch *launch = play->screen.app->launch;
    Phase phase = play->view.game->phase;
    bool bot = play->outing.driver != DRIVER_PLAYER;

    if (launch->screenshot && !launch->frames)
        return NEXT_FRAME_NEVER;
    if (phase == PHASE_ROCKET)
        return fly(play);
    if (phase != PHASE_HOUSE || !(bot || driving->walk.going))
        return NEXT_FRAME_NEVER;
    if (now(play) < driving->steps_at)
        return (int)(driving->steps_at - now(play));
    if (bot) {
        driving->steps_at = now(play) + BOT_STEP_MS;
        play_act(play, bot_action(play));
    } else {
        walk_on(play);
    }
    return NEXT_FRAME_SOON;
}
