#include "files/json/merge_patch.h"

/* Both recurse no deeper than the JSON, whose depth Jansson bounds. */

json_t *merge_patch_between(json_t *from, json_t *to) /* NOLINT(misc-no-recursion) */
{
    json_t *patch = json_object();
    const char *key;
    json_t *value;

    json_object_foreach(from, key, value)
    {
        if (!json_object_get(to, key))
            json_object_set_new(patch, key, json_null());
    }
    json_object_foreach(to, key, value)
    {
        json_t *old = json_object_get(from, key);

        if (json_equal(old, value))
            continue;
        if (json_is_object(old) && json_is_object(value))
            json_object_set_new(patch, key, merge_patch_between(old, value));
        else
            json_object_set(patch, key, value);
    }
    return patch;
}

static json_t *object_of_our_own(json_t *target)
{
    if (json_is_object(target) && target->refcount == 1)
        return target;

    json_t *object = json_is_object(target) ? json_copy(target) : json_object();

    json_decref(target);
    return object;
}

json_t *merge_patch_apply(json_t *target, json_t *patch) /* NOLINT(misc-no-recursion) */
{
    const char *key;
    json_t *change;

    if (!json_is_object(patch)) {
        json_decref(target);
        return json_incref(patch);
    }
    target = object_of_our_own(target);
    json_object_foreach(patch, key, change)
    {
        if (json_is_null(change)) {
            json_object_del(target, key);
            continue;
        }

        if (!json_is_object(change)) {
            json_object_set_nocheck(target, key, change);
            continue;
        }

        /* While the member is away its place is held, so that it has just the one owner. */
        json_t *member = json_incref(json_object_get(target, key));

        json_object_set_new_nocheck(target, key, json_null());
        json_object_set_new_nocheck(target, key, merge_patch_apply(member, change));
    }
    return target;
}
