#include "ui/gfx/sprites.h"

#include <SDL_image.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "platform/path.h"

enum { NAME_SIZE = 64, SPRITE_LIMIT = 640 };

static const char UNKNOWN[] = "unknown";

/* The name comes first, so that strcmp() orders entries. */
typedef struct {
    char name[NAME_SIZE];
    Sprite sprite;
} Entry;

typedef struct {
    char assets[PATH_SIZE];
    bool tried;
    SDL_Texture *texture;
} DecorPage;

struct Sprites {
    SDL_Renderer *renderer;
    /* The software renderer flips slowly, so the right half of the atlas mirrors the left. */
    SDL_Texture *atlas;
    int width, height;
    DecorPage *decor;
    Entry entries[SPRITE_LIMIT]; /* sorted by name */
    int count;
};

static int compare_names(const void *a, const void *b)
{
    return strcmp(a, b);
}

static const Entry *look_up(const Sprites *sprites, const char *name)
{
    return bsearch(name, sprites->entries, (size_t)sprites->count, sizeof(Entry), compare_names);
}

/* A line of the index is NAME X Y WIDTH HEIGHT FRAMES OPAQUE DECOR. */
static bool add_entry(Sprites *sprites, const char *line)
{
    Entry *entry = &sprites->entries[sprites->count];
    SDL_Rect *source = &entry->sprite.source;
    int opaque = 0;
    int decor = 0;

    if (sprites->count == SPRITE_LIMIT ||
        sscanf(line, "%63s %4d %4d %4d %4d %4d %1d %1d", entry->name, &source->x, &source->y,
               &source->w, &source->h, &entry->sprite.frames, &opaque, &decor) != 8)
        return false;
    entry->sprite.opaque = opaque;
    entry->sprite.decor = decor;
    sprites->count++;
    return source->x >= 0 && source->y >= 0 && !SDL_RectEmpty(source) && entry->sprite.frames > 0 &&
           (decor || (source->x + source->w * entry->sprite.frames <= sprites->width / 2 &&
                      source->y + source->h <= sprites->height));
}

static bool read_index(Sprites *sprites, const char *assets, Error *error)
{
    char path[PATH_SIZE];
    char line[2 * NAME_SIZE];
    int number = 0;
    bool sound = true;

    snprintf(path, sizeof path, "%s/atlas.txt", assets);

    FILE *file = fopen(path, "r");

    if (!file)
        return error_set(error, "%s: %s", path, strerror(errno));
    for (; sound && fgets(line, sizeof line, file); number++)
        sound = add_entry(sprites, line);
    fclose(file);
    if (!sound)
        return error_set(error, "%s:%d: not a sprite within the atlas", path, number);
    qsort(sprites->entries, (size_t)sprites->count, sizeof(Entry), compare_names);
    return look_up(sprites, UNKNOWN) || error_set(error, "%s: no sprite \"%s\"", path, UNKNOWN);
}

static SDL_Surface *load_image(const char *assets, const char *folder, const char *name,
                               Error *error)
{
    char path[PATH_SIZE];

    snprintf(path, sizeof path, "%s/%s%s.png", assets, folder, name);

    SDL_Surface *image = IMG_Load(path);

    if (!image)
        error_set(error, "%s: %s", path, IMG_GetError());
    return image;
}

static SDL_Texture *load_texture(SDL_Renderer *renderer, const char *assets, const char *folder,
                                 const char *name, Error *error)
{
    SDL_Surface *image = load_image(assets, folder, name, error);

    if (!image)
        return NULL;

    SDL_Texture *texture = SDL_CreateTextureFromSurface(renderer, image);

    if (!texture)
        error_set(error, "cannot make a texture of %s.png: %s", name, SDL_GetError());
    SDL_FreeSurface(image);
    return texture;
}

Sprites *sprites_load(SDL_Renderer *renderer, const char *assets, Error *error)
{
    SDL_Texture *atlas = load_texture(renderer, assets, "", "atlas", error);

    if (!atlas)
        return NULL;

    Sprites *sprites = memory_new(1, sizeof *sprites);

    sprites->renderer = renderer;
    sprites->atlas = atlas;
    sprites->decor = memory_new(1, sizeof(DecorPage));
    snprintf(sprites->decor->assets, PATH_SIZE, "%s", assets);
    SDL_QueryTexture(atlas, NULL, NULL, &sprites->width, &sprites->height);
    if (read_index(sprites, assets, error))
        return sprites;
    sprites_free(sprites);
    return NULL;
}

