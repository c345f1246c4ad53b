/* JSON Merge Patch (RFC 7386): an object of the members that changed, with null for those that
 * went. Anything but an object is replaced whole. */
#pragma once

#include <jansson.h>

/* The patch from one object to another, neither of which may hold a null. The caller owns it. */
json_t *merge_patch_between(json_t *from, json_t *to);

/* Takes `target` over, and returns what it has become. Whatever has another owner is copied before
 * it is changed, so json_incref() is all that it costs to keep a snapshot. */
json_t *merge_patch_apply(json_t *target, json_t *patch);

/* What a patch does to one member: NULL if nothing. A patch that is no object changes them all, and
 * one that is NULL changes none. */
static inline const json_t *merge_patch_within(const json_t *patch, const char *key)
{
    return json_is_object(patch) ? json_object_get(patch, key) : patch;
}
