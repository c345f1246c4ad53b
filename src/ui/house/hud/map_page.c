#include "ui/house/hud/map_page.h"

#include <limits.h>
#include <stdio.h>

#include "game/model/floor.h"
#include "game/model/knowledge.h"
#include "ui/gfx/shapes.h"
#include "ui/house/hud/map.h"
#include "ui/house/words/outcomes.h"
#include "ui/house/words/rooms.h"
#include "ui/house/world/marks.h"

MapPage map_page_open(const Game *game, bool travels)
{
    return (MapPage){travels && game_has_rooms(game) && game->phase == PHASE_HOUSE,
                     .room =
                         (int)(floor_area_at(&game->floor, game->player.at) - game->floor.areas)};
}

void map_page_move(MapPage *page, const Game *game, Direction way)
{
    Panel from = game->floor.areas[page->room].room.at;
    int least = INT_MAX;

    for (int room = 0; room < game->floor.area_count; room++) {
        const Area *area = &game->floor.areas[room];
        int ahead = panel_depth(from, way, area->room.at);
        int distance = 2 * panel_steps(from, area->room.at) - ahead; /* straying counts double */

        if (ahead > 0 && distance < least && known_room(game, area) != ROOM_UNKNOWN) {
            least = distance;
            page->room = room;
        }
    }
}

bool map_page_point(MapPage *page, const Canvas *canvas, const Game *game, SDL_Point pixel)
{
    for (int room = 0; page->travels && !SDL_RectEmpty(&page->box) && room < game->floor.area_count;
         room++) {
        const Area *area = &game->floor.areas[room];
        SDL_Rect cell = map_full_cell(canvas, game, page->box, area);

        if (known_room(game, area) != ROOM_UNKNOWN && SDL_PointInRect(&pixel, &cell)) {
            page->room = room;
            return true;
        }
    }
    return false;
}

static Snag snag_of(const MapPage *page, const Game *game)
{
    Walk walk = walk_to_room(game, &game->floor.areas[page->room]);

    return walk_trail(&walk, game).snag;
}

bool map_page_may_go(const MapPage *page, const Game *game)
{
    return page->travels && snag_of(page, game) == SNAG_NONE;
}

static void draw_choice(const MapPage *page, const Canvas *canvas, const Game *game, SDL_Rect line)
{
    const Area *area = &game->floor.areas[page->room];
    Snag snag = snag_of(page, game);
    Colour colour = snag == SNAG_NONE ? COLOUR_GOOD : COLOUR_WARNING;
    char text[TEXT_SIZE] = "Pick a room to travel there";

    if (snag == SNAG_ARRIVED)
        colour = COLOUR_TEXT;
    else
        snprintf(text, sizeof text, "%s: %s", sign_of_room(game, area).title,
                 snag ? outcome_of_snag(snag) : "Travel there, and stop at any danger");
    marks_draw_brackets(canvas, map_full_cell(canvas, game, page->box, area), 8 * canvas->unit,
                        2 * canvas->unit, canvas_colour(canvas, colour));
    text_draw_clipped(canvas->font, text, line.x, line.y, line.w,
                      canvas_style(canvas, TEXT_BODY, colour, TEXT_LEFT));
}

void map_page_draw(MapPage *page, const Canvas *canvas, const Game *game, const Cues *cues,
                   SDL_Rect box)
{
    SDL_Rect line = rect_cut_bottom(&box, page->travels * canvas_line_height(canvas, TEXT_BODY));

    page->box = box;
    map_draw_full(canvas, game, cues, box);
    if (page->travels)
        draw_choice(page, canvas, game, line);
}
