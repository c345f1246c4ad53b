#include "ui/flight/pickup_art.h"

enum { TWINKLE_TICKS = 15 };

void pickup_art_draw(const Canvas *canvas, const Sky *sky, const Flight *flight, int tick,
                     float lag)
{
    Fixed behind = (Fixed)((float)scroll_speed(&flight->course.scroll, tick) * lag);
    unsigned frame = canvas->settings->reduced_motion ? 0 : (unsigned)tick / TWINKLE_TICKS;

    for (int i = 0; i < flight->pickup_count; i++) {
        const Pickup *pickup = &flight->pickups[i];
        Vector centre = flight_pickup_centre(flight, pickup, tick);
        Sprite sprite = sprites_find(canvas->sprites, "pickup.%s", PICKUP_KIND_NAMES[pickup->kind]);

        centre.x += behind;
        if (flight_offers(flight, pickup))
            sky_sprite(canvas, sky, sprite_frame(sprite, frame), centre);
    }
}
