/* Makes a floor of twelve rooms, and lists what is in each. */
#include <stdio.h>

#include "techniques/room_map.h"

int main(void)
{
    RoomMapRules rules = room_map_rules(12);
    RoomMap map = room_map_make(&rules, random_stream("cellar", "room map", 1), NULL);

    for (int number = 0; number < map.room_count; number++) {
        const Room *room = &map.rooms[number];
        bool locked = room_door_count(room) == 1 && room_has_door(room, DOOR_LOCKED);

        printf("%2d at %d,%d: %s%s%s%s\n", number, room->at.x, room->at.y,
               room_type_name(room->type), locked ? ", locked" : "", room->key ? ", key" : "",
               room->chest ? ", chest" : "");
    }
    room_map_free(&map);
}
