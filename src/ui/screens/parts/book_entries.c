#include "ui/screens/parts/book_entries.h"

#include <stdio.h>

const char *const CHAPTER_TITLES[CHAPTER_COUNT] = {"Creatures", "Chairs", "Relics", "Feats"};

static Entry *add(Entries *entries, bool known, const Description *words)
{
    Entry *entry = &entries->each[entries->count++];

    entries->known += known;
    *entry = (Entry){known, "icon.unknown", "Not met yet", "Its page is blank until you meet it.",
                     .aside = ""};
    if (known && words) {
        entry->title = words->title;
        entry->text = words->text;
    }
    return entry;
}

static bool lives_on(const FloorRules *floor, CreatureKind kind)
{
    for (int i = 0; i < floor->boss_count; i++) {
        if (floor->bosses[i] == kind)
            return true;
    }
    return floor->creature_weights[kind] > 0;
}

/* The lowest, or NULL. */
static const FloorRules *home_of(const Content *content, CreatureKind kind)
{
    for (const FloorRules *floor = content->floors; floor < content->floors + FLOOR_COUNT;
         floor++) {
        if (lives_on(floor, kind))
            return floor;
    }
    return NULL;
}

static void add_creature(Entries *entries, const GuestBook *book, const Content *content,
                         CreatureKind kind)
{
    const CreatureRules *rules = &content->creatures[kind];
    const FloorRules *home = home_of(content, kind);
    const char *where = home ? home->title : "Anywhere";
    Entry *entry = add(entries, book->creatures[kind], &rules->description);

    if (entry->known)
        snprintf(entry->sprite, sizeof entry->sprite, "%s.idle", CREATURE_NAMES[kind]);
    if (entry->known && !rules->deathless)
        snprintf(entry->facts, sizeof entry->facts, "%s • %s%d health", where,
                 rules->boss ? "boss • " : "", rules->health);
    else
        snprintf(entry->facts, sizeof entry->facts, "%s", where);
}

/* From the cellar up, and each floor's bosses after its residents. */
static void list_creatures(Entries *entries, const GuestBook *book, const Content *content)
{
    for (int floor = 0; floor <= FLOOR_COUNT; floor++) {
        const FloorRules *home = floor < FLOOR_COUNT ? &content->floors[floor] : NULL;

        for (int bosses = 0; bosses <= 1; bosses++) {
            for (CreatureKind kind = 0; kind < CREATURE_KIND_COUNT; kind++) {
                if (home_of(content, kind) == home && content->creatures[kind].boss == bosses)
                    add_creature(entries, book, content, kind);
            }
        }
    }
}

static void describe_ware(Entry *entry, const char *group, const char *name, int price)
{
    if (!entry->known)
        return;
    snprintf(entry->sprite, sizeof entry->sprite, "%s.%s", group, name);
    if (price > 0)
        snprintf(entry->facts, sizeof entry->facts, "Sold for %d wax", price);
}

static void list_chairs(Entries *entries, const GuestBook *book, const Content *content)
{
    for (ChairKind kind = 0; kind < CHAIR_KIND_COUNT; kind++) {
        const ChairRules *rules = &content->chairs[kind];

        describe_ware(add(entries, book->chairs[kind], &rules->description), "chair",
                      CHAIR_NAMES[kind], rules->price);
    }
}

/* One that is never drawn has no blank page, which could not be filled. */
static void list_relics(Entries *entries, const GuestBook *book, const Content *content)
{
    for (Relic relic = 0; relic < RELIC_COUNT; relic++) {
        const RelicRules *rules = &content->relics[relic];

        if (rules->price > 0 || book->relics[relic])
            describe_ware(add(entries, book->relics[relic], &rules->description), "relic",
                          RELIC_NAMES[relic], rules->price);
    }
}

/* A feat is there to teach, so it can be read before it is earned. */
static void list_feats(Entries *entries, const GuestBook *book)
{
    for (Feat feat = 0; feat < FEAT_COUNT; feat++) {
        const Deed *deed = &book->feats[feat];
        Entry *entry = add(entries, deed->earned, NULL);

        entry->title = FEAT_WORDS[feat].title;
        entry->text = FEAT_WORDS[feat].task;
        entry->aside = FEAT_WORDS[feat].trick;
        if (deed->earned) {
            snprintf(entry->sprite, sizeof entry->sprite, "icon.feat");
            snprintf(entry->facts, sizeof entry->facts, "Earned %s", deed->date);
        } else {
            snprintf(entry->facts, sizeof entry->facts, "Still to earn, in an unassisted run");
        }
    }
}

void book_entries_list(Entries *entries, Chapter chapter, const GuestBook *book,
                       const Content *content)
{
    entries->count = entries->known = 0;
    if (chapter == CHAPTER_CREATURES)
        list_creatures(entries, book, content);
    else if (chapter == CHAPTER_CHAIRS)
        list_chairs(entries, book, content);
    else if (chapter == CHAPTER_RELICS)
        list_relics(entries, book, content);
    else
        list_feats(entries, book);
}
