/* Step 1 of the room map, for room_map.c alone. */
#pragma once

#include "techniques/room_map.h"

/* What the steps know of a room beyond its record. */
typedef struct {
    int beyond[DIRECTION_COUNT]; /* the room through each door that it has */
} RoomLinks;

/* A map in the making. Until it is cropped, the start is at 0,0. */
typedef struct {
    const RoomMapRules *rules;
    const MapListener *listener;
    Random random;
    RoomMap map;
    RoomLinks *links; /* by room number */
} MapDraft;

/* Makes exactly `limit` rooms, all joined by open doors. */
void room_map_grow(MapDraft *draft);

static inline void room_map_tell(const MapDraft *draft, MapStepKind kind, int room, int other)
{
    if (draft->listener)
        draft->listener->hear(draft->listener->context, (MapStep){kind, room, other});
}
