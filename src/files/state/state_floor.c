/* The floor, stored area by area. Each of its three planes is written as rows of glyphs. */
#include <stddef.h>

#include "files/state/room_json.h"
#include "files/state/state_parts.h"
#include "game/model/floor.h"

/* How the bytes of a plane are written: each of `values` as the glyph at the same place. */
typedef struct {
    const char *glyphs;
    const uint8_t *values;
} Alphabet;

/* A plinth is written as floor, and listed apart. */
static const Alphabet TERRAIN = {"#.h>+=%.", (const uint8_t *)"#.h>+=%_"};
static const Alphabet MEMORY = {" #.h>+=%_", (const uint8_t *)"\0#.h>+=%_"};
static const Alphabet HAZARDS = {
    " ~o*pw", (const uint8_t[HAZARD_COUNT]){HAZARD_NONE, HAZARD_PUDDLE, HAZARD_GREASE, HAZARD_GLASS,
                                            HAZARD_PAPER, HAZARD_WEB}};

/* What a turn reveals of a wide level is a few of these, and not whole rows. */
enum { STRIP_WIDTH = 16 };

static json_t *cells_to_json(const uint8_t *cells, int count, Alphabet alphabet)
{
    char glyphs[MAX_LEVEL_SIDE];

    for (int x = 0; x < count; x++) {
        int letter = 0;

        while (alphabet.values[letter] != cells[x])
            letter++;
        glyphs[x] = alphabet.glyphs[letter];
    }
    return json_stringn_nocheck(glyphs, (size_t)count);
}

/* Strips of a row, so that a patch holds only those that changed. The key is "Y,X", or "Y" for a
 * row's first. Blanks at a strip's end are left out, and so is one that has nothing else. */
static json_t *strips_to_json(Grid grid, Alphabet alphabet)
{
    json_t *strips = json_object();

    for (int y = 0; y < grid.height; y++) {
        for (int x = 0; x < grid.width; x += STRIP_WIDTH) {
            const uint8_t *cells = grid_at(grid, (Panel){x, y});
            int count = int_min(STRIP_WIDTH, grid.width - x);
            char key[2 * sizeof(IdKey)];

            while (count > 0 && !cells[count - 1])
                count--;
            if (count == 0)
                continue;
            snprintf(key, sizeof key, x > 0 ? "%d,%d" : "%d", y, x);
            json_object_set_new_nocheck(strips, key, cells_to_json(cells, count, alphabet));
        }
    }
    return strips;
}

static json_t *plinths_to_json(const Floor *floor, Box box)
{
    json_t *plinths = json_array();

    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            if (floor_terrain(floor, (Panel){x, y}) == TERRAIN_PLINTH)
                json_array_append_new(plinths, panel_to_json((Panel){x, y}));
        }
    }
    return plinths;
}

static json_t *spent_to_json(const Area *area)
{
    json_t *spent = json_array();

    for (Comeback comeback = 0; comeback < COMEBACK_COUNT; comeback++) {
        if (area->spent[comeback])
            json_array_append_new(spent, json_string(COMEBACK_NAMES[comeback]));
    }
    return spent;
}

static Halves area_to_json(const Floor *floor, const Area *area)
{
    Box box = floor_area_box(floor, area);
    const int *along = area->doorway_along;
    json_t *public = room_to_json(&area->room);
    json_t *rows = json_array();
    Grid terrain = floor_window(floor, floor->terrain, box);

    for (int y = 0; y < box.height; y++)
        json_array_append_new(rows,
                              cells_to_json(grid_at(terrain, (Panel){0, y}), box.width, TERRAIN));
    json_object_set_new(public, "status", json_integer(area->status));
    json_object_set_new(public, "regenerated", json_integer(area->regenerated));
    json_object_set_new(public, "purpose", json_string(PURPOSE_NAMES[area->purpose]));
    json_object_set_new(public, "rows", rows);
    return (Halves){
        public,
        json_pack("{s[iiii] sb sb sb ss so so so so}", "doorways", along[NORTH], along[EAST],
                  along[SOUTH], along[WEST], "stub", area->room.stub, "visited", area->visited,
                  "offered", area->offered, "comeback", COMEBACK_NAMES[area->comeback], "spent",
                  spent_to_json(area), "plinths", plinths_to_json(floor, box), "hazards",
                  strips_to_json(floor_window(floor, floor->hazards, box), HAZARDS), "memory",
                  strips_to_json(floor_window(floor, floor->memory, box), MEMORY))};
}

