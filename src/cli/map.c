#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/mod.h"
#include "files/reports/map_json.h"
#include "files/seed.h"
#include "game/house/build.h"
#include "platform/console.h"

enum { MOST_MAPS = 1000000 };

/* A room is drawn as in "[ 7>k$]-": its number, and then this many signs in all. */
enum { SIGNS_A_ROOM = 6 };

/* By RoomType, and by Door. */
static const char TYPE_SIGNS[] = "@ >?";
static const char EAST_SIGNS[] = " -=%";
static const char SOUTH_SIGNS[] = " |=%";

/* Spaces are printed only on the way to something else, so that no line ends with one. */
static void print_row(const RoomMap *map, int y, int digits)
{
    int pitch = digits + SIGNS_A_ROOM;
    int column = 0;

    for (int x = 0; x < map->width; x++) {
        const Room *room = room_map_at(map, (Panel){x, y});

        if (room)
            column += printf("%*s[%*d%c%c%c]%.*s", x * pitch - column, "", digits, room->number,
                             TYPE_SIGNS[room->type], room->key ? 'k' : ' ', room->chest ? '$' : ' ',
                             room->doors[EAST] != DOOR_NONE, &EAST_SIGNS[room->doors[EAST]]);
    }
    putchar('\n');
    column = 0;
    for (int x = 0; x < map->width; x++) {
        const Room *room = room_map_at(map, (Panel){x, y});

        if (room && room->doors[SOUTH] != DOOR_NONE)
            column +=
                printf("%*c", x * pitch + digits + 2 - column, SOUTH_SIGNS[room->doors[SOUTH]]);
    }
    putchar('\n');
}

static void print_map(const RoomMap *map, const char *seed, int floor)
{
    int digits = snprintf(NULL, 0, "%d", map->room_count - 1);

    fputs("seed ", stdout);
    console_print_text(seed);
    printf(", floor %d: %d rooms in %d x %d\n\n", floor, map->room_count, map->width, map->height);
    for (int y = 0; y < map->height; y++)
        print_row(map, y, digits);
}

/* Reads a seed that has `more` numbers after it. */
static bool read_first_seed(const char *seed, int more, long long *number)
{
    char *end;

    errno = 0;
    *number = strtoll(seed, &end, 10);
    return end != seed && !*end && !errno && *number <= LLONG_MAX - more;
}

static Status print_maps(const RoomMapRules *rules, const char *seed, int floor, int count,
                         bool json)
{
    long long first = 0;
    char later_seed[32];

    if (count > 1 && !read_first_seed(seed, count - 1, &first))
        return refuse("--count needs a seed that is a number to count on from, not \"%s\"", seed);
    for (int i = 0; i < count && console_works(); i++) {
        if (i > 0) {
            snprintf(later_seed, sizeof later_seed, "%lld", first + i);
            seed = later_seed;
        }
        RoomMap map = room_map_make(rules, build_map_stream(*rules, seed, floor), NULL);

        if (json)
            map_write_json(&map, stdout);
        else
            print_map(&map, seed, floor);
        room_map_free(&map);
    }
    if (!json)
        puts("rooms: @ start  > exit  ? secret  k key  $ chest    doors: - | open  = locked  % "
             "hidden");
    return STATUS_YES;
}

Status command_map(int argc, char **argv)
{
    const char *seed = NULL;
    int floor = 1;
    int rooms = 0;
    int keys = 0;
    int count = 1;
    bool no_guards = false;
    bool json = false;
    const char *mod = NULL;
    const Option options[] = {
        {"seed", "S", "a number or any word; required", .text = &seed},
        {"floor", "F", "which floor of that game (default 1)", .number = &floor, 1, FLOOR_COUNT},
        {"rooms", "N", "this many rooms, in place of the floor's own limit", .number = &rooms,
         ROOM_LIMIT_LOW, ROOM_LIMIT_HIGH},
        {"keys", "K", "keys carried in (default 0)", .number = &keys, 0, INT_MAX},
        {"count", "C", "C maps, for consecutive numeric seeds", .number = &count, 1, MOST_MAPS},
        {"no-guards", NULL, "let locks outnumber keys", .flag = &no_guards},
        mod_option(&mod),
        {"json", NULL, "print one line of JSON a map", .flag = &json},
    };
    const Usage usage = {"fairhaunt map", "Draws the room map of a floor, as the game makes it.",
                         .options = options, .option_count = COUNT_OF(options)};
    Setup setup;
    Status status;
    Error error;

    if (!options_read(&usage, argc, argv, &status))
        return status;
    if (!seed)
        return refuse("--seed is missing; see fairhaunt map --help");

    Content *content = seed_set(&setup, seed, &error) ? mod_load(mod, &error) : NULL;

    if (!content)
        return refuse("%s", error.message);
    if (rooms)
        content->floors[floor - 1].rooms = rooms;

    RoomMapRules rules = build_map_rules(content, floor, keys, !no_guards);

    content_free(content);
    return print_maps(&rules, seed, floor, count, json);
}
