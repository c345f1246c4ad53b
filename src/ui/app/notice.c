#include "ui/app/notice.h"

#include "base/number.h"
#include "platform/console.h"
#include "ui/gfx/shapes.h"

enum { SHOWN_MS = 9000, MOST_WIDTH = 400, PADDING = 5 };

void notice_post(Notice *notice, const char *what, const char *cause)
{
    size_t used = strlen(notice->text);
    char line[sizeof notice->text / 2];
    Error whole;

    error_set(&whole, "%s%s%s", what, *what ? " " : "", cause);
    SDL_utf8strlcpy(line, whole.message, sizeof line);
    notice->until = 0;
    if (strstr(notice->text, line))
        return;
    console_tell(whole.message);
    if (used >= sizeof line)
        used = 0;
    snprintf(notice->text + used, sizeof notice->text - used, "%s%s", used ? "\n" : "", line);
}

static void post_warning(void *notice, const char *message)
{
    notice_post(notice, "", message);
}

Warnings notice_warnings(Notice *notice)
{
    return (Warnings){post_warning, .context = notice};
}

void notice_draw(Notice *notice, const Canvas *canvas)
{
    TextStyle style = canvas_style(canvas, TEXT_BODY, COLOUR_TEXT, TEXT_LEFT);
    int padding = PADDING * canvas->unit;
    int width = int_min(MOST_WIDTH * canvas->unit, canvas->width - 4 * padding);
    SDL_Rect box = {(canvas->width - width) / 2 - padding, padding, width + 2 * padding, 0};

    if (notice->until && canvas->now >= notice->until)
        *notice = (Notice){0};
    if (!*notice->text)
        return;
    if (!notice->until)
        notice->until = canvas->now + SHOWN_MS;
    box.h = text_wrapped_height(canvas->font, notice->text, width, style.scale) + 2 * padding;
    shape_box(canvas, box, canvas_colour(canvas, COLOUR_BACKGROUND));
    shape_outline(canvas, box, canvas->unit, canvas_colour(canvas, COLOUR_WARNING));
    text_draw_wrapped(canvas->font, notice->text, box.x + padding, box.y + padding, width, style);
}
