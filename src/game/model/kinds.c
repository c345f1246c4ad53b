#include "game/model/kinds.h"

#include <string.h>

const char *const CREATURE_NAMES[CREATURE_KIND_COUNT + 1] = {
    [CREATURE_RAT] = "rat",
    [CREATURE_MOTH] = "moth",
    [CREATURE_WOODWORM] = "woodworm",
    [CREATURE_HOUND] = "hound",
    [CREATURE_KETTLE] = "kettle",
    [CREATURE_SPIDER] = "spider",
    [CREATURE_PORTRAIT] = "portrait",
    [CREATURE_ARMOUR] = "armour",
    [CREATURE_MIMIC] = "mimic",
    [CREATURE_POLTERGEIST] = "poltergeist",
    [CREATURE_TOME] = "tome",
    [CREATURE_CUCKOO] = "cuckoo",
    [CREATURE_DUST_BUNNY] = "dust_bunny",
    [CREATURE_DOLL] = "doll",
    [CREATURE_ROCKING_HORSE] = "rocking_horse",
    [CREATURE_KEG] = "keg",
    [CREATURE_DEATHWATCH] = "deathwatch",
    [CREATURE_LOBSTER] = "lobster",
    [CREATURE_GRAMOPHONE] = "gramophone",
    [CREATURE_MARIONETTE] = "marionette",
    [CREATURE_WALLFLOWER] = "wallflower",
    [CREATURE_BUTLER] = "butler",
    [CREATURE_HOSTESS] = "hostess",
    [CREATURE_CLOCK] = "clock",
    [CREATURE_ARCHITECT] = "architect",
    [CREATURE_PYROTECHNIST] = "pyrotechnist",
    [CREATURE_MOTH_QUEEN] = "moth_queen",
    [CREATURE_HOUSEKEEPER] = "housekeeper",
    [CREATURE_DANCING_MASTER] = "dancing_master",
    [CREATURE_LIBRARIAN] = "librarian",
    [CREATURE_DROWNED_MAID] = "drowned_maid",
    [CREATURE_LODGER] = "lodger",
};

const char *const INTENT_NAMES[INTENT_COUNT + 1] = {
    [INTENT_STRIKE] = "strike", [INTENT_REACH] = "reach",   [INTENT_THROW] = "throw",
    [INTENT_HURL] = "hurl",     [INTENT_LEAP] = "leap",     [INTENT_BUILD] = "build",
    [INTENT_MUSIC] = "music",   [INTENT_UNSEAT] = "unseat", [INTENT_FUSE] = "fuse",
    [INTENT_BLAST] = "blast",   [INTENT_LOCKED] = "locked", [INTENT_DANCE] = "dance",
    [INTENT_REMAKE] = "remake",
};

const char *const HARM_NAMES[HARM_COUNT + 1] = {
    [HARM_FALL] = "fall",   [HARM_KICK] = "kick",   [HARM_BURST] = "burst",
    [HARM_SPARK] = "spark", [HARM_FLOOR] = "floor", [HARM_CREATURE] = "creature",
};

const char *const CHAIR_NAMES[CHAIR_KIND_COUNT + 1] = {
    [CHAIR_PLAIN] = "plain",
    [CHAIR_STOOL] = "stool",
    [CHAIR_SOFA] = "sofa",
    [CHAIR_WICKER] = "wicker",
    [CHAIR_IRON] = "iron",
    [CHAIR_ARMCHAIR] = "armchair",
    [CHAIR_HIGH_CHAIR] = "high_chair",
    [CHAIR_DECKCHAIR] = "deckchair",
    [CHAIR_THRONE] = "throne",
};

const char *const PURPOSE_NAMES[PURPOSE_COUNT + 1] = {
    [PURPOSE_START] = "start",       [PURPOSE_BOSS] = "boss",
    [PURPOSE_CHEST] = "chest",       [PURPOSE_VAULT] = "vault",
    [PURPOSE_DEN] = "den",           [PURPOSE_LAIR] = "lair",
    [PURPOSE_CHANDLER] = "chandler", [PURPOSE_UPHOLSTERER] = "upholsterer",
    [PURPOSE_HEARTH] = "hearth",
};

const char *const COMEBACK_NAMES[COMEBACK_COUNT + 1] = {
    [COMEBACK_PLAIN] = "plain",
    [COMEBACK_HAUNTED] = "haunted",
    [COMEBACK_FURNISHED] = "furnished",
    [COMEBACK_TRAP] = "trap",
};

const char *const GUEST_NAMES[GUEST_COUNT + 1] = {
    [GUEST_SLEEPWALKER] = "sleepwalker",
    [GUEST_GOVERNESS] = "governess",
    [GUEST_PORTER] = "porter",
    [GUEST_CONJUROR] = "conjuror",
};

const char *const TWIST_NAMES[TWIST_COUNT + 1] = {
    [TWIST_DROPS_BEHIND] = "drops_behind",
    [TWIST_LIFTS] = "lifts",
    [TWIST_CONJURES] = "conjures",
    [TWIST_BRITTLE] = "brittle",
    [TWIST_ESCORT] = "escort",
    [TWIST_THICK_HIDES] = "thick_hides",
    [TWIST_DEAR_HEARTS] = "dear_hearts",
    [TWIST_RESTLESS] = "restless",
    [TWIST_KINSHIP] = "kinship",
};

