/* Reading JSON that nobody has vouched for.
 *
 * A Node is a value together with the way to it, such as `floors[2].countdown`. Each call checks
 * what it reads. The first fault is kept, with its place, and from then on every call answers with
 * something harmless: the lowest number allowed, the first name, an empty list. So a reader is
 * written straight through, and asks node_ok() once at the end. Unknown members are ignored,
 * unless node_warn_of_unread() is asked to point them out. */
#pragma once

#include <jansson.h>
#include <limits.h>

#include "base/error.h"
#include "base/random.h"
#include "files/warnings.h"
#include "game/model/content.h"

typedef struct Node Node;

/* It points at its parent, so keep each Node in a variable while its children are in use. */
struct Node {
    const json_t *json; /* NULL if it is missing */
    Error *error;
    const Node *parent;
    const char *key; /* in its parent; or NULL, and then `index` is its place there */
    int index;
    json_t *asked; /* NULL, or an object that gathers the keys asked for under this one */
};

/* Clears the error, which every Node under this one shares. */
Node node_root(const json_t *json, Error *error);

bool node_ok(const Node *node);

/* Records a fault of the reader's own finding at this place, unless there is one already. */
void node_refuse(const Node *node, const char *format, ...) PRINTF_LIKE(2, 3);

/* Once a root with an `asked` has been read: warns of each member that nothing asked for, as
 * "NAME: rat.helth: cause". */
void node_warn_of_unread(const Node *node, const char *name, Warnings *warnings);

/* It is a fault if not. */
bool node_is_object(const Node *node);

/* The parent must be an object. A missing member is no fault until it is read. */
Node node_member(const Node *parent, const char *key);
Node node_element(const Node *parent, int index);
bool node_has(const Node *parent, const char *key);

/* Walks an object of at most `most` members:
 *     for (Node each = node_first(&all, most); each.json; each = node_next(&each)) */
Node node_first(const Node *parent, int most);
Node node_next(const Node *member);

/* Each of these reads the member `key` of an object, or the node itself if `key` is NULL. */
int node_int(const Node *node, const char *key, int low, int high);
bool node_bool(const Node *node, const char *key);
const char *node_string(const Node *node, const char *key);
void node_text(const Node *node, const char *key, char *text, size_t size);
int node_name(const Node *node, const char *key, const char *const *names); /* ends with NULL */
int node_length(const Node *node, const char *key, int least, int most);    /* of an array */
Random node_random(const Node *node, const char *key);

/* An array of some of the names. Each name has a flag, which says whether it is there. */
void node_flags(const Node *list, const char *const *names, bool *flags);

/* An array of exactly `count` numbers. */
void node_ints(const Node *node, const char *key, int *numbers, int count, int low, int high);

/* [low, high], in that order. */
Range node_range(const Node *parent, const char *key, int low, int high);

/* A member's own key, as a number or as one of a list of names. */
int node_key_int(const Node *member, int low, int high);
int node_key_name(const Node *member, const char *const *names);

/* "a, b, c", for a message about a list of names that ends with NULL. */
Error names_listed(const char *const *names);

/* What node_random() reads. */
json_t *random_to_json(Random random);