static bool same_area(const Floor *now, const Floor *then, int number)
{
    Box box = floor_area_box(now, &now->areas[number]);
    size_t width = (size_t)box.width;
    bool same = same_bytes(now, then, offsetof(Floor, areas)) &&
                same_bytes(&now->areas[number], &then->areas[number], sizeof(Area));

    for (int y = box.y; same && y < box.y + box.height; y++) {
        int row = floor_index(now, (Panel){box.x, y});

        same = same_bytes(&now->terrain[row], &then->terrain[row], width) &&
               same_bytes(&now->hazards[row], &then->hazards[row], width) &&
               same_bytes(&now->memory[row], &then->memory[row], width);
    }
    return same;
}

void floor_to_json(const Floor *floor, Earlier earlier, Halves state)
{
    Halves areas = halves_add(state, "areas");

    for (int i = 0; i < floor->area_count; i++) {
        int id = area_id(floor, i);

        halves_put(areas, id,
                   same_area(floor, &earlier.game->floor, i)
                       ? halves_share(earlier.state, "areas", id)
                       : area_to_json(floor, &floor->areas[i]));
    }
    json_object_set_new(state.internal, "keys_carried", json_integer(floor->keys_carried));
    json_object_set_new(state.internal, "stairs", panel_to_json(floor->stairs));
}

/* From `least` to `most` of them. */
static void read_cells(const Node *node, uint8_t *cells, int least, int most, Alphabet alphabet)
{
    const char *glyphs = node_string(node, NULL);
    int count = (int)strspn(glyphs, alphabet.glyphs);

    if (glyphs[count] || count < least || count > most)
        node_refuse(node, "must be %s%d of the glyphs \"%s\"", least < most ? "up to " : "", most,
                    alphabet.glyphs);
    for (int x = node_ok(node) ? count - 1 : -1; x >= 0; x--)
        cells[x] = alphabet.values[strchr(alphabet.glyphs, glyphs[x]) - alphabet.glyphs];
}

/* A strip may be as long as the row, as those of version 1 are. */
static void read_strips(const Node *area, const char *key, Grid grid, Alphabet alphabet)
{
    enum { DECIMAL = 10 };
    Node strips = node_member(area, key);

    grid_fill(grid, 0);
    for (Node each = node_first(&strips, MAX_PANELS); each.json; each = node_next(&each)) {
        char *end;
        long y = strtol(each.key, &end, DECIMAL);
        long x = *end == ',' ? strtol(end + 1, &end, DECIMAL) : 0;

        if (*end || end == each.key || y < 0 || y >= grid.height || x < 0 || x >= grid.width)
            node_refuse(&each, "its key must be a place in the area");
        else
            read_cells(&each, grid_at(grid, (Panel){(int)x, (int)y}), 0, grid.width - (int)x,
                       alphabet);
    }
}

static void read_plinths(const Node *area, Floor *floor, Box box)
{
    Node list = node_member(area, "plinths");

    for (int i = node_length(&list, NULL, 0, MAX_ITEMS) - 1; i >= 0; i--) {
        Node node = node_element(&list, i);
        Panel at = node_pair(&node, NULL);

        if (box_holds(box, at) && floor_terrain(floor, at) == TERRAIN_FLOOR)
            floor_set_terrain(floor, at, TERRAIN_PLINTH);
        else
            node_refuse(&node, "must be on the area's floor");
    }
}

static void read_terrain(const NodeHalves *node, Floor *floor, Box box)
{
    Node rows = node_member(&node->public, "rows");
    int height = node_length(&rows, NULL, box.height, box.height);
    Grid terrain = floor_window(floor, floor->terrain, box);

    for (int y = 0; y < height; y++) {
        Node row = node_element(&rows, y);

        read_cells(&row, grid_at(terrain, (Panel){0, y}), box.width, box.width, TERRAIN);
    }
    read_plinths(&node->internal, floor, box);
}

static void read_panels(const NodeHalves *node, Changes changes, Floor *floor, Box box)
{
    if (changes_touch(changes, "rows") || changes_touch(changes, "plinths"))
        read_terrain(node, floor, box);
    if (changes_touch(changes, "hazards"))
        read_strips(&node->internal, "hazards", floor_window(floor, floor->hazards, box), HAZARDS);
    if (changes_touch(changes, "memory"))
        read_strips(&node->internal, "memory", floor_window(floor, floor->memory, box), MEMORY);
}