const char *const STAT_NAMES[STAT_COUNT + 1] = {
    [STAT_HEARTS] = "hearts",
    [STAT_LIGHT] = "light",
    [STAT_FALL_DAMAGE] = "fall_damage",
    [STAT_FALL_DIN] = "fall_din",
    [STAT_KICK_DAMAGE] = "kick_damage",
    [STAT_KICK_RANGE] = "kick_range",
    [STAT_SPARK_DAMAGE] = "spark_damage",
    [STAT_SPARK_WAX_PERCENT] = "spark_wax_percent",
    [STAT_STUN] = "stun",
    [STAT_SPOILS_PERCENT] = "spoils_percent",
    [STAT_LODGER_PACE_PERCENT] = "lodger_pace_percent",
    [STAT_LODGER_CHAIR_TURNS] = "lodger_chair_turns",
    [STAT_LODGER_DELAY] = "lodger_delay",
    [STAT_TRAP_TURNS] = "trap_turns",
    [STAT_COUNTDOWN] = "countdown",
    [STAT_BURST_REACH] = "burst_reach",
    [STAT_BURST_DAMAGE] = "burst_damage",
    [STAT_BURST_STUN] = "burst_stun",
    [STAT_BURST_WAX] = "burst_wax",
    [STAT_BLOW_DAMAGE] = "blow_damage",
    [STAT_ENOUGH_CHAIRS] = "enough_chairs",
    [STAT_GIFT_PERCENT] = "gift_percent",
    [STAT_PRICE_PERCENT] = "price_percent",
    [STAT_MENDING] = "mending",
    [STAT_BLOW_WAX] = "blow_wax",
};

const char *const RELIC_NAMES[RELIC_COUNT + 1] = {
    [RELIC_METRONOME] = "metronome",
    [RELIC_LOADED_DIE] = "loaded_die",
    [RELIC_CASTERS] = "casters",
    [RELIC_CROQUET_MALLET] = "croquet_mallet",
    [RELIC_ROCKING_CHAIR] = "rocking_chair",
    [RELIC_SPLINTER] = "splinter",
    [RELIC_HAND_MIRROR] = "hand_mirror",
    [RELIC_OAK_POLISH] = "oak_polish",
    [RELIC_TINDERBOX] = "tinderbox",
    [RELIC_SNUFFER] = "snuffer",
    [RELIC_MOUSETRAP] = "mousetrap",
    [RELIC_MAGNET] = "magnet",
    [RELIC_LAMP_GLASS] = "lamp_glass",
    [RELIC_BLUEPRINT] = "blueprint",
    [RELIC_DOWSING_ROD] = "dowsing_rod",
    [RELIC_SPARE_FUSE] = "spare_fuse",
    [RELIC_FLAT_IRON] = "flat_iron",
    [RELIC_SLIPPERS] = "slippers",
    [RELIC_ETHER] = "ether",
    [RELIC_LOCKET] = "locket",
    [RELIC_TALLOW_POT] = "tallow_pot",
    [RELIC_SALT_CELLAR] = "salt_cellar",
    [RELIC_DINNER_GONG] = "dinner_gong",
    [RELIC_THIMBLE] = "thimble",
    [RELIC_BELLOWS] = "bellows",
    [RELIC_SNUFFBOX] = "snuffbox",
    [RELIC_DRIP_TRAY] = "drip_tray",
    [RELIC_RED_RAG] = "red_rag",
    [RELIC_LEDGER] = "ledger",
    [RELIC_DUST_SHEET] = "dust_sheet",
    [RELIC_DOORSTOP] = "doorstop",
    [RELIC_CALLING_CARD] = "calling_card",
    [RELIC_WARMING_PAN] = "warming_pan",
    [RELIC_EGG_TIMER] = "egg_timer",
};

const char *const ITEM_NAMES[ITEM_KIND_COUNT + 1] = {
    [ITEM_CANDLE] = "candle", [ITEM_KEY] = "key",
    [ITEM_CHEST] = "chest",   [ITEM_WAX] = "wax",
    [ITEM_HEART] = "heart",   [ITEM_RELIC] = "relic",
    [ITEM_CHAIR] = "chair",   [ITEM_UPHOLSTERY] = "upholstery",
    [ITEM_SCRAP] = "scrap",
};

const char *const HAZARD_NAMES[HAZARD_COUNT + 1] = {
    [HAZARD_NONE] = "none",   [HAZARD_PUDDLE] = "puddle", [HAZARD_GREASE] = "grease",
    [HAZARD_GLASS] = "glass", [HAZARD_PAPER] = "paper",   [HAZARD_WEB] = "web",
};

const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT + 1] = {
    [DIFFICULTY_EASY] = "easy",
    [DIFFICULTY_NORMAL] = "normal",
    [DIFFICULTY_HARD] = "hard",
};

const char *const PHASE_NAMES[PHASE_COUNT + 1] = {
    [PHASE_HOUSE] = "house",
    [PHASE_ROCKET] = "rocket",
    [PHASE_WON] = "won",
    [PHASE_DEAD] = "dead",
};

const char *const VERDICT_NAMES[VERDICT_COUNT + 1] = {
    [VERDICT_ALLOWED] = "allowed",
    [VERDICT_OCCUPIED] = "occupied",
    [VERDICT_ROUTE] = "route",
};

int kind_named(const char *const *names, const char *name)
{
    for (int i = 0; names[i]; i++) {
        if (strcmp(names[i], name) == 0)
            return i;
    }
    return -1;
}
