#include <math.h>

#include "base/memory.h"
#include "bench/measure.h"
#include "bench/rows.h"
#include "bench/runs.h"
#include "bot/bot.h"
#include "game/model/creature.h"
#include "game/model/floor.h"
#include "ui/gfx/window.h"
#include "ui/play/game_view.h"

enum {
    TICK_MS = 16,
    TURN_MS = 32,       /* faster than anyone plays, so that effects pile up */
    TURNS_A_VIEW = 12,  /* of the overlay */
    TICKS_A_FRAME = 16, /* to sample a whole stage */
    MOST_ACTIONS = 50000,
};

typedef enum { PLACE_ROOMS, PLACE_BOSS, PLACE_FLIGHT, PLACE_COUNT } SceneKind;

static SceneKind place_of(const GameView *view)
{
    const Creature *boss = creature_boss(view->game);

    if (game_view_shows_sky(view))
        return PLACE_FLIGHT;
    return boss && floor_area_at(&view->game->floor, boss->at)->status == AREA_OCCUPIED
               ? PLACE_BOSS
               : PLACE_ROOMS;
}

static double time_frame(GameView *view, const Canvas *canvas)
{
    double began = work_clock();

    game_view_draw(view, canvas);
    SDL_RenderPresent(canvas->renderer);
    return work_clock() - began;
}

static void show_action(GameView *view, Canvas *canvas, Samples times[PLACE_COUNT])
{
    const Game *game = view->game;
    bool flying = game->phase == PHASE_ROCKET;

    canvas->now += flying ? TICK_MS : TURN_MS;
    game_view_note(view, canvas);
    if (!flying && game->turn % TURNS_A_VIEW == 0)
        overlay_command(view->overlay, &(Command){COMMAND_PRESS, .control = CONTROL_NEXT_VIEW});
    if (!flying || game->flight.tick % TICKS_A_FRAME == 0)
        samples_add(&times[place_of(view)], time_frame(view, canvas));
    game_view_end_aftermath(view, canvas);
}

/* The bot plays a whole run, and the verdict is on the place that costs most. */
static void frame_row(Canvas *canvas, const Content *content, const char *what, bool overlay)
{
    Game *game = memory_new(1, sizeof *game);
    Bot *bot = bot_new();
    Samples samples[PLACE_COUNT] = {0};
    double times[PLACE_COUNT];
    double busiest = 0;

    bench_begin_run(game, content, 1);

    GameView view = game_view_open(game, overlay);

    game->observer = overlay_observer(view.overlay);
    for (int i = 0; i < MOST_ACTIONS && game->phase != PHASE_WON; i++) {
        show_action(&view, canvas, samples);
        game_act(game, bot_choose(bot, game));
    }
    if (game->phase != PHASE_WON)
        bench_fail("the frames are not those of a whole run");
    for (SceneKind place = 0; place < PLACE_COUNT; place++) {
        times[place] = samples_take_percentile(&samples[place], 99) * MILLI;
        busiest = fmax(busiest, times[place]);
    }
    table_row(what, "8 ms", busiest <= 8, "%.1f ms in rooms, %.1f with a boss, %.1f in flight",
              times[PLACE_ROOMS], times[PLACE_BOSS], times[PLACE_FLIGHT]);
    game_view_close(&view);
    bot_free(bot);
}

void frame_rows(const Content *content)
{
    Settings settings = settings_default();
    Window window;
    Error error;

    if (!window_open(&window, SOURCE_FOLDER "/assets", &settings, (SDL_Point){1280, 720}, true,
                     &error))
        bench_fail("%s", error.message);
    frame_row(&window.canvas, content, "a frame at 1280 x 720, 99th percentile", false);
    frame_row(&window.canvas, content, "the same, with the overlay", true);
    window_close(&window);
}
