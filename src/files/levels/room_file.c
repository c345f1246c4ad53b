#include "files/levels/room_file.h"

#include "base/memory.h"
#include "base/text.h"
#include "files/levels/grid_file.h"
#include "files/levels/level_glyphs.h"
#include "files/whole_file.h"
#include "game/model/state.h"
#include "platform/folder.h"

/* By the number of the theme. */
static const char *const FLOOR_NAMES[FLOOR_COUNT + 2] = {"any",     "cellar",  "kitchens",
                                                         "gallery", "library", "attic"};
static const char *const NO_OR_YES[] = {"no", "yes", NULL};

static void check_size(GridFile *file, Grid grid)
{
    enum { MOST_WIDTH = AREA_WIDTH - 2, MOST_HEIGHT = AREA_HEIGHT - 2 };

    if (grid.width > MOST_WIDTH || grid.height > MOST_HEIGHT)
        grid_file_refuse(file, grid_file_place(file, (Panel){0}),
                         "the room is %d x %d, and an area has room for %d x %d", grid.width,
                         grid.height, MOST_WIDTH, MOST_HEIGHT);
}

/* The house places the player, the items, the stairs and the doors, so here those are floor. */
static void keep_furniture(GridFile *file, Grid grid)
{
    bool has_floor = false;

    for (uint8_t *cell = grid.cells; cell < grid.cells + grid.width * grid.height; cell++) {
        if (*cell != TERRAIN_WALL && *cell != TEMPLATE_CHAIR && *cell != TEMPLATE_HAZARD)
            *cell = TEMPLATE_FLOOR;
        has_floor |= *cell == TEMPLATE_FLOOR;
    }
    if (!has_floor)
        grid_file_refuse(file, grid_file_place(file, (Panel){0}), "the room has no floor ('.')");
}

bool room_parse(const char *name, const char *text, size_t size, RoomTemplate *room, Error *error)
{
    GridFile file;
    Header header;

    *room = (RoomTemplate){0};
    grid_file_begin(&file, name, text, size, error);
    while (grid_file_next_header(&file, &header)) {
        if (phrase_is(header.name, "title"))
            phrase_copy(header.value, room->title, sizeof room->title);
        else if (phrase_is(header.name, "floor"))
            room->theme = header_choice(&file, header, FLOOR_NAMES);
        else if (phrase_is(header.name, "arena"))
            room->arena = header_choice(&file, header, NO_OR_YES);
    }
    room->grid = grid_file_grid(&file, LEVEL_GLYPHS "~");
    check_size(&file, room->grid);
    keep_furniture(&file, room->grid);
    if (!grid_file_ok(&file)) {
        free(room->grid.cells);
        *room = (RoomTemplate){0};
    }
    return grid_file_ok(&file);
}

static bool room_read(const char *folder, const char *name, RoomTemplate *room, Error *error)
{
    Path path;
    size_t size;
    char *text =
        path_join(&path, folder, name, error) ? whole_file_read(path.text, &size, error) : NULL;
    bool read = text && room_parse(path.text, text, size, room, error);

    free(text);
    return read;
}

/* Editors leave hidden files and backups beside what they save. */
static bool is_room_file(const char *name)
{
    const char *extension = strrchr(name, '.');

    return name[0] != '.' && extension && text_equal_in_any_case(extension, ".txt");
}

RoomTemplate *rooms_read(const char *folder, int *count, Error *error)
{
    int entry_count;
    FolderEntry *entries = folder_read(folder, &entry_count, error);

    if (!entries)
        return NULL;

    RoomTemplate *rooms = memory_new((size_t)entry_count, sizeof *rooms);
    int found = 0;
    bool read = true;

    for (int i = 0; read && i < entry_count; i++) {
        if (is_room_file(entries[i].name))
            read = room_read(folder, entries[i].name, &rooms[found++], error);
    }
    free(entries);
    if (!read) {
        rooms_free(rooms, found);
        return NULL;
    }
    *count = found;
    return rooms;
}

void rooms_free(RoomTemplate *rooms, int count)
{
    for (int i = 0; i < count; i++)
        free(rooms[i].grid.cells);
    free(rooms);
}
