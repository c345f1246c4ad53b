#include "ui/house/world/previews.h"

#include "game/game.h"
#include "game/model/creature.h"
#include "game/model/floor.h"
#include "ui/gfx/shapes.h"
#include "ui/house/world/figures.h"
#include "ui/house/world/marks.h"

enum { HOVER_TIME = 400 };

static void add_hit(Preview *preview, Panel at)
{
    for (int i = 0; i < preview->hit_count; i++)
        if (panel_equal(preview->hits[i], at))
            return;
    if (preview->hit_count < MOST_HITS)
        preview->hits[preview->hit_count++] = at;
}

/* The player's half of the turn is over at the first thing that a creature does of itself. */
static bool is_creatures_turn(EventType type)
{
    return type == EVENT_CREATURE_STRUCK || type == EVENT_CREATURE_AIMED ||
           type == EVENT_CREATURE_MOVED;
}

static void find_hits(Preview *preview, const Game *game, Game *copy, Direction direction)
{
    bool chair_moved = false;

    game_copy(copy, game);
    copy->observer = NULL;
    game_act(copy, action_step(direction));
    preview->costly = game_event(copy, EVENT_PLAYER_HURT) != NULL;
    for (const Event *event = copy->events; event < copy->events + copy->event_count; event++) {
        if (event->type == EVENT_CHAIR_FELL || event->type == EVENT_CHAIR_REFUSED ||
            event->type == EVENT_CHAIR_KICKED)
            chair_moved = true;
        if (chair_moved && is_creatures_turn(event->type))
            return;
        if (event->type != EVENT_CREATURE_HURT && event->type != EVENT_CREATURE_STUNNED)
            continue;

        const Creature *hit = creature_with_id(game, event->id);

        if (chair_moved && hit && figures_show(game, hit))
            add_hit(preview, hit->at);
    }
}

void previews_update(Previews *previews, const Game *game)
{
    if (previews->fresh && previews->turn == game->turn &&
        panel_equal(previews->player, game->player.at))
        return;
    previews->fresh = true;
    previews->turn = game->turn;
    previews->player = game->player.at;
    for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        Preview *preview = &previews->steps[direction];
        Panel next = panel_toward(game->player.at, direction);

        *preview = (Preview){0};
        if (game->phase != PHASE_HOUSE)
            continue;
        preview->drops = chair_preview(game, direction, &preview->chair);
        if (preview->drops || floor_terrain(&game->floor, next) == TERRAIN_CHAIR)
            find_hits(preview, game, &previews->copy, direction);
    }
}

/* An arrowhead on the panel that must be stepped to. */
static void draw_arrow(const Scene *scene, Direction direction, SDL_Color colour, int size)
{
    SDL_Point centre = scene_centre(scene, panel_toward(scene->game->player.at, direction));
    Panel ahead = panel_toward((Panel){0, 0}, direction);

    for (int row = 0; row < size; row++) {
        int half = size - row;
        int along = row - size / 2;
        SDL_Rect slice = ahead.x
                             ? (SDL_Rect){centre.x + ahead.x * along, centre.y - half, 1, 2 * half}
                             : (SDL_Rect){centre.x - half, centre.y + ahead.y * along, 2 * half, 1};

        shape_box(scene->canvas, slice, colour);
    }
}

static void draw_drop(const Scene *scene, const Preview *preview, SDL_Color colour)
{
    const Sprites *sprites = scene->canvas->sprites;
    Panel at = preview->chair.at;
    int hover = -4 - (int)(scene_beat(scene, HOVER_TIME, 0) % 2);
    bool matters = preview->hit_count > 0 || preview->chair.verdict == VERDICT_ROUTE;

    if (preview->chair.verdict != VERDICT_ALLOWED) {
        scene_stand(scene, sprites_find(sprites, "chair.refused"), at, (SDL_Point){0, 0},
                    scene_veil(matters ? 1 : 0.5F));
        return;
    }
    if (!creature_at(scene->game, at)) {
        scene_stand(scene, sprites_find(sprites, "chair.shadow"), at, (SDL_Point){0, 0},
                    scene_veil(0.6F));
        scene_stand(scene, sprites_find(sprites, "chair"), at, (SDL_Point){0, hover},
                    scene_veil(0.25F));
    }
    marks_draw_brackets(scene->canvas, rect_inset(scene_box(scene, at), 1), 3, 1, colour);
}

static void draw_sights(const Scene *scene, Panel panel, SDL_Color colour)
{
    SDL_Point centre = scene_centre(scene, panel);

    shape_ring(scene->canvas, centre, SPRITE_PANEL / 2 + 2, 3,
               colour_faded(canvas_colour(scene->canvas, COLOUR_BLACK), 0.6F));
    shape_ring(scene->canvas, centre, SPRITE_PANEL / 2 + 1, 1, colour);
}

void previews_draw(const Previews *previews, const Scene *scene)
{
    SDL_Color gold = canvas_colour(scene->canvas, COLOUR_KEY);
    SDL_Color plain = colour_faded(canvas_colour(scene->canvas, COLOUR_TEXT), 0.7F);

    for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        const Preview *preview = &previews->steps[direction];
        bool good = preview->hit_count > 0 && !preview->costly;

        if (preview->drops)
            draw_drop(scene, preview, good ? gold : plain);
        if (good) {
            draw_arrow(scene, direction, canvas_colour(scene->canvas, COLOUR_BLACK), 6);
            draw_arrow(scene, direction, gold, 4);
        } else if (preview->drops && preview->chair.verdict == VERDICT_ALLOWED) {
            draw_arrow(scene, direction, plain, 2);
        }
        for (int i = 0; good && i < preview->hit_count; i++)
            draw_sights(scene, preview->hits[i], gold);
    }
}
