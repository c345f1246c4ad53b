#include "ui/house/decor/decor.h"

#include "base/memory.h"
#include "game/model/floor.h"
#include "game/model/knowledge.h"

enum { FIXTURE_BEAT = 300, RUG_SLICES = 3, MOONBEAM_PANELS = 2 };

static const SDL_Color MOONLIGHT = {255, 205, 255, 120};

static bool any_seen(const Floor *floor, Box box)
{
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            if (floor_memory(floor, (Panel){x, y}) != TERRAIN_UNKNOWN)
                return true;
    return false;
}

/* What is on a wall's face cannot be seen from behind, where it would tell of a room beyond. */
static bool is_seen(const Floor *floor, const Piece *piece)
{
    Box front = {piece->box.x, piece->box.y + 1, piece->box.width, 1};

    return any_seen(floor, piece->box) &&
           (piece->kind == PIECE_STANDING || piece->kind == PIECE_RUG || any_seen(floor, front));
}

static Sprite art_of(const Scene *scene, const Area *area, const Piece *piece)
{
    static const char *const NAMES[] = {[PIECE_FIXTURE] = "fixture",
                                        [PIECE_WINDOW] = "window",
                                        [PIECE_HANGING] = "hanging",
                                        [PIECE_RUG] = "rug"};
    const Sprites *sprites = scene->canvas->sprites;
    const char size[] = {(char)('0' + piece->box.width), 'x', (char)('0' + piece->box.height), 0};
    const char *name = piece->kind == PIECE_STANDING ? size : NAMES[piece->kind];
    const char *set = PURPOSE_NAMES[area->purpose];

    if (!piece->of_purpose || !sprites_has(sprites, "%s.%s", set, name))
        set = game_floor_rules(scene->game)->name;
    return sprite_frame(sprites_find(sprites, "%s.%s", set, name),
                        piece->kind == PIECE_FIXTURE ? scene_beat(scene, FIXTURE_BEAT, 0)
                                                     : piece->variant);
}

/* A rug's middle slice repeats, to fit any size. */
static int rug_slice(int along, int length)
{
    return along == length - 1 ? RUG_SLICES - 1 : int_min(along, 1);
}

static Sprite tile_of(Sprite art, const Piece *piece, Panel within)
{
    if (piece->kind == PIECE_RUG)
        within =
            (Panel){rug_slice(within.x, piece->box.width), rug_slice(within.y, piece->box.height)};
    else if (piece->kind == PIECE_FIXTURE)
        within.x += (int)piece->variant;
    return sprite_panel(art, within);
}

static void cut_up(Decor *decor, const Scene *scene, const Area *area, const Piece *piece)
{
    Box shown = box_overlap(piece->box, decor->shading->box);

    if (shown.width == 0 || shown.height == 0 || !is_seen(&scene->game->floor, piece))
        return;

    Sprite art = art_of(scene, area, piece);

    for (Panel at = {shown.x, shown.y}; at.y < shown.y + shown.height; at.y++)
        for (at.x = shown.x; at.x < shown.x + shown.width; at.x++)
            decor->tiles[shading_index(decor->shading, at)] =
                (Tile){true, piece->kind, tile_of(art, piece, box_inside(piece->box, at))};
}

Decor decor_take(const Scene *scene, const Shading *shading)
{
    const Floor *floor = &scene->game->floor;
    size_t count = (size_t)shading->box.width * (size_t)shading->box.height;
    Decor decor = {shading, memory_new(count, sizeof(Tile))};
    DecorPlan plan;

    for (const Area *area = floor->areas; area < floor->areas + floor->area_count; area++) {
        if (!any_seen(floor, box_overlap(floor_area_box(floor, area), shading->box)))
            continue;
        decor_plan(&plan, scene->game, area);
        for (int i = 0; i < plan.count; i++)
            cut_up(&decor, scene, area, &plan.pieces[i]);
    }
    return decor;
}

void decor_free(Decor *decor)
{
    free(decor->tiles);
}

static void glow(const Decor *decor, const Scene *scene, Sprite sprite, Panel panel, SDL_Color tint)
{
    float known = (float)shading_glimpse(decor->shading, panel)->known / SIGHT_FULL;

    scene_stand(scene, sprite, panel, (SDL_Point){0, 0}, colour_faded(tint, known));
}

/* It ends at whatever stands in its way, and leaves a hazard its own colours. */
static void cast_moonbeam(const Decor *decor, const Scene *scene, Panel window)
{
    Sprite beam = sprites_find(scene->canvas->sprites, "moonbeam");

    for (int i = 0; i < MOONBEAM_PANELS; i++) {
        Panel panel = panel_along(window, SOUTH, i + 1);

        if (!box_holds(scene->visible, panel) ||
            shading_glimpse(decor->shading, panel)->terrain != TERRAIN_FLOOR ||
            known_hazard(scene->game, panel) != HAZARD_NONE)
            return;
        glow(decor, scene, sprite_panel(beam, (Panel){0, i}), panel, MOONLIGHT);
    }
}

void decor_shine(const Decor *decor, const Scene *scene)
{
    Box box = scene->visible;

    for (Panel at = {box.x, box.y}; at.y < box.y + box.height; at.y++) {
        for (at.x = box.x; at.x < box.x + box.width; at.x++) {
            const Tile *tile = decor_tile(decor, at);

            if (!tile || (tile->kind != PIECE_WINDOW && tile->kind != PIECE_FIXTURE))
                continue;
            /* Nothing may dim the crack of a hidden door that has been found. */
            if (shading_glimpse(decor->shading, at)->terrain != TERRAIN_HIDDEN_DOOR)
                glow(decor, scene, tile->sprite, at, scene_veil(0.7F));
            if (tile->kind == PIECE_WINDOW)
                cast_moonbeam(decor, scene, at);
        }
    }
}
