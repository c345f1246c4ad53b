#include "ui/house/hud/message_log.h"

#include <stdio.h>

#include "ui/gfx/shapes.h"

enum { RECENT_LINES = 3, RECENT_TURNS = 8, TURN_COLUMN = 34, LINE_SIZE = MESSAGE_SIZE + 16 };

static void add(MessageLog *log, const Message *message, int turn)
{
    int times = 1;

    if (log->written && strcmp(message_log_line(log, 0)->message.text, message->text) == 0 &&
        turn - message_log_line(log, 0)->turn < RECENT_TURNS) {
        times += message_log_line(log, 0)->times;
        log->written--;
    }
    log->lines[log->written++ % LOG_LINES] = (LogLine){*message, turn, times};
}

/* One blow may hurt, stun and beat a creature. Only the worst needs telling. */
static bool is_outdone(const Game *game, const Event *event)
{
    if (event->type != EVENT_CREATURE_HURT && event->type != EVENT_CREATURE_STUNNED)
        return false;
    for (const Event *other = game->events; other < game->events + game->event_count; other++)
        if (other->id == event->id && other->type != event->type &&
            (other->type == EVENT_CREATURE_BEATEN || other->type == EVENT_CREATURE_HURT))
            return true;
    return false;
}

static bool is_wax_taken(const Event *event)
{
    return event->type == EVENT_ITEM_TAKEN && event->subject == ITEM_WAX;
}

/* A clear room's wax is told of once. Returns false for all but its first piece. */
static bool add_up_wax(const Game *game, int index, Event *sum)
{
    for (int i = 0; i < game->event_count; i++) {
        if (i < index && is_wax_taken(&game->events[i]))
            return false;
        if (i > index && is_wax_taken(&game->events[i]))
            sum->amount += game->events[i].amount;
    }
    return true;
}

void message_log_note(MessageLog *log, const Game *game)
{
    for (int i = 0; i < game->event_count; i++) {
        Event event = game->events[i];

        if (is_wax_taken(&event) && !add_up_wax(game, i, &event))
            continue;

        Message message = message_for(game, &event);

        if (message.text[0] && !is_outdone(game, &game->events[i]))
            add(log, &message, game->turn);
    }
}

int message_log_length(const MessageLog *log)
{
    return int_min(log->written, LOG_LINES);
}

const LogLine *message_log_line(const MessageLog *log, int back)
{
    return &log->lines[(log->written - 1 - back) % LOG_LINES];
}

/* Takes room for a line off the bottom of the box and writes it there; false if it has none. */
static bool draw_line(const Canvas *canvas, const LogLine *line, TextStyle style, SDL_Rect *box)
{
    char text[LINE_SIZE];

    if (line->times > 1)
        snprintf(text, sizeof text, "%s ×%d", line->message.text, line->times);
    else
        snprintf(text, sizeof text, "%s", line->message.text);

    int height = text_wrapped_height(canvas->font, text, box->w, style.scale);

    if (height > box->h)
        return false;
    text_draw_wrapped(canvas->font, text, box->x, rect_cut_bottom(box, height).y, box->w, style);
    return true;
}

void message_log_draw_recent(const MessageLog *log, const Canvas *canvas, int turn, SDL_Rect box)
{
    box = rect_cut_bottom(&box, RECENT_LINES * canvas_line_height(canvas, TEXT_BODY));
    for (int back = 0; back < message_log_length(log); back++) {
        const LogLine *line = message_log_line(log, back);
        TextStyle style = canvas_style(canvas, TEXT_BODY, line->message.colour, TEXT_LEFT);

        style.shadow = true;
        if (line->turn < turn)
            style.colour = colour_mixed(style.colour, canvas_colour(canvas, COLOUR_BORDER), 0.4F);
        if (turn - line->turn >= RECENT_TURNS || !draw_line(canvas, line, style, &box))
            return;
    }
}

void message_log_draw_page(const MessageLog *log, const Canvas *canvas, int back, SDL_Rect box)
{
    TextStyle dim = canvas_style(canvas, TEXT_BODY, COLOUR_TEXT_DIM, TEXT_RIGHT);

    if (log->written == 0)
        text_draw(canvas->font, "Nothing has happened yet.", box.x + box.w / 2, box.y + box.h / 2,
                  canvas_style(canvas, TEXT_BODY, COLOUR_TEXT_DIM, TEXT_CENTRE));
    rect_cut_left(&box, TURN_COLUMN * canvas->unit);
    for (; back < message_log_length(log); back++) {
        const LogLine *line = message_log_line(log, back);
        char turn[12];

        if (!draw_line(canvas, line,
                       canvas_style(canvas, TEXT_BODY, line->message.colour, TEXT_LEFT), &box))
            return;
        snprintf(turn, sizeof turn, "%d", line->turn);
        text_draw(canvas->font, turn, box.x - 6 * canvas->unit, box.y + box.h, dim);
    }
}
