#include "ui/flight/flight_view.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "ui/flight/backdrop.h"
#include "ui/flight/flight_hud.h"
#include "ui/flight/obstacle_art.h"
#include "ui/flight/pickup_art.h"
#include "ui/flight/rocket_art.h"
#include "ui/gfx/shapes.h"

enum {
    NOTICES = 6,
    NOTICE_TICKS = 40,
    NOTICE_SIZE = 32,
    CRASH_MS = 1000,
    ARRIVAL_MS = 1800,
    GHOST_TICKS_BEFORE = 2 * TICKS_PER_SECOND, /* the crash */
    GHOST_TICKS_AFTER = 2 * TICKS_PER_SECOND,
    GHOST_MS = (GHOST_TICKS_BEFORE + GHOST_TICKS_AFTER) * 1000 / TICKS_PER_SECOND,
};

_Static_assert(GHOST_TICKS_BEFORE + TRAIL_TICKS <= (int)FLIGHT_REMEMBERED_TICKS,
               "an endless flight must still hold what the ghost flies through");

/* A word that floats up from where something was earned. */
typedef struct {
    char text[NOTICE_SIZE]; /* empty if there is none */
    Colour colour;
    int tick;
    Fixed y;
} Notice;

/* What the view remembers of the flight that it is watching. */
typedef struct {
    bool watching;
    FlightStatus status;
    Takings takings;
    Uint64 ended_at;
    Trail trail;
    Notice notices[NOTICES];
    int notice_count; /* ever: the oldest is written over */
} Watch;

struct FlightView {
    Film film;
    Backdrop backdrop;
    Watch watch;
    const char *rider;
};

static const struct {
    const char *unit;
    const char *if_none; /* for one who can hold no more */
    Colour colour;
    SoundEffect sound;
} PICKUPS[PICKUP_KIND_COUNT] = {
    [PICKUP_SCORE] = {"", "", COLOUR_ACCENT, SOUND_PICKUP_SCORE},
    [PICKUP_WAX] = {" wax", "Wax full", COLOUR_WAX, SOUND_PICKUP_WAX},
    [PICKUP_HEART] = {" ♥", "♥ full", COLOUR_HEART, SOUND_PICKUP_HEART},
};

FlightView *flight_view_new(void)
{
    return memory_new(1, sizeof(FlightView));
}

void flight_view_free(FlightView *view)
{
    if (!view)
        return;
    film_free(&view->film);
    backdrop_free(&view->backdrop);
    free(view);
}

void flight_view_reset(FlightView *view)
{
    view->watch = (Watch){0};
}

static void start_watching(Watch *watch, const Canvas *canvas, const Flight *flight)
{
    *watch = (Watch){.watching = true,
                     .status = flight->status,
                     .takings = {.whole = flight->tick == 0},
                     .ended_at = canvas->now,
                     .trail = trail_begin(flight->tick, flight->rocket.y)};
}

static void add_notice(Watch *watch, const Flight *flight, const char *text, Colour colour)
{
    Notice *notice = &watch->notices[watch->notice_count++ % NOTICES];

    *notice = (Notice){.colour = colour, .tick = flight->tick, .y = flight->rocket.y};
    snprintf(notice->text, sizeof notice->text, "%s", text);
}

static void note_pickup(Watch *watch, const Canvas *canvas, const Flight *flight, PickupKind kind,
                        int amount)
{
    char text[NOTICE_SIZE];

    snprintf(text, sizeof text, "+%d%s", amount, PICKUPS[kind].unit);
    add_notice(watch, flight, amount > 0 ? text : PICKUPS[kind].if_none, PICKUPS[kind].colour);
    sound_play(canvas->sound, PICKUPS[kind].sound, 0);
    watch->takings.amounts[kind] += amount;
}

