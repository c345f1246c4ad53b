#include "support/check.h"

#include "techniques/room_map.h"

enum { UNREACHED = -1, ANY_DOOR = 1 << DOOR_OPEN | 1 << DOOR_LOCKED | 1 << DOOR_HIDDEN };

typedef struct {
    int doors, locks, secrets, keys, stubs, exits;
} Census;

static RoomMap make(RoomMapRules rules, int seed)
{
    return room_map_make(&rules, random_stream("test", "room map", seed), NULL);
}

/* Any chances at all, the ends of their ranges included. */
static RoomMapRules draw_rules(int seed)
{
    static const int CHANCES[] = {0, 10, 30, 50, 80, 100};
    Random random = random_stream("test", "rules", seed);
    RoomMapRules rules = room_map_rules(random_between(&random, 2, seed % 2 ? 6 : 60));
    int *chances[] = {&rules.door_chance, &rules.lock_chance, &rules.secret_chance,
                      &rules.key_chance, &rules.chest_chance};

    for (int i = 0; i < COUNT_OF(chances); i++)
        *chances[i] = CHANCES[random_below(&random, COUNT_OF(CHANCES))];
    rules.keys_carried = random_below(&random, 3);
    return rules;
}

static bool is_locked(const Room *room)
{
    return room->number > 0 && room_door_count(room) == 1 && room_has_door(room, DOOR_LOCKED);
}

static Census census_of(const RoomMap *map)
{
    Census census = {0};

    for (const Room *room = map->rooms; room < map->rooms + map->room_count; room++) {
        for (Direction side = EAST; side <= SOUTH; side++) {
            census.doors += room->doors[side] != DOOR_NONE;
            census.locks += room->doors[side] == DOOR_LOCKED;
        }
        census.secrets += room->type == ROOM_SECRET;
        census.exits += room->type == ROOM_EXIT;
        census.keys += room->key;
        census.stubs += room->stub;
    }
    return census;
}

/* By relaxation and by position, where the map itself goes breadth first and by links. `passable`
 * has a bit for each kind of Door. */
static void find_distances(const RoomMap *map, unsigned passable, int *distances)
{
    for (int number = 0; number < map->room_count; number++)
        distances[number] = number == 0 ? 0 : UNREACHED;
    for (bool lowered = true; lowered;) {
        lowered = false;
        for (int i = 0; i < map->room_count * DIRECTION_COUNT; i++) {
            const Room *room = &map->rooms[i / DIRECTION_COUNT];
            Direction side = (Direction)(i % DIRECTION_COUNT);

            if (distances[room->number] == UNREACHED || !(passable >> room->doors[side] & 1))
                continue;
            int *beyond = &distances[room_map_at(map, panel_toward(room->at, side))->number];

            if (*beyond == UNREACHED || *beyond > distances[room->number] + 1) {
                *beyond = distances[room->number] + 1;
                lowered = true;
            }
        }
    }
}

static void assert_well_formed(const RoomMap *map, int limit)
{
    bool touches[DIRECTION_COUNT] = {false};

    assert_int_equal(map->room_count, limit);
    for (int number = 0; number < limit; number++) {
        const Room *room = &map->rooms[number];

        assert_int_equal(room->number, number);
        assert_ptr_equal(room_map_at(map, room->at), room);
        assert_int_equal(room->type == ROOM_START, number == 0);
        for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
            Panel at = panel_toward(room->at, side);
            const Room *beyond = room_map_at(map, at);

            assert_int_equal(room->doors[side],
                             beyond ? beyond->doors[direction_opposite(side)] : DOOR_NONE);
            if (room->doors[side] == DOOR_HIDDEN)
                assert_true((room->type == ROOM_SECRET) != (beyond->type == ROOM_SECRET));
            if (room->doors[side] == DOOR_LOCKED)
                assert_true(is_locked(room) != is_locked(beyond));
            touches[side] |= !box_holds((Box){0, 0, map->width, map->height}, at);
        }
        if (room->type == ROOM_SECRET)
            assert_true(room_door_count(room) == 1 && room_has_door(room, DOOR_HIDDEN));
    }
    assert_true(touches[NORTH] && touches[EAST] && touches[SOUTH] && touches[WEST]);
}

static void assert_keys_suffice(const RoomMap *map, int carried)
{
    Census census = census_of(map);
    int distances[ROOM_LIMIT_HIGH];

    assert_int_equal(census.keys, int_max(0, census.locks - carried));
    find_distances(map, 1 << DOOR_OPEN, distances);
    for (int number = 0; number < map->room_count; number++) {
        const Room *room = &map->rooms[number];

        assert_int_equal(distances[number] == UNREACHED,
                         is_locked(room) || room->type == ROOM_SECRET);
        assert_false(room->key && distances[number] == UNREACHED);
    }
}

