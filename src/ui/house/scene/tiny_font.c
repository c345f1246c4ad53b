#include "ui/house/scene/tiny_font.h"

#include <string.h>

void tiny_font_draw(const Canvas *canvas, const char *text, int x, int y, SDL_Color colour)
{
    static const char FRAMES[] = "0123456789!z+-/";
    Sprite print = sprites_find(canvas->sprites, "print");

    for (; *text; text++, x += TINY_FONT_PITCH * canvas->unit)
        sprites_draw_tinted(canvas->sprites,
                            sprite_frame(print, (unsigned)(strchr(FRAMES, *text) - FRAMES)), x, y,
                            canvas->unit, colour);
}
