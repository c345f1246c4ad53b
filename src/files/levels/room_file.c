#include "files/levels/room_file.h"

#include "base/memory.h"
#include "files/levels/grid_file.h"
#include "files/levels/piece.h"
#include "files/whole_file.h"
#include "game/model/terrain.h"
#include "platform/folder.h"

static const char *const NO_OR_YES[] = {"no", "yes", NULL};

static void check_size(GridFile *file, Grid grid)
{
    enum { MOST_WIDTH = MAX_AREA_SIDE - 2, MOST_HEIGHT = MAX_AREA_SIDE - 2 };

    if (grid.width > MOST_WIDTH || grid.height > MOST_HEIGHT)
        grid_file_refuse(file, grid_file_place(file, (Panel){0}),
                         "the room is %d x %d, and the largest area has room for %d x %d",
                         grid.width, grid.height, MOST_WIDTH, MOST_HEIGHT);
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

static void read_header(GridFile *file, Header header, const Content *content, RoomTemplate *room)
{
    enum { TITLE, FLOOR, ARENA };
    static const char *const NAMES[] = {"title", "floor", "arena", NULL};
    const char *themes[FLOOR_COUNT + 2] = {"any"};
    int name = grid_file_name_header(file, header, NAMES);

    for (int i = 0; i < FLOOR_COUNT; i++)
        themes[content->floors[i].theme.number] = content->floors[i].name;
    if (name == TITLE)
        phrase_copy(header.value, room->title, sizeof room->title);
    else if (name == FLOOR)
        room->theme = header_choice(file, header, themes);
    else if (name == ARENA)
        room->arena = header_choice(file, header, NO_OR_YES);
}

bool room_suits(const RoomTemplate *room, const FloorRules *floor)
{
    return (room->theme == 0 || room->theme == floor->theme.number) &&
           room->grid.width <= floor->area_width - 2 && room->grid.height <= floor->area_height - 2;
}

static bool fits_some_floor(const RoomTemplate *room, const Content *content)
{
    for (int i = 0; i < FLOOR_COUNT; i++) {
        if (room_suits(room, &content->floors[i]))
            return true;
    }
    return false;
}

Error room_words(const RoomTemplate *room, const Content *content)
{
    Error words = {""};

    for (int i = FLOOR_COUNT - 1; i >= 0; i--) {
        if (room_suits(room, &content->floors[i]))
            error_prefix(&words, "%s%s", content->floors[i].name, *words.message ? ", " : "");
    }
    error_prefix(&words, "%s of %d x %d, %s", room->arena ? "an arena" : "a room", room->grid.width,
                 room->grid.height, *words.message ? "for the " : "too large for its floors");
    return words;
}

bool room_parse(const char *name, const char *text, size_t size, const Content *content,
                RoomTemplate *room, Warnings *warnings, Error *error)
{
    GridFile file;
    Header header;

    *room = (RoomTemplate){0};
    grid_file_begin(&file, name, text, size, warnings, error);
    while (grid_file_next_header(&file, &header))
        read_header(&file, header, content, room);
    room->grid = grid_file_grid(&file, LEVEL_GLYPHS "~");
    check_size(&file, room->grid);
    keep_furniture(&file, room->grid);
    if (!grid_file_ok(&file)) {
        free(room->grid.cells);
        *room = (RoomTemplate){0};
    } else if (!fits_some_floor(room, content)) {
        warnings_add(
            warnings,
            "%s: no floor has room for this; it needs an \"area\" of [%d, %d] in floors.json", name,
            room->grid.width + 2, room->grid.height + 2);
    }
    return grid_file_ok(&file);
}

bool room_read(const char *path, const Content *content, RoomTemplate *room, Warnings *warnings,
               Error *error)
{
    size_t size;
    char *text = whole_file_read(path, &size, error);
    bool read = text && room_parse(path, text, size, content, room, warnings, error);

    free(text);
    return read;
}

typedef struct {
    const char *folder;
    FolderEntry *entries;
    int count, next;
} Listing;

/* The next file of either folder, in the order of their names. Of two namesakes, the second's. */
static bool next_file(Listing *first, Listing *second, const char **folder, const char **name)
{
    bool first_has = first->next < first->count;
    bool second_has = second->next < second->count;
    int order = first_has && second_has
                    ? strcmp(first->entries[first->next].name, second->entries[second->next].name)
                    : second_has - first_has;
    Listing *chosen = order < 0 ? first : second;

    if (!first_has && !second_has)
        return false;
    first->next += order == 0;
    *folder = chosen->folder;
    *name = chosen->entries[chosen->next++].name;
    return true;
}

RoomTemplate *rooms_read(const char *folder, const char *added, const Content *content, int *count,
                         Warnings *warnings, Error *error)
{
    Listing own = {.folder = folder};
    Listing more = {.folder = added};
    bool read = (own.entries = folder_read(folder, &own.count, error)) &&
                (!added || (more.entries = folder_read(added, &more.count, error)));
    RoomTemplate *rooms =
        read ? memory_new((size_t)own.count + (size_t)more.count, sizeof *rooms) : NULL;
    const char *name;
    Path path;

    *count = 0;
    while (read && next_file(&own, &more, &folder, &name)) {
        if (grid_file_is_named(name))
            read = path_join(&path, folder, name, error) &&
                   room_read(path.text, content, &rooms[(*count)++], warnings, error);
    }
    free(own.entries);
    free(more.entries);
    if (read)
        return rooms;
    rooms_free(rooms, *count);
    return NULL;
}

void rooms_free(RoomTemplate *rooms, int count)
{
    for (int i = 0; i < count; i++)
        free(rooms[i].grid.cells);
    free(rooms);
}