static void note_takings(Watch *watch, const Canvas *canvas, const Game *game)
{
    for (const Event *event = game->events; event < game->events + game->event_count; event++) {
        if (event->type == EVENT_FLIGHT_PICKUP) {
            note_pickup(watch, canvas, &game->flight,
                        event->subject == ITEM_WAX ? PICKUP_WAX : PICKUP_HEART, event->amount);
        } else if (event->type == EVENT_FLIGHT_SCORED) {
            note_pickup(watch, canvas, &game->flight, PICKUP_SCORE, event->amount);
        } else if (event->type == EVENT_NEAR_MISS) {
            add_notice(watch, &game->flight, "Near miss!", COLOUR_GHOST);
            sound_play(canvas->sound, SOUND_NEAR_MISS, 0);
            watch->takings.amounts[PICKUP_SCORE] += event->amount;
        }
    }
}

void flight_view_note(FlightView *view, const Canvas *canvas, const Game *game)
{
    const Flight *flight = &game->flight;
    Watch *watch = &view->watch;

    if (!watch->watching || flight->tick != watch->trail.tick + 1) {
        /* Only a crash and a spare fuse take a rocket in flight back to its launch. */
        bool relit = watch->watching && watch->status == FLIGHT_FLYING && flight->tick == 0 &&
                     watch->trail.tick > 0;
        Takings kept = watch->takings;

        start_watching(watch, canvas, flight);
        if (relit) {
            watch->takings = kept;
            add_notice(watch, flight, "Spare fuse!", COLOUR_ACCENT);
            sound_play(canvas->sound, SOUND_CRASH, 0);
        }
        if (flight->tick == 0)
            sound_play(canvas->sound, SOUND_LAUNCH, 0);
        return;
    }
    trail_add(&watch->trail, flight->rocket.y);
    note_takings(watch, canvas, game);
    watch->status = flight->status;
    watch->ended_at = canvas->now;
    if (flight->status != FLIGHT_FLYING)
        sound_play(canvas->sound, flight->status == FLIGHT_CRASHED ? SOUND_CRASH : SOUND_ARRIVAL,
                   0);
}

static int since_the_end(const Watch *watch, const Canvas *canvas)
{
    return (int)SDL_min(canvas->now - watch->ended_at, (Uint64)CRASH_MS + GHOST_MS);
}

bool flight_view_is_over(const FlightView *view, const Canvas *canvas)
{
    const Watch *watch = &view->watch;
    int needed = watch->status == FLIGHT_CRASHED ? CRASH_MS + GHOST_MS : ARRIVAL_MS;

    return watch->status != FLIGHT_FLYING && since_the_end(watch, canvas) >= needed;
}

/* From 0 to 1, over the five stages or over the speeding up of an endless flight. */
static float climb(const Flight *flight, int tick)
{
    float part = SDL_min(1, (float)tick / (float)flight->course.scroll.ramp_ticks);

    return flight->stage == FLIGHT_ENDLESS ? part
                                           : ((float)flight->stage - 1 + part) / FLIGHT_STAGES;
}

/* Everything but the rocket, at the trail's moment. */
static void draw_scenery(FlightView *view, const Canvas *canvas, const Sky *sky,
                         const Flight *flight, const Trail *trail)
{
    const Scroll *scroll = &flight->course.scroll;
    bool calm = canvas->settings->reduced_motion;
    Fixed behind = (Fixed)((float)scroll_speed(scroll, trail->tick) * trail->lag);
    double distance = (double)(scroll_distance(scroll, trail->tick) - behind) / FIXED_ONE;

    backdrop_draw(&view->backdrop, canvas, sky, calm ? 0 : distance,
                  climb(flight, calm ? 0 : trail->tick));
    pickup_art_draw(canvas, sky, flight, trail->tick, trail->lag);
    obstacle_art_draw(canvas, &view->film, sky, &flight->course, trail->tick, trail->lag);
}

