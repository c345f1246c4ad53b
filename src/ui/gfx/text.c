#include "ui/gfx/text.h"

#include <SDL_ttf.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "platform/path.h"
#include "ui/gfx/theme.h"

/* A glyph's number is its Latin-1 code. The signs take the places of the control codes. */
enum { GLYPH_BOX, GLYPH_ELLIPSIS, GLYPH_COUNT = 256 };
static const Uint16 SIGNS[] = {u'□', u'…', u'←', u'↑', u'→', u'↓', u'♥', u'✓', u'•', u'–', u'—'};

enum {
    POINT_SIZE = 8, /* at which a pixel of the font is one pixel */
    MOST_STROKES = 24,
    GAP = 1, /* blank pixels at the right of every glyph */
};

/* The software renderer fills a few boxes many times faster than it scales and tints a picture. */
typedef struct {
    int width;
    SDL_Rect strokes[MOST_STROKES]; /* none overlaps another, so faint text is evenly faint */
    int stroke_count;
} Glyph;

struct Font {
    SDL_Renderer *renderer;
    Glyph glyphs[GLYPH_COUNT];
};

/* A stretch of text that is drawn as one line. */
typedef struct {
    const char *start, *end;
    int width; /* at scale 1, with the gap after its last glyph */
    bool ellipsis;
} Line;

static bool is_printable_latin1(Uint32 code)
{
    return (code >= ' ' && code <= '~') || (code >= u'\u00A0' && code <= u'ÿ');
}

/* Reads one character and moves past it. A malformed one reads as 0. */
static Uint32 read_utf8(const char **text)
{
    enum { PAYLOAD_BITS = 6, PAYLOAD = 0x3F, FOLLOWER = 0x80 };
    static const Uint32 SMALLEST[] = {0, 0x80, 0x800, 0x10000}; /* by the bytes that follow */
    Uint8 lead = (Uint8)(*(*text)++);

    if (lead < FOLLOWER)
        return lead;
    if (lead < 0xC0 || lead >= 0xF8)
        return 0;

    int followers = 1 + (lead >= 0xE0) + (lead >= 0xF0);
    Uint32 code = lead & (PAYLOAD >> followers);

    for (int i = 0; i < followers; i++) {
        if (((Uint8)(**text) & ~PAYLOAD) != FOLLOWER)
            return 0;
        code = code << PAYLOAD_BITS | (*(*text)++ & PAYLOAD);
    }
    return code >= SMALLEST[followers] ? code : 0;
}

static int read_glyph(const char **text)
{
    Uint32 code = read_utf8(text);

    if (is_printable_latin1(code))
        return (int)code;
    for (int sign = 0; sign < COUNT_OF(SIGNS); sign++)
        if (SIGNS[sign] == code)
            return sign;
    return GLYPH_BOX;
}

static Uint8 *ink_at(const SDL_Surface *image, int x, int y)
{
    return (Uint8 *)image->pixels + (ptrdiff_t)y * image->pitch + x;
}

/* Rubs out the box of ink that runs right from a pixel, and then down as far as it is whole. */
static SDL_Rect lift_stroke(const SDL_Surface *image, int x, int y)
{
    SDL_Rect stroke = {x, y, 1, 0};

    while (x + stroke.w < image->w && *ink_at(image, x + stroke.w, y))
        stroke.w++;
    for (; y < image->h && !memchr(ink_at(image, x, y), 0, (size_t)stroke.w); y++) {
        memset(ink_at(image, x, y), 0, (size_t)stroke.w);
        stroke.h++;
    }
    return stroke;
}

static bool trace_strokes(Glyph *glyph, const SDL_Surface *image)
{
    glyph->width = image->w;
    for (int y = 0; y < image->h; y++) {
        for (int x = 0; x < image->w; x++) {
            if (!*ink_at(image, x, y))
                continue;
            if (glyph->stroke_count == MOST_STROKES) {
                TTF_SetError("a glyph has more than %d strokes", MOST_STROKES);
                return false;
            }
            glyph->strokes[glyph->stroke_count++] = lift_stroke(image, x, y);
        }
    }
    return true;
}

static bool render_glyph(Font *font, TTF_Font *face, int glyph)
{
    Uint16 code = glyph < COUNT_OF(SIGNS) ? SIGNS[glyph] : (Uint16)glyph;
    /* SDL2_ttf gives a soft hyphen no width, and then refuses to render it. */
    SDL_Surface *image = TTF_RenderGlyph_Solid(face, code == u'\u00AD' ? '-' : code,
                                               (SDL_Color){255, 255, 255, 255});
    bool traced = image && trace_strokes(&font->glyphs[glyph], image);

    SDL_FreeSurface(image);
    return traced;
}

static bool render_glyphs(Font *font, TTF_Font *face)
{
    bool rendered = true;

    TTF_SetFontHinting(face, TTF_HINTING_NONE);
    for (int glyph = 0; rendered && glyph < GLYPH_COUNT; glyph++)
        if (glyph < COUNT_OF(SIGNS) || is_printable_latin1((Uint32)glyph))
            rendered = render_glyph(font, face, glyph);
    return rendered;
}

