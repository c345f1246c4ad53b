#include "support/areas.h"

#include <string.h>

#include "support/check.h"

enum { OUTSIDE = '?', REACHED = '*' };

typedef uint8_t Cells[PLOT_STRIDE * PLOT_STRIDE];

static Grid window_on(uint8_t *cells, int width, int height)
{
    return grid_window(grid_over(cells, PLOT_STRIDE, PLOT_STRIDE), (Box){1, 1, width, height});
}

void plot_open(Plot *plot, int width, int height, int sides, const AreaTheme *theme, Random *random)
{
    AreaRequest *request = &plot->request;

    memset(plot->cells, OUTSIDE, sizeof plot->cells);
    *request = (AreaRequest){.grid = window_on(plot->cells, width, height),
                             .wall = '#',
                             .floor = '.',
                             .doorways = plot->doorways,
                             .anchors = plot->anchors,
                             .theme = theme};
    grid_fill(request->grid, '#');
    for (Direction side = 0; side < DIRECTION_COUNT; side++) {
        int x = random_between(random, 1, width - 2);
        int y = random_between(random, 1, height - 2);
        Panel on_side[] = {{x, 0}, {width - 1, y}, {x, height - 1}, {0, y}};

        if (sides & 1 << side) {
            plot->doorways[request->doorway_count++] = on_side[side];
            *grid_at(request->grid, on_side[side]) = (uint8_t) "+=%"[random_below(random, 3)];
        }
    }
}

void plot_add_anchor(Plot *plot, Panel at)
{
    assert_true(plot->request.anchor_count < PLOT_MOST_ANCHORS);
    plot->anchors[plot->request.anchor_count++] = at;
}

void plot_add_stairs(Plot *plot, Panel at)
{
    plot->request.stairs = &plot->anchors[plot->request.anchor_count];
    plot_add_anchor(plot, at);
    *grid_at(plot->request.grid, at) = '>';
}

static void require(const Plot *plot, bool holds, const char *promise)
{
    Grid grid = plot->request.grid;

    if (holds)
        return;
    for (int y = 0; y < grid.height; y++)
        print_error("%.*s\n", grid.width, (const char *)grid_at(grid, (Panel){0, y}));
    fail_msg("not so: %s", promise);
}

static bool is_floor(const Plot *plot, Panel panel)
{
    return grid_holds(plot->request.grid, panel) && *grid_at(plot->request.grid, panel) == '.';
}

/* Marks what can be walked to, by sweeping until nothing changes. Doorways, stairs and the
 * first so many of the layout's chairs are not crossed. Returns whether any floor is left over. */
static bool any_floor_apart(const Plot *plot, Panel start, const AreaLayout *layout, int chairs)
{
    Cells cells;
    Grid grid = window_on(memcpy(cells, plot->cells, sizeof cells), plot->request.grid.width,
                          plot->request.grid.height);

    for (int i = 0; i < chairs; i++)
        *grid_at(grid, layout->chairs[i]) = 'h';
    *grid_at(grid, start) = REACHED;
    for (bool spread = true; spread;) {
        spread = false;
        for (int i = PLOT_STRIDE; i < (grid.height + 1) * PLOT_STRIDE; i++) {
            if (cells[i] == '.' &&
                (cells[i - 1] == REACHED || cells[i + 1] == REACHED ||
                 cells[i - PLOT_STRIDE] == REACHED || cells[i + PLOT_STRIDE] == REACHED)) {
                cells[i] = REACHED;
                spread = true;
            }
        }
    }
    return memchr(cells, '.', sizeof cells);
}

static bool touches_floor(const Plot *plot, Panel panel)
{
    bool touches = false;

    for (Direction side = 0; side < DIRECTION_COUNT; side++)
        touches |= is_floor(plot, panel_toward(panel, side));
    return touches;
}

static void check_change(const Plot *plot, const Cells before, const AreaLayout *layout)
{
    Box inside = {2, 2, plot->request.grid.width - 2, plot->request.grid.height - 2};
    int changed = 0;

    for (int i = 0; i < (int)sizeof(Cells); i++) {
        uint8_t now = plot->cells[i];

        if (before[i] == '>' || !box_holds(inside, (Panel){i % PLOT_STRIDE, i / PLOT_STRIDE}))
            require(plot, now == before[i], "the ring, the stairs and all outside are kept");
        else
            require(plot, now == '#' || now == '.', "the rest is wall or floor");
        changed += (now == '#') != (before[i] == '#');
    }
    require(plot, changed >= 12, "at least 12 panels changed");
    require(plot, changed == layout->changed, "the layout counts them");
}

static void check_routes(const Plot *plot, const AreaLayout *layout)
{
    Panel clearing = layout->clearing;
    const AreaRequest *request = &plot->request;
    Panel start = is_floor(plot, clearing) ? clearing : panel_toward(clearing, NORTH);

    for (int i = 0; i < 9; i++) {
        Panel near = {clearing.x - 1 + i % 3, clearing.y - 1 + i / 3};

        require(plot, strchr(".>", *grid_at(request->grid, near)), "the clearing is open");
    }
    require(plot, !any_floor_apart(plot, start, layout, 0), "all floor is joined");
    require(plot, !any_floor_apart(plot, start, layout, layout->chair_count),
            "no chair is in the way");
    for (int i = 0; i < request->doorway_count; i++)
        require(plot, touches_floor(plot, request->doorways[i]), "each doorway opens on floor");
    for (int i = 0; i < request->anchor_count; i++) {
        Panel at = request->anchors[i];
        bool is_stairs = *grid_at(request->grid, at) == '>';

        require(plot, is_stairs ? touches_floor(plot, at) : is_floor(plot, at),
                "each anchor can be reached");
    }
}

static void check_wishes(const Plot *plot, const Panel *wishes, int count, Panel clearing)
{
    const AreaRequest *request = &plot->request;

    for (const Panel *wish = wishes; wish < wishes + count; wish++) {
        require(plot, is_floor(plot, *wish), "wishes are on floor");
        require(plot, panel_span(*wish, clearing) > 1, "wishes keep off the clearing");
        for (int i = 0; i < request->doorway_count; i++)
            require(plot, panel_steps(*wish, request->doorways[i]) > 1, "doorways are left clear");
        for (int i = 0; i < request->anchor_count; i++)
            require(plot, !panel_equal(*wish, request->anchors[i]), "anchors are left bare");
    }
}

AreaLayout plot_generate(Plot *plot, Random *random)
{
    Cells before;

    memcpy(before, plot->cells, sizeof before);

    AreaLayout layout = area_generate(&plot->request, random);

    check_change(plot, before, &layout);
    check_routes(plot, &layout);
    check_wishes(plot, layout.chairs, layout.chair_count, layout.clearing);
    check_wishes(plot, layout.hazards, layout.hazard_count, layout.clearing);
    return layout;
}

bool plot_has_chokepoint(const Plot *plot, Box box)
{
    for (int i = 0; i < box.width * box.height; i++) {
        Panel at = {box.x + i % box.width, box.y + i / box.width};
        bool open[DIRECTION_COUNT];

        for (Direction side = 0; side < DIRECTION_COUNT; side++)
            open[side] = is_floor(plot, panel_toward(at, side));
        if (is_floor(plot, at) && open[NORTH] == open[SOUTH] && open[EAST] == open[WEST] &&
            open[NORTH] != open[EAST])
            return true;
    }
    return false;
}
