#include "ui/house/words/messages.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/error.h"
#include "game/model/chair.h"
#include "game/model/light.h"

static const struct {
    const char *text;
    Colour colour;
} PLAIN[EVENT_TYPE_COUNT] = {
    [EVENT_CANDLE_OUT] = {"The candle goes out. The Lodger quickens.", COLOUR_WARNING},
    [EVENT_WEB_TORN] = {"The web tears.", COLOUR_TEXT},
    [EVENT_WEB_SPUN] = {"A web is spun across your path.", COLOUR_TEXT},
    [EVENT_CHEST_OPENED] = {"The chest offers two relics. Take one.", COLOUR_ACCENT},
    [EVENT_DOOR_UNLOCKED] = {"The key turns.", COLOUR_ACCENT},
    [EVENT_DRAUGHT_FELT] = {"The flame leans. A wall here is hollow.", COLOUR_GHOST},
    [EVENT_SECRET_OPENED] = {"The wall swings open on a secret room.", COLOUR_ACCENT},
    [EVENT_LAST_FIGHT_BEGAN] =
        {"The Lodger bars the stairs. Trap it among chairs, and let the room rearrange.",
         COLOUR_LODGER},
    [EVENT_LODGER_SHUT_IN] = {"The house closes on the Lodger, and it howls.", COLOUR_GOOD},
    [EVENT_BOSS_UNLOCKED] = {"Her key turns. Now!", COLOUR_ACCENT},
    [EVENT_LODGER_NEARS] = {"There are slow steps on the stairs.", COLOUR_LODGER},
    [EVENT_LODGER_TRAPPED] = {"The chairs close in behind you. The Lodger is trapped.",
                              COLOUR_GOOD},
    [EVENT_LODGER_DISSOLVED] = {"The Lodger dissolves, to form again elsewhere.", COLOUR_LODGER},
    [EVENT_LODGER_HELD] = {"The walls move round the Lodger, and hold it longer.", COLOUR_GOOD},
    [EVENT_STAIRS_TAKEN] = {"You climb the stairs.", COLOUR_TEXT},
    [EVENT_GAME_WON] = {"You are out.", COLOUR_ACCENT},
    [EVENT_FLIGHT_BEGAN] = {"The rocket is lit.", COLOUR_TEXT},
    [EVENT_FLIGHT_CRASHED] = {"The rocket crashes.", COLOUR_WARNING},
    [EVENT_FLIGHT_FINISHED] = {"You fly the stage to its end.", COLOUR_GOOD},
    [EVENT_FLIGHT_SKIPPED] = {"You skip the flight.", COLOUR_TEXT},
};

static const char *const EXCUSES[EXCUSE_COUNT] = {
    [EXCUSE_CHAIR_STUCK] = "The chair has no room to slide.",
    [EXCUSE_NO_KEY] = "Locked. There is a key on this floor.",
    [EXCUSE_STAIRS_BARRED] = "The stairs are barred until whoever keeps them is beaten.",
    [EXCUSE_TOO_DEAR] = "You have too little wax to buy that.",
    [EXCUSE_NO_USE] = "Your set of chairs cannot take that.",
    [EXCUSE_NO_WAX] = "You have too little wax for a spark.",
};

static const char *const COMINGS_BACK[COMEBACK_COUNT] = {
    [COMEBACK_PLAIN] = "rearranges",
    [COMEBACK_HAUNTED] = "comes back haunted",
    [COMEBACK_FURNISHED] = "comes back furnished, with a gift",
    [COMEBACK_TRAP] = "comes back as a trap",
};

PRINTF_LIKE(2, 3)
static Message say(Colour colour, const char *format, ...)
{
    Message message = {.colour = colour};
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(message.text, sizeof message.text, format, arguments);
    va_end(arguments);
    message.text[0] = (char)SDL_toupper(message.text[0]);
    return message;
}

static Message nothing(void)
{
    return (Message){0};
}

Name name_in_sentence(const Description *description)
{
    const char *title = description->title;
    bool proper = strncmp(title, "The ", 4) == 0;
    Name name;

    snprintf(name.text, sizeof name.text, "the %s", proper ? title + 4 : title);
    if (!proper)
        name.text[4] = (char)SDL_tolower(name.text[4]);
    return name;
}

static Message of_item(const Event *event)
{
    switch (event->subject) {
    case ITEM_CANDLE:
        return say(COLOUR_ACCENT, "You take the candle.");
    case ITEM_KEY:
        return say(COLOUR_ACCENT, "You take a key.");
    case ITEM_SCRAP:
        return say(COLOUR_ACCENT, "A plain chair leaves your set.");
    case ITEM_WAX:
        return event->amount ? say(COLOUR_GOOD, "You gain %d wax.", event->amount)
                             : say(COLOUR_TEXT, "The candle can take no more wax.");
    case ITEM_HEART:
        return event->amount ? say(COLOUR_GOOD, "You gain a heart.")
                             : say(COLOUR_TEXT, "Your hearts are full already.");
    default:
        return nothing();
    }
}

static Message of_hazard(const Game *game, const Event *event)
{
    bool underfoot = panel_equal(event->at, game->player.at);

    if (event->subject == HAZARD_PAPER)
        return say(COLOUR_ACCENT, "The paper flares up.");
    if (underfoot && event->subject == HAZARD_PUDDLE)
        return say(COLOUR_WARNING, "A splash costs you %d wax.", game->content->house.puddle_wax);
    if (underfoot && event->subject == HAZARD_GLASS)
        return say(COLOUR_WARNING, "Glass crunches, and the room wakes.");
    if (underfoot && event->subject == HAZARD_WEB)
        return say(COLOUR_WARNING, "You are caught in a web.");
    return nothing();
}