/* From 0 as it appears. It has gone at 1. */
static float notice_progress(const Watch *watch, const Notice *notice)
{
    return notice->text[0] ? (float)(watch->trail.tick - notice->tick) / NOTICE_TICKS : 1;
}

static void draw_notices(const Watch *watch, const Canvas *canvas, const Sky *sky)
{
    enum { ABOVE = 24 * FIXED_ONE, RISE = 16 * FIXED_ONE };

    for (const Notice *notice = watch->notices; notice < watch->notices + NOTICES; notice++) {
        float progress = notice_progress(watch, notice);

        if (progress >= 1)
            continue;

        TextStyle style = canvas_style(canvas, TEXT_BODY, notice->colour, TEXT_RIGHT);
        Fixed risen = canvas->settings->reduced_motion ? 0 : (Fixed)(RISE * progress);
        Fixed y = int_max(notice->y - ABOVE, ABOVE + RISE) - risen;
        SDL_Point at = sky_point(sky, (Vector){ROCKET_X, y});

        style.shadow = true;
        style.colour = colour_faded(style.colour, 3 * (1 - progress));
        text_draw(canvas->font, notice->text, at.x, at.y, style);
    }
}

static void draw_flying(FlightView *view, const Canvas *canvas, const Sky *sky,
                        const Flight *flight)
{
    enum { BURST = 22 * FIXED_ONE };
    const Watch *watch = &view->watch;

    draw_scenery(view, canvas, sky, flight, &watch->trail);
    rocket_art_draw(canvas, sky, &flight->course.scroll, &watch->trail, view->rider);
    for (const Notice *notice = watch->notices; notice < watch->notices + NOTICES; notice++)
        rocket_art_burst(canvas, sky, (Vector){ROCKET_X, notice->y}, BURST,
                         2 * notice_progress(watch, notice), notice->colour);
}

static void draw_crash(FlightView *view, const Canvas *canvas, Sky sky, const Flight *flight)
{
    enum { BURST = 70 * FIXED_ONE, SHAKE_MS = 300, JOLT_MS = 40, JOLT = 3 };
    int since = since_the_end(&view->watch, canvas);
    Vector wreck = {ROCKET_X, flight->rocket.y};

    if (since < SHAKE_MS && !canvas->settings->reduced_motion)
        sky.origin.y += sky.scale * (float)(since / JOLT_MS % 2 ? JOLT : -JOLT);
    draw_scenery(view, canvas, &sky, flight, &view->watch.trail);
    sky_sprite(canvas, &sky, sprites_find(canvas->sprites, "fire"), wreck);
    rocket_art_burst(canvas, &sky, wreck, BURST, (float)since / CRASH_MS, COLOUR_DANGER);
}

/* The ghost flies the route through the place of the crash, with the way ahead of it dotted. */
static void draw_ghost(FlightView *view, const Canvas *canvas, const Sky *sky, const Flight *flight)
{
    enum { DOT_TICKS = 4, AHEAD_TICKS = COURSE_VIEW_TICKS };
    const Course *course = &flight->course;
    int thousandths = (since_the_end(&view->watch, canvas) - CRASH_MS) * TICKS_PER_SECOND;
    int first = int_max(flight->tick - GHOST_TICKS_BEFORE, 0);
    Trail trail = {.tick = int_min(first + thousandths / 1000, course->ticks)};
    Fixed ahead[AHEAD_TICKS];

    route_heights(&course->route, trail.tick - TRAIL_TICKS + 1, TRAIL_TICKS, trail.heights);
    route_heights(&course->route, trail.tick, AHEAD_TICKS, ahead);
    draw_scenery(view, canvas, sky, flight, &trail);
    for (int i = DOT_TICKS - trail.tick % DOT_TICKS; i < AHEAD_TICKS; i += DOT_TICKS) {
        Vector at = {scroll_x(&course->scroll, trail.tick + i, trail.tick), ahead[i]};
        Shape dot = shape_circle(at, 2 * FIXED_ONE);

        sky_fill(canvas, sky, &dot, canvas_colour(canvas, COLOUR_GHOST));
    }
    sky_sprite(canvas, sky, sprites_find(canvas->sprites, "fire"),
               (Vector){scroll_x(&course->scroll, flight->tick, trail.tick), flight->rocket.y});
    rocket_art_draw(canvas, sky, &course->scroll, &trail, NULL);
}

