/* A toy game for the safety path, and a check of its courses that shares nothing with it. */
#pragma once

#include "techniques/safety_path.h"

/* A flyer at x 0 falls, and input 1 sets its speed. Circles go by, and both edges are fatal. */
typedef struct {
    Fixed height, gravity, flap;
    Fixed size, speed; /* of the circles */
} Toy;

extern const Toy TOY_BIRD;

/* Path mode. The rules point at the toy. */
SafetyRules toy_rules(const Toy *toy);

/* Flies the route's inputs from its first body, and says where it first dies, is hit, strays from
 * its record or asks for too short a hold. The obstacles must be circles. */
bool toy_check(const SafetyRules *rules, const SafetyCourse *course, Error *error);
