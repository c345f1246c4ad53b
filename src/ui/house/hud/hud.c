#include "ui/house/hud/hud.h"

#include <stdio.h>

#include "game/model/comeback.h"
#include "game/model/creature.h"
#include "game/model/floor.h"
#include "game/model/knowledge.h"
#include "game/model/relic.h"
#include "game/rules/lodger.h"
#include "ui/gfx/shapes.h"
#include "ui/house/hud/map.h"
#include "ui/house/words/rooms.h"

/* In units. */
enum {
    PLATE_WIDTH = 96,
    PADDING = 5,
    GAP = 3,
    ICON = 9,
    ROW = 13,
    QUEUE_ROW = SPRITE_PANEL + 2,
    MAP_HEIGHT = 50,
    RELIC_PITCH = SPRITE_PANEL + 3,
    BOSS_WIDTH = 200,
    HEARTS_TO_A_ROW = 8,
    MOST_TITLE_LINES = 3,
};

static void lay_out_relics(Hud *hud, const Canvas *canvas, const Game *game)
{
    int scale = theme_text_scale(canvas->unit, TEXT_SMALL);
    int across = hud->status.w / (RELIC_PITCH * scale);
    int top = hud->status.y + hud->status.h + GAP * canvas->unit;
    int held = 0;

    for (Relic relic = 0; relic < RELIC_COUNT && across > 0; relic++) {
        if (!relic_held(game, relic))
            continue;
        hud->relics[relic] = (SDL_Rect){hud->status.x + held % across * RELIC_PITCH * scale,
                                        top + held / across * RELIC_PITCH * scale,
                                        (RELIC_PITCH - 1) * scale, (RELIC_PITCH - 1) * scale};
        held++;
    }
}

/* A title too long for a few lines is cut short on one. */
static int title_height(const Canvas *canvas, const char *title)
{
    int height = text_wrapped_height(canvas->font, title,
                                     (PLATE_WIDTH - 2 * PADDING) * canvas->unit, canvas->unit);
    int line = canvas_line_height(canvas, TEXT_BODY);

    return height <= MOST_TITLE_LINES * line ? height : line;
}

Hud hud_lay_out(const Canvas *canvas, const Game *game, const char *title, SDL_Rect box)
{
    int unit = canvas->unit;
    int heart_rows = (game->player.most_hearts + HEARTS_TO_A_ROW - 1) / HEARTS_TO_A_ROW;
    int map_height = game_has_rooms(game) ? MAP_HEIGHT * unit : 0;
    int rows_height = game_has_rooms(game) ? 2 * ROW * unit : 0;
    SDL_Rect left = rect_cut_left(&box, PLATE_WIDTH * unit);
    SDL_Rect right = rect_cut_right(&box, PLATE_WIDTH * unit);
    Hud hud = {
        .status =
            rect_cut_top(&left, ((heart_rows + 2) * ROW + QUEUE_ROW + 2 * PADDING - 2) * unit),
        .place = rect_cut_top(&right, (ROW + 2 * PADDING - 1) * unit + title_height(canvas, title) +
                                          map_height + rows_height),
        .between = {box.x + GAP * unit, box.y, int_max(0, box.w - 2 * GAP * unit), box.h},
    };
    SDL_Rect room = rect_inset(hud.status, PADDING * unit);

    hud.gauges[GAUGE_HEARTS] = rect_cut_top(&room, heart_rows * ROW * unit);
    hud.gauges[GAUGE_WAX] = rect_cut_top(&room, ROW * unit);
    hud.gauges[GAUGE_COUNTDOWN] = rect_cut_top(&room, ROW * unit);
    hud.gauges[GAUGE_KEYS] = rect_cut_right(&hud.gauges[GAUGE_COUNTDOWN], 20 * unit);
    for (int i = 0; i < QUEUE_LENGTH; i++) {
        hud.gauges[GAUGE_QUEUE + i] = rect_cut_left(&room, (SPRITE_PANEL + 2) * unit);
        rect_cut_left(&room, GAP * unit);
    }
    room = rect_inset(hud.place, 2 * unit);
    hud.gauges[GAUGE_LODGER] = rect_cut_bottom(&room, rows_height / 2);
    hud.gauges[GAUGE_ROOM] = rect_cut_bottom(&room, rows_height / 2);
    hud.map = rect_cut_bottom(&room, map_height);
    lay_out_relics(&hud, canvas, game);
    return hud;
}