void sprites_free(Sprites *sprites)
{
    if (!sprites)
        return;
    SDL_DestroyTexture(sprites->atlas);
    if (sprites->decor->texture)
        SDL_DestroyTexture(sprites->decor->texture);
    free(sprites->decor);
    free(sprites);
}

PRINTF_LIKE(2, 0)
static const Entry *look_up_formatted(const Sprites *sprites, const char *format, va_list arguments)
{
    char name[NAME_SIZE];

    vsnprintf(name, sizeof name, format, arguments);
    return look_up(sprites, name);
}

Sprite sprites_find(const Sprites *sprites, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    const Entry *entry = look_up_formatted(sprites, format, arguments);
    va_end(arguments);
    return (entry ? entry : look_up(sprites, UNKNOWN))->sprite;
}

bool sprites_has(const Sprites *sprites, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    const Entry *entry = look_up_formatted(sprites, format, arguments);
    va_end(arguments);
    return entry != NULL;
}

Sprite sprite_frame(Sprite sprite, unsigned frame)
{
    sprite.source.x += (int)(frame % (unsigned)sprite.frames) * sprite.source.w;
    sprite.frames = 1;
    return sprite;
}

Sprite sprite_panel(Sprite sprite, Panel panel)
{
    SDL_Rect part = {sprite.source.x + panel.x * SPRITE_PANEL,
                     sprite.source.y + panel.y * SPRITE_PANEL, SPRITE_PANEL, SPRITE_PANEL};

    /* The question mark that stands in for missing art has only one. */
    if (SDL_HasIntersection(&part, &sprite.source))
        sprite.source = part;
    return sprite;
}

Sprite sprite_mirrored(Sprite sprite)
{
    sprite.mirrored = !sprite.mirrored;
    return sprite;
}

/* NULL, which is reported once, if it cannot be loaded. */
static SDL_Texture *decor_page(const Sprites *sprites)
{
    DecorPage *page = sprites->decor;
    Error error;

    if (!page->tried) {
        page->tried = true;
        page->texture = load_texture(sprites->renderer, page->assets, "", "decor", &error);
        if (!page->texture)
            SDL_Log("%s", error.message);
    }
    return page->texture;
}

void sprites_draw_tinted(const Sprites *sprites, Sprite sprite, int x, int y, int scale,
                         SDL_Color tint)
{
    SDL_Rect source = sprite.source;
    SDL_Rect place = {x, y, source.w * scale, source.h * scale};
    bool solid = sprite.opaque && tint.a == SDL_ALPHA_OPAQUE;
    SDL_Texture *page = sprite.decor ? decor_page(sprites) : sprites->atlas;

    if (!page)
        return;
    if (sprite.mirrored && !sprite.decor)
        source.x = sprites->width - source.x - source.w;
    SDL_SetTextureBlendMode(page, solid ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetTextureColorMod(page, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(page, tint.a);
    SDL_RenderCopy(sprites->renderer, page, &source, &place);
}

void sprites_draw(const Sprites *sprites, Sprite sprite, int x, int y, int scale)
{
    sprites_draw_tinted(sprites, sprite, x, y, scale, (SDL_Color){255, 255, 255, 255});
}

/* A wall has a frame for each set of open sides, with bit 0 for north and so on clockwise. Corner
 * n mends the join where only the diagonal between side n and the next is open. */
void sprites_draw_wall(const Sprites *sprites, WallSprites wall, bool open[3][3], int x, int y,
                       int scale)
{
    const Panel centre = {1, 1};
    unsigned sides = 0;

    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        Panel beside = panel_toward(centre, side);

        sides |= (unsigned)open[beside.y][beside.x] << side;
    }
    sprites_draw(sprites, sprite_frame(wall.sides, sides), x, y, scale);
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        Direction next = direction_turned(side, 1);
        Panel diagonal = panel_toward(panel_toward(centre, side), next);

        if (open[diagonal.y][diagonal.x] && !(sides & (1U << side | 1U << next)))
            sprites_draw(sprites, sprite_frame(wall.corners, side), x, y, scale);
    }
}

SDL_Texture *sprites_load_picture(SDL_Renderer *renderer, const char *assets, const char *name,
                                  Error *error)
{
    return load_texture(renderer, assets, "pictures/", name, error);
}

bool sprites_set_icon(SDL_Window *window, const char *assets, Error *error)
{
    SDL_Surface *icon = load_image(assets, "pictures/", "icon", error);

    if (!icon)
        return false;
    SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
    return true;
}
