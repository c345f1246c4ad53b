#include "files/profile/guest_book.h"

#include "files/profile/kept_file.h"

static bool merge_met(bool *met, const bool *gains, int count)
{
    bool grew = false;

    for (int i = 0; i < count; i++) {
        grew |= gains[i] && !met[i];
        met[i] |= gains[i];
    }
    return grew;
}

static bool merge_deeds(Deed *deeds, const Deed *gains, int count)
{
    bool grew = false;

    for (int i = 0; i < count; i++) {
        if (gains[i].earned && !deeds[i].earned) {
            deeds[i] = gains[i];
            grew = true;
        }
    }
    return grew;
}

bool guest_book_merge(GuestBook *book, const GuestBook *gains)
{
    bool grew = merge_met(book->creatures, gains->creatures, CREATURE_KIND_COUNT);

    grew |= merge_met(book->chairs, gains->chairs, CHAIR_KIND_COUNT);
    grew |= merge_met(book->relics, gains->relics, RELIC_COUNT);
    grew |= merge_deeds(book->feats, gains->feats, FEAT_COUNT);
    grew |= merge_deeds(book->guests, gains->guests, GUEST_COUNT);
    for (Guest guest = 0; guest < GUEST_COUNT; guest++) {
        grew |= gains->nights_won[guest] > book->nights_won[guest];
        book->nights_won[guest] = int_max(book->nights_won[guest], gains->nights_won[guest]);
    }
    return grew;
}

int guest_book_feats(const GuestBook *book)
{
    int count = 0;

    for (Feat feat = 0; feat < FEAT_COUNT; feat++)
        count += book->feats[feat].earned;
    return count;
}

bool guest_book_has_guest(const GuestBook *book, Guest guest)
{
    return guest == GUEST_SLEEPWALKER || book->guests[guest].earned;
}

int guest_book_last_night(const GuestBook *book)
{
    int last = 0;

    for (Guest guest = 0; guest < GUEST_COUNT; guest++)
        last = int_max(last, book->nights_won[guest]);
    return int_min(last, LAST_NIGHT);
}

static void read_met(const Node *root, const char *key, const char *const *names, bool *met,
                     Error *faults)
{
    Node list = node_member(root, key);
    int count = list.json ? node_length(&list, NULL, 0, INT_MAX) : 0;

    if (!kept_value_is_good(&list, faults))
        return;
    for (int i = 0; i < count; i++) {
        Node name = node_element(&list, i);
        int kind = kind_named(names, node_string(&name, NULL));

        if (kept_value_is_good(&name, faults) && kind >= 0)
            met[kind] = true;
    }
}

/* Its being there is what counts, so a bad date costs only the date. */
static Deed read_deed(const Node *node, Error *faults)
{
    Deed deed = {.earned = true};

    if (node_has(node, "date"))
        node_text(node, "date", deed.date, sizeof deed.date);
    if (!kept_value_is_good(node, faults))
        deed.date[0] = '\0';
    if (node_has(node, "run"))
        node_text(node, "run", deed.run, sizeof deed.run);
    if (!kept_value_is_good(node, faults))
        deed.run[0] = '\0';
    return deed;
}

static void read_deeds(const Node *root, const char *key, const char *const *names, Deed *deeds,
                       Error *faults)
{
    Node all = node_member(root, key);

    if (!kept_object(&all, faults))
        return;
    for (int i = 0; names[i]; i++) {
        Node node = node_member(&all, names[i]);

        if (kept_object(&node, faults))
            deeds[i] = read_deed(&node, faults);
    }
}

static void read_nights(const Node *root, GuestBook *book, Error *faults)
{
    Node all = node_member(root, "highest_night_won");

    if (!kept_object(&all, faults))
        return;
    for (Guest guest = 0; guest < GUEST_COUNT; guest++) {
        int highest = -1;

        kept_int(&all, GUEST_NAMES[guest], (Range){0, LAST_NIGHT}, &highest, faults);
        book->nights_won[guest] = int_max(book->nights_won[guest], highest + 1);
    }
}

static void read_book(const Node *root, void *value, Error *faults)
{
    GuestBook *book = value;

    read_deeds(root, "guests", GUEST_NAMES, book->guests, faults);
    read_nights(root, book, faults);
    read_deeds(root, "feats", FEAT_NAMES, book->feats, faults);
    read_met(root, "creatures", CREATURE_NAMES, book->creatures, faults);
    read_met(root, "chairs", CHAIR_NAMES, book->chairs, faults);
    read_met(root, "relics", RELIC_NAMES, book->relics, faults);
}

static void add_met(json_t *object, const char *key, const char *const *names, const bool *stored,
                    const bool *gains)
{
    for (int i = 0; names[i]; i++) {
        if (!gains[i] || stored[i])
            continue;
        if (!json_is_array(json_object_get(object, key)))
            json_object_set_new(object, key, json_array());
        json_array_append_new(json_object_get(object, key), json_string(names[i]));
    }
}

/* A file's name need not be UTF-8, and is then left out. */
static json_t *deed_to_json(const Deed *deed)
{
    return json_pack("{ss so*}", "date", deed->date, "run",
                     *deed->run ? json_string(deed->run) : NULL);
}

static void add_deeds(json_t *object, const char *key, const char *const *names, const Deed *stored,
                      const Deed *gains)
{
    for (int i = 0; names[i]; i++) {
        if (gains[i].earned && !stored[i].earned)
            json_object_set_new(kept_object_within(object, key), names[i], deed_to_json(&gains[i]));
    }
}

static void change_book(json_t *object, const void *change)
{
    const GuestBook *gains = change;
    GuestBook stored = {0};
    Error fault;
    Node root = node_root(object, &fault);

    read_book(&root, &stored, &(Error){""});
    add_deeds(object, "guests", GUEST_NAMES, stored.guests, gains->guests);
    for (Guest guest = 0; guest < GUEST_COUNT; guest++) {
        if (gains->nights_won[guest] > stored.nights_won[guest])
            json_object_set_new(kept_object_within(object, "highest_night_won"), GUEST_NAMES[guest],
                                json_integer(gains->nights_won[guest] - 1));
    }
    add_deeds(object, "feats", FEAT_NAMES, stored.feats, gains->feats);
    add_met(object, "creatures", CREATURE_NAMES, stored.creatures, gains->creatures);
    add_met(object, "chairs", CHAIR_NAMES, stored.chairs, gains->chairs);
    add_met(object, "relics", RELIC_NAMES, stored.relics, gains->relics);
}

static const KeptFile GUEST_BOOK_FILE = {"guest_book.json", 1, read_book, change_book};

bool guest_book_read(const char *folder, bool may_move, GuestBook *book, Error *error)
{
    return kept_file_read(&GUEST_BOOK_FILE, folder, may_move, book, error);
}

bool guest_book_save(const char *folder, const GuestBook *gains, Error *error)
{
    return kept_file_change(&GUEST_BOOK_FILE, folder, gains, error);
}