/* The rocket flies on out of the picture, under fireworks. */
static void draw_arrival(FlightView *view, const Canvas *canvas, const Sky *sky,
                         const Flight *flight)
{
    static const Colour COLOURS[] = {COLOUR_ACCENT, COLOUR_HEART, COLOUR_GOOD, COLOUR_GHOST};
    enum { BURST = 60 * FIXED_ONE, BURSTS = COUNT_OF(COLOURS) };
    float progress = (float)since_the_end(&view->watch, canvas) / ARRIVAL_MS;
    Sky ahead = *sky;

    draw_scenery(view, canvas, sky, flight, &view->watch.trail);
    for (int i = 0; i < BURSTS; i++) {
        Vector centre = {SKY_WIDTH * (i + 1) / (BURSTS + 1), SKY_HEIGHT * (3 + i % 2) / 6};

        rocket_art_burst(canvas, sky, centre, BURST, 2 * progress - (float)i / BURSTS, COLOURS[i]);
    }
    if (!canvas->settings->reduced_motion)
        ahead.origin.x += (float)sky->box.w * progress * progress;
    rocket_art_draw(canvas, &ahead, &flight->course.scroll, &view->watch.trail, view->rider);
}

static void draw_picture(FlightView *view, const Canvas *canvas, const Flight *flight)
{
    const Sky *sky = &view->film.sky;

    if (flight->status == FLIGHT_FLYING)
        draw_flying(view, canvas, sky, flight);
    else if (flight->status == FLIGHT_FINISHED)
        draw_arrival(view, canvas, sky, flight);
    else if (since_the_end(&view->watch, canvas) < CRASH_MS)
        draw_crash(view, canvas, *sky, flight);
    else
        draw_ghost(view, canvas, sky, flight);
}

static void draw_words(const Watch *watch, const Canvas *canvas, const Sky *sky, const Game *game)
{
    const Flight *flight = &game->flight;

    flight_hud_draw(canvas, game, &watch->takings, sky->box);
    if (flight->status == FLIGHT_FLYING) {
        draw_notices(watch, canvas, sky);
        flight_hud_get_ready(canvas, flight, sky->box);
    } else if (flight->status == FLIGHT_FINISHED) {
        flight_hud_arrival(canvas, game, sky->box);
    } else if (since_the_end(watch, canvas) >= CRASH_MS) {
        flight_hud_caption(canvas, sky->box,
                           flight->guards || flight->course.mode == COURSE_STEADY
                               ? "The ghost shows the way through."
                               : "The guards are off: nothing kept the ghost's way clear.");
    }
}

void flight_view_draw(FlightView *view, const Canvas *canvas, const Game *game, SDL_Rect box,
                      float between_ticks)
{
    const Flight *flight = &game->flight;
    Watch *watch = &view->watch;
    Sky sky = sky_fit(box);

    if (!watch->watching || watch->trail.tick != flight->tick || watch->status != flight->status)
        start_watching(watch, canvas, flight);
    view->rider = GUEST_NAMES[game->setup.guest];
    watch->trail.lag = flight->status == FLIGHT_FLYING && flight->tick > 0 ? 1 - between_ticks : 0;
    if (!SDL_RectEquals(&box, &sky.box))
        shape_box(canvas, box, canvas_colour(canvas, COLOUR_BLACK));
    if (film_begin(&view->film, canvas, &sky)) {
        draw_picture(view, canvas, flight);
        film_show(&view->film, canvas, &sky);
    }
    draw_words(watch, canvas, &sky, game);
}