/* Takes its room off the left of the row. */
static void draw_icon(const Canvas *canvas, SDL_Rect *row, const char *name)
{
    sprites_draw(canvas->sprites, sprites_find(canvas->sprites, "icon.%s", name), row->x,
                 row->y + canvas->unit, canvas->unit);
    rect_cut_left(row, (ICON + 2) * canvas->unit);
}

static void draw_number(const Canvas *canvas, SDL_Rect row, int number, Colour colour,
                        TextAlign align)
{
    char text[12];

    snprintf(text, sizeof text, "%d", number);
    text_draw(canvas->font, text, align == TEXT_RIGHT ? row.x + row.w : row.x, row.y,
              canvas_style(canvas, TEXT_BODY, colour, align));
}

static void draw_hearts(const Canvas *canvas, const Player *player, SDL_Rect box)
{
    SDL_Rect row = {0};

    for (int heart = 0; heart < player->most_hearts; heart++) {
        if (heart % HEARTS_TO_A_ROW == 0)
            row = rect_cut_top(&box, ROW * canvas->unit);
        draw_icon(canvas, &row, heart < player->hearts ? "heart" : "heart_empty");
    }
}

/* Filled to `value` of `most`, with a notch at each multiple of `notch`. */
static void draw_bar(const Canvas *canvas, SDL_Rect bar, int value, int most, int notch,
                     Colour colour)
{
    int unit = canvas->unit;
    int length = bar.w / unit;
    SDL_Color fill = canvas_colour(canvas, colour);
    SDL_Rect full = {bar.x, bar.y, (int_min(value, most) * length + most - 1) / most * unit, bar.h};

    shape_box(canvas, bar, canvas_colour(canvas, COLOUR_BACKGROUND));
    shape_box(canvas, full, fill);
    shape_box(canvas, rect_cut_bottom(&full, unit),
              colour_mixed(fill, canvas_colour(canvas, COLOUR_PANEL), 0.4F));
    for (int at = notch; at < most && notch * length >= 2 * most; at += notch)
        shape_box(canvas, (SDL_Rect){bar.x + at * length / most * unit, bar.y, unit, bar.h},
                  canvas_colour(canvas, COLOUR_PANEL));
}

/* The strip of a row in which a bar lines up with the text. */
static SDL_Rect bar_in(const Canvas *canvas, SDL_Rect row)
{
    return (SDL_Rect){row.x, row.y + 3 * canvas->unit, row.w, 5 * canvas->unit};
}

/* Each notch of wax is a panel of light. */
static void draw_wax(const Canvas *canvas, const Game *game, SDL_Rect row)
{
    const HouseRules *house = &game->content->house;
    int wax = game->player.wax;
    Colour colour = wax < 2 * house->wax_per_light ? COLOUR_WARNING : COLOUR_WAX;

    if (!game->player.has_candle)
        colour = COLOUR_BORDER;
    draw_icon(canvas, &row, "wax");
    draw_number(canvas, rect_cut_right(&row, 22 * canvas->unit), wax, colour, TEXT_RIGHT);
    draw_bar(canvas, bar_in(canvas, row), wax, house->wax_most, house->wax_per_light, colour);
}

static void draw_countdown(const Canvas *canvas, const Game *game, SDL_Rect row)
{
    Colour colour = game->chair_in == 1 ? COLOUR_ACCENT : COLOUR_TEXT;

    draw_icon(canvas, &row, "chair");
    draw_number(canvas, rect_cut_left(&row, (game->chair_in > 9 ? 15 : 10) * canvas->unit),
                game->chair_in, colour, TEXT_LEFT);
    rect_cut_right(&row, 2 * GAP * canvas->unit);
    draw_bar(canvas, bar_in(canvas, row), game->chair_in,
             int_max(game->chair_in, game->countdown.high), 1, colour);
}

