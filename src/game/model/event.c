#include "game/model/event.h"

#include "game/model/kinds.h"

static const char *const EXCUSE_NAMES[EXCUSE_COUNT + 1] = {
    [EXCUSE_WRONG_PHASE] = "wrong_phase",     [EXCUSE_WALL] = "wall",
    [EXCUSE_CHAIR_STUCK] = "chair_stuck",     [EXCUSE_NO_KEY] = "no_key",
    [EXCUSE_STAIRS_BARRED] = "stairs_barred", [EXCUSE_NO_WAX] = "no_wax",
};

const EventForm EVENT_FORMS[EVENT_TYPE_COUNT] = {
    [EVENT_NOTHING] = {"nothing", "reason", .subject_names = EXCUSE_NAMES},
    [EVENT_PLAYER_MOVED] = {"player_moved", .has_from = true},
    [EVENT_PLAYER_HURT] = {"player_hurt", "kind", CREATURE_NAMES, .has_from = true,
                           .has_amount = true},
    [EVENT_PLAYER_SAVED] = {"player_saved", "kind", .subject_names = RELIC_NAMES},
    [EVENT_PLAYER_DIED] = {"player_died", "kind", .subject_names = CREATURE_NAMES},
    [EVENT_WAX_EATEN] = {"wax_eaten", "kind", CREATURE_NAMES, .has_from = true, .has_amount = true},
    [EVENT_CANDLE_OUT] = {.name = "candle_out"},
    [EVENT_SPARK_THROWN] = {"spark_thrown", .has_from = true},
    [EVENT_HAZARD_MET] = {"hazard_met", "kind", .subject_names = HAZARD_NAMES},
    [EVENT_WEB_SPUN] = {"web_spun", .has_from = true},
    [EVENT_WEB_TORN] = {.name = "web_torn"},

    [EVENT_CHAIR_FELL] = {.name = "chair_fell"},
    [EVENT_CHAIR_REFUSED] = {"chair_refused", "reason", .subject_names = VERDICT_NAMES},
    [EVENT_CHAIR_KICKED] = {"chair_kicked", .has_from = true},
    [EVENT_CHAIR_SHATTERED] = {.name = "chair_shattered"},
    [EVENT_CHAIR_TAKEN] = {"chair_taken", "kind", .subject_names = CREATURE_NAMES},
    [EVENT_CHAIR_SET] = {.name = "chair_set"},
    [EVENT_COUNTDOWN_SHIFTED] = {"countdown_shifted", .has_amount = true},

    [EVENT_ITEM_DROPPED] = {"item_dropped", "kind", ITEM_NAMES, .has_from = true},
    [EVENT_ITEM_TAKEN] = {"item_taken", "kind", ITEM_NAMES, .has_amount = true},
    [EVENT_RELIC_TAKEN] = {"relic_taken", "kind", .subject_names = RELIC_NAMES},
    [EVENT_CHEST_OPENED] = {.name = "chest_opened"},
    [EVENT_DOOR_UNLOCKED] = {.name = "door_unlocked"},
    [EVENT_DRAUGHT_FELT] = {.name = "draught_felt"},
    [EVENT_SECRET_OPENED] = {.name = "secret_opened"},
    [EVENT_AREA_ENTERED] = {"area_entered", .has_id = true},
    [EVENT_AREA_REGENERATED] = {"area_regenerated", .has_id = true},

    [EVENT_CREATURE_WOKE] = {"creature_woke", "kind", CREATURE_NAMES, .has_id = true},
    [EVENT_CREATURE_APPEARED] = {"creature_appeared", "kind", CREATURE_NAMES, .has_from = true,
                                 .has_id = true},
    [EVENT_CREATURE_MOVED] = {"creature_moved", "kind", CREATURE_NAMES, .has_from = true,
                              .has_id = true},
    [EVENT_CREATURE_AIMED] = {"creature_aimed", "kind", CREATURE_NAMES, .has_id = true},
    [EVENT_CREATURE_STRUCK] = {"creature_struck", "kind", CREATURE_NAMES, .has_id = true},
    [EVENT_CREATURE_HURT] = {"creature_hurt", "kind", CREATURE_NAMES, .has_from = true,
                             .has_id = true, .has_amount = true},
    [EVENT_CREATURE_STUNNED] = {"creature_stunned", "kind", CREATURE_NAMES, .has_id = true},
    [EVENT_CREATURE_SHRUGGED] = {"creature_shrugged", "kind", CREATURE_NAMES, .has_id = true},
    [EVENT_CREATURE_BEATEN] = {"creature_beaten", "kind", CREATURE_NAMES, .has_id = true},
    [EVENT_BOSS_ENRAGED] = {"boss_enraged", "kind", CREATURE_NAMES, .has_id = true,
                            .has_amount = true},
    [EVENT_LODGER_DISSOLVED] = {"lodger_dissolved", "kind", CREATURE_NAMES, .has_id = true},
    [EVENT_LODGER_HELD] = {"lodger_held", "kind", CREATURE_NAMES, .has_id = true},

    [EVENT_STAIRS_TAKEN] = {.name = "stairs_taken"},
    [EVENT_FLOOR_ENTERED] = {"floor_entered", .has_amount = true},
    [EVENT_GAME_WON] = {.name = "game_won"},

    [EVENT_FLIGHT_BEGAN] = {"flight_began", .has_amount = true},
    [EVENT_FLIGHT_PICKUP] = {"flight_pickup", "kind", ITEM_NAMES, .has_amount = true},
    [EVENT_FLIGHT_SCORED] = {"flight_scored", .has_amount = true},
    [EVENT_NEAR_MISS] = {"near_miss", .has_amount = true},
    [EVENT_FLIGHT_CRASHED] = {.name = "flight_crashed"},
    [EVENT_FLIGHT_FINISHED] = {.name = "flight_finished"},
    [EVENT_FLIGHT_SKIPPED] = {.name = "flight_skipped"},
};
