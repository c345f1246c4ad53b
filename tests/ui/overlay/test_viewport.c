#include "support/check.h"
#include "ui/overlay/diagram/viewport.h"

TEST(input_before_the_first_frame_moves_nothing)
{
    Viewport viewport = {.content = {0, 0, 10, 10}, .zoom = 1};
    Panel panel;

    assert_false(viewport_panel_at(&viewport, (SDL_Point){40, 30}, &panel));
    assert_panel(panel, 0, 0);
    viewport_nudge(&viewport, EAST);
    viewport_place(&viewport, (SDL_Rect){0, 0, 100, 100});
    assert_true(viewport_panel_at(&viewport, (SDL_Point){45, 35}, &panel));
    assert_panel(panel, 4, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(input_before_the_first_frame_moves_nothing)};

    return cmocka_run_group_tests(tests, NULL, NULL);
}