/* The next chair is framed. */
static void draw_queue(const Hud *hud, const Canvas *canvas, const Game *game)
{
    for (int i = 0; i < QUEUE_LENGTH; i++) {
        SDL_Rect slot = hud->gauges[GAUGE_QUEUE + i];
        Colour frame = game->chair_in == 1 ? COLOUR_ACCENT : COLOUR_TEXT_DIM;

        slot.h = slot.w;
        shape_box(canvas, slot, canvas_colour(canvas, i == 0 ? COLOUR_BORDER : COLOUR_SELECTION));
        if (i == 0)
            shape_outline(canvas, slot, canvas->unit, canvas_colour(canvas, frame));
        sprites_draw(canvas->sprites,
                     sprites_find(canvas->sprites, "chair.%s", CHAIR_NAMES[game->hand.queue[i]]),
                     slot.x + canvas->unit, slot.y + canvas->unit, canvas->unit);
    }
}

static void draw_status(const Hud *hud, const Canvas *canvas, const Game *game)
{
    SDL_Rect keys = hud->gauges[GAUGE_KEYS];
    int scale = theme_text_scale(canvas->unit, TEXT_SMALL);

    shape_panel(canvas, hud->status);
    draw_hearts(canvas, &game->player, hud->gauges[GAUGE_HEARTS]);
    draw_wax(canvas, game, hud->gauges[GAUGE_WAX]);
    draw_countdown(canvas, game, hud->gauges[GAUGE_COUNTDOWN]);
    draw_queue(hud, canvas, game);
    draw_icon(canvas, &keys, "key");
    draw_number(canvas, keys, game->player.keys, game->player.keys ? COLOUR_KEY : COLOUR_TEXT_DIM,
                TEXT_RIGHT);
    for (Relic relic = 0; relic < RELIC_COUNT; relic++) {
        SDL_Rect slot = hud->relics[relic];
        bool spent = relic == RELIC_THIMBLE && game->player.thimble_spent;

        if (SDL_RectEmpty(&slot))
            continue;
        shape_box(canvas, slot, canvas_colour(canvas, COLOUR_PANEL));
        sprites_draw_tinted(canvas->sprites,
                            sprites_find(canvas->sprites, "relic.%s", RELIC_NAMES[relic]),
                            slot.x + scale, slot.y + scale, scale,
                            canvas_colour(canvas, spent ? COLOUR_BORDER : COLOUR_WHITE));
    }
}

static void draw_line(const Canvas *canvas, SDL_Rect row, const char *icon, const char *text,
                      Colour colour)
{
    rect_cut_left(&row, GAP * canvas->unit);
    rect_cut_top(&row, canvas->unit);
    sprites_draw(canvas->sprites, sprites_find(canvas->sprites, "%s", icon), row.x,
                 row.y + canvas->unit, canvas->unit);
    rect_cut_left(&row, (ICON + 2) * canvas->unit);
    text_draw_clipped(canvas->font, text, row.x, row.y, row.w,
                      canvas_style(canvas, TEXT_BODY, colour, TEXT_LEFT));
}

/* What the room would come back as. */
static void draw_forecast(const Canvas *canvas, const Game *game, SDL_Rect row)
{
    Forecast forecast = comeback_forecast(game, floor_area_at(&game->floor, game->player.at));
    Sign sign = sign_of_comeback(forecast.kind);
    bool good = forecast.kind == COMEBACK_FURNISHED || forecast.kind == COMEBACK_TRAP;
    char text[TITLE_SIZE];

    if (good || forecast.enough == 0)
        snprintf(text, sizeof text, "%s", sign.title);
    else
        snprintf(text, sizeof text, "%d of %d chairs", forecast.chairs, forecast.enough);
    draw_line(canvas, row, sign.icon, text, good ? COLOUR_GOOD : COLOUR_TEXT_DIM);
}

