#include "ui/overlay/exit/playback.h"

enum { STEPS_A_SECOND = 4 };

void *exit_playback_new(const DiagramKind *kind, size_t size)
{
    Diagram *diagram = diagram_new(kind, size);

    diagram->timeline.rate = STEPS_A_SECOND;
    diagram->viewport.grain = SPRITE_PANEL;
    return diagram;
}

void exit_playback_release(Diagram *diagram)
{
    exit_history_free(&((ExitPlayback *)diagram)->history);
}

ExitListener exit_playback_renew(ExitPlayback *playback)
{
    playback->hovering = false;
    return exit_history_renew(&playback->history);
}

void exit_playback_show(ExitPlayback *playback, const ExitTrace *trace)
{
    Grid grid = trace->question.grid;
    int last = 2 * trace->answer.waves;

    playback->shown = trace;
    playback->diagram.viewport.content = (SDL_FRect){0, 0, (float)grid.width, (float)grid.height};
    timeline_load(&playback->diagram.timeline, last, last);
}

void exit_playback_try(ExitPlayback *playback, Panel chair)
{
    exit_history_ask(&playback->history, chair, &playback->history.tried);
    exit_playback_show(playback, &playback->history.tried);
}

bool exit_playback_panel_at(const ExitPlayback *playback, SDL_Point pixel, Panel *panel)
{
    return viewport_panel_at(&playback->diagram.viewport, pixel, panel) &&
           grid_holds(playback->history.standing.question.grid, *panel);
}

int exit_playback_wave(const ExitPlayback *playback)
{
    return (playback->diagram.timeline.step + 1) / 2;
}

WaveState exit_playback_state(const ExitPlayback *playback, Panel panel)
{
    int step = playback->diagram.timeline.step;
    bool promoted = step == 0 || (step % 2 == 0 && !exit_playback_answered(playback));

    return exit_trace_state(playback->shown, panel, exit_playback_wave(playback), promoted);
}

void exit_playback_follow(ExitPlayback *playback, const Canvas *canvas)
{
    Panel panel;
    bool hovering = playback->may_hover &&
                    viewport_hovers(&playback->diagram.viewport, canvas, &panel) &&
                    grid_holds(playback->history.standing.question.grid, panel);

    if (hovering &&
        !(playback->hovering && panel_equal(panel, playback->history.hovered.candidate)))
        exit_history_ask(&playback->history, panel, &playback->history.hovered);
    playback->hovering = hovering;
    playback->diagram.restless =
        playback->shading && !exit_history_seek_refusals(&playback->history);
}
