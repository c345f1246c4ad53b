#include "files/reports/map_json.h"

#include <stdlib.h>

#include "files/state/room_json.h"

void map_room_text(const Room *room, char *text, size_t size)
{
    json_t *json = room_to_json(room);
    char *dumped = json_dumps(json, 0);

    snprintf(text, size, "%s", dumped ? dumped : "");
    free(dumped);
    json_decref(json);
}

void map_write_json(const RoomMap *map, FILE *to)
{
    json_t *rooms = json_array();

    for (int number = 0; number < map->room_count; number++)
        json_array_append_new(rooms, room_to_json(&map->rooms[number]));

    json_t *json =
        json_pack("{si si so}", "width", map->width, "height", map->height, "rooms", rooms);

    json_dumpf(json, to, 0);
    fputc('\n', to);
    json_decref(json);
}
