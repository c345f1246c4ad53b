#include "ui/overlay/live/survey.h"

#include "game/model/chair.h"
#include "game/model/floor.h"
#include "game/model/item.h"
#include "game/rules/gate.h"

/* A long check runs faster, so that it is over before the next key. */
enum { WAVE_MS = 40, LONGEST_CHECK_MS = 600, PAUSE_MS = 200 };

void survey_free(Survey *survey)
{
    exit_history_free(&survey->history);
}

void survey_note(Survey *survey)
{
    survey->fresh = survey->settled = false;
}

static void renew(Survey *survey, Uint64 now)
{
    const Game *game = survey->live->game;
    ExitListener listener = exit_history_renew(&survey->history);

    gate_route_holds(game, &listener);
    survey->history.wide = chair_rules(game, game->hand.queue[0])->wide;
    survey->area = floor_area_extent(&game->floor, floor_area_at(&game->floor, game->player.at));
    if (survey->turn != game->turn) /* a step into a wall does not run the waves again */
        survey->began = now;
    survey->turn = game->turn;
    survey->fresh = true;
}

/* One check after another. Returns whether the last has ended. */
static bool run_waves(Survey *survey, Uint64 elapsed)
{
    const Checks *checks = &survey->live->checks;

    survey->trace = &survey->history.standing;
    survey->checked = survey->area;
    survey->wave = survey->trace->answer.waves;
    for (const Check *check = checks->all; check < checks->all + checks->count; check++) {
        int waves = check->trace.answer.waves;
        Uint64 length = (Uint64)int_min(waves * WAVE_MS, LONGEST_CHECK_MS);

        survey->trace = &check->trace;
        survey->checked = check->area;
        survey->wave = elapsed < length ? 1 + (int)(elapsed * (Uint64)waves / length) : waves;
        if (elapsed < length + PAUSE_MS)
            return false;
        elapsed -= length + PAUSE_MS;
    }
    return true;
}

void survey_follow(Survey *survey, const Canvas *canvas)
{
    if (!survey->fresh)
        renew(survey, canvas->now);

    bool sought = exit_history_seek_refusals(&survey->history);
    bool ended = run_waves(survey, canvas->settings->reduced_motion ? UINT64_MAX
                                                                    : canvas->now - survey->began);

    survey->settled = sought && ended;
}

bool survey_refuses(const Survey *survey, Panel panel)
{
    const Game *game = survey->live->game;

    if (!box_holds(survey->area, panel) || floor_terrain(&game->floor, panel) != TERRAIN_FLOOR ||
        panel_equal(panel, game->player.at))
        return false;
    return (exit_history_refuses(&survey->history, box_inside(survey->area, panel)) ||
            gate_is_target(game, panel)) &&
           !item_at(game, panel);
}

bool survey_refuses_pair(const Survey *survey, Panel panel, Direction toward)
{
    return exit_history_refuses_pair(&survey->history, box_inside(survey->area, panel), toward);
}