static void read_room(const Node *node, int number, Room *room)
{
    const char *types[ROOM_TYPE_COUNT + 1] = {0};

    for (int i = 0; i < ROOM_TYPE_COUNT; i++)
        types[i] = room_type_name(i);
    room->type = node_name(node, "room_type", types);
    room->number = node_int(node, "room_number", number, number);
    for (int side = 0; side < DIRECTION_COUNT; side++)
        room->doors[side] = node_int(node, DOOR_FIELDS[side], DOOR_NONE, DOOR_HIDDEN);
    node_int(node, "door_count", room_door_count(room), room_door_count(room));
    room->key = node_bool(node, "key");
    room->chest = node_bool(node, "chest");
    room->distance = node_int(node, "distance", 0, MAX_AREAS - 1);
    room->key_room = node_int(node, "key_room", NO_ROOM, MAX_AREAS - 1);
}

static void read_area(const NodeHalves *node, Changes changes, int number, Floor *floor)
{
    Area *area = &floor->areas[number];
    Node spent = node_member(&node->internal, "spent");

    read_room(&node->public, number, &area->room);
    area->status = node_int(&node->public, "status", AREA_GENERATED, AREA_LEFT);
    area->regenerated = node_int(&node->public, "regenerated", 0, MOST_COUNT);
    node_ints(&node->internal, "doorways", area->doorway_along, DIRECTION_COUNT, 0, MAX_LEVEL_SIDE);
    area->room.stub = node_bool(&node->internal, "stub");
    area->visited = node_bool(&node->internal, "visited");
    area->purpose = node_name(&node->public, "purpose", PURPOSE_NAMES);
    area->offered = node_bool(&node->internal, "offered");
    area->comeback = node_name(&node->internal, "comeback", COMEBACK_NAMES);
    node_flags(&spent, COMEBACK_NAMES, area->spent);
    read_panels(node, changes, floor, floor_area_box(floor, area));
}

/* The keys are all different and all in range, so every number below the count has its area. */
static int read_number(const Node *area, const Floor *floor)
{
    int first = area_id(floor, 0);

    return node_key_int(area, first, first + floor->area_count - 1) - first;
}

/* Finds where the areas are, and makes the planes just large enough for them. */
static void lay_out(const Node *state, Floor *floor)
{
    Node areas = node_member(state, "areas");
    Box bounds = {0};

    floor->area_count = (int)json_object_size(areas.json);
    floor->area_width = node_int(state, "area_width", 1, MAX_LEVEL_SIDE);
    floor->area_height = node_int(state, "area_height", 1, MAX_LEVEL_SIDE);
    for (Node each = node_first(&areas, MAX_AREAS); each.json; each = node_next(&each)) {
        Room *room = &floor->areas[read_number(&each, floor)].room;

        room->at.x = node_int(&each, "x", 0, MAX_AREAS - 1);
        room->at.y = node_int(&each, "y", 0, MAX_AREAS - 1);
        bounds.width = int_max(bounds.width, (room->at.x + 1) * floor->area_width);
        bounds.height = int_max(bounds.height, (room->at.y + 1) * floor->area_height);
    }

    size_t panels = (size_t)bounds.width * (size_t)bounds.height;

    if (panels > MAX_PANELS)
        node_refuse(&areas, "are spread over more than %d panels", MAX_PANELS);
    if (!node_ok(state))
        return;
    floor->bounds = bounds;
    memset(floor->terrain, TERRAIN_WALL, panels);
    memset(floor->hazards, HAZARD_NONE, panels);
    memset(floor->memory, TERRAIN_UNKNOWN, panels);
}

void floor_from_json(const NodeHalves *state, Changes changes, Floor *floor)
{
    NodeHalves areas = halves_member(state, "areas");

    floor->number = node_int(&state->public, "floor", 1, FLOOR_COUNT);
    floor->keys_carried = node_int(&state->internal, "keys_carried", 0, MAX_ITEMS);
    floor->stairs = node_pair(&state->internal, "stairs");
    if (changes_are_total(changes))
        lay_out(&state->public, floor);
    else if (!changes_touch(changes, "areas"))
        return;
    changes = changes_within(changes, "areas");
    for (Node each = node_first(&areas.public, MAX_AREAS); each.json; each = node_next(&each)) {
        NodeHalves area = {each, node_member(&areas.internal, each.key)};

        if (changes_touch(changes, each.key))
            read_area(&area, changes_within(changes, each.key), read_number(&each, floor), floor);
    }
}
