#include <math.h>

#include "base/memory.h"
#include "bench/measure.h"
#include "bench/rows.h"
#include "bench/runs.h"
#include "bot/bot.h"
#include "game/creature.h"
#include "game/floor.h"
#include "ui/flight/flight_view.h"
#include "ui/overlay/overlay.h"
#include "ui/window.h"

enum {
    FRAME_MS = 16,
    FRAMES_A_TURN = 2, /* faster than anyone plays, so that effects pile up */
    TURNS_A_VIEW = 12, /* of the overlay */
    TICKS_A_FRAME = 8, /* to sample a whole stage */
    MOST_ACTIONS = 50000,
};

typedef enum { SCENE_ROOMS, SCENE_BOSS, SCENE_FLIGHT, SCENE_COUNT } Scene;

typedef struct {
    Window window;
    Game game;
    HouseView *house;
    FlightView *flight;
    Overlay *overlay;
    Samples times[SCENE_COUNT];
} Stage;

static Scene scene_of(const Game *game)
{
    const Creature *boss = creature_boss(game);

    if (game->phase == PHASE_ROCKET)
        return SCENE_FLIGHT;
    return boss && floor_area_at(&game->floor, boss->at)->status == AREA_OCCUPIED ? SCENE_BOSS
                                                                                  : SCENE_ROOMS;
}

static void draw_frame(Stage *stage)
{
    Canvas *canvas = &stage->window.canvas;
    const Game *game = &stage->game;
    double began = work_clock();

    canvas->now += FRAME_MS;
    if (overlay_shown(stage->overlay))
        overlay_draw(stage->overlay, canvas);
    else if (game->phase == PHASE_ROCKET)
        flight_view_draw(stage->flight, canvas, &game->flight, canvas_box(canvas), 0.5F);
    else
        house_view_draw(stage->house, canvas, game, canvas_box(canvas));
    SDL_RenderPresent(canvas->renderer);
    samples_add(&stage->times[scene_of(game)], work_clock() - began);
}

static void show_action(Stage *stage)
{
    const Canvas *canvas = &stage->window.canvas;
    const Game *game = &stage->game;

    house_view_note(stage->house, canvas, game);
    overlay_note(stage->overlay);
    if (game_event(game, EVENT_FLIGHT_BEGAN))
        flight_view_reset(stage->flight);
    if (game->phase == PHASE_ROCKET) {
        flight_view_note(stage->flight, canvas, &game->flight);
        if (game->flight.tick % TICKS_A_FRAME == 0)
            draw_frame(stage);
        return;
    }
    if (game->turn % TURNS_A_VIEW == 0)
        overlay_command(stage->overlay, &(Command){COMMAND_PRESS, .control = CONTROL_NEXT_VIEW});
    for (int i = 0; i < FRAMES_A_TURN; i++)
        draw_frame(stage);
}

/* The bot plays a whole run, and the row is that of the scene which costs most. */
static void frame_row(Stage *stage, const Content *content, const char *what, bool overlay)
{
    Game *game = &stage->game;
    Bot *bot = bot_new();
    double times[SCENE_COUNT];
    double busiest = 0;

    bench_begin_run(game, content, 1);
    stage->house = house_view_new();
    stage->flight = flight_view_new();
    stage->overlay = overlay_new(game, stage->house, overlay);
    game->observer = overlay_observer(stage->overlay);
    for (int i = 0; i < MOST_ACTIONS && game->phase != PHASE_WON; i++) {
        show_action(stage);
        game_act(game, bot_choose(bot, game));
    }
    for (Scene scene = 0; scene < SCENE_COUNT; scene++) {
        times[scene] = samples_take_percentile(&stage->times[scene], 99) * MILLI;
        busiest = fmax(busiest, times[scene]);
    }
    table_row(what, "8 ms", busiest <= 8, "%.1f ms in rooms, %.1f with a boss, %.1f in flight",
              times[SCENE_ROOMS], times[SCENE_BOSS], times[SCENE_FLIGHT]);
    overlay_free(stage->overlay);
    flight_view_free(stage->flight);
    house_view_free(stage->house);
    bot_free(bot);
}

void frame_rows(const Content *content)
{
    Stage *stage = memory_new(1, sizeof *stage);
    Settings settings = settings_default();
    Error error;

    settings.window_width = 1280;
    settings.window_height = 720;
    if (!window_open(&stage->window, SOURCE_FOLDER "/assets", &settings, true, &error))
        bench_fail("%s", error.message);
    frame_row(stage, content, "a frame at 1280 x 720, 99th percentile", false);
    frame_row(stage, content, "the same, with the overlay", true);
    window_close(&stage->window);
    free(stage);
}
