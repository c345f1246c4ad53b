#include "files/state/room_json.h"

const char *const DOOR_FIELDS[DIRECTION_COUNT] = {"door_up", "door_right", "door_down",
                                                  "door_left"};

json_t *room_to_json(const Room *room)
{
    return json_pack("{si si ss si si si si si si sb sb si si}", "x", room->at.x, "y", room->at.y,
                     "room_type", room_type_name(room->type), "room_number", room->number,
                     "door_count", room_door_count(room), DOOR_FIELDS[WEST], room->doors[WEST],
                     DOOR_FIELDS[EAST], room->doors[EAST], DOOR_FIELDS[NORTH], room->doors[NORTH],
                     DOOR_FIELDS[SOUTH], room->doors[SOUTH], "key", room->key, "chest", room->chest,
                     "distance", room->distance, "key_room", room->key_room);
}