static void draw_lodger(const Canvas *canvas, const Game *game, SDL_Rect row)
{
    const Creature *lodger = creature_lodger(game);
    bool near = game->lodger_in <= LODGER_WARNING_TURNS;
    char text[TITLE_SIZE] = "is hunting";

    if (game->lodger_in > 0)
        snprintf(text, sizeof text, "comes in %d", game->lodger_in);
    else if (lodger && lodger->stunned > 0)
        snprintf(text, sizeof text, "held for %d", lodger->stunned);
    if (lodger || game->lodger_in > 0)
        draw_line(canvas, row, "icon.lodger", text, near ? COLOUR_LODGER : COLOUR_TEXT_DIM);
}

static void draw_place(const Hud *hud, const Canvas *canvas, const Game *game, const Cues *cues,
                       const char *title)
{
    SDL_Rect room = shape_panel(canvas, hud->place);
    SDL_Rect row = rect_cut_top(&room, title_height(canvas, title) + canvas->unit);
    TextStyle style = canvas_style(canvas, TEXT_BODY, COLOUR_ACCENT, TEXT_LEFT);
    char floor[24];

    if (text_wrapped_height(canvas->font, title, row.w, style.scale) <= row.h)
        text_draw_wrapped(canvas->font, title, row.x, row.y, row.w, style);
    else
        text_draw_clipped(canvas->font, title, row.x, row.y, row.w, style);
    if (game->setup.mode == MODE_RUN) {
        snprintf(floor, sizeof floor, "%d of %d", game->floor.number, FLOOR_COUNT);
        text_draw(canvas->font, floor, room.x + room.w, room.y,
                  canvas_style(canvas, TEXT_BODY, COLOUR_TEXT_DIM, TEXT_RIGHT));
    }
    if (game_has_rooms(game)) {
        shape_box(canvas, hud->map, canvas_colour(canvas, COLOUR_BACKGROUND));
        map_draw_small(canvas, game, cues, rect_inset(hud->map, canvas->unit));
        draw_forecast(canvas, game, hud->gauges[GAUGE_ROOM]);
        draw_lodger(canvas, game, hud->gauges[GAUGE_LODGER]);
    }
    draw_icon(canvas, &room, "star");
    draw_number(canvas, room, game->score, COLOUR_TEXT, TEXT_LEFT);
}

/* The room inside a new plate at the top of what is left between the others. */
static SDL_Rect add_plate(Hud *hud, const Canvas *canvas, int width, int height)
{
    int padding = 2 * PADDING * canvas->unit;
    SDL_Rect strip = rect_cut_top(&hud->between, height + padding);

    rect_cut_top(&hud->between, GAP * canvas->unit);
    return shape_panel(canvas, rect_centred(strip, int_min(strip.w, width + padding), strip.h));
}

/* A plate for whoever keeps the stairs, with a bar of what is left to do. */
static void draw_keeper(Hud *hud, const Canvas *canvas, const char *title, const char *state,
                        Range left, Colour colour)
{
    SDL_Rect room = add_plate(hud, canvas, BOSS_WIDTH * canvas->unit, 19 * canvas->unit);
    SDL_Rect row = rect_cut_top(&room, ROW * canvas->unit);
    int taken =
        text_draw(canvas->font, state, row.x + row.w, row.y,
                  canvas_style(canvas, TEXT_BODY,
                               colour == COLOUR_DANGER ? COLOUR_TEXT_DIM : colour, TEXT_RIGHT));

    draw_icon(canvas, &row, "skull");
    text_draw_clipped(canvas->font, title, row.x, row.y, row.w - taken - GAP * canvas->unit,
                      canvas_style(canvas, TEXT_BODY, COLOUR_TEXT, TEXT_LEFT));
    draw_bar(canvas, room, left.low, int_max(left.low, left.high), 1, colour);
}