static void assert_exit_follows_the_rule(const RoomMap *map)
{
    int distances[ROOM_LIMIT_HIGH] = {0};
    int furthest = 0;
    int chosen = NO_ROOM;

    find_distances(map, ANY_DOOR, distances);
    for (int number = map->room_count - 1; number >= 0; number--) {
        assert_int_not_equal(distances[number], UNREACHED);
        if (map->rooms[number].type != ROOM_SECRET && distances[number] >= distances[furthest])
            furthest = number;
    }
    for (int number = map->room_count - 1; number >= 0; number--) {
        if (is_locked(&map->rooms[number]) && distances[number] * 2 >= distances[furthest] &&
            (chosen == NO_ROOM || distances[number] >= distances[chosen]))
            chosen = number;
    }
    assert_int_equal(census_of(map).exits, 1);
    assert_int_equal(map->rooms[chosen == NO_ROOM ? furthest : chosen].type, ROOM_EXIT);
}

static void assert_records_tell_the_truth(const RoomMap *map)
{
    int distances[ROOM_LIMIT_HIGH] = {0};
    bool claimed[ROOM_LIMIT_HIGH] = {false};

    find_distances(map, ANY_DOOR, distances);
    for (const Room *room = map->rooms; room < map->rooms + map->room_count; room++) {
        assert_int_equal(room->distance, distances[room->number]);
        assert_int_equal(room->key_room != NO_ROOM, is_locked(room));
        if (room->key_room == NO_ROOM)
            continue;
        assert_in_range(room->key_room, 0, room->number - 1);
        assert_true(map->rooms[room->key_room].key || map->rooms[room->key_room].stub);
        assert_false(claimed[room->key_room]);
        claimed[room->key_room] = true;
    }
}

static void assert_sound(RoomMapRules rules, int seed)
{
    RoomMap map = make(rules, seed);

    assert_well_formed(&map, rules.limit);
    assert_keys_suffice(&map, rules.keys_carried);
    assert_exit_follows_the_rule(&map);
    assert_records_tell_the_truth(&map);
    room_map_free(&map);
}

TEST(two_rooms_are_a_start_and_an_exit_that_is_never_hidden)
{
    RoomMapRules rules = {.limit = 2, .secret_chance = 100, .guard = true};
    RoomMap map = make(rules, 1);

    assert_int_equal(map.width * map.height, 2);
    assert_int_equal(map.rooms[1].type, ROOM_EXIT);
    assert_true(room_has_door(&map.rooms[1], DOOR_OPEN));
    room_map_free(&map);
}

/* Every side of the start draws a door, so five rooms are a cross with one key, in the middle. */
TEST(one_key_allows_one_lock_and_without_the_guard_four)
{
    RoomMapRules rules = {5, .door_chance = 100, .lock_chance = 100, .key_chance = 100};
    RoomMap unguarded = make(rules, 1);

    assert_panel(unguarded.rooms[0].at, 1, 1);
    assert_int_equal(census_of(&unguarded).locks, 4);
    assert_int_equal(census_of(&unguarded).keys, 1);

    rules.guard = true;
    RoomMap guarded = make(rules, 1);

    /* Room 1 uses the start's key. Room 2 has to stay open, and its key allows a lock on room 3. */
    for (int number = 0; number < 5; number++) {
        assert_int_equal(is_locked(&guarded.rooms[number]), number % 2);
        assert_int_equal(guarded.rooms[number].key, number == 0 || number == 2);
    }
    assert_int_equal(guarded.rooms[1].key_room, 0);
    assert_int_equal(guarded.rooms[3].key_room, 2);
    assert_true(guarded.rooms[4].stub);
    assert_int_equal(guarded.rooms[1].type, ROOM_EXIT);
    room_map_free(&unguarded);
    room_map_free(&guarded);
}

TEST(any_rules_give_a_sound_map)
{
    for (int seed = 0; seed < 6000; seed++)
        assert_sound(draw_rules(seed), seed);
}

TEST(the_largest_maps_are_sound)
{
    RoomMapRules rules = room_map_rules(ROOM_LIMIT_HIGH);

    for (rules.door_chance = 0; rules.door_chance <= 100; rules.door_chance += 25)
        assert_sound(rules, rules.door_chance);
}

