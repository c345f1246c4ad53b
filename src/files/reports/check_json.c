/* The trace of a long corridor runs to gigabytes, so it is printed as it goes and never held as a
 * tree. There are only numbers, digits and the floors' own names, so nothing needs escaping. */
#include "files/reports/check_json.h"

#include "files/levels/room_file.h"

static const char *json_bool(bool value)
{
    return value ? "true" : "false";
}

void check_json_begin(ExitAnswer answer, const LevelVerdict *verdict, bool with_waves, FILE *to)
{
    fprintf(to, "{\"reachable\": %s, \"waves\": %d",
            json_bool(answer.reachable && verdict->outcome == LEVEL_PASSES), answer.waves);
    if (verdict->outcome != LEVEL_PASSES && !answer.occupied) {
        fprintf(to, ", \"cut_off\": [%d, %d], \"order\": [", verdict->cut_off.x,
                verdict->cut_off.y);
        for (int i = 0; i < verdict->order_count; i++)
            fprintf(to, "%s[%d, %d]", i > 0 ? ", " : "", verdict->order[i].x, verdict->order[i].y);
        fputc(']', to);
    }
    if (with_waves)
        fputs(", \"trace\": [", to);
}

void check_json_add_wave(const ExitTrace *round, int wave, bool is_first, FILE *to)
{
    char row[MAX_LEVEL_SIDE + 1];

    fputs(is_first ? "[" : ", [", to);
    for (int y = 0; y < round->question.grid.height; y++)
        fprintf(to, "%s\"%s\"", y > 0 ? ", " : "", exit_trace_row(round, wave, y, row));
    fputc(']', to);
}

void check_json_end(bool with_waves, FILE *to)
{
    fputs(with_waves ? "]}\n" : "}\n", to);
}

void check_json_room(const RoomTemplate *room, const Content *content, FILE *to)
{
    int listed = 0;

    fprintf(to, "{\"width\": %d, \"height\": %d, \"arena\": %s, \"floors\": [", room->grid.width,
            room->grid.height, json_bool(room->arena));
    for (int i = 0; i < FLOOR_COUNT; i++) {
        if (room_suits(room, &content->floors[i]))
            fprintf(to, "%s\"%s\"", listed++ ? ", " : "", content->floors[i].name);
    }
    fputs("]}\n", to);
}