Font *text_load(SDL_Renderer *renderer, const char *assets, Error *error)
{
    char path[PATH_SIZE];

    if (TTF_Init() != 0) {
        error_set(error, "cannot start SDL2_ttf: %s", TTF_GetError());
        return NULL;
    }
    snprintf(path, sizeof path, "%s/font.ttf", assets);

    /* From the file itself, FreeType makes thousands of small reads. */
    size_t size;
    void *bytes = SDL_LoadFile(path, &size);
    TTF_Font *face =
        bytes ? TTF_OpenFontRW(SDL_RWFromConstMem(bytes, (int)size), true, POINT_SIZE) : NULL;
    Font *font = memory_new(1, sizeof *font);

    font->renderer = renderer;
    if (!face || !render_glyphs(font, face)) {
        error_set(error, "%s: %s", path, TTF_GetError());
        free(font);
        font = NULL;
    }
    TTF_CloseFont(face);
    SDL_free(bytes);
    TTF_Quit();
    return font;
}

void text_free(Font *font)
{
    free(font);
}

/* As much of the text as fits in `room`, at scale 1. */
static Line line_fitting(const Font *font, const char *text, int room)
{
    Line line = {.start = text, .end = text};

    while (*text) {
        int width = line.width + font->glyphs[read_glyph(&text)].width;

        if (width - GAP > room)
            break;
        line.end = text;
        line.width = width;
    }
    return line;
}

static int line_width(Line line, int scale)
{
    return int_max(0, line.width - GAP) * scale;
}

static void paint_glyph(const Font *font, int number, SDL_Point *pen, int scale)
{
    const Glyph *glyph = &font->glyphs[number];
    SDL_Rect places[MOST_STROKES];

    for (int i = 0; i < glyph->stroke_count; i++) {
        SDL_Rect stroke = glyph->strokes[i];

        places[i] = (SDL_Rect){pen->x + stroke.x * scale, pen->y + stroke.y * scale,
                               stroke.w * scale, stroke.h * scale};
    }
    if (glyph->stroke_count > 0)
        SDL_RenderFillRects(font->renderer, places, glyph->stroke_count);
    pen->x += glyph->width * scale;
}

static void paint_line(const Font *font, Line line, SDL_Point pen, int scale, SDL_Color colour)
{
    colour_use(font->renderer, colour);
    while (line.start < line.end)
        paint_glyph(font, read_glyph(&line.start), &pen, scale);
    if (line.ellipsis)
        paint_glyph(font, GLYPH_ELLIPSIS, &pen, scale);
}

static int draw_line(const Font *font, Line line, int x, int y, TextStyle style)
{
    int width = line_width(line, style.scale);

    if (style.align != TEXT_LEFT)
        x -= style.align == TEXT_RIGHT ? width : width / 2;
    if (style.shadow)
        paint_line(font, line, (SDL_Point){x + style.scale, y + style.scale}, style.scale,
                   (SDL_Color){.a = style.colour.a});
    paint_line(font, line, (SDL_Point){x, y}, style.scale, style.colour);
    return width;
}

int text_width(const Font *font, const char *text, int scale)
{
    return line_width(line_fitting(font, text, INT_MAX), scale);
}

int text_draw(const Font *font, const char *text, int x, int y, TextStyle style)
{
    return draw_line(font, line_fitting(font, text, INT_MAX), x, y, style);
}

int text_draw_clipped(const Font *font, const char *text, int x, int y, int width, TextStyle style)
{
    int room = width / style.scale;
    int ellipsis = font->glyphs[GLYPH_ELLIPSIS].width;
    Line line = line_fitting(font, text, room);

    if (*line.end && ellipsis - GAP <= room) {
        line = line_fitting(font, text, room - ellipsis);
        line.ellipsis = true;
        line.width += ellipsis;
    }
    return draw_line(font, line, x, y, style);
}

/* Takes the first line of wrapped text, and the break after it. It takes at least one glyph, so
 * that wrapping ends however little room there is. */
static Line take_line(const Font *font, const char **text, int room)
{
    Line line = {.start = *text, .end = *text};
    Line whole_words = line;

    while (*line.end && *line.end != '\n') {
        const char *next = line.end;
        int width = line.width + font->glyphs[read_glyph(&next)].width;

        if (*line.end == ' ')
            whole_words = line;
        if (width - GAP > room && line.width > 0) {
            line = whole_words.width > 0 ? whole_words : line;
            break;
        }
        line.end = next;
        line.width = width;
    }
    *text = line.end + (*line.end == ' ' || *line.end == '\n');
    return line;
}

int text_draw_wrapped(const Font *font, const char *text, int x, int y, int width, TextStyle style)
{
    int height = 0;

    for (; *text; height += TEXT_LINE_HEIGHT * style.scale)
        draw_line(font, take_line(font, &text, width / style.scale), x, y + height, style);
    return height;
}

int text_wrapped_height(const Font *font, const char *text, int width, int scale)
{
    int height = 0;

    for (; *text; height += TEXT_LINE_HEIGHT * scale)
        take_line(font, &text, width / scale);
    return height;
}