TEST(keys_carried_change_only_which_keys_become_stubs)
{
    for (int seed = 0; seed < 500; seed++) {
        RoomMapRules rules = draw_rules(seed);
        RoomMap first = make(rules, seed);

        rules.keys_carried += 2;
        RoomMap second = make(rules, seed);

        for (int number = 0; number < rules.limit; number++) {
            const Room *a = &first.rooms[number];
            const Room *b = &second.rooms[number];

            assert_panel(a->at, b->at.x, b->at.y);
            assert_memory_equal(a->doors, b->doors, sizeof a->doors);
            assert_true(a->type == b->type && a->chest == b->chest);
            assert_int_equal(a->key || a->stub, b->key || b->stub);
        }
        room_map_free(&first);
        room_map_free(&second);
    }
}

TEST(most_floors_of_20_rooms_have_a_loop_a_lock_and_a_secret_room)
{
    enum { FLOORS = 2000 };
    int looped = 0;
    int locked = 0;
    int secret = 0;
    int all = 0;

    for (int seed = 0; seed < FLOORS; seed++) {
        RoomMap map = make(room_map_rules(20), seed);
        Census census = census_of(&map);

        looped += census.doors >= map.room_count;
        locked += census.locks > 0;
        secret += census.secrets > 0;
        all += census.doors >= map.room_count && census.locks > 0 && census.secrets > 0;
        room_map_free(&map);
    }
    print_message("of %d floors, %d have a loop, %d a lock, %d a secret room, and %d all three\n",
                  FLOORS, looped, locked, secret, all);
    assert_true(all > FLOORS / 2);
}

typedef struct {
    int counts[MAP_STEP_KIND_COUNT];
    bool unmatched[ROOM_LIMIT_HIGH];
} Hearing;

static void hear(void *context, MapStep step)
{
    Hearing *hearing = context;

    hearing->counts[step.kind]++;
    if (step.kind == MAP_STEP_KEY)
        hearing->unmatched[step.room] = true;
    if (step.kind == MAP_STEP_LOCKED) {
        assert_true(hearing->unmatched[step.other]);
        hearing->unmatched[step.other] = false;
    }
}

TEST(the_listener_hears_all_that_is_made_and_each_lock_after_its_own_key)
{
    for (int seed = 0; seed < 500; seed++) {
        RoomMapRules rules = draw_rules(seed);
        Hearing hearing = {0};
        const int *heard = hearing.counts;
        RoomMap map = room_map_make(&rules, random_stream("test", "room map", seed),
                                    &(MapListener){hear, &hearing});
        RoomMap unheard = make(rules, seed);
        Census census = census_of(&unheard);

        assert_int_equal(heard[MAP_STEP_GREW], rules.limit - 1);
        assert_int_equal(heard[MAP_STEP_GREW] + heard[MAP_STEP_JOINED], census.doors);
        assert_int_equal(heard[MAP_STEP_LOCKED], census.locks);
        assert_int_equal(heard[MAP_STEP_HIDDEN], census.secrets);
        assert_int_equal(heard[MAP_STEP_MEASURED], rules.limit);
        assert_int_equal(heard[MAP_STEP_KEPT], census.keys);
        assert_int_equal(heard[MAP_STEP_STUB], census.stubs);
        room_map_free(&map);
        room_map_free(&unheard);
    }
}

static void assert_invalid(RoomMapRules rules, const char *message)
{
    RoomMap map = make(rules, 1);
    Error error;

    assert_int_equal(map.room_count, 0);
    assert_null(room_map_at(&map, (Panel){0, 0}));
    assert_false(room_map_validate(&rules, &error));
    assert_contains(error.message, message);
    room_map_free(&map);
}

TEST(a_bad_field_is_named)
{
    assert_invalid(room_map_rules(0), "limit must be from 2 to 2500, not 0");
    assert_invalid(room_map_rules(ROOM_LIMIT_HIGH + 1), "limit must");
    assert_invalid((RoomMapRules){.limit = 5, .keys_carried = -1}, "keys_carried must");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_rooms_are_a_start_and_an_exit_that_is_never_hidden),
        cmocka_unit_test(one_key_allows_one_lock_and_without_the_guard_four),
        cmocka_unit_test(any_rules_give_a_sound_map),
        cmocka_unit_test(the_largest_maps_are_sound),
        cmocka_unit_test(keys_carried_change_only_which_keys_become_stubs),
        cmocka_unit_test(most_floors_of_20_rooms_have_a_loop_a_lock_and_a_secret_room),
        cmocka_unit_test(the_listener_hears_all_that_is_made_and_each_lock_after_its_own_key),
        cmocka_unit_test(a_bad_field_is_named),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
