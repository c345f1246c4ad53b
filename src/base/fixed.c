#include "base/fixed.h"

enum { QUARTER_TURN = FULL_TURN / 4 };

/* The sine of 0 to QUARTER_TURN, as x (a - x^2 (b - c x^2)) with x from 0 to 1. The coefficients
 * make it exact at both ends and wrong by under 1 part in 4,000 between them. */
static int quarter_sine(int angle)
{
    enum { A = 25728, B = 10520, C = 1176 };
    int x = angle * (UNIT_LENGTH / QUARTER_TURN);
    int squared = x * x / UNIT_LENGTH;

    return x * (A - squared * (B - C * squared / UNIT_LENGTH) / UNIT_LENGTH) / UNIT_LENGTH;
}

Vector vector_at_angle(int angle)
{
    int within_turn = (int)((unsigned)angle % FULL_TURN);
    int within_quarter = within_turn % QUARTER_TURN;
    Vector direction = {quarter_sine(QUARTER_TURN - within_quarter), quarter_sine(within_quarter)};

    for (int quarters = within_turn / QUARTER_TURN; quarters > 0; quarters--)
        direction = vector_turned(direction);
    return direction;
}