/* These are told only when they happen in the light. */
static Message of_creature(const Event *event, const CreatureRules *rules, const char *name)
{
    switch (event->type) {
    case EVENT_CHAIR_TAKEN:
        return say(COLOUR_TEXT, "%s %s a chair.", name, rules->boss ? "takes" : "eats");
    case EVENT_CREATURE_WOKE:
        if (rules->disguised)
            return say(COLOUR_WARNING, "That chair has teeth!");
        if (rules->lurks)
            return say(COLOUR_WARNING, "The wallpaper moves!");
        return rules->boss ? say(COLOUR_WARNING, "%s bars the stairs.", name) : nothing();
    case EVENT_CREATURE_APPEARED:
        return say(COLOUR_TEXT, "%s appears.", name);
    case EVENT_CREATURE_HURT:
        return say(COLOUR_TEXT,
                   event->cause == HARM_CREATURE ? "%s is caught by another's blow."
                                                 : "%s is hurt.",
                   name);
    case EVENT_CREATURE_SLEPT:
        return say(COLOUR_TEXT, "%s stops at the door, and sleeps.", name);
    case EVENT_CREATURE_STUNNED:
        return say(COLOUR_TEXT, "%s is stunned.", name);
    case EVENT_CREATURE_SHRUGGED:
        return say(COLOUR_GHOST, "%s shrugs it off.", name);
    case EVENT_CREATURE_BEATEN:
        return say(COLOUR_GOOD, "%s is beaten.", name);
    case EVENT_CREATURE_BLEW_UP:
        return say(COLOUR_ACCENT, "%s blows up.", name);
    case EVENT_BOSS_ENRAGED:
        return say(COLOUR_WARNING, "%s flies into a rage.", name);
    default:
        return nothing();
    }
}

static Message of_kind(const Game *game, const Event *event)
{
    const CreatureRules *rules = &game->content->creatures[event->subject];
    Name name = name_in_sentence(&rules->description);

    if (event->type == EVENT_PLAYER_HURT)
        return say(COLOUR_WARNING, "%s costs you %d heart%s.", name.text, event->amount,
                   event->amount == 1 ? "" : "s");
    if (event->type == EVENT_PLAYER_DIED)
        return say(COLOUR_WARNING, "You fall to %s.", name.text);
    if (event->type == EVENT_WAX_EATEN)
        return say(COLOUR_WARNING, "%s eats %d wax.", name.text, event->amount);
    if (event->subject == CREATURE_LODGER && event->type == EVENT_CREATURE_BEATEN)
        return say(COLOUR_ACCENT, "%s is walled up for good. The stairs are open.", name.text);
    if (event->subject == CREATURE_LODGER && event->type == EVENT_CREATURE_WOKE)
        return say(COLOUR_LODGER, "%s has come up the stairs.", name.text);
    return light_reaches(game, event->at) ? of_creature(event, rules, name.text) : nothing();
}

static Message of_relic(const Game *game, const Event *event)
{
    const Description *relic = &game->content->relics[event->subject].description;

    if (event->type == EVENT_PLAYER_SAVED)
        return say(COLOUR_GOOD, "%s turns the blow aside.", name_in_sentence(relic).text);
    return say(COLOUR_ACCENT, "%s: %s", relic->title, relic->text);
}

Message message_for(const Game *game, const Event *event)
{
    if (PLAIN[event->type].text)
        return say(PLAIN[event->type].colour, "%s", PLAIN[event->type].text);
    if (EVENT_FORMS[event->type].subject_names == CREATURE_NAMES)
        return of_kind(game, event);
    if (EVENT_FORMS[event->type].subject_names == RELIC_NAMES)
        return of_relic(game, event);

    switch (event->type) {
    case EVENT_NOTHING:
        return EXCUSES[event->subject] ? say(COLOUR_TEXT, "%s", EXCUSES[event->subject])
                                       : nothing();
    case EVENT_CHAIR_REFUSED:
        return event->subject == VERDICT_ROUTE
                   ? say(COLOUR_GHOST, "The chair would bar your way, so it bursts.")
                   : nothing();
    case EVENT_AREA_REGENERATED:
        return say(COLOUR_GHOST, "A rumble: a room behind you %s.", COMINGS_BACK[event->subject]);
    case EVENT_CHAIR_GAINED:
        return say(COLOUR_ACCENT, "%s joins your set, and falls next.",
                   name_in_sentence(&chair_rules(game, event->subject)->description).text);
    case EVENT_CHAIR_SET:
        return light_reaches(game, event->at) ? say(COLOUR_TEXT, "A chair is set down.")
                                              : nothing();
    case EVENT_COUNTDOWN_SHIFTED:
        return say(COLOUR_WARNING, "Your countdown is put back by %d.", event->amount);
    case EVENT_ITEM_TAKEN:
    case EVENT_FLIGHT_PICKUP:
        return of_item(event);
    case EVENT_HAZARD_MET:
        return of_hazard(game, event);
    case EVENT_FLOOR_ENTERED:
        return game->setup.mode == MODE_RUN ? say(COLOUR_ACCENT, "Floor %d: %s.", event->amount,
                                                  game->content->floors[event->amount - 1].title)
                                            : nothing();
    default:
        return nothing();
    }
}
