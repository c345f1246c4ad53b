// All four techniques from C++. Rules begin as {}, since a field that is 0 has its usual meaning.
#include <iostream>
#include <vector>

#include "techniques/area.h"
#include "techniques/exit_check.h"
#include "techniques/regeneration.h"
#include "techniques/room_map.h"
#include "techniques/safety_path.h"

namespace
{

void make_map()
{
    RoomMapRules rules = room_map_rules(30);
    RoomMap map = room_map_make(&rules, random_stream("dungeon", "map", 1), nullptr);

    for (const Room &room : std::vector<Room>(map.rooms, map.rooms + map.room_count)) {
        if (room.key_room != NO_ROOM)
            std::cout << "room " << room.number << " is " << room.distance
                      << " doors away, and its key is in room " << room.key_room << '\n';
    }
    room_map_free(&map);
}

void cross(Grid cave, Panel from, Panel to)
{
    Footings footings{};
    ExitQuestion question{};

    footings.of[uint8_t{'.'}] = FOOTING_CROSSED;
    question.grid = cave;
    question.footings = &footings;
    question.start = from;
    question.targets = &to;
    question.target_count = 1;
    std::cout << "across the cave: " << exit_check(&question, nullptr).waves << " steps, or ";
    question.diagonals = true;
    std::cout << exit_check(&question, nullptr).waves << " with diagonals\n";
}

void make_cave()
{
    const Box box{0, 0, 21, 15};
    const Panel corners[] = {{1, 1}, {19, 13}};
    std::vector<uint8_t> cells(21 * 15, '#');
    Random random = random_stream("dungeon", "cave", 1);
    AreaStatus status = AREA_LEFT;
    RegenerationWatch watch{};
    AreaTheme theme{};
    AreaRequest request{};
    Error error;

    request.grid = grid_over(cells.data(), box.width, box.height);
    request.wall = '#';
    request.floor = '.';
    request.anchors = corners;
    request.anchor_count = 2;
    if (!area_validate(&request, &error))
        std::cout << error.message << '\n';
    theme.weights[STYLE_CAVE] = 1;
    request.theme = &theme;
    watch.player = {30, 7};
    watch.distance = REGENERATION_DISTANCE;
    if (regeneration_claim(&status, box, &watch))
        area_generate(&request, &random);
    cross(request.grid, corners[0], corners[1]);
}

// A diver sinks or swims, a pixel a tick, between mines.
void make_dive()
{
    std::vector<SafetyMoment> route(3001);
    std::vector<Obstacle> mines(200);
    Random random = random_stream("dungeon", "dive", 1);
    SafetyCourse course{};
    SafetyRules rules{};
    SafetyWorld &sea = rules.world;
    Error error;

    sea.height = 200 * FIXED_ONE;
    sea.start.y = sea.height / 2;
    sea.radius = 8 * FIXED_ONE;
    sea.input_count = 2;
    sea.least_hold = 15;
    sea.most_hold = 60;
    sea.passing_ticks = 14;
    sea.step = [](const void *, SafetyBody diver, int swims, int) {
        diver.y += swims ? -FIXED_ONE : FIXED_ONE;
        return diver;
    };
    sea.is_fatal = [](const void *, SafetyBody diver, int) {
        return diver.y < 0 || diver.y > 200 * FIXED_ONE;
    };
    sea.draw = [](const void *, Random *stream, int) {
        Obstacle mine{};

        mine.y = random_below(stream, 200 * FIXED_ONE);
        return mine;
    };
    sea.pose = [](const void *, const Obstacle *mine, int tick) {
        return shape_circle({(mine->level_tick - tick) * 2 * FIXED_ONE, mine->y}, 20 * FIXED_ONE);
    };
    rules.calm_ticks = 200;
    rules.first_gap = rules.last_gap = 20;
    course.route = route.data();
    course.route_room = static_cast<int>(route.size());
    course.obstacles = mines.data();
    course.obstacle_room = static_cast<int>(mines.size());
    if (safety_path_extend(&course, &rules, 3000, &random, nullptr, &error))
        std::cout << "a way through " << course.obstacle_count << " mines\n";
    else
        std::cout << error.message << '\n';
}

} // namespace

int main()
{
    make_map();
    make_cave();
    make_dive();
}
