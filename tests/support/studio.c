#include "support/studio.h"

#include "base/memory.h"
#include "support/check.h"
#include "ui/gfx/window.h"
#include "ui/input/bindings.h"

static Window window;
static Settings settings;

Canvas *studio_open(int width, int height)
{
    Error error;

    studio_close(NULL);
    settings = settings_default();
    bindings_reset(&settings);
    if (!window_open(&window, SOURCE_FOLDER "/assets", &settings, (SDL_Point){width, height}, true,
                     &error))
        fail_msg("%s", error.message);
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        Label label = bindings_prompt(&settings, control, false);

        memcpy(window.canvas.prompts[control], label.text, PROMPT_SIZE);
    }
    return &window.canvas;
}

int studio_close(__attribute__((unused)) void **state)
{
    if (window.handle)
        window_close(&window);
    window = (Window){0};
    return 0;
}

Settings *studio_settings(void)
{
    return &settings;
}

void studio_apply(void)
{
    window_measure(&window);
}

Photo studio_photo(void)
{
    const Canvas *canvas = &window.canvas;
    Photo photo = {canvas->width, canvas->height,
                   memory_new((size_t)canvas->width * (size_t)canvas->height, sizeof(SDL_Color))};

    assert_int_equal(SDL_RenderReadPixels(canvas->renderer, NULL, SDL_PIXELFORMAT_RGBA32,
                                          photo.pixels, photo.width * (int)sizeof(SDL_Color)),
                     0);
    return photo;
}

int photo_difference(Photo a, Photo b, SDL_Rect box)
{
    int count = 0;

    for (int y = box.y; y < box.y + box.h; y++)
        for (int x = box.x; x < box.x + box.w; x++)
            count += !same_colour(photo_at(a, x, y), photo_at(b, x, y));
    return count;
}