/* Its name is written large, while its bar fills. */
static void draw_billing(Hud *hud, const Canvas *canvas, const CreatureRules *rules, int health)
{
    TextStyle style = canvas_style(canvas, TEXT_HEADING, COLOUR_WARNING, TEXT_CENTRE);
    int width = int_max(BOSS_WIDTH * canvas->unit,
                        text_width(canvas->font, rules->description.title, style.scale));
    int line = canvas_line_height(canvas, TEXT_HEADING);
    SDL_Rect room = add_plate(hud, canvas, width, line + 6 * canvas->unit);

    text_draw_clipped(canvas->font, rules->description.title, room.x + room.w / 2, room.y, room.w,
                      style);
    rect_cut_top(&room, line - 2 * canvas->unit);
    draw_bar(canvas, room, health, rules->health, 1, COLOUR_DANGER);
}

static void draw_boss(Hud *hud, const Canvas *canvas, const Game *game, const Creature *boss,
                      float entrance)
{
    const CreatureRules *rules = creature_rules(game, boss);
    bool locked = boss->intent == INTENT_LOCKED;
    char state[TITLE_SIZE] = "locked";

    if (entrance < 1) {
        float filled = canvas->settings->reduced_motion ? 1 : SDL_min(1, 2 * entrance);

        draw_billing(hud, canvas, rules, (int)((float)boss->health * filled));
        return;
    }
    if (!locked && boss->guard)
        snprintf(state, sizeof state, "guarded for %d", boss->guard);
    else if (!locked)
        snprintf(state, sizeof state, "phase %d of %d", creature_phase(game, boss), BOSS_PHASES);
    draw_keeper(hud, canvas, rules->description.title, state, (Range){boss->health, rules->health},
                locked || boss->guard ? COLOUR_GHOST : COLOUR_DANGER);
}

/* It says what to do next. */
static void draw_last_fight(Hud *hud, const Canvas *canvas, const Game *game)
{
    Forecast forecast = comeback_forecast(game, floor_area_at(&game->floor, game->player.at));
    const Creature *lodger = creature_lodger(game);
    char state[TITLE_SIZE] = "lead it into a room";

    if (comeback_trap_waiting(&game->floor))
        snprintf(state, sizeof state, "walk on, out of sight");
    else if (forecast.kind == COMEBACK_TRAP)
        snprintf(state, sizeof state, "now leave the room");
    else if (forecast.enough > 0 && known_creature(game, lodger))
        snprintf(state, sizeof state, "%d of %d chairs", forecast.chairs, forecast.enough);
    draw_keeper(hud, canvas, creature_rules(game, lodger)->description.title, state,
                (Range){game->shuttings, game_shuttings_in_all(game)}, COLOUR_LODGER);
}

void hud_draw(Hud *hud, const Canvas *canvas, const Game *game, const Cues *cues, const char *title)
{
    const Creature *boss = creature_boss(game);

    draw_status(hud, canvas, game);
    draw_place(hud, canvas, game, cues, title);
    if (creature_boss_holds(game, game->player.at) && boss->awake)
        draw_boss(hud, canvas, game, boss, cues_entrance(cues, boss->id, canvas->now));
    else if (game_in_last_fight(game))
        draw_last_fight(hud, canvas, game);
}

void hud_draw_notice(Hud *hud, const Canvas *canvas, const char *text, Colour colour)
{
    TextStyle style = canvas_style(canvas, TEXT_BODY, colour, TEXT_CENTRE);
    int width = int_min(text_width(canvas->font, text, style.scale),
                        hud->between.w - 2 * PADDING * canvas->unit);

    if (width <= 0)
        return;

    SDL_Rect room =
        add_plate(hud, canvas, width, text_wrapped_height(canvas->font, text, width, style.scale));

    text_draw_wrapped(canvas->font, text, room.x + room.w / 2, room.y, width, style);
}

bool hud_covers(const Hud *hud, SDL_Point pixel)
{
    for (Relic relic = 0; relic < RELIC_COUNT; relic++)
        if (SDL_PointInRect(&pixel, &hud->relics[relic]))
            return true;
    for (int i = 0; i < COUNT_OF(hud->annexes); i++)
        if (SDL_PointInRect(&pixel, &hud->annexes[i]))
            return true;
    return SDL_PointInRect(&pixel, &hud->status) || SDL_PointInRect(&pixel, &hud->place) ||
           SDL_PointInRect(&pixel, &hud->steps);
}
