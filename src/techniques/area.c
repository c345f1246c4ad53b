#include "techniques/area.h"

#include <limits.h>
#include <stdint.h>

#include "base/grid.h"
#include "base/panel.h"
#include "base/random.h"
#include "techniques/area/draft.h"
#include "techniques/panel_set.h"

enum { MOST_TRIES = 4 };

const char *area_style_name(AreaStyle style)
{
    static const char *const NAMES[STYLE_COUNT] = {
        [STYLE_PASSAGE] = "passage", [STYLE_TEMPLATE] = "template", [STYLE_CAVE] = "cave",
        [STYLE_VAULTS] = "vaults",   [STYLE_COUNTERS] = "counters", [STYLE_PILLARS] = "pillars",
        [STYLE_STACKS] = "stacks",   [STYLE_EAVES] = "eaves",       [STYLE_ARENA] = "arena",
    };

    return NAMES[style];
}

static void tell(const Draft *draft, AreaStep step)
{
    const AreaListener *listener = draft->request->listener;

    if (listener)
        listener->hear(listener->context, step, &draft->floor, &draft->layout);
}

static PanelSet read_floor(const AreaRequest *request)
{
    Grid grid = request->grid;
    PanelSet floor = panel_set_empty(grid.height);

    for (int y = 1; y < grid.height - 1; y++) {
        for (int x = 1; x < grid.width - 1; x++) {
            if (*grid_at(grid, (Panel){x, y}) != request->wall)
                panel_set_add(&floor, (Panel){x, y});
        }
    }
    return floor;
}

static void write_floor(const AreaRequest *request, const PanelSet *floor)
{
    Grid grid = request->grid;
    const uint8_t bytes[] = {request->wall, request->floor};
    PanelSet kept = panel_set_empty(grid.height);

    for (int i = 0; i < request->doorway_count; i++)
        panel_set_add(&kept, request->doorways[i]);
    if (request->stairs)
        panel_set_add(&kept, *request->stairs);
    for (int y = 0; y < grid.height; y++) {
        for (int x = 0; x < grid.width; x++) {
            Panel panel = {x, y};

            if (!panel_set_has(&kept, panel))
                *grid_at(grid, panel) = bytes[panel_set_has(floor, panel)];
        }
    }
}

static Draft try_layout(const AreaRequest *request, Random *random, const PanelSet *old_floor)
{
    Grid grid = request->grid;
    PanelSet none = panel_set_empty(grid.height);
    Draft draft = {.request = request,
                   .random = random,
                   .inside = {1, 1, grid.width - 2, grid.height - 2},
                   .floor = none,
                   .needed = none,
                   .chairs = none,
                   .hazards = none};

    draft_plan(&draft);
    draft_lay_corridors(&draft);
    tell(&draft, AREA_STEP_CORRIDORS);
    if (draft.layout.drawn_from)
        draft_lay_template(&draft);
    else
        draft_lay_style(&draft);
    tell(&draft, AREA_STEP_ROOM);
    draft_join(&draft);
    draft.layout.changed = panel_set_difference(&draft.floor, old_floor);
    tell(&draft, AREA_STEP_JOIN);
    return draft;
}

static bool validate_doorways(const AreaRequest *request, Box inside, Error *error)
{
    if (!error_unless_within(error, "doorway_count", request->doorway_count, 0, INT_MAX) ||
        !error_unless(error, "doorways", request->doorways || !request->doorway_count, "be given"))
        return false;
    for (int i = 0; i < request->doorway_count; i++) {
        Panel at = request->doorways[i];
        Panel mouth = {int_clamp(at.x, 1, inside.width), int_clamp(at.y, 1, inside.height)};

        if (!grid_holds(request->grid, at) || panel_steps(at, mouth) != 1)
            return error_set(error, "doorways[%d] must be in the ring, and not at a corner", i);
        if (request->stairs && panel_equal(*request->stairs, mouth))
            return error_set(error, "stairs must not be just inside doorways[%d]", i);
    }
    return true;
}

static bool validate_anchors(const AreaRequest *request, Box inside, Error *error)
{
    if (!error_unless_within(error, "anchor_count", request->anchor_count, 0, INT_MAX) ||
        !error_unless(error, "anchors", request->anchors || !request->anchor_count, "be given"))
        return false;
    for (int i = 0; i < request->anchor_count; i++) {
        if (!box_holds(inside, request->anchors[i]))
            return error_set(error, "anchors[%d] must be inside the ring", i);
    }
    return error_unless(error, "stairs", !request->stairs || box_holds(inside, *request->stairs),
                        "be inside the ring");
}

static bool validate_theme(const AreaTheme *theme, Error *error)
{
    enum { MOST_WEIGHT = INT_MAX / STYLE_COUNT };

    for (int i = 0; i < STYLE_COUNT; i++) {
        if (theme->weights[i] > MOST_WEIGHT)
            return error_set(error, "theme->weights[%d] must be at most %d", i, MOST_WEIGHT);
    }
    if (!error_unless_within(error, "theme->template_count", theme->template_count, 0, INT_MAX) ||
        !error_unless(error, "theme->templates", theme->templates || !theme->template_count,
                      "be given"))
        return false;
    for (int i = 0; i < theme->template_count; i++) {
        if (!grid_validate(theme->templates[i].grid, "grid", error))
            return error_prefix(error, "theme->templates[%d].", i);
    }
    return true;
}

bool area_validate(const AreaRequest *request, Error *error)
{
    Grid grid = request->grid;

    if (!error_unless_within(error, "grid.width", grid.width, AREA_LEAST_SIDE, AREA_MOST_SIDE) ||
        !error_unless_within(error, "grid.height", grid.height, AREA_LEAST_SIDE, AREA_MOST_SIDE))
        return false;

    Box inside = {1, 1, grid.width - 2, grid.height - 2};

    return grid_validate(grid, "grid", error) &&
           error_unless(error, "floor", request->floor != request->wall, "differ from wall") &&
           validate_doorways(request, inside, error) && validate_anchors(request, inside, error) &&
           error_unless_within(error, "need", (int)request->need, NEED_NOTHING, NEED_ARENA) &&
           error_unless(error, "theme", request->theme, "be given") &&
           validate_theme(request->theme, error);
}

AreaLayout area_generate(const AreaRequest *request, Random *random)
{
    Error unread;

    if (!area_validate(request, &unread))
        return (AreaLayout){.invalid = true};

    PanelSet old_floor = read_floor(request);
    Draft draft = try_layout(request, random, &old_floor);

    for (int tries = 1; tries < MOST_TRIES && draft.layout.changed < AREA_LEAST_CHANGE; tries++) {
        tell(&draft, AREA_STEP_TOO_ALIKE);
        draft = try_layout(request, random, &old_floor);
    }
    if (draft.layout.changed < AREA_LEAST_CHANGE) {
        tell(&draft, AREA_STEP_TOO_ALIKE);
        draft_force_change(&draft, &old_floor);
        tell(&draft, AREA_STEP_JOIN);
    }
    draft_wish_contents(&draft);
    tell(&draft, AREA_STEP_CONTENTS);
    write_floor(request, &draft.floor);
    return draft.layout;
}
