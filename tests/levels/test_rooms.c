#include "support/check.h"

#include "support/areas.h"
#include "support/games.h"

enum { ALL_SIDES = 15, PLACINGS = 12 * ALL_SIDES };

/* The game's own rooms are drawn to fill an area of this size, ring and all. */
enum { SNUG_WIDTH = 13, SNUG_HEIGHT = 11, MOST_DRAWN_CHAIRS = 3 };

static const AreaTheme *all_rooms(void)
{
    return &test_content()->floors[0].theme;
}

/* Joining may dig through a template, but must not lose a part of it. */
static int panels_lost(const Plot *plot, const RoomTemplate *room, Box box)
{
    int lost = 0;

    for (int i = 0; i < box.width * box.height; i++) {
        Panel at = {i % box.width, i / box.width};

        lost += *grid_at(room->grid, at) != '#';
        lost -= *grid_at(grid_window(plot->request.grid, box), at) != '#';
    }
    return lost;
}

/* Returns whether it has a chokepoint. */
static bool check_room(const RoomTemplate *room, int sides, Random *random)
{
    AreaTheme theme = {room->theme, {[STYLE_TEMPLATE] = 1}, room, 1};
    AreaLayout layout;
    Plot plot;
    int tries = 0;

    do { /* an arena is sometimes procedural */
        assert_true(tries++ < 20);
        plot_open(&plot, SNUG_WIDTH, SNUG_HEIGHT, sides, &theme, random);
        plot.request.need = room->arena ? NEED_ARENA : NEED_ROOM;
        layout = plot_generate(&plot, random);
    } while (layout.drawn_from != room);

    int lost = panels_lost(&plot, room, layout.room);

    if (lost > 1) /* one may go to make a chokepoint */
        fail_msg("%s loses floor with doors %d", room->title, sides);
    if (lost < 0 && sides == 0)
        fail_msg("%s has no clearing of 3 x 3 bare panels, so one is dug", room->title);
    if (layout.chair_count < 2)
        fail_msg("%s keeps %d chairs with doors %d", room->title, layout.chair_count, sides);

    bool has_chokepoint = plot_has_chokepoint(&plot, layout.room);

    plot_generate(&plot, random); /* even the same template must come back different */
    return has_chokepoint;
}

TEST(every_template_suits_every_set_of_doors)
{
    Random random = random_stream("rooms", "test", 0);

    for (int i = 0; i < all_rooms()->template_count; i++) {
        const RoomTemplate *room = &all_rooms()->templates[i];
        int chokepoints = 0;

        check_room(room, 0, &random);
        for (int placing = 0; placing < PLACINGS; placing++)
            chokepoints += check_room(room, 1 + placing % ALL_SIDES, &random);
        /* Now and then joining digs a room's one chokepoint away. */
        if (!room->arena && chokepoints < PLACINGS * 4 / 5)
            fail_msg("%s has a chokepoint %d times in %d", room->title, chokepoints, PLACINGS);
    }
}

static int count_glyph(const RoomTemplate *room, uint8_t glyph)
{
    Grid grid = room->grid;
    int count = 0;

    for (int i = 0; i < grid.width * grid.height; i++)
        count += *grid_at(grid, (Panel){i % grid.width, i / grid.width}) == glyph;
    return count;
}

TEST(every_template_leaves_room_to_fight)
{
    for (int i = 0; i < all_rooms()->template_count; i++) {
        const RoomTemplate *room = &all_rooms()->templates[i];
        int panels = room->grid.width * room->grid.height;

        if (count_glyph(room, '#') > panels * 2 / 5)
            fail_msg("%s is over two fifths wall", room->title);
        if (count_glyph(room, TEMPLATE_CHAIR) > MOST_DRAWN_CHAIRS)
            fail_msg("%s has too many chairs", room->title);
    }
}

TEST(every_floor_has_eight_rooms_and_an_arena_of_its_own)
{
    for (int floor = 0; floor < FLOOR_COUNT; floor++) {
        const AreaTheme *theme = &test_content()->floors[floor].theme;
        int rooms = 0;
        int arenas = 0;

        for (int i = 0; i < theme->template_count; i++) {
            if (theme->templates[i].theme == theme->number)
                ++*(theme->templates[i].arena ? &arenas : &rooms);
        }
        assert_true(rooms >= 8);
        assert_true(arenas >= 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_template_suits_every_set_of_doors),
        cmocka_unit_test(every_template_leaves_room_to_fight),
        cmocka_unit_test(every_floor_has_eight_rooms_and_an_arena_of_its_own),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
