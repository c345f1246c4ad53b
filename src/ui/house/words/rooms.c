#include "ui/house/words/rooms.h"

#include <stdio.h>

Sign sign_of_purpose(const Game *game, Purpose purpose)
{
    const Description *description = &game->content->purposes[purpose].description;
    Sign sign = {.title = description->title, .text = description->text};

    snprintf(sign.icon, sizeof sign.icon, "icon.purpose.%s", PURPOSE_NAMES[purpose]);
    return sign;
}

Sign sign_of_comeback(Comeback comeback)
{
    static const Sign SIGNS[COMEBACK_COUNT] = {
        [COMEBACK_PLAIN] = {"icon.comeback.plain", "Changed",
                            "It has new walls, and new creatures."},
        [COMEBACK_HAUNTED] = {"icon.comeback.haunted", "Haunted",
                              "Its creatures are healed. The first time, one grows strong."},
        [COMEBACK_FURNISHED] = {"icon.comeback.furnished", "Furnished",
                                "It has a gift of wax or a heart, once, among new creatures."},
        [COMEBACK_TRAP] = {"icon.comeback.trap", "A trap",
                           "It shuts on the Lodger, and holds it. Do not go straight back in."},
    };

    return SIGNS[comeback];
}

Sign sign_of_room(const Game *game, const Area *area)
{
    bool has_been_left = area->visited && area->status != AREA_OCCUPIED;

    return has_been_left && area->purpose != PURPOSE_BOSS ? sign_of_comeback(area->comeback)
                                                          : sign_of_purpose(game, area->purpose);
}
